"""Any text gives orders or problems, in every ruleset. `FUZZ_EXAMPLES=5000` makes a longer run."""

import os
import re
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rules import registry
from rules.core.dice import Dice
from rules.core.orders import split_lines
from rules.core.phase import Sheet
from rules.core.play import default_sheets, read_sheet, read_sheets
from rules.core.words import LANGUAGES
from tests.rules.first_turn import first_player, first_position, first_view

ODD = [
    "0",
    "-1",
    "999999999999",
    "1,5",
    "1.000",
    "٣",
    "²",
    "1-2",
    "->",
    ",",
    ";",
    "!",
    "(",
    ")",
    "\n",
    "5 L",
    "7k",
]


@cache
def sheets(ruleset_id):
    """Real orders in every language, with words dropped, swapped for others, or put in."""
    ruleset = registry.get(ruleset_id)
    lines = [ruleset.write(o, ruleset.words(language)) for o in ruleset.examples for language in LANGUAGES]
    lines += ruleset.bot(first_view(ruleset_id), Dice("fuzz")).splitlines()[:20] * 3
    words = sorted({word for line in lines for word in re.findall(r"\w+", line)})
    edits = st.tuples(
        st.integers(0, 12),
        st.integers(0, 1),
        st.sampled_from(words) | st.sampled_from(ODD) | st.text(max_size=3),
    )
    return st.lists(st.builds(edited, st.sampled_from(lines), st.lists(edits, max_size=3)), max_size=6).map(
        "\n".join
    )


@cache
def others(ruleset_id):
    ruleset, position = registry.get(ruleset_id), first_position(ruleset_id)
    return read_sheets(ruleset, position, {}, default_sheets(ruleset, position, ()))


def edited(line, edits):
    words = line.split()
    for index, dropped, word in edits:
        index %= len(words) + 1
        words[index : index + dropped] = [word]
    return " ".join(words)


@pytest.mark.parametrize("ruleset_id", registry.IDS)
@settings(
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", "25")),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
@given(data=st.data())
def test_any_sheet_is_read_worded_and_resolved(ruleset_id, data):
    """Whatever is typed, every line is accounted for."""
    ruleset, view = registry.get(ruleset_id), first_view(ruleset_id)
    text = data.draw(sheets(ruleset_id))
    reading, words = read_sheet(ruleset, view, text), ruleset.words(data.draw(st.sampled_from(LANGUAGES)))
    typed = [(number, line) for number, line in enumerate(split_lines(text), 1) if line.strip()]
    assert [(line.number, line.text) for line in reading.lines] == typed
    assert all(words.explain(problem.cause) for line in reading.lines for problem in line.problems)
    sent = others(ruleset_id) | {first_player(ruleset_id): Sheet(reading, 0, True)}
    resolution = ruleset.resolve(first_position(ruleset_id), sent, (), Dice("fuzz"))
    assert ruleset.validate(resolution.position) == ()
