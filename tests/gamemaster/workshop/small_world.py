"""A scenario of six provinces in a row along a sea, and the requests that its editor's script makes."""

import json
import re
from html import unescape

import msgspec
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from gamemaster.workshop.library.drafts import start_of
from gamemaster.workshop.models import Scenario
from gamemaster.workshop.starts import drawable
from rules.core.board import MapFile, Place
from tests.gamemaster.table import client_of, user

NAMES = ("Belgrade", "Niš", "Sofia", "Plovdiv", "Salonica", "Athens")
POSITION = """Province,Owner,Infantry,Cavalry
Belgrade,Serbia,3,1.5
Niš,Serbia,2,
Sofia,Bulgaria,4,
Plovdiv,Bulgaria,,
Salonica,Greece,1,
Athens,Greece,2.25,1

Nation,Capital,Treasury
Serbia,Belgrade,1200.5
Bulgaria,Sofia,-30
Greece,Athens,80
"""


def unpainted(ruleset="diplomacy3"):
    ids = [f"a{n}" for n in range(1, 7)]
    places = {
        id_: Place({"en": name}, (*ids[max(n - 1, 0) : n], *ids[n + 1 : n + 2], "a7"))
        for n, (id_, name) in enumerate(zip(ids, NAMES, strict=True))
    }
    file = drawable(MapFile(1, "own", 1, places | {"a7": Place({"en": "Aegean"}, tuple(ids), sea=True)}))
    return Scenario.objects.create(
        owner=user("gm"), title="Small war", ruleset_id=ruleset, map=msgspec.to_builtins(file)
    )


def ask(scenario, action, **fields):
    """The answer of the editor, after which the scenario is read again."""
    url = reverse("workshop:position", args=[scenario.code])
    answer = client_of("gm").post(url, {"action": action, "revision": scenario.revision, **fields})
    scenario.refresh_from_db()
    return answer.json()


def edits(table, **row):
    return json.dumps([{"table": table, "row": row}])


def spreadsheet(scenario, data, action="import", **fields):
    file = SimpleUploadedFile("position", data if isinstance(data, bytes) else data.encode())
    return ask(scenario, action, file=file, replacing="on", adding="on", **fields)


def painted(ruleset="diplomacy3"):
    scenario = unpainted(ruleset)
    assert spreadsheet(scenario, POSITION)["imported"]
    return scenario


def position(scenario):
    return start_of(scenario).position


def text_of(html):
    return " ".join(
        unescape(re.sub(r"<[^>]+>", " ", html if isinstance(html, str) else html.decode())).split()
    )
