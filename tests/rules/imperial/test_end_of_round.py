from decimal import Decimal

import pytest

from rules.core.board import Board
from rules.imperial.model.events import Produced
from rules.imperial.model.position import Card
from tests.rules.imperial.games import BOARD, closed, game

IN_DEBT = {"treasury": 0, "armies": {"berlin": 8}}  # a region brings 3, and upkeep takes 7


def test_factories_and_regions_pay_and_armies_cost():
    """M3.1: 5, two factories, two regions, and two armies after the first."""
    germany = {"factories": ["berlin", "bavaria"], "armies": {"berlin": 2, "rhineland": 1}}
    assert closed(germany=germany).fact("treasury.germany") == 5 + 4 + 6 - 2
    assert closed(germany=germany, rules={"upkeep": 3}).fact("treasury.germany") == 5 + 4 + 6 - 6


@pytest.mark.parametrize("bonus", [0, 7])
def test_a_region_with_a_bonus_pays_that(bonus):
    """M3.1: Berlin lies in the Baltic."""
    play = game("russia 5", "russia 6", germany={"armies": {"berlin": 1}})
    regions = {**BOARD.regions, "baltic": BOARD.regions["baltic"].but(bonus=bonus)}
    play.position = play.position.but(board=Board(BOARD.file.but(regions=regions)))
    assert play.send("play Russia 5", "play Russia 6").fact("treasury.germany") == 5 + bonus


def test_a_tied_region_and_an_occupied_factory_pay_nothing():
    """M3.1"""
    play = closed(
        germany={"factories": ["berlin"], "armies": {"poland": 1}}, austria={"armies": {"berlin": 1}}
    )
    assert play.facts("region.baltic", "treasury.germany", "treasury.austria") == ("nobody", 5, 5)


def test_a_nation_in_debt_sells_its_lowest_cards_until_it_is_solvent():
    """M3.2: it owes 4, and the bank has its 1, 3, 4, 5 and 6."""
    play = closed(germany=IN_DEBT, bonds="red germany 2")
    assert play.position.sold == (Card("germany", 1), Card("germany", 3))
    assert play.facts("treasury.germany", "armies.germany.berlin", "controller.germany") == (0, 8, "red")


def test_a_nation_that_cannot_sell_enough_goes_bankrupt():
    """M3.2"""
    play = closed(germany=IN_DEBT, bonds=", ".join(f"red germany {value}" for value in range(2, 7)))
    assert play.facts("treasury.germany", "armies.germany.berlin", "controller.germany", "wealth.red") == (
        0,
        0,
        "nobody",
        0,
    )
    assert [card.value for card in play.position.bank if card.nation == "germany"] == [2, 3, 4, 5, 6]
    assert play.report().title == "Germany goes bankrupt"
    assert play.through_a_case_file() == play.position


def test_half_a_treasury_is_shared_by_value_and_the_controller_is_rewarded():
    """M3.3: half of 8, shared 1 to 2, is 1.3 and 2.6; Red's one region adds 1."""
    play = closed(bonds="red france 1, blue france 2")
    assert play.facts("wealth.red", "wealth.blue", "treasury.france") == tuple(
        map(Decimal, ("2.3", "2.6", "4.1"))
    )
    assert play.fact("treasury.italy") == 8


def test_the_last_round_pays_everything_and_the_richest_wins():
    """M3.3, M3.4, M3.5"""
    play = closed(bonds="red france 1, blue france 3", turn=6)
    assert play.facts("wealth.red", "wealth.blue", "treasury.france", "winner") == (3, 6, 0, "blue")
    assert play.last.ends_report
    assert play.problems("buy Italy 1", "red") == ["game_over"]
    assert closed(turn=5).last.outcome is None
    assert closed(turn=2, rules={"rounds": 2}).last.outcome


@pytest.mark.parametrize(("bond", "winners"), [(1, ("red",)), (2, ("red", "blue")), (3, ("blue",))])
def test_a_tie_goes_to_the_greater_value_of_bonds_and_then_is_shared(bond, winners):
    """M3.5"""
    assert closed(bonds=f"red france 2, blue italy {bond}", turn=6).last.outcome.winners == winners


def test_each_player_may_buy_one_card_with_their_own_money():
    """M3.4"""
    play = closed(wealth=(4, 2))
    assert (play.facts("stage", "player", "round"), play.last.ends_report) == (("investing", "red", 1), False)
    assert play.problems("buy Italy 5\ntax Italy\nplay Italy 1") == ["cannot_pay", "investing", "investing"]
    play.send("buy Italy 3")
    assert play.facts("wealth.red", "treasury.italy", "controller.italy") == (1, 11, "red")
    assert play.problems("buy Italy 3") == ["not_in_bank"]
    play.send("buy France 2 to keep")
    assert play.facts("wealth.blue", "hand.blue", "controller.france", "treasury.france") == (
        0,
        1,
        "nobody",
        10,
    )
    assert (play.facts("stage", "player", "round"), play.last.ends_report) == (("turns", "red", 2), True)


def test_nobody_waits_for_a_player_who_can_afford_nothing_and_silence_buys_nothing():
    """M3.4"""
    play = closed(wealth=("0.9", 1))
    assert play.fact("player") == "blue"
    assert play.time_out().facts("round", "wealth.blue") == (2, 1)


def test_the_books_are_closed_only_after_the_last_player():
    """M2"""
    assert game("russia 5").send("play Russia 5").events(Produced) == []
