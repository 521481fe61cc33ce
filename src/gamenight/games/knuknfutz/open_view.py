from gamenight.games.knuknfutz.view import KnukNFutzView

OpenView = KnukNFutzView
lay_open = None
