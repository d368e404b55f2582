"""A canary on loopback: it counts connections, and refuses each as AWS refuses a bad key."""

import socketserver
import threading
from contextlib import suppress

BODY = "<ErrorResponse><Error><Code>InvalidClientTokenId</Code><Message>No.</Message></Error></ErrorResponse>"
REFUSAL = f"HTTP/1.1 403 Forbidden\r\nContent-Length: {len(BODY)}\r\nConnection: close\r\n\r\n{BODY}".encode()


class Listener(socketserver.TCPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), socketserver.BaseRequestHandler)
        self.calls = 0
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def finish_request(self, request, address):
        self.calls += 1
        request.settimeout(5)
        with suppress(OSError):
            request.recv(65536)
            request.sendall(REFUSAL)
            # To close with some of the request unread would reset the connection, which a client retries.
            while request.recv(65536):
                pass

    def __exit__(self, *details):
        self.shutdown()
        self.server_close()
