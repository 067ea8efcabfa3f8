"""What the stand-ins share: a server on loopback, and the forum's members."""

import json
import time
from contextlib import contextmanager
from html import escape
from http.server import BaseHTTPRequestHandler
from itertools import count
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

from tests.gamemaster.notify.mocks import serving

BOT, IVAN, FRITZ, MARIA = 50, 51, 52, 53  # user ids
KEY, TOPIC, FOLDER = "zzkey", 7, "/board/"


class Refusal(Exception):
    """Ends a request with a status, a body and headers."""


class Forum:
    """Each kind gives `answer` for requests, and `write`, `reply` and `told` for what its members do."""

    def __init__(self):
        self.names = {BOT: "Umpire", IVAN: "Ivan", FRITZ: "Fritz", MARIA: "Maria"}
        self.key, self.ids, self.requests = KEY, count(100), []
        self.posts, self.held = [], []
        self.closed = self.deleted = self.moderated = self.new_member = self.down = False

    @contextmanager
    def running(self):
        with serving(_Handler) as server:
            server.forum, self.host = self, f"127.0.0.1:{server.port}"
            self.address = f"http://{self.host}{FOLDER}"
            yield self

    def publish(self, text):
        (self.held if self.moderated else self.posts).append(text)


def now():
    return int(time.time())


def lines(text, line_break):
    return line_break.join(escape(text).split("\n"))


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url, sent = urlsplit(self.path), self.rfile.read(int(self.headers["Content-Length"] or 0)).decode()
        is_json = self.headers["Content-Type"] == "application/json"
        request = SimpleNamespace(
            method=self.command,
            path=url.path.removeprefix(FOLDER),
            headers=self.headers,
            lists=parse_qs(url.query),
            query={name: values[-1] for name, values in parse_qs(url.query).items()},
            form={} if is_json else {name: values[-1] for name, values in parse_qs(sent).items()},
            json=json.loads(sent) if is_json else {},
            set_cookies=[],
        )
        self.server.forum.requests.append(request)
        try:
            if not url.path.startswith(FOLDER):
                raise Refusal(404, "<h1>Not Found</h1>")
            status, body, headers = 200, self.server.forum.answer(request), {}
        except Refusal as refusal:
            status, body, headers = (*refusal.args, {})[:3]
        self.send_response(status)
        for name, value in [*headers.items(), *(("Set-Cookie", each) for each in request.set_cookies)]:
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def do_POST(self):
        self.do_GET()

    def log_message(self, *_):
        pass
