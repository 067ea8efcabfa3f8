"""A game between the first release's bots ends as it did when its edition was released."""

import pytest

from rules import registry
from rules.core.simulate import bot_game, bot_options, summarise
from tests.players import first_bot

DIGESTS = {
    ("diplomacy3", 1): "5597c2de3f2040a8",
    ("lotw", 1): "83a770065d554415",
    ("imperator", 1): "c22e851c2d4127db",
    ("imperial", 1): "81c8b4f37b498c7c",
    ("missile_war", 1): "52d45478fb612864",
    ("diplomacy3", 2): "a08f423c28cd58e2",
    ("lotw", 2): "bd05157b0f7de9b1",
    ("imperator", 2): "5bd48b7ba0ef05bf",
    ("imperial", 2): "d6c2bb451b248b3c",
    ("missile_war", 2): "36f1cbd6e4189054",
}


@pytest.mark.parametrize(("ruleset_id", "edition"), DIGESTS)
def test_three_turns_of_the_fewest_players_give_the_released_digest(ruleset_id, edition):
    ruleset = registry.get(ruleset_id)
    options = bot_options(ruleset, ruleset.players[0], edition=edition)
    players = dict.fromkeys(options.board.factions, first_bot(ruleset_id))
    phases = bot_game(ruleset, options, seed=1, turns=3, players=players)
    assert summarise(ruleset, phases).digest == DIGESTS[ruleset_id, edition]
