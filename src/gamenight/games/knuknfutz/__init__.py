"""KnukNFutz: nine cards, the lowest score wins, and going out too early costs everybody's points."""
