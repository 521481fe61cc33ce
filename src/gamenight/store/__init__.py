"""The append-only log of every table's changes."""
