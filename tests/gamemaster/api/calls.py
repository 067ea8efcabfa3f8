"""Calling the API in tests."""

import json

from django.test import Client

from gamemaster.api.tokens import issue
from tests.gamemaster.table import user


class Caller:
    """The holder of a token, or with no name a guest. Paths are under the game, if there is one."""

    def __init__(self, name, game=None):
        self.token = issue(user(name), "tests") if name else None
        self.client = Client(headers={"Authorization": f"Bearer {self.token}"} if name else {})
        self.root = f"/api/v1/games/{game.code}/" if game else "/api/v1/"

    def send(self, method, path="", body=None, **options):
        data = body if isinstance(body, str | bytes) else "" if body is None else json.dumps(body)
        address = path if path.startswith(("/", "http")) else self.root + path
        return self.client.generic(method, address, data, **{"content_type": "application/json"} | options)

    def __call__(self, method, path="", /, **body):
        """The reply to a request that must succeed."""
        response = self.send(method, path, body or None)
        assert response.status_code < 300, response.text
        return response.json() if response.content else None

    def fails(self, status, method, path="", /, **body):
        return error_of(self.send(method, path, body or None), status)

    @property
    def opening(self):
        return self("GET")["phase"]["opening"]


def error_of(response, status):
    """Every error that a test meets is held to the one shape."""
    assert (response.status_code, response["Content-Type"]) == (status, "application/json"), response.text
    assert list(response.json()) == ["error"]
    error = response.json()["error"]
    assert {name: type(value) for name, value in error.items()} == {
        "code": str,
        "message": str,
        "fields": dict,
    }
    assert error["message"]
    return error
