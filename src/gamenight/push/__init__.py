"""Web Push: telling people who have asked for it that it is their turn."""
