"""A scenario in the workshop as a game would have it: with ids made of its names, and its position built."""

from dataclasses import replace

import msgspec

from gamemaster.games.scenarios import About
from gamemaster.language import active_language
from gamemaster.workshop import changes
from gamemaster.workshop.faults import faults_of
from gamemaster.workshop.finishing import readable
from gamemaster.workshop.models import Scenario
from rules.core.board import MapFile
from rules.core.start import Start, renamed
from rules.core.tables import Edit
from rules.core.words import Words


def start_of(scenario: Scenario, draft: MapFile | None = None) -> Start:
    """The editor works on the final ids too, since a game's defaults may depend on them."""
    ruleset, draft = scenario.ruleset, draft or scenario.draft
    start = Start(
        ruleset, readable(draft), ruleset.newest.rules(ruleset.house_rules_type, scenario.house_rules)
    )
    given = msgspec.convert(scenario.position.get("edits", ()), tuple[Edit, ...])
    return replace(start, given=renamed(start.tables, given, draft, start.file))


def save_start(scenario: Scenario, revision: int, label: str, draft: MapFile, start: Start) -> None:
    """`start` was made from that draft, whose own ids it is given back. May raise `changes.Stale`."""
    owners = dict(zip(start.file.factions, draft.factions, strict=True))
    places = {
        id_: place.but(owner=owners.get(painted.owner or ""), capital=painted.capital)
        for (id_, place), painted in zip(draft.places.items(), start.file.places.values(), strict=True)
    }
    edits = renamed(start.tables, start.given, start.file, draft)
    changes.save(scenario, revision, label, map=draft.but(places=places), position={"edits": edits})


def about_of(scenario: Scenario) -> About:
    return msgspec.convert({"author": str(scenario.owner), **scenario.about, "title": scenario.title}, About)


def words_of(start: Start) -> Words:
    return start.ruleset.words(active_language(), start.board, lambda: [start.house_rules])


def problems(start: Start) -> list[str]:
    """Whatever keeps it from being played."""
    return [fault.text for fault in faults_of(start.board.file)] + start.faults(words_of(start))
