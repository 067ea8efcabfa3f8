from collections import Counter

import pytest

from rules.core.board import Banner, Board, MapFile, Place
from rules.imperator.model import turn
from rules.imperator.model.deck import deck
from rules.imperator.model.position import JOKER, Card
from tests.rules.imperator.games import BOARD, game, hand, holding

BONUSES = {"asia": 14, "europe": 10, "africa": 8, "north-america": 6, "south-america": 4, "australia": 2}
TAKE = "take reinforcements"


@pytest.mark.parametrize(("continent", "bonus"), BONUSES.items())
def test_a_continent_pays_once_it_has_been_held_for_a_round(continent, bonus):
    """I4.1"""
    play = game(holding(continent), {"peru" if continent == "asia" else "india": 1})
    assert play.send(TAKE).fact("stock.red") == 2
    assert [play.time_out(2).send(TAKE).fact("stock.red") for _ in range(2)] == [2 + bonus] * 2


def test_a_continent_lost_and_won_back_pays_nothing():
    """I4.1"""
    play = game(
        holding("south-america") | {"peru": 9},
        {"sahara": 2},
        red_held={"south-america": 0},
        rest={"go": {"player": "blue"}},
    )
    play.send("attack Brazil from Sahara", "place the rest\nend turn", dice=[6, 1])
    play.send("attack Brazil from Peru", dice=[6, 6, 6, 1])
    assert play.send(TAKE).facts("owner.brazil", "stock.red") == ("red", 0)


def test_a_fight_without_a_conquest_brings_neither_armies_nor_a_card():
    """I4.2"""
    play = game({"peru": 5}, {"brazil": 3}).send("attack Brazil from Peru", TAKE, dice=[1] * 6)
    assert play.facts("stock.red", "cards.red") == (0, 0)


def test_two_conquests_bring_one_card():
    """I4.2"""
    play = game({"peru": 9}, {"brazil": 1, "sahara": 1, "sudan": 1})
    play.send("attack Brazil from Peru", "attack Sahara from Brazil", dice=[6, 6, 6, 1])
    play.send("end turn", dice=[1, 1])
    assert play.position.factions["red"].cards == (Card("A", "alaska"),)
    assert play.facts("armies.sahara", "armies.brazil", "armies.peru") == (7, 1, 1)


def test_the_deck_has_each_country_and_fourteen_of_each_letter():
    """I4.2"""
    countries, letters = deck(BOARD, [JOKER])
    assert (len({*countries}), Counter(letters)) == (42, {"A": 14, "J": 14, "P": 14})
    countries, letters = deck(BOARD, [Card("P", "florida")])
    assert ("florida" in countries, letters.count("P")) == (False, 13)


def test_an_empty_deck_gives_no_card_until_some_are_traded():
    """I4.2"""
    play = game(
        {"peru": 5},
        {"brazil": 1},
        blue_cards=hand("AJP" * 14),
        rest={"go": {"player": "red", "conquests": 1}},
    )
    assert play.time_out().fact("cards.red") == 0
    play.send("trade APJ")
    assert len(deck(BOARD, play.position.factions["blue"].cards)[0]) == 3


@pytest.mark.parametrize(
    ("letters", "armies"), [("AAAAA", 20), ("PPP", 10), ("AAA", 8), ("APJ", 6), ("JJJ", 4)]
)
def test_sets_are_traded_for_armies_and_a_joker_is_any_letter(letters, armies):
    """I4.3"""
    for cards in (letters, "?" + letters[1:]):
        play = game({"peru": 1}, {"brazil": 1}, red_cards=hand(cards)).send(f"trade {letters}")
        assert play.facts("stock.red", "cards.red") == (2 + armies, 0)


def test_a_joker_is_kept_when_it_is_not_needed():
    """I4.3"""
    play = game({"peru": 1}, {"brazil": 1}, red_cards=hand("?JJJ"))
    assert play.problems("trade AAA\ntrade AJ") == ["lacks_cards", "no_such_set"]
    assert play.send("trade JJJ").position.factions["red"].cards == (JOKER,)


def test_all_new_armies_must_be_placed_in_one_s_own_countries():
    """I4.3"""
    play = game({"peru": 1, "alaska": 1}, {"brazil": 1})
    assert play.problems("place 3 in Peru\nplace 1 in Brazil") == ["short_of_armies", "not_yours"]
    assert play.problems("end turn\nplace 1 in Peru\nend turn") == ["unplaced"] * 2
    assert play.send("place 1 in Peru\nplace 1 in Alaska\nend turn").facts(
        "armies.peru", "armies.alaska"
    ) == (2, 2)


def test_a_custom_map_may_state_a_continents_bonus():
    """I4.1."""
    places = {id_: Place(region=id_[0]) for id_ in ("a1", "a2", "b1", "b2", "c1")}
    regions = {"a": Banner(bonus=7), "b": Banner(), "c": Banner(bonus=0)}
    board = Board(MapFile(1, "own", 1, places, regions=regions))
    assert [turn.bonus(board, region) for region in "abc"] == [7, 2, 0]
