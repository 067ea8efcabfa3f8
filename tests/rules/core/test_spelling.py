import pytest

from rules import registry
from rules.core.board import Board
from rules.core.latin import Cyrillic
from rules.core.spelling import called, identify, name_spans, sealings
from rules.core.typos import Typos

WORDS = Cyrillic(
    ["армия", "във", "четири", "щаб", "произвеждам", "атакую", "перевезти", "взять", "идёт", "army"]
)
BOARD = registry.get("diplomacy3").board()


@pytest.mark.parametrize(
    ("word", "habits"),
    [
        ("армия", "armiq armiya armia armija ARMIIA"),
        ("във", "vuv vyv vav wyw"),
        ("четири", "4etiri chetiri"),
        ("щаб", "shtab 6tab"),
        ("произвеждам", "proizvejdam proizwezhdam"),
        ("атакую", "atakuyu atakuju"),
        ("взять", "vzyat vzjat'"),
        ("идёт", "idet idyot"),
    ],
)
def test_every_habit_spells_the_same_word(word, habits):
    assert {WORDS.spelt(typed) for typed in habits.split()} == {(word,)}


def test_a_part_of_a_word_or_a_latin_word_spells_nothing():
    assert WORDS.spelt("arm") == WORDS.spelt("army") == WORDS.spelt("") == ()


@pytest.mark.parametrize(("typed", "place"), [("Sofiq", "sofia"), ("Var6avu", "warsaw"), ("Parije", "paris")])
def test_a_name_is_found_in_latin_letters_with_any_ending(typed, place):
    assert called(BOARD, "place", typed) == (place,)


def test_a_short_word_may_have_fewer_slips_than_a_long_one():
    typos = Typos(["attack", "defend", "ako", "transport"])
    assert typos.nearest("atatck") == typos.nearest("atack") == ["attack"]
    assert typos.nearest("trasnprot") == ["transport"]
    assert typos.nearest("aku") == typos.nearest("dfnd") == []


@pytest.mark.parametrize(
    "name", ["Trinidad and Tobago", "Area 51", "Washington, D.C", "Congo (East)", "March"]
)
def test_any_name_can_be_made_one_word(name):
    paris = BOARD.places["paris"].but(names={"en": name})
    board = Board(BOARD.file.but(id=name, places={**BOARD.places, "paris": paris}))
    line = f"go {name} now"
    assert [line[start:end] for start, end in name_spans(board, line)] == [name]
    _, word, _ = next(sealings(board, line)).split()
    assert word.isalpha()
    assert identify(board, "place", word) == "paris"
