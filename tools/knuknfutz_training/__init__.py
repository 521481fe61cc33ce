"""Tuning the normal KnukNFutz bot and training the expert's network. See docs/knuknfutz-bots.md."""
