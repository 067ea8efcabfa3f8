"""Giving a faction a player, or taking the player away."""

from rules.core.dice import Dice
from rules.core.phase import Options
from rules.core.records import Cause, cause
from rules.lotw.gm.setup import setup
from rules.lotw.model import goal, land
from rules.lotw.model.position import Position
from rules.lotw.turn.seating import seat as seat  # a turn also unseats those who stay away (L2.6)


def lobby_advice(options: Options) -> tuple[Cause, ...]:
    position = setup(options, Dice(""))
    return (*_apart(position), *already_won(position))


def already_won(position: Position) -> tuple[Cause, ...]:
    """L1.10."""
    needed, players = goal.provinces_needed(position), land.played(position)
    great = [faction for faction in players if len(land.provinces_of(position, faction)) >= needed]
    return (cause("already_won", needed=needed, factions=great),) if great and players[1:] else ()


def _apart(position: Position) -> tuple[Cause, ...]:
    """L1.3: across closed land nobody can be conquered once enclaves are forbidden."""
    players = land.played(position)
    if position.house_rules.unplayed_land == "rebel" or len(players) < 2:
        return ()
    joined = [players[0]]
    for faction in joined:
        joined.extend(sorted(land.neighbours_of(position, faction) - set(joined)))
    apart = [faction for faction in players if faction not in joined]
    return (cause("factions_do_not_touch", some=sorted(joined), others=apart),) if apart else ()
