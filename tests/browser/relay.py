"""A relay between the browser and the test's own server, which can cut or go silent."""

import contextlib
import select
import socket
import socketserver
import threading


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, url):
        super().__init__(("127.0.0.1", 0), None)
        self.target = ("127.0.0.1", int(url.rsplit(":", 1)[1]))
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.silent = False
        self.generation = 0
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.cut()
        self.server_close()

    def cut(self):
        self.generation += 1

    def finish_request(self, browser, address):
        with contextlib.suppress(OSError), socket.create_connection(self.target) as server:
            generation, dead = self.generation, False
            listening = [browser, server]
            while generation == self.generation:
                for source in select.select(listening, [], [], 0.02)[0]:
                    data = source.recv(1 << 16)
                    # A connection that lost bytes stays dead, and tells neither end.
                    dead = dead or self.silent
                    if dead and not data and source is server:
                        listening.remove(server)
                    elif not data:
                        return
                    elif not dead:
                        (server if source is browser else browser).sendall(data)
