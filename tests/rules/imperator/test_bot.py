import pytest

from rules.core.dice import Dice
from rules.core.events import Fate, Verdict, of_kind
from rules.core.simulate import bot_game, bot_options
from rules.imperator.ruleset import RULESET
from tests.rules.imperator.games import dealt


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("mode", ["missions", "world", "points"])
def test_bots_finish_a_game_without_an_illegal_order(players, mode):
    options = bot_options(RULESET, players, game=mode, energy=players % 2 == 1, movement_limit=players == 5)
    results = [phase.resolution for phase in bot_game(RULESET, options, seed=players, turns=100)]
    assert results[-1].outcome.winners
    verdicts = [verdict for result in results for verdict in of_kind(Verdict, result.events)]
    assert {verdict.cause.code for verdict in verdicts if verdict.fate is Fate.REFUSED} <= {"game_over"}
    assert {RULESET.validate(result.position) for result in results[::10]} == {()}


def test_a_bot_beats_players_who_never_show_up():
    play = dealt(3, game="points").time_out()
    while not play.position.winners:
        play.phase({"red": RULESET.bot(play.view(), Dice("bot"))} if play.awaited == "red" else {})
    assert play.position.winners == ("red",)
