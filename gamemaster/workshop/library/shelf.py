"""The server's library: the scenarios that ship with it, and those that its users have published."""

import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from django.shortcuts import get_object_or_404
from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.atlas import pictures
from gamemaster.games.scenarios import About
from gamemaster.language import active_language
from gamemaster.reports.pictures import drawn_once
from gamemaster.uploads import store
from gamemaster.workshop.library.drafts import words_of
from gamemaster.workshop.library.files import ScenarioFile, file_of, playable
from gamemaster.workshop.models import Published, Scenario
from gamemaster.workshop.position.panels import scene

PICTURE_WIDTH = 900


class Entry(NamedTuple):
    """What a list shows, without the weight of a map."""

    key: str
    ruleset: str
    about: About
    seats: int
    provinces: int
    publisher: str = ""  # blank for one that ships with the server


@cache
def shipped() -> dict[str, ScenarioFile]:
    paths = sorted(Path(__file__).with_name("shipped").glob("*.scenario.json"))
    return {
        path.name.partition(".")[0]: msgspec.json.decode(path.read_bytes(), type=ScenarioFile)
        for path in paths
    }


def _size(file: ScenarioFile) -> dict[str, int]:
    start = file.start()
    return {"seats": len(start.options.played), "provinces": len(start.board.provinces)}


def entries() -> list[Entry]:
    """The shipped ones first, then the newest."""
    rows = Published.objects.order_by("-published_at")
    fields = ("key", "scenario__ruleset_id", "about", "seats", "provinces", "scenario__owner__username")
    return [
        *(Entry(key, file.ruleset, file.about, **_size(file)) for key, file in shipped().items()),  # type: ignore[arg-type]
        *(
            Entry(key, game, msgspec.convert(about, About), *rest)
            for key, game, about, *rest in rows.values_list(*fields)
        ),
    ]


def find(key: str) -> ScenarioFile:
    if key in shipped():
        return shipped()[key]
    found = get_object_or_404(Published, key=key)
    return msgspec.convert(found.file, ScenarioFile)


def find_for(user: User | None, key: str) -> ScenarioFile:
    """One of the user's own, or else of the library's."""
    own = Scenario.objects.filter(code=key, owner=user).first() if user else None
    return file_of(own) if own else find(key)


def withdraw(scenario: Scenario) -> None:
    Published.objects.filter(scenario=scenario).delete()


def publish(scenario: Scenario) -> Published:
    """The library gets a copy, which later changes leave alone until it is published again."""
    file = playable(file_of(scenario))
    plain = msgspec.to_builtins(file)
    fields = {"file": plain, "about": plain["about"], "published_at": timezone.now(), **_size(file)}
    return Published.objects.update_or_create(scenario=scenario, defaults=fields)[0]


def picture(key: str) -> bytes | None:
    """Of its first position, in the active language. None if it cannot be drawn now."""
    file = find(key)

    def draw() -> bytes:
        start = file.start()
        words, under = words_of(start), store.under(start.board)
        return pictures.png(start.board, scene(start, words), words, width=PICTURE_WIDTH, underneath=under)

    digest = hashlib.sha256(msgspec.json.encode(file)).hexdigest()
    return drawn_once(f"scenario-{key}", (digest, active_language()), draw)
