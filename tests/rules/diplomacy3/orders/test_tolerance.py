"""D11: a sheet as people really type and paste it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.orders import MAX_SHEET_BYTES, numbered
from rules.diplomacy3.orders.parse.lexicon import vocabulary
from rules.diplomacy3.orders.parse.sheet import parse_sheet
from rules.diplomacy3.orders.read import read
from tests.rules.diplomacy3.orders.world import BOARD, WORDS, germany, midgame, problem, understood

ATTACK = "army 1 attack poznan from berlin, dresden"


@pytest.mark.parametrize(
    "text",
    [
        "ARMY 1 ATTACK POZNAŃ FROM BERLIN AND DRESDEN.",
        "- army 1 attack Poznan from Berlin,, Dresden,",
        "12) army #1: attack Poznan, from Berlin & Dresden!",
        "• Army one attacks Poznan from Berlin, and Dresden;",
        "[list][*][b]army 1[/b] attack [color=#ff0000]Poznan[/color] from Berlin, Dresden[/list]",
        "**army 1** attack _Poznan_ from Berlin, Dresden // at dawn",
        "army\t1  attack from Berlin, Dresden, Berlin to Poznan # again",
        "армия №1 attack Познань от Berlin и Дрезден",
        "армия 1 атакует Познань из Берлина и Дрездена",
        "armiya 1 atakuva Poznan ot Berlin i Drezden",
        "\r\n\r\narmy 1 attack Poznan from Berlin, Dresden\r\n",
        "Germany — orders for turn 7 (3.4.2027)\n-----\nArmies:\narmy 1 attack Poznan from Berlin, Dresden",
        "Заповеди за ход 7\nВоенни заповеди\narmy 1 attack Poznan from Berlin, Dresden",
    ],
)
def test_the_way_it_is_typed_changes_nothing(text):
    assert understood(text) == [ATTACK]


def test_pasted_text_is_read_and_no_line_is_dropped():
    """Pasted text brings invisible characters and look-alike letters with it."""
    sheet = "buy 1\u00a0000 ammo\n\ufeffallow “France”\n"
    sheet += "произведи 1 ПК в Cофия\nfleet 1–2 move St.\u00a0Petersburg"
    assert understood(sheet) == [
        "buy 1000 ammo",
        "allow france",
        "build 1 infantry in sofia",
        "fleet 1-2 move st-petersburg",
    ]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1 000", "1000"),
        ("1'250'000", "1250000"),
        ("1,250,000", "1250000"),
        ("1,000.50", "1000.5"),
        ("1.000,50", "1000.5"),
        ("1 000,5 лири", "1000.5"),
        ("0,75", "0.75"),
        (".5", "0.5"),
        ("50L", "50"),
    ],
)
def test_numbers_are_read_in_any_notation_that_is_clear(typed, meant):
    assert understood(f"pay {typed} to Italy") == [f"pay {meant} to italy"]


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("1,000", "ambiguous_number"),
        ("2.500", "ambiguous_number"),
        ("0.125", "number_too_fine"),
        ("1,2,3", "bad_number"),
        ("-5", "number_negative"),
        ("0", "number_not_positive"),
        ("1234567890123", "number_too_long"),
        ("10 10", "part_repeated"),
        ("5*100", "unknown_word"),
        ("1e5", "part_repeated"),
    ],
)
def test_a_doubtful_number_is_never_guessed(typed, code):
    assert problem(f"pay {typed} to Italy").cause.code == code


def test_an_unknown_top_line_is_shown_as_left_out():
    top, order = parse_sheet(BOARD, "The Kaiser's grand design\nbuy 10 ammo")
    assert [aside.text for aside in top.asides] == ["The Kaiser's grand design"]
    assert order.orders


@pytest.mark.parametrize(
    "line",
    [
        "alow France",
        "mint 2 infantry in Berlin",
    ],
)
def test_a_faulty_order_on_top_is_no_title(line):
    assert parse_sheet(BOARD, f"{line}\nbuy 10 ammo")[0].problems[0].refuses


def test_a_faulty_order_that_mentions_a_turn_is_no_heading():
    assert problem("buy 10 ammo\nfloat 50 to France for 1 turn").refuses


PIECES = st.one_of(
    st.sampled_from([entry.spelling for entry in vocabulary() if entry.spelling.isascii()]),
    st.sampled_from(
        ["army 1", "navy 1", "1-2", "0-1", "2", "0", "1,5", "%", ".", "\n", "Berlin", "Poznan", "Тунис"]
    ),
    st.text(max_size=4),
)


@settings(derandomize=True, deadline=None, max_examples=300, database=None)
@given(st.lists(PIECES, max_size=14).map(" ".join) | st.text())
def test_any_text_gives_orders_or_problems_that_can_be_worded(text):
    reading = read(germany(midgame()), text)
    assert [(line.number, line.text) for line in reading.lines] == list(numbered(text))
    assert all(WORDS.explain(problem.cause) for line in reading.lines for problem in line.problems)


@pytest.mark.parametrize("piece", ["9", "x", "1-", "[b=", "(", "1,", "1 000 ", "Berlin ", "\ud800"])
def test_one_line_as_long_as_a_sheet_is_refused_with_a_short_message(piece):
    text = "pay " + piece * (MAX_SHEET_BYTES // len(piece) - 4)
    assert len(WORDS.explain(problem(text).cause)) < 200
