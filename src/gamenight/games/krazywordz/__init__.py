"""Krazy Wordz: invent a word from nine tiles for a secret topic, and guess everyone else's."""
