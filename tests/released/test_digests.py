"""A game of edition 1 between its bots ends as it did in release 11502de, which printed these digests."""

import pytest

from rules import registry
from rules.core.simulate import bot_game, bot_options, summarise
from tests.players import first_bot

DIGESTS = {
    "diplomacy3": "5597c2de3f2040a8",
    "lotw": "83a770065d554415",
    "imperator": "c22e851c2d4127db",
    "imperial": "81c8b4f37b498c7c",
    "missile_war": "52d45478fb612864",
}


@pytest.mark.parametrize("ruleset_id", DIGESTS)
def test_three_turns_of_the_fewest_players_give_the_released_digest(ruleset_id):
    ruleset = registry.get(ruleset_id)
    options = bot_options(ruleset, ruleset.players[0], edition=1)
    players = dict.fromkeys(options.board.factions, first_bot(ruleset_id))
    phases = bot_game(ruleset, options, seed=1, turns=3, players=players)
    assert summarise(ruleset, phases).digest == DIGESTS[ruleset_id]
