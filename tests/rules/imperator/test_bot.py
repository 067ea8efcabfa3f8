from functools import partial

import pytest

from rules.core.bots import Brief, Treaty
from rules.core.dice import Dice
from rules.core.events import Fate, Verdict, of_kind
from rules.core.simulate import bot_game, bot_options, summarise
from rules.imperator.ruleset import RULESET
from tests.players.imperator.scripts import SCRIPTS
from tests.rules.imperator.games import dealt, game, holding


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("mode", ["missions", "world", "points"])
def test_bots_finish_a_game_without_an_illegal_order(players, mode):
    options = bot_options(RULESET, players, game=mode, energy=players % 2 == 1, movement_limit=players == 5)
    easy = {"red": partial(RULESET.bot_sheet, brief=Brief("easy"))}
    results = [phase.resolution for phase in bot_game(RULESET, options, players, turns=100, players=easy)]
    assert results[-1].outcome.winners
    verdicts = [verdict for result in results for verdict in of_kind(Verdict, result.events)]
    assert [verdict for verdict in verdicts if verdict.fate is Fate.REFUSED] == []
    assert {RULESET.validate(result.position) for result in results[::10]} == {()}


def test_a_bot_beats_players_who_never_show_up():
    play = dealt(3, game="points").time_out()
    while not play.position.winners:
        play.phase({"red": RULESET.bot(play.view(), Dice("bot"))} if play.awaited == "red" else {})
    assert play.position.winners == ("red",)


BORDER = ["south-america", "africa"]
PEACE = Treaty("non-aggression", ("blue", "red"))


def neighbours(red_has=4, leader="green", **rest):
    """Red has some of South America, Blue has Africa, and the leader has Asia too."""
    south = list(holding("south-america"))
    lands = {
        "red": dict.fromkeys(south[:red_has], 1),
        "blue": holding("africa"),
        "green": holding("north-america", "europe") | dict.fromkeys(south[red_has:], 1),
    }
    lands[leader] |= holding("asia")
    return game(*lands.values(), rest=rest)


def bots_turn(play, seed="bot", brief=None):
    return play.send(RULESET.bot_sheet(play.view(), Dice(seed), brief or Brief()))


@pytest.mark.parametrize(
    ("red_has", "leader", "level", "pacts"),
    [(3, "green", "hard", 1), (2, "green", "hard", 0), (4, "blue", "hard", 0), (4, "blue", "easy", 1)],
)
def test_a_bot_answers_a_pact_as_its_manners_say(red_has, leader, level, pacts):
    play = neighbours(red_has, leader, offers=[{"parties": ["blue", "red"], "continents": BORDER}])
    assert bots_turn(play, brief=Brief(level)).fact("pacts") == pacts


def test_a_bot_offers_pacts_about_its_continent_but_not_to_the_leader():
    offers = {offer for seed in "abcdefgh" for offer in bots_turn(neighbours(), seed).position.offers}
    assert {(offer.parties, offer.continents) for offer in offers} == {(("red", "blue"), tuple(BORDER))}


def test_a_bot_keeps_a_pact_until_two_players_are_left():
    pacts = [{"parties": ["blue", "red"], "continents": BORDER}]
    assert bots_turn(neighbours(pacts=pacts)).fact("pacts") == 1
    duel = game(holding("south-america"), holding("africa", "north-america"), rest={"pacts": pacts})
    assert bots_turn(duel).fact("pacts") == 0


def test_a_bot_keeps_a_treaty_while_another_rival_is_left():
    def attacks(brief, **green):
        play = game({"brazil": 9}, holding("africa"), **green)
        return "attack" in RULESET.bot_sheet(play.view(), Dice("bot"), brief)

    assert attacks(Brief(), green=holding("australia"))
    assert not attacks(Brief(treaties=(PEACE,)), green=holding("australia"))
    assert attacks(Brief(treaties=(PEACE,)))


@pytest.mark.parametrize(
    ("leader", "brief", "code"),
    [
        ("green", Brief(), "bot_signs"),
        ("blue", Brief(), "bot_fears_leader"),
        ("blue", Brief("easy"), "bot_signs"),
        ("green", Brief(treaties=(Treaty("full", ("red", "green")),)), "bot_needs_rival"),
    ],
)
def test_a_bot_answers_a_treaty_as_its_manners_say(leader, brief, code):
    play = neighbours(leader=leader)
    answer = RULESET.bots.answer(play.view("red"), PEACE, brief)
    assert (answer.signs, answer.reason.code) == (code == "bot_signs", code)
    assert play.words.explain(answer.reason)


def test_a_hard_bot_brings_armies_to_the_threatened_border_of_its_continent():
    play = game(holding("south-america") | {"peru": 9}, holding("africa", armies=5), holding("australia"))
    assert bots_turn(play).fact("armies.brazil") > 5


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_script_gives_legal_orders(name):
    phases = bot_game(RULESET, bot_options(RULESET, 4), seed=1, turns=4, players={"red": SCRIPTS[name]})
    assert summarise(RULESET, phases).refused == 0
