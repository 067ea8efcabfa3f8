import pytest

from rules.core.case_file import read_case, starting_position
from rules.core.dice import Dice
from rules.core.simulate import bot_game, bot_options, summarise
from rules.imperial.model.events import ArmiesBuilt, Battle, Dividend, FactoryBuilt, Produced, Sold, Taxed
from rules.imperial.ruleset import RULESET
from tests.rules.imperial.games import dealt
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
            return event.reward
        case FactoryBuilt():
            return -5
        case ArmiesBuilt():
            return -event.cost
    return 0


@pytest.mark.parametrize("players", range(2, 7))
def test_bots_finish_a_game_in_which_cards_and_money_add_up(players):
    phases = list(bot_game(RULESET, bot_options(RULESET, players), seed=players, turns=6))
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
