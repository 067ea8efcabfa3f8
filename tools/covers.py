"""Draws the pictures of the games on the home page: `python -m tools.covers [ID ...]`."""

import io
import sys
from pathlib import Path
from typing import Any

import django
import msgspec
from PIL import Image

from gamemaster.atlas import stills
from rules import registry
from rules.core.dice import Dice
from rules.core.events import GM, Event, Viewer
from rules.core.house_rules import parse
from rules.core.phase import Options
from rules.core.play import play
from rules.core.ruleset import AnyRuleset
from rules.core.words import LANGUAGES

FOLDER = Path(__file__).parents[1] / "static" / "covers"
SIZE = (800, 480)
SEATS, TURNS = 8, 2  # bots play first, so that there is something going on
NEAR = {"diplomacy3": ("london", "paris", "rome", "vienna", "warsaw")}  # the others show their whole map


def after_some_turns(ruleset: AnyRuleset) -> tuple[Any, list[Event]]:
    """The position, and the events of its last turn."""
    board, dice = ruleset.board_of(ruleset.newest.map_version), Dice("cover")
    rules = msgspec.to_builtins(ruleset.newest.house_rules) | ruleset.bot_house_rules
    seats = ruleset.seats_on(board)[: min(SEATS, ruleset.players[1])]
    position = ruleset.setup(Options(board, parse(ruleset.house_rules_type, rules), seats), dice)
    events: list[Event] = []
    while (turn := position.turn) <= TURNS:
        awaited = ruleset.awaiting(position).factions
        sheets = {id_: ruleset.bot(ruleset.view(position, Viewer(id_)), dice) for id_ in awaited}
        resolution = play(ruleset, position, sheets, (), dice)
        position = resolution.position
        events += resolution.events if turn == TURNS else ()
    return position, events


def draw(ruleset: AnyRuleset) -> None:
    position, events = after_some_turns(ruleset)
    for language in LANGUAGES:
        words = ruleset.words(language, position.board)
        scene = ruleset.scene(ruleset.view(position, GM), words).under(ruleset.trace(events, words))
        focus = NEAR.get(ruleset.id, ())
        scene = scene if focus else scene.but(counters=())
        png = stills.png(position.board, scene, words, SIZE, focus=focus, realms=not focus)
        Image.open(io.BytesIO(png)).save(FOLDER / f"{ruleset.id}-{language}.webp", quality=70, method=6)


if __name__ == "__main__":
    django.setup()
    FOLDER.mkdir(exist_ok=True)
    for id_ in sys.argv[1:] or registry.IDS:
        draw(registry.get(id_))
