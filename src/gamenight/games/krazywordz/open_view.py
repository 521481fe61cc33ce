from gamenight.games.krazywordz.view import KrazyWordzView

OpenView = KrazyWordzView
lay_open = None
