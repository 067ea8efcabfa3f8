"""The OpenAPI schema, and the promise that version 1 only grows."""

import copy
import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.core.management import call_command
from django.test import Client
from ruamel.yaml import YAML

from tests.gamemaster.api.compatibility import breaks

ROOT = Path(__file__).parents[3]
GAMES = "/api/v1/games/"


@pytest.fixture(scope="module")
def released():
    return YAML(typ="safe").load(ROOT / "tests/fixtures/v1/openapi.yaml")


@pytest.fixture
def today():
    return Client().get("/api/v1/schema/").json()


def test_the_schema_is_valid_and_made_without_warnings(tmp_path):
    call_command("spectacular", validate=True, fail_on_warn=True, file=tmp_path / "schema.yaml")


@pytest.mark.parametrize(
    "file", sorted(ROOT.glob("tests/fixtures/v*/openapi.yaml")), ids=lambda f: f.parent.name
)
def test_todays_api_is_compatible_with_every_released_one(file, today):
    assert breaks(YAML(typ="safe").load(file), today) == []


def changed(schema, path, value):
    """A copy with one value set, or with none removed. A path starts at the paths or at a shape's name."""
    schema = copy.deepcopy(schema)
    inner = schema["paths"] if path[0].startswith("/") else schema["components"]["schemas"]
    for step in path[:-1]:
        inner = inner[step]
    if value is None:
        del inner[path[-1]]
    else:
        inner[path[-1]] = value
    return schema


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ((GAMES,), None, "GET /api/v1/games/: removed"),
        ((GAMES, "post", "responses", "201"), None, "201: removed"),
        ((GAMES, "get", "operationId"), "games", "renamed"),
        ((GAMES, "get", "security"), [{"token": []}], "signing in"),
        ((GAMES, "get", "parameters", 0), None, ".mine: removed"),
        ((GAMES, "get", "parameters", 0, "required"), True, ".mine: newly required"),
        (("Phase", "properties", "turn"), None, "phase.turn: removed"),
        (("Phase", "properties", "turn"), {"type": "string"}, "phase.turn: changed type"),
        (("Phase", "properties", "turn"), {"type": ["integer", "null"]}, "phase.turn: changed type"),
        (("Phase", "properties", "deadline", "format"), "date", "deadline: changed type"),
        (("Phase", "properties", "awaited", "items"), {"type": "integer"}, "awaited[]: changed type"),
        (("Phase", "required"), [], "no longer always there"),
        (("Fault", "properties", "code"), None, "4XX.error.code: removed"),
        (("Verbatim", "properties", "text"), None, "forecast[].text: removed"),
        (("Verbatim", "properties", "kind", "enum"), ["code"], "kind verbatim removed"),
        (("Status", "enum"), ["lobby"], "status: a value was removed"),
        (("SheetRevisionRequest", "properties", "ready"), None, "body.ready: removed"),
        (("SheetRevisionRequest", "required"), ["ready"], "body.ready: newly required"),
        (("SheetRevisionRequest", "properties", "revision"), {"type": "integer"}, "changed type (null)"),
        (("SheetRevisionRequest", "properties", "ready", "default"), True, "changed default"),
        (("NewGameRequest", "properties", "title", "maxLength"), 50, "maxLength is tighter"),
        (("NewGameRequest", "properties", "title", "enum"), ["A"], "a value was removed"),
    ],
)
def test_the_check_finds_a_breaking_change(released, path, value, fault):
    assert any(fault in found for found in breaks(released, changed(released, path, value)))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        (("/api/v1/new/",), {"get": {}}),
        (("Phase", "properties", "season"), {"type": "string"}),
        (("Status", "enum"), ["lobby", "running", "paused", "ended", "archived"]),
        (("SheetRevisionRequest", "properties", "note"), {"type": "string"}),
        (("SheetRevisionRequest", "required"), []),
        (("NewGameRequest", "properties", "title", "maxLength"), 200),
    ],
)
def test_the_check_allows_an_addition(released, path, value):
    assert breaks(released, changed(released, path, value)) == []


def test_the_manual_lists_every_endpoint(today):
    listed = set()
    for methods, path in re.findall(
        r"^\| ([A-Z, ]+) \| `(\S+)` \|", (ROOT / "docs/api.md").read_text(), re.M
    ):
        address = "/api/v1/" + path.replace("…/", "games/{code}/")
        listed |= {(method.lower(), address) for method in methods.split(", ")}
    assert listed == {(method, path) for path, methods in today["paths"].items() for method in methods}


def test_the_browsable_page_needs_nothing_inline_and_nothing_from_elsewhere(db, settings):
    page = Client().get("/api", follow=True)
    policy = page["Content-Security-Policy"]
    assert page.redirect_chain[-1][0] == "/api/v1/"
    assert "default-src 'self'" in policy and "unsafe" not in policy
    assert not re.search(r"<style|style=|<script(?![^>]* src=)", page.text)
    files = re.findall(r'<(?:script|link)[^>]* (?:src|href)="([^"]+)"', page.text)
    assert len(files) == 5 and all(finders.find(file.removeprefix(settings.STATIC_URL)) for file in files)
