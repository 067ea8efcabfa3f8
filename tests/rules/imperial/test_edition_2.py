"""The rulings of edition 2."""

import pytest

from rules.core.dice import Dice
from rules.core.plain_text import plain_text
from rules.imperial.gm import deal
from rules.imperial.model.events import Battle
from rules.imperial.ruleset import RULESET
from tests.rules.imperial.games import NATIONS, closed, dealt, game
from tests.rules.turn_games import Game, position

NEW = RULESET.edition(2).house_rules
BONDS = "red germany 6, blue france 6"


@pytest.mark.parametrize("seed", range(30))
def test_every_hand_has_one_card_of_each_nation_and_is_worth_21(seed):
    """M1.2: the 36 cards are worth 126."""
    start = dealt(2 + seed % 5, str(seed)).position
    hands = [start.factions[id_].hand for id_ in start.seats]
    assert {sum(card.value for card in hand) for hand in hands} == {21}
    assert all([card.nation for card in hand] == NATIONS for hand in hands)
    assert RULESET.validate(start) == ()


@pytest.mark.parametrize(("nations", "spread"), [(1, 5), (2, 0), (3, 1), (4, 0), (7, 1)])
def test_the_deal_is_as_even_as_the_number_of_nations_allows(nations, spread):
    """M1.2: 21 for each nation, shared among six hands."""
    piles = deal.even([f"n{number}" for number in range(nations)], Dice("deal"))
    totals = [sum(hand) for hand in zip(*piles.values(), strict=True)]
    assert max(totals) - min(totals) == spread


def three(turn=1, wealth=(0, 0, 0), rules=NEW):
    hands = {"red": ["france", 6], "blue": ["italy", 2], "green": ["france", 5]}
    investors = {
        id_: {"hand": [card], "wealth": money}
        for (id_, card), money in zip(hands.items(), wealth, strict=True)
    }
    return Game(RULESET, position(RULESET, investors, turn=turn, rules=rules))


def awaited(play, phases):
    """Who acts in the next phases, if each plays a card for nothing or passes."""
    order = []
    for _ in range(phases):
        order.append(play.awaited)
        hand = play.position.factions[play.awaited].hand
        play.send(f"play {hand[0].nation} {hand[0].value}" if play.position.stage == "turns" else "pass")
    return order


def test_an_investor_whose_first_bond_won_nothing_takes_the_first_seat():
    """M1.3: Red's France 6 beats Green's France 5."""
    assert three(turn=0).time_out().position.seats == ("green", "red", "blue")
    assert three(turn=0, rules={}).time_out().position.seats == ("red", "blue", "green")


@pytest.mark.parametrize(
    ("turn", "order"),
    [(1, "red blue green"), (2, "blue green red"), (3, "green red blue"), (4, "red blue green")],
)
def test_each_round_begins_one_seat_further_on(turn, order):
    """M2"""
    play = three(turn)
    assert awaited(play, 3) == order.split()
    assert (play.position.turn, play.awaited) == (turn + 1, order.split()[1])


def test_an_empty_seat_passes_the_lead_to_the_next():
    """M2"""
    play = three()
    play.position = RULESET.seat(play.position, "blue", False)
    assert (awaited(play, 2), play.position.turn, play.awaited) == (["red", "green"], 2, "green")


def test_the_poorest_buys_first_and_of_equals_the_later_to_move():
    """M3.4"""
    assert awaited(three(wealth=(3, 9, 3)), 6)[3:] == ["green", "red", "blue"]


def test_a_buyer_who_becomes_the_poorest_gives_nobody_a_second_chance():
    """M3.4"""
    play = three(wealth=(3, 7, 8))
    awaited(play, 4)
    assert play.send("buy Germany 6").awaited == "green"
    assert play.send("pass").position.turn == 2


def test_a_controller_gets_2_for_a_region_and_2_for_a_factory():
    """M3.3: Germany has 5 + 3 + 2, and pays out half."""
    play = closed(bonds=BONDS, rules=NEW, germany={"factories": ["bavaria"]})
    assert play.fact("wealth.red") == 5 + 2 + 2
    assert "Rewards for factories" in plain_text(play.report(), play.words)


def test_an_occupied_factory_rewards_the_occupiers_controller():
    """M3.3: each nation has 5 + 3 and one region, France's being the Danube."""
    nations = {"germany": {"factories": ["bavaria"]}, "france": {"armies": {"bavaria": 1}}}
    play = closed(bonds=BONDS, rules=NEW, austria={"armies": {}}, **nations)
    assert play.facts("wealth.red", "wealth.blue") == (4 + 2, 4 + 2 + 2)


def attack(bonds=BONDS):
    armies = {"germany": {"armies": {"rhineland": 3}}, "france": {"armies": {"paris": 2}}}
    return game("italy 1", "italy 2", bonds=bonds, rules=NEW, **armies)


ATTACK = "play Italy 1, move from Rhineland to Paris"
WIN, TIE, LOSS = [6, 6, 6, 1, 1], [2, 2, 2, 3, 3], [1, 1, 1, 6, 6]


@pytest.mark.parametrize(
    ("bonds", "dice", "reward"),
    [
        (BONDS, WIN, 16),
        (BONDS, TIE, 0),
        (BONDS, LOSS, 0),
        ("red germany 6, red france 6", WIN, 0),
        ("red germany 6", WIN, 0),
    ],
)
def test_a_victory_over_a_rival_pays_8_an_army(bonds, dice, reward):
    """M2.4"""
    play = attack(bonds).send(ATTACK, dice=dice)
    assert play.facts("wealth.red", "wealth.blue") == (reward, 0)
    assert [battle.reward for battle in play.events(Battle)] == [reward]


def test_the_menus_the_forecast_and_the_report_tell_the_rewards():
    play = attack()
    hints = {option.token: option.hint for option in play.menu("in rhineland").options}
    assert hints["in paris"].endswith("a victory pays you 16")
    assert {option.hint for option in play.menu("factory").options} == {"costs 5; pays you 2 a round"}
    orders = RULESET.read(play.view(), ATTACK).orders
    assert "a victory pays you 16" in play.text(RULESET.forecast(play.view(), orders, play.words))
    assert "The victory pays 16" in plain_text(play.send(ATTACK, dice=WIN).report(), play.words)
