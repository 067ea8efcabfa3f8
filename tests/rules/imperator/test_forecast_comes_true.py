"""When nobody else acts, the forecast is what happens."""

import random
from collections import Counter
from itertools import product

import pytest

from rules.core.document import Figures, Table
from rules.core.simulate import bot_game, bot_options
from rules.core.turns import percent
from rules.imperator.model.events import Battle
from rules.imperator.ruleset import RULESET
from tests.rules.imperator.games import game
from tests.rules.turn_games import Game


def forecast(play, sheet):
    view = play.view()
    return RULESET.forecast(view, RULESET.read(view, sheet).orders, play.words)


def figures(play, sheet):
    return {k: v for block in forecast(play, sheet) if isinstance(block, Figures) for k, v in block.items}


@pytest.mark.parametrize("seed", range(3))
def test_the_armies_to_place_are_those_left_after_the_sheet(seed):
    """I3.1 and I4.1 to I4.3, for random sheets in each position of a game of bots."""
    chance, after_conquests = random.Random(seed), 0
    for phase in list(bot_game(RULESET, bot_options(RULESET, 3, game="world"), seed, 4))[1:]:
        player = phase.before.go.player
        play = Game(RULESET, RULESET.correct(phase.before, "stock", {"player": player, "stock": 5}))
        own = [garrison.place for garrison in play.position.armies if garrison.owner == player]
        source, target = chance.choices(own, k=2)
        lines = (f"move 1 from {source} to {target}", "trade APJ", f"place 3 in {target}", "place the rest")
        sheet = "\n".join(line for line in lines if chance.random() < 0.5)
        if "trade" in sheet and play.position.go.conquests:
            continue  # it may hang on the card that is yet to be drawn
        said = figures(play, sheet)
        play.phase({player: sheet})
        if "Army-borders left" in said:
            assert said["Army-borders left"] == 12 - play.position.go.moved
            assert play.position.go.stage != "placement"
        play.phase({player: "take reinforcements"})
        assert said["Armies to place"] == play.position.factions[player].stock
        after_conquests += bool(phase.before.go.conquests)
    assert after_conquests


@pytest.mark.parametrize(("ours", "theirs", "energy"), [(2, 1, 10), (3, 1, 10), (2, 2, 16), (3, 1, 3)])
def test_the_odds_of_a_throw_are_the_shares_of_all_its_dice(ours, theirs, energy):
    """I2.2 and I6.1."""
    start = game(
        {"peru": ours}, {"brazil": theirs, "china": 1}, rules={"energy": True}, red_energy={"peru": energy}
    )
    throws, sheet = list(product(range(1, 7), repeat=ours - 1 + theirs)), "attack Brazil from Peru"
    played = (Game(RULESET, start.position).send(sheet, dice=dice) for dice in throws)
    losses = Counter(play.events(Battle)[0].losses for play in played)
    (table,) = (block for block in forecast(start, sheet) if isinstance(block, Table))
    assert table.rows == tuple(
        (*lost, percent(n / len(throws), start.words)) for lost, n in sorted(losses.items())
    )
    taken = sum(n for (_, killed), n in losses.items() if killed == theirs)
    assert figures(start, sheet)["Chance to take Brazil"] == percent(taken / len(throws), start.words)
