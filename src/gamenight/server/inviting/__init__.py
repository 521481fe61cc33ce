"""How guests find the server: on the home network, or from afar."""
