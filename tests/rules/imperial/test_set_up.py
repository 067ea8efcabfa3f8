from collections import Counter

import pytest

from rules.core.events import GUEST
from rules.core.phase import Ending
from rules.core.records import Refusal
from rules.imperial.model.position import Card
from rules.imperial.ruleset import RULESET
from tests.rules.imperial.games import BOARD, NATIONS, dealt, game


def test_six_nations_and_the_neutrals_lie_in_seven_regions():
    """M1.1"""
    places = BOARD.places.values()
    assert Counter(place.owner for place in places) == dict.fromkeys(NATIONS, 4) | {None: 13}
    assert len({place.region for place in places}) == 7
    assert all(len({place.region for place in places if place.owner == nation}) > 1 for nation in NATIONS)
    assert len(BOARD.steps_from("london")) == len(places)


def test_a_nation_starts_with_five_and_an_army_in_its_capital():
    """M1.1"""
    play = dealt(2)
    assert play.facts("wealth.red", "wealth.blue", *(f"treasury.{n}" for n in NATIONS)) == (2, 2, *[5] * 6)
    capitals = {(place.owner, id_, 1) for id_, place in BOARD.places.items() if place.capital}
    assert {(army.owner, army.place, army.strength) for army in play.position.armies} == capitals
    assert len(capitals) == 6


def test_only_investors_take_seats_and_one_is_too_few():
    """M1.1"""
    assert RULESET.seats_on(BOARD) == ("red", "blue", "green", "yellow", "purple", "orange")
    with pytest.raises(Refusal):
        dealt(1)


@pytest.mark.parametrize("players", range(2, 7))
def test_each_player_is_dealt_one_card_of_each_nation_and_the_rest_are_the_bank(players):
    """M1.2"""
    europe = dealt(players).position
    hands = [europe.factions[id_].hand for id_ in europe.seats]
    assert [[card.nation for card in hand] for hand in hands] == [NATIONS] * players
    cards = [*RULESET.view(europe, GUEST).bank, *(card for hand in hands for card in hand)]
    assert sorted(cards) == [Card(nation, value) for nation in NATIONS for value in range(1, 7)]


def test_seats_are_drawn_by_dice():
    """M1.2"""
    assert {dealt(3, str(seed)).position.seats[0] for seed in range(20)} == {"red", "blue", "green"}


def test_the_first_bonds_are_turned_up_together_and_the_higher_card_controls():
    """M1.2, M1.3"""
    play = game("france 2, italy 6", "france 5, italy 1", turn=0)
    assert RULESET.awaiting(play.position).ending is Ending.READY
    assert play.problems("lay France 5\nplay France 2\nlay France 2\nlay Italy 6") == [
        "not_in_hand",
        "setting_up",
        "one_order",
    ]
    play.phase({"red": "lay France 2", "blue": "lay France 5"})
    assert play.facts("controller.france", "bonds.red.france", "hand.red", "round", "player") == (
        "blue",
        2,
        1,
        1,
        "red",
    )
    assert play.problems("lay Italy 6") == ["laid"]


@pytest.mark.parametrize("sheets", [{}, {"red": ""}])
def test_a_player_who_chooses_nothing_lays_their_highest(sheets):
    """M1.2"""
    assert game("france 2, italy 6", "france 5", turn=0).phase(sheets).fact("controller.italy") == "red"


@pytest.mark.parametrize(
    ("bonds", "controller"),
    [
        ("blue france 6, red france 1, red france 2", "red"),
        ("red france 1, blue france 6", "red"),
        ("red france 1, blue france 5, blue france 6, red france 2", "blue"),
        ("", "nobody"),
    ],
)
def test_control_goes_by_number_and_then_to_whoever_got_there_first(bonds, controller):
    """M1.3"""
    assert game(bonds=bonds).fact("controller.france") == controller


def test_bonds_are_loans():
    (loan,) = game(bonds="red france 4").position.loans
    assert (loan.lender, loan.borrower, loan.principal) == ("red", "france", 4)
