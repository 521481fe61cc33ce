"""Windows of the browsers that Playwright cannot drive. Each has a process and storage of its own."""

import base64
import contextlib
import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.other_browsers.programs import GECKODRIVER, QT_PYTHON

PATIENCE = 60


def eventually(look, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return found


@contextlib.contextmanager
def process(*command, env=None, **options):
    """Ends with all that it has started."""
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
    with subprocess.Popen(command, env=os.environ | (env or {}), start_new_session=True, **options) as child:
        try:
            yield child
        finally:
            os.killpg(child.pid, signal.SIGKILL)


@contextlib.contextmanager
def virtual_screen():
    with process("Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", stdout=subprocess.PIPE) as xvfb:
        yield f":{int(xvfb.stdout.readline())}"
        # It clears its lock away only if it is asked to go.
        xvfb.terminate()
        xvfb.stdout.read()


class Window(contextlib.ExitStack):
    """A subclass has `goto`, `evaluate`, `click_at`, `type` and `screenshot`."""

    def __init__(self):
        super().__init__()
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        address = f"http://127.0.0.1:{self.port}"
        self.http = self.enter_context(httpx.Client(base_url=address, trust_env=False, timeout=PATIENCE))

    def answer(self, path):
        with contextlib.suppress(httpx.TransportError):
            return self.http.get(path).json()


class WebDriverWindow(Window):
    def open(self, command, capabilities, size, env):
        self.enter_context(process(*command, f"--port={self.port}", env=env))
        eventually(lambda: self.answer("/status"), command[0])
        self.session = "/session"
        self.session += "/" + self.call("", capabilities={"alwaysMatch": capabilities})["sessionId"]
        self.callback(self.http.delete, self.session)
        self.call("/window/rect", width=size[0], height=size[1])

    def call(self, path, **body):
        response = self.http.post(self.session + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def goto(self, url):
        self.call("/url", url=url)

    def evaluate(self, function, argument=None):
        return self.call("/execute/sync", script=f"return ({function})(arguments[0])", args=[argument])

    def click_at(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.call("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, text):
        steps = [{"type": kind, "value": letter} for letter in text for kind in ("keyDown", "keyUp")]
        self.call("/actions", actions=[{"type": "key", "id": "keyboard", "actions": steps}])

    def screenshot(self):
        return base64.b64decode(self.answer(f"{self.session}/screenshot")["value"])


class WebKit(WebDriverWindow):
    def start(self, size):
        env = {"DISPLAY": self.enter_context(virtual_screen()), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        self.open(["WebKitWebDriver"], {}, size, env)


class OldWebKit(WebKit):
    """A stand-in for iOS 15: today's WebKit, made to take the polyfills and the lowered stylesheet."""

    AGE = """(html) => {
      const supports = CSS.supports;
      CSS.supports = (...feature) => !/color-mix/.test(feature) && supports(...feature);
      delete HTMLDialogElement.prototype.showModal;
      delete HTMLElement.prototype.showPopover;
      delete AbortSignal.timeout;
      delete Array.prototype.findLast;
      delete Array.prototype.at;
      document.open();
      document.write(html);
      document.close();
    }"""

    def goto(self, url):
        # WebDriver runs no script ahead of a page's own, so the page is written over a file that has none.
        super().goto(f"{url}service-worker.js")
        self.evaluate(self.AGE, httpx.get(url, trust_env=False).text)


class Firefox(WebDriverWindow):
    def start(self, size):
        options = {"binary": str(Path(shutil.which("firefox-esr")).resolve()), "args": ["-headless"]}
        self.open([GECKODRIVER, "--websocket-port=0"], {"moz:firefoxOptions": options}, size, {})


class OldChromium(Window):
    def start(self, size):
        env = {
            "QT_QPA_PLATFORM": "offscreen",
            "QT_QUICK_BACKEND": "software",
            "QTWEBENGINE_REMOTE_DEBUGGING": f"127.0.0.1:{self.port}",
            "QTWEBENGINE_CHROMIUM_FLAGS": "--disable-gpu" + (" --no-sandbox" if os.geteuid() == 0 else ""),
        }
        python = os.environ.get("QT_PYTHON", QT_PYTHON)
        self.enter_context(
            process(python, Path(__file__).with_name("qt_window.py"), *map(str, size), env=env)
        )
        (page,) = eventually(lambda: self.answer("/json"), "Qt")
        self.socket = self.enter_context(
            connect(page["webSocketDebuggerUrl"], max_size=None, proxy=None, ping_interval=None)
        )
        self.ids = itertools.count()

    def call(self, method, **params):
        sent = next(self.ids)
        self.socket.send(json.dumps({"id": sent, "method": method, "params": params}))
        while (answer := json.loads(self.socket.recv(PATIENCE))).get("id") != sent:
            pass
        assert "error" not in answer, answer
        return answer["result"]

    def goto(self, url):
        self.call("Page.navigate", url=url)

    def evaluate(self, function, argument=None):
        expression = f"({function})({json.dumps(argument)})"
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def click_at(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def type(self, text):
        self.call("Input.insertText", text=text)

    def screenshot(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])
