"""The protocol's defaults, tried with Imperator's rules in place of a small game's."""

from dataclasses import MISSING, fields
from decimal import Decimal

import pytest

from rules import registry
from rules.core.case_file import read_case, starting_position, write_case
from rules.core.dice import Dice
from rules.core.position import Province
from rules.core.records import FileError, Refusal, cause
from rules.core.ruleset import Ruleset
from rules.core.simulate import bot_options

WHOLE = registry.get("imperator")
NEEDED = [each.name for each in fields(Ruleset) if each.default is each.default_factory is MISSING]
SMALL = Ruleset(**{name: getattr(WHOLE, name) for name in (*NEEDED, "house_rules_type")})
START = SMALL.setup(bot_options(SMALL, 2), Dice("1"))
CASE = "ruleset: imperator\nplayed: [red, blue]\n"


def position_of(text):
    return starting_position(*read_case(text.encode(), lambda _: SMALL))


def test_what_could_leak_a_secret_has_no_default():
    assert {"view", "assume"} <= set(NEEDED)


def test_a_seat_changes_hands_and_nothing_else_changes():
    emptied = SMALL.seat(START, "red", False)
    assert not emptied.factions["red"].played
    assert SMALL.seat(emptied, "red", True) == START


def test_a_strange_seat_and_any_correction_are_refused_in_words():
    words = SMALL.words("en")
    for act, why in (
        (lambda: SMALL.seat(START, "mauve", True), "mauve: there is no such faction."),
        (lambda: SMALL.correct(START, "owner", {}), "This game has no corrections."),
    ):
        with pytest.raises(Refusal) as refused:
            act()
        assert words.explain(refused.value.cause) == why


def test_a_position_may_name_only_places_and_factions_that_exist():
    assert SMALL.validate(START) == ()
    assert SMALL.validate(START.but(provinces={"atlantis": Province(owner="mauve")})) == (
        cause("unknown_place", name="atlantis"),
        cause("unknown_faction", name="mauve"),
    )


def test_a_case_file_carries_the_game_s_own_fields():
    later = START.but(turn=4, rolls=17, armies=(START.armies[0].but(energy=Decimal("0.75")),))
    text = write_case(SMALL, later, "A title") + "played: [red, blue]\n"
    assert position_of(text) == later


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ("weather: rain", "unknown key: weather"),
        ("position: {board: x}", "unknown key: board"),
        ("position: {rolls: many}", "rolls: write a whole number, not many"),
        ("position: [1]", "position: write keys with their values"),
        ("position: {provinces: {atlantis: {}}}", "atlantis: there is no such place"),
    ],
)
def test_a_bad_case_is_refused_with_its_fault(keys, fault):
    with pytest.raises(FileError, match=fault):
        position_of(CASE + keys)
