import pytest

from rules.core.phase import Ending
from rules.imperial.model.position import Card
from rules.imperial.ruleset import RULESET
from tests.rules.imperial.games import NATIONS, game

PLAY = "play Italy 3, "


def germany(rules=None, austria=None, **keys):
    """Red controls Germany, and Blue controls Austria."""
    bonds = "red germany 4, blue austria 2"
    return game("italy 3", "italy 4", bonds=bonds, rules=rules, germany=keys, austria=austria or {})


def test_a_turn_is_one_card_which_goes_to_the_bank():
    """M2"""
    play = germany()
    awaiting = RULESET.awaiting(play.position)
    assert (awaiting.ending, awaiting.factions) == (Ending.SUBMISSION, ("red",))
    assert play.problems("pass\nplay Italy 4\nplay Italy 3\nplay Italy 3") == [
        "card_needed",
        "not_in_hand",
        "one_order",
    ]
    assert play.problems("play Italy 4", "blue") == ["not_your_turn"]
    assert play.send("play Italy 3").facts("hand.red", "player") == (0, "blue")
    assert Card("italy", 3) in play.position.bank
    assert not play.last.ends_report
    assert RULESET.awaiting(play.position).clock != awaiting.clock


def test_an_empty_hand_plays_one_of_the_bank_s_lowest_cards():
    """M2"""
    play = game("", "france 1")
    assert play.problems("play Italy 2\nplay France 1\npass") == ["not_lowest", "not_lowest", "card_needed"]
    assert play.send("play Italy 1, buy Russia 1").facts("bonds.red.russia", "hand.red", "bank") == (1, 0, 34)


def test_with_no_card_anywhere_any_action_but_buy_is_free():
    """M2"""
    sold = [[nation, value] for nation in NATIONS for value in range(1, 7)][1:]
    play = game(bonds="red austria 1", rest={"sold": sold})
    assert play.problems("buy Austria 2\ntax") == ["buy_with_card", "whose_tax"]
    assert {"tax Austria", "pass", "move 1 from Vienna to Tyrol"} <= {*play.clicked_lines()}
    assert play.send("tax Austria").fact("treasury.austria") == 6


def test_a_player_out_of_time_lays_their_lowest_card():
    """M2"""
    assert game("italy 3, france 5").time_out().facts("bonds.red.italy", "hand.red", "player") == (
        3,
        1,
        "blue",
    )


def test_an_empty_seat_is_passed_over_but_draws_its_dividends():
    """M2"""
    play = germany()
    play.position = RULESET.seat(play.position, "blue", False)
    assert play.send("play Italy 3", "pass").facts("round", "hand.blue", "wealth.blue") == (2, 1, 5)


def test_a_card_buys_a_bond_worth_no_more():
    """M2.1"""
    play = germany()
    assert play.problems(f"{PLAY}buy France 4\n{PLAY}buy Austria 2") == ["worth_more", "not_in_bank"]
    assert play.problems(f"{PLAY}buy France 3 to keep") == ["buy_with_card"]
    assert play.send(f"{PLAY}buy France 3").facts(
        "bonds.red.france", "controller.france", "treasury.france"
    ) == (3, "red", 5)
    assert play.send("play Italy 4, buy Italy 4").fact("bonds.blue.italy") == 4


def test_tax_is_the_value_of_laid_bonds_once_a_round_whoever_plays_the_card():
    """M2.2"""
    play = game("france 1, italy 1", "france 2, france 3", bonds="blue france 6, red france 4", wealth=(0, 0))
    assert play.problems("play Italy 1, tax\nplay Italy 1, tax France") == ["no_bonds", "other_nation"]
    assert play.send("play France 1, tax").facts("treasury.france", "wealth.red") == (15, 0)
    assert play.problems("play France 2, tax") == ["taxed"]
    assert play.send("play France 2", "pass", "pass", "play Italy 1").problems("play France 3, tax") == []


def test_a_factory_costs_five():
    """M2.3"""
    assert germany().send(f"{PLAY}build a factory in Bavaria").facts(
        "factory.bavaria", "treasury.germany"
    ) == (1, 0)


@pytest.mark.parametrize(("rules", "left"), [({}, 1), ({"army_cost": 1}, 3)])
def test_armies_are_built_in_factories_and_the_capital(rules, left):
    """M2.3"""
    play = germany(rules, factories=["bavaria"]).send(f"{PLAY}build armies in Berlin and Bavaria")
    assert play.facts("armies.germany.berlin", "armies.germany.bavaria", "treasury.germany") == (2, 1, left)


@pytest.mark.parametrize(
    ("action", "treasury", "code"),
    [
        ("factory in Rhineland", "4.9", "cannot_pay"),
        ("factory in Bavaria", 5, "has_factory"),
        ("factory in Hanover", 5, "occupied"),
        ("factory in Vienna", 5, "not_controlled"),
        ("factory in Poland", 5, "neutral"),
        ("armies in Berlin, Bavaria", 3, "cannot_pay"),
        ("armies in Berlin, Berlin", 5, "one_each"),
        ("armies in Rhineland", 5, "no_base"),
        ("armies in Berlin, Hanover", 5, "occupied"),
        ("armies in Berlin, Vienna", 5, "one_nation"),
    ],
)
def test_what_cannot_be_built(action, treasury, code):
    """M2.3"""
    play = germany(austria={"armies": {"hanover": 1}}, factories=["bavaria", "hanover"], treasury=treasury)
    assert play.problems(f"{PLAY}build {action}") == [code]


def test_each_army_moves_one_province():
    """M2.4"""
    play = germany(armies={"berlin": 3, "hanover": 1})
    play.send(f"{PLAY}move 1 from Berlin to Hanover, Berlin to Poland, Hanover to Denmark")
    assert {army.place: army.strength for army in play.position.armies if army.owner == "germany"} == {
        "hanover": 1,
        "poland": 2,
        "denmark": 1,
    }


@pytest.mark.parametrize(
    ("marches", "code"),
    [
        ("Berlin to Paris", "not_neighbours"),
        ("2 from Berlin to Poland", "too_few"),
        ("Berlin to Poland, Berlin to Hanover", "too_few"),
        ("Berlin to Poland, Poland to Ukraine", "too_few"),
        ("Vienna to Tyrol", "not_controlled"),
    ],
)
def test_moves_that_cannot_be_made(marches, code):
    """M2.4"""
    assert germany().problems(f"{PLAY}move {marches}") == [code]


def test_one_move_is_for_one_nation():
    """M2.4"""
    play = game("italy 3", bonds="red germany 1, red austria 1")
    assert play.problems(f"{PLAY}move Berlin to Poland, Vienna to Tyrol") == ["one_nation"]


@pytest.mark.parametrize(
    ("dice", "after"), [([2, 3, 4], (0, 0, 2, 0)), ([2, 3, 5], (1, 1, 0, 1)), ([2, 3, 6], (0, 0, 0, 1))]
)
def test_the_higher_total_wins_and_a_tie_sends_the_attacker_back(dice, after):
    """M2.4"""
    play = germany(armies={"berlin": 1, "bavaria": 1}, austria={"armies": {"bohemia": 1}})
    play.send(f"{PLAY}move Berlin to Bohemia, Bavaria to Bohemia", dice=dice)
    stacks = ("germany.berlin", "germany.bavaria", "germany.bohemia", "austria.bohemia")
    assert play.facts(*(f"armies.{stack}" for stack in stacks)) == after
    assert play.position.provinces["bohemia"].owner == "austria"
