"""How the bots and the coach think. Everything here works from one seat's view."""
