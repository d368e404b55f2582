"""A canary on loopback: it counts connections and serves nothing."""

import socketserver
import threading


class Listener(socketserver.TCPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.calls = 0
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def finish_request(self, request, address):
        self.calls += 1

    def __exit__(self, *details):
        self.shutdown()
        self.server_close()
