from functools import partial

import pytest

from rules.core.bots import Brief, Treaty
from rules.core.case_file import read_case, starting_position
from rules.core.dice import Dice
from rules.core.simulate import bot_game, bot_options, summarise
from rules.imperial.model.events import ArmiesBuilt, Battle, Dividend, FactoryBuilt, Produced, Sold, Taxed
from rules.imperial.ruleset import RULESET
from tests.players.imperial.scripts import SCRIPTS
from tests.rules.imperial.games import dealt, game
from tests.rules.turn_games import Game


def new_money(event):
    match event:
        case Taxed():
            return event.amount
        case Produced():
            return event.factories + 3 * len(event.regions) - event.upkeep
        case Sold():
            return sum(event.values)
        case Dividend():
            return event.reward + event.factory_reward
        case Battle():
            return event.reward
        case FactoryBuilt():
            return -5
        case ArmiesBuilt():
            return -event.cost
    return 0


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("players", range(2, 7))
def test_bots_finish_a_game_in_which_cards_and_money_add_up(players, edition):
    options, easy = bot_options(RULESET, players, edition), partial(RULESET.bot_sheet, brief=Brief("easy"))
    phases = list(bot_game(RULESET, options, seed=players, turns=6, players={"red": easy}))
    summary = summarise(RULESET, iter(phases))
    assert (bool(summary.winner), summary.turns, summary.refused) == (True, 6, 0)
    assert {RULESET.validate(phase.resolution.position) for phase in phases} == {()}
    assert sum(phase.resolution.ends_report for phase in phases) == 7
    created = sum(new_money(event) for phase in phases for event in phase.resolution.events)
    assert (
        sum(p.treasury for p in phases[-1].resolution.position.factions.values())
        == 30 + 2 * players + created
    )


def test_a_bot_beats_players_who_never_show_up():
    play = dealt(3).time_out()
    while not play.position.winners:
        play.phase({"red": RULESET.bot(play.view(), Dice("bot"))} if play.awaited == "red" else {})
    assert play.position.winners == ("red",)


FACE_TO_FACE = b"""
ruleset: imperial
map: {borders: {a: [b]}, regions: {near: [a], far: [b]}}
factions:
  red: {hand: [[north, 1]]}
  blue: {}
  north: {provinces: [a], armies: {a: 4}, treasury: 0}
  south: {provinces: [b]}
bonds: [[red, north, 6], [blue, south, 6]]
"""


def test_a_bot_attacks_when_that_pays():
    play = Game(RULESET, starting_position(*read_case(FACE_TO_FACE, lambda _: RULESET)))
    play.send(RULESET.bot(play.view(), Dice("bot")))
    assert [battle.place for battle in play.events(Battle)] == ["b"]


def test_a_bot_leaves_its_partners_armies_alone():
    play = Game(RULESET, starting_position(*read_case(FACE_TO_FACE, lambda _: RULESET)))
    brief = Brief(treaties=(Treaty("non-aggression", ("red", "blue")),))
    play.send(RULESET.bot_sheet(play.view(), Dice("bot"), brief))
    assert not play.events(Battle)


def test_a_bot_with_many_armies_on_a_small_map_gives_legal_orders():
    text = FACE_TO_FACE.replace(b"a: 4", b"a: 900").replace(b"map:", b"edition: 2\nmap:")
    start = starting_position(*read_case(text, lambda _: RULESET))
    summary = summarise(RULESET, bot_game(RULESET, None, seed=1, turns=6, start=start))
    assert (bool(summary.winner), summary.refused) == (True, 0)


def test_a_bot_drives_a_raider_from_its_factory():
    germany = {"armies": {"berlin": 3}, "factories": ["bavaria"], "treasury": 0}
    play = game(
        "italy 1",
        bonds="red germany 6, blue france 6",
        rules=RULESET.newest.house_rules,
        germany=germany,
        france={"armies": {"bavaria": 1}},
    )
    play.send(RULESET.bot(play.view(), Dice("bot")))
    assert [battle.place for battle in play.events(Battle)] == ["bavaria"]


def test_other_dice_make_another_game_of_the_same_deal():
    start = dealt(4).position
    games = (bot_game(RULESET, None, seed, turns=3, start=start) for seed in range(4))
    assert len({summarise(RULESET, phases).digest for phases in games}) == 4


@pytest.mark.parametrize(
    ("wealth", "brief", "code"),
    [
        ((5, 5), Brief(), "bot_signs"),
        ((6, 5), Brief(), "bot_signs"),
        ((5, 6), Brief(), "bot_fears_leader"),
        ((5, 6), Brief("easy"), "bot_signs"),
        ((5, 5), Brief(treaties=(Treaty("full", ("red", "green")),)), "bot_has_partner"),
    ],
)
def test_a_bot_answers_a_treaty_as_its_manners_say(wealth, brief, code):
    play = game(wealth=wealth)
    answer = RULESET.bots.answer(play.view("red"), Treaty("non-aggression", ("blue", "red")), brief)
    assert (answer.signs, answer.reason.code) == (code == "bot_signs", code)
    assert play.words.explain(answer.reason)


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_script_plays_a_whole_game_of_legal_orders(name):
    phases = bot_game(RULESET, bot_options(RULESET, 3), seed=1, turns=6, players={"red": SCRIPTS[name]})
    summary = summarise(RULESET, phases)
    assert (bool(summary.winner), summary.refused) == (True, 0)
