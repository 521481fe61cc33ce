"""The server benchmark: real games over real sockets on loopback. Run `python -m bench.server --help`."""
