"""The embedded server in a process of its own, and a client that costs little beside it."""

import subprocess
import sys
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from tests.benchmarks.figures import milliseconds
from tests.services.stack import ROOT, free_port

YARDSTICK = "A Django view with one query"


class Browser:
    """One connection, kept alive."""

    def __init__(self, port):
        self.connection = HTTPConnection("127.0.0.1", port, timeout=120)
        self.headers = {"Accept-Encoding": "gzip"}

    def fetch(self, path, body=None, headers=None):
        self.connection.request("POST" if body else "GET", path, body, self.headers | (headers or {}))
        response = self.connection.getresponse()
        content = response.read()
        assert response.status == 200, f"{path} gave {response.status}"
        return content

    def latency(self, times, *request):
        """The mean, in milliseconds."""
        return (
            milliseconds(lambda: [self.fetch(*request) for _ in range(times)], clock=time.perf_counter)
            / times
        )


def session_of(client):
    """The header with which a browser is signed in like that test client."""
    return {"Cookie": f"sessionid={client.cookies['sessionid'].value}"}


@contextmanager
def serving(*arguments, cwd=ROOT, env=None):
    """By default on this process's data. Gives its process and a guest's browser once it is ready."""
    port = free_port()
    command = [sys.executable, "manage.py", "serve", "--port", str(port), *arguments]
    with subprocess.Popen(command, cwd=cwd, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert any("Gamemaster is at" in line for line in process.stdout), "the server did not start"
            browser = Browser(port)
            with closing(browser.connection):
                yield process, browser
        finally:
            process.kill()
