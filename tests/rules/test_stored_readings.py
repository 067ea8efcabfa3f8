"""Every game's readings come back from storage as they were."""

from itertools import islice

import msgspec
import pytest

from rules import registry
from rules.core import readings
from rules.core.events import Viewer
from rules.core.orders import Line, Reading
from rules.core.play import read_sheet
from rules.core.simulate import bot_game, bot_options

each_ruleset = pytest.mark.parametrize("ruleset", registry.every(), ids=lambda ruleset: ruleset.id)


def bot_sheets(ruleset):
    """Each with its writer's view."""
    for phase in islice(bot_game(ruleset, bot_options(ruleset, 3), seed=2, turns=3), 12):
        for faction, text in phase.sent.items():
            yield ruleset.view(phase.before, Viewer(faction)), text


def through_storage(ruleset, reading, text):
    stored = readings.dump(reading, text, ruleset.version)
    return readings.load(ruleset, readings.Stored(*msgspec.json.decode(msgspec.json.encode(stored))))


def worded(reading, words):
    problems = [*reading.advice, *(problem for line in reading.lines for problem in line.problems)]
    return [words.explain(problem.cause) for problem in problems]


@each_ruleset
def test_a_reading_is_stored_whole(ruleset):
    words = ruleset.words("en")
    for view, clean in bot_sheets(ruleset):
        for text in (clean, f"Turn 1 orders\n\n{clean}\n// a note\nzzz 5 ?\n{clean}"):
            reading = read_sheet(ruleset, view, text)
            loaded = through_storage(ruleset, reading, text)
            assert msgspec.json.encode(loaded) == msgspec.json.encode(reading)
            assert loaded.orders == reading.orders
            assert worded(loaded, words) == worded(reading, words)
            assert not readings.differences(loaded, reading)


@each_ruleset
def test_judging_again_in_the_same_position_refuses_nothing(ruleset):
    for view, text in bot_sheets(ruleset):
        reading = read_sheet(ruleset, view, text)
        assert readings.judged_again(ruleset, view, reading, ruleset.words("en")) == reading


@each_ruleset
def test_every_kind_of_order_is_stored(ruleset):
    reading = Reading((Line(1, "x", ruleset.examples),))
    assert through_storage(ruleset, reading, "x") == reading
    assert readings.dump(reading, "x", 1).notes == {"version": 1}
