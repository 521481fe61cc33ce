"""Opens a window of Qt's Chromium, for the DevTools protocol to drive. A Python with PySide runs it."""

import sys

try:
    from PySide2.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
    from PySide2.QtWidgets import QApplication
except ImportError:
    from PySide6.QtWebEngineCore import QWebEnginePage, QWebEngineProfile
    from PySide6.QtWebEngineWidgets import QWebEngineView
    from PySide6.QtWidgets import QApplication

app = QApplication(sys.argv[:1])
# A profile with no name keeps nothing on disk.
profile = QWebEngineProfile()
view = QWebEngineView()
view.setPage(QWebEnginePage(profile, view))
view.resize(int(sys.argv[1]), int(sys.argv[2]))
view.setUrl("about:blank")
view.show()
app.exec_()
