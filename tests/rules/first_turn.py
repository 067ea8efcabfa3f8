"""A view of each ruleset's first turn, for somebody who is to act."""

from functools import cache

from rules import registry
from rules.core.events import Viewer
from rules.core.simulate import bot_game, bot_options


@cache
def first_position(ruleset_id):
    ruleset = registry.get(ruleset_id)
    phases = bot_game(ruleset, bot_options(ruleset, ruleset.players[0]), seed=1, turns=1)
    return next(phase.resolution.position for phase in phases if phase.resolution.position.turn)


def first_player(ruleset_id):
    return registry.get(ruleset_id).awaiting(first_position(ruleset_id)).factions[0]


@cache
def first_view(ruleset_id):
    return registry.get(ruleset_id).view(first_position(ruleset_id), Viewer(first_player(ruleset_id)))
