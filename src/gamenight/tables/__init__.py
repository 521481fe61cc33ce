"""Live tables: seats, the host, presence, pacing and bots. Nothing here names a game."""
