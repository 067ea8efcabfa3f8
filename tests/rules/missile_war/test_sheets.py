"""Designs and salvos as people type and paste them."""

import re

import pytest

from rules.core.words import LANGUAGES
from rules.missile_war.model import design, grid
from rules.missile_war.model.orders import Fire
from rules.missile_war.orders import vocabulary
from rules.missile_war.orders.starters import starter
from rules.missile_war.ruleset import RULESET
from tests.rules.missile_war.countries import WORDS, at_war, gunner, opening, seen_by, starter_text

DESIGNING, AIMING = seen_by("west", opening()), seen_by("west", at_war(gunner(), gunner()))
TEXT = starter_text("thalassocracy")


def codes(reading):
    return [problem.cause.code for line in reading.lines for problem in line.problems]


@pytest.mark.parametrize(
    "untidy",
    [
        TEXT.upper(),
        TEXT.lower().replace("\n", "\r\n\r\n"),
        "\ufeffMissile War: my country\n" + TEXT,
        f"[code]{TEXT}[/code]",
        f"```\n{TEXT}```",
        f"[spoiler]{TEXT}[/spoiler]",
        re.sub(r"(?m)^([A-Z][^:]+:)", r"**\1**", TEXT),
        TEXT + "----------\nBunker: none\nVillage:\n",
        TEXT.replace("Thalassocracy\nOptions: Merchants", "Thalassocracy (Merchants)"),
        TEXT.replace(": ", " = "),
        TEXT.replace(": ", " - "),
        re.sub(r"(?<=\d)-", " to ", TEXT).replace("Road:", "Road from").replace("Colony:", "Colony at"),
        TEXT.replace("-", "–").replace(",", ", "),
        TEXT.replace("...", "…"),
        TEXT.replace(".", "~"),
        TEXT.replace(" ", "\t"),
        TEXT.replace(": ", " "),
        re.sub(r"(?m)^0", " ", TEXT),
        re.sub(r"([.+])(?=[.+])", r"\1 ", TEXT),
        re.sub(r"(\d+,\d+)", r"(\1)", TEXT),
        "\n".join(reversed(TEXT.splitlines())),
        *(starter_text("thalassocracy", language=language) for language in LANGUAGES),
    ],
    ids=lambda text: ascii(text[:24]),
)
def test_an_untidy_design_reads_as_the_tidy_one(untidy):
    reading = RULESET.read(DESIGNING, untidy)
    assert (codes(reading), reading.advice) == ([], ())
    assert design.assemble("west", reading.orders) == starter("thalassocracy", "west")


def test_a_design_shared_from_the_other_side_is_mirrored_and_says_so():
    """W1.1."""
    reading = RULESET.read(DESIGNING, starter_text("republic", "east"))
    assert design.assemble("west", reading.orders) == starter("republic", "west")
    assert [problem.cause.code for problem in reading.advice] == ["mirrored"]


@pytest.mark.parametrize(
    "line",
    [
        "fire 40,12",
        "FIRE AT 40, 12!",
        "40,12",
        "1. Fire (40,12)",
        "Fire 40 12",
        "Fire: 40;12",
        "Огонь по 40х12",
        "40 12",
        "[b]Fire 40,12[/b]",
        "1)I shoot at [40,12]",
        "Стреляю по 40,12",
        "Удар по 40,12",
    ],
)
def test_ways_to_aim(line):
    for text in line, f"Turn 3\n{line}", f"{line}\n# that is all":
        assert RULESET.read(AIMING, text).orders == (Fire(target=grid.at(40, 12)),)


@pytest.mark.parametrize(
    "line",
    [
        "Fire 40,12 from behind",
        "огън 40,12 през ръба",
        "Fire 40 12, over the edge",
        "Fire 40,12 (over the edge)",
        "Fire 40,12 - over edge",
        "Fire over the edge at 40,12",
        "Через край: 40,12",
    ],
)
def test_ways_to_fire_over_the_edge(line):
    assert RULESET.read(AIMING, line).orders == (Fire(target=grid.at(40, 12), over_the_edge=True),)


@pytest.mark.parametrize(
    ("view", "line", "code"),
    [
        (AIMING, "Fire 60,12", "off_field"),
        (AIMING, "Fire 12,12", "not_enemy_side"),
        (AIMING, "Fire 40 12 13", "unreadable"),
        (AIMING, "Fire over the edge 40,12 direct", "unreadable"),
        (AIMING, "Fire 40,12x2", "unreadable"),
        (DESIGNING, "05 " + "б" * 13 + "." * 13, "row_marks"),
        (AIMING, "Fier 40 12", "misspelt_word"),
        (AIMING, "Fire 40,1234567890123", "number_too_long"),
        (AIMING, "Road: 4,4", "design_over"),
        (DESIGNING, "Fire 40,12", "design_first"),
        (DESIGNING, "Road: 4,4-6,6", "crooked_stretch"),
        (DESIGNING, "05 " + "." * 25, "row_length"),
        (DESIGNING, "40 " + "." * 26, "no_such_row"),
        (DESIGNING, "Sea route: 4,4", "route_ends"),
        (DESIGNING, "Government: Anarchy of cats", "unknown_word"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_names_its_cause_even_on_top(view, line, code):
    """A line that cannot be read names its cause."""
    assert codes(RULESET.read(view, f"{line}\n# a comment")) == [code]


def test_a_lone_line_is_never_taken_for_a_title():
    assert codes(RULESET.read(AIMING, "bomb the capital")) != []


def test_a_misspelt_word_comes_with_the_line_mended():
    (line,) = RULESET.read(DESIGNING, "Vilage: 4,4").lines
    assert line.problems[0].suggestion == "Village: 4,4"


@pytest.mark.parametrize("language", LANGUAGES)
def test_things_are_called_the_same_on_a_sheet_and_on_the_page(language):
    words = RULESET.words(language)
    shown = {id_: words(RULESET.causes[id_]) for id_ in vocabulary.ENGLISH if id_ in RULESET.causes}
    assert shown == {id_: vocabulary.word(id_, language) for id_ in shown}


def test_clicking_aims_as_many_missiles_as_there_are():
    assert RULESET.choices(AIMING, (), ["40,12", "edge"], WORDS).line == "Fire 40,12 over the edge"
    assert {option.place for option in RULESET.choices(AIMING, (), [], WORDS).options} == {
        f"{x},{y}" for x in range(34, 60) for y in range(40)
    }
    assert not RULESET.choices(AIMING, [Fire(target=grid.at(40, 12))] * 6, [], WORDS).options


@pytest.mark.parametrize(
    ("line", "first_over_the_edge"),
    [
        ("Fire 40.12 41.20", False),
        ("Fire 40:12, 41:20", False),
        ("Fire 40,12; Fire 41,20", False),
        ("Fire 40,12 over the edge, 41,20 direct", True),
    ],
)
def test_two_missiles_on_one_line(line, first_over_the_edge):
    assert RULESET.read(AIMING, line).orders == (
        Fire(target=grid.at(40, 12), over_the_edge=first_over_the_edge),
        Fire(target=grid.at(41, 20)),
    )


def test_holding_fire_is_no_mistake():
    reading = RULESET.read(AIMING, "Hold fire.")
    assert (reading.orders, codes(reading)) == ((), [])


def test_a_stretch_may_turn_corners():
    (road,) = RULESET.read(DESIGNING, "Road: 4,4-6,4-6,5").orders
    assert list(map(grid.place, road.cells)) == ["4,4", "5,4", "6,4", "6,5"]


def test_a_flight_on_top_is_not_passed_over_as_a_title():
    assert codes(RULESET.read(AIMING, "Over the edge:\n40,12")) != []
