"""The factions that can be written to or treated with, and who speaks for the unplayed."""

from gamemaster.games import store
from gamemaster.games.models import Game
from gamemaster.games.roles import Role, gm_ids, player_ids


def living(role: Role) -> list[str]:
    """By name, in the reader's language."""
    if role.phase is None:
        return []
    factions = store.load_position(role.phase).factions
    return sorted((id_ for id_, state in factions.items() if state.alive), key=role.game.words.faction)


def unplayed(role: Role) -> set[str]:
    """Those that the GM speaks for: the server's and the bots'. An empty seat waits for its successor."""
    if role.phase is None:
        return set()
    factions = store.load_position(role.phase).factions
    bots = role.game.holders().filter(user=None).values_list("faction", flat=True)
    return {id_ for id_, state in factions.items() if not state.played}.union(bots)


def sighted_masters(game: Game) -> set[int]:
    """The ids of the GM and the deputy, unless they play."""
    return gm_ids(game) - player_ids(game)
