"""A web service on loopback."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from types import SimpleNamespace

HANG = "hang"  # stores the post, and answers nothing until the client gives up


@contextmanager
def serving(handler):
    """The server notes what it gets in `received`, and plays `answers` before it settles for 200."""
    with ThreadingTCPServer(("127.0.0.1", 0), handler) as server:
        server.received, server.answers, server.port = [], [], server.server_address[1]
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield server
        finally:
            server.shutdown()


class Service(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.received.append(SimpleNamespace(path=self.path, headers=self.headers, body=body))
        answer = self.server.answers.pop(0) if self.server.answers else 200
        if answer == HANG:
            self.rfile.read()
            return
        status, headers, text = answer if isinstance(answer, tuple) else (answer, {}, "{}")
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(text.encode())
