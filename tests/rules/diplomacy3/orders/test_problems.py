"""A line that cannot be read says what is wrong, and how it might be mended."""

import re

import pytest

from rules.core.records import cause
from rules.core.words import LANGUAGES
from rules.diplomacy3.orders.parse.problems import READING_CAUSES
from rules.diplomacy3.orders.read import read
from rules.diplomacy3.ruleset import RULESET
from tests.rules.diplomacy3.orders.world import WORDS, germany, midgame, problem, understood


@pytest.mark.parametrize(
    ("text", "message", "mended"),
    [
        (
            "army 1 attack Kermansha from Tehran",
            "Kermansha: did you mean Kermanshah?",
            "army 1 attack Kermanshah from Tehran",
        ),
        ("amry 1 atack Ghent form Lille", "amry: did you mean “army”?", "army 1 attack Ghent from Lille"),
        ("армия 1 атакува Гент от Лиллл", "Лиллл: did you mean Lille?", None),
        ("allow Frnace", "Frnace: did you mean France?", "allow France"),
        (
            "navy 1 move Gulf of Finlnd",
            "Gulf of Finlnd: did you mean Gulf of Finland?",
            "navy 1 move Gulf of Finland",
        ),
        ("navy 1 move Bahia Blanka", "Bahia Blanka: did you mean Bahía Blanca?", "navy 1 move Bahía Blanca"),
        ("build 1 infantry in Tehrran", "Tehrran: did you mean Tehran?", "build 1 infantry in Tehran"),
        ("купии 5 БП", "купии: did you mean “купи”?", "купи 5 БП"),
    ],
)
def test_a_misspelling_comes_with_the_mended_line(text, message, mended):
    found = problem(text)
    assert WORDS.explain(found.cause) == message
    assert understood(found.suggestion)
    assert mended in (None, found.suggestion)


@pytest.mark.parametrize(
    ("text", "beginning"),
    [
        ("army 1 attack Xyzzy from Lille", "Xyzzy: there is no such place."),
        ("allow Atlantis", "Atlantis: there is no such faction."),
        ("army 1 attack Ghent", "The order does not give a starting province. Write: army 1 attack"),
        ("army 1 attack Ghent from", "The order ends too soon: expected a place."),
        ("army 1 attack Ghent from France", "Expected a place, not “France”."),
        ("army 1 attack Ghent from Lille advance spread", "The order gives what follows a victory twice."),
        ("army 1 hq attack Ghent from Lille", "This order is for infantry or cavalry"),
        ("army 1 move 2 infantry from Lille to Rouen", "This order does not take a number of corps."),
        ("army 1 deploy hq Lille, Rouen", "The order gives an HQ twice."),
        ("garrison move 2 infantry from Lille, Rouen to Paris", "The order gives a starting province twice."),
        ("fleet 1-2 defend Brest", "This order is not for a fleet."),
        ("navy 1 replenish", "The order does not give an HQ."),
        ("attack Ghent from Lille", "Say whose order this is"),
        ("lend 50 to France for 3 turns", "The order does not give a rate of interest. Write: lend"),
        ("lend 50 from France at 5% for 3 turns", "Expected a number, not “France”. Write: lend"),
        ("build 1.5 infantry in Paris", "1.5 must be a whole number."),
        ("train land 4", "The levels of training are"),
        ("xyzzy", "“xyzzy” is not a word of the orders."),
    ],
)
def test_a_fault_is_named(text, beginning):
    found = problem(text)
    assert WORDS.explain(found.cause).startswith(beginning)
    assert not found.suggestion


def test_wrong_lines_do_not_stop_the_right_ones():
    reading = read(germany(midgame()), "buy 10 ammo\nbuy ammo\n\nbuild 1 infantry in Paris\ntrain land 1")
    assert [(line.number, len(line.orders), len(line.problems)) for line in reading.lines] == [
        (1, 1, 0),
        (2, 0, 1),
        (4, 0, 1),
        (5, 1, 0),
    ]


def test_a_line_past_the_limit_names_it():
    assert WORDS.explain(problem("buy 1 ammo. " * 101).cause) == "A line may have at most 400 words."


def test_no_sentence_of_the_reader_is_hidden_by_one_of_the_engine():
    assert {code: RULESET.causes[code] for code in READING_CAUSES} == READING_CAUSES


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_form_that_a_problem_shows_is_a_readable_order(language):
    words = RULESET.words(language)
    for code in READING_CAUSES.keys() - {"form_any"}:
        if code.startswith("form_"):
            forms = words.explain(cause(code)).partition(": ")[2]
            forms = re.sub(
                "NATION|ДЪРЖАВА|СТРАНА", "Italy", re.sub("PLACE|SEA|МЯСТО|МЕСТО|МОРЕ", "Rome", forms)
            )
            assert all(understood(form) for form in re.split(", (?:or|или): ", forms))
