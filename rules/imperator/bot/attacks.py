"""A sheet of attacks, none of which depends on how another went."""

from collections.abc import Iterator

from rules.imperator.bot.aims import Aims
from rules.imperator.model.orders import Attack
from rules.imperator.model.position import FEWEST_DICE, MOST_DICE
from rules.imperator.model.turn import Turn
from rules.imperator.orders.actions import battle
from rules.imperator.orders.check import is_legal

PRIZE = 4  # a country worth more than this is worth a risk


def chosen(aims: Aims) -> Iterator[Attack]:
    turn, taken = aims.turn, set[str]()
    for source in sorted(turn.countries(aims.me), key=lambda c: -turn.armies[c]):
        targets = (c for c in turn.enemies(source) if c not in taken and _is_good(aims, source, c))
        if target := max(targets, key=lambda c: aims.worth[c] / (turn.armies[c] + 1), default=None):
            taken.add(target)
            ours, theirs = turn.armies[source], turn.armies[target]
            limit = MOST_DICE if aims.is_hard and ours - 1 > theirs else FEWEST_DICE
            yield Attack(source, target, limit, min(theirs, ours - 1))
            if _may_end_the_game(aims, taken):
                return


def _is_good(aims: Aims, source: str, target: str) -> bool:
    turn = aims.turn
    if target not in aims.worth:
        return False
    is_urgent = aims.worth[target] > PRIZE or not turn.go.conquests  # the first conquest brings a card
    if _margin(turn, source, target) < aims.margin + (0 if is_urgent else 1):
        return False
    return is_legal(turn, aims.me, Attack(source, target)) and not _opens_the_gate(aims, source, target)


def _margin(turn: Turn, source: str, target: str) -> float:
    """Armies to spare, with each pip of energy counted as a fifth more defenders."""
    defence = turn.armies[target] * 0.8 ** float(battle.edge(turn, source, target))
    return float(turn.armies[source] - 1 - defence)


def _opens_the_gate(aims: Aims, source: str, target: str) -> bool:
    """I2.4 leaves one army behind, and I3.1 lets only so many come back."""
    turn = aims.turn
    if not aims.is_hard or source not in aims.homeland or aims.worth[target] > PRIZE:
        return False
    threat = max((turn.armies[c] for c in aims.foes(source) if c != target), default=0)
    return threat > 2 and turn.armies[source] - 2 * turn.armies[target] < 2 * threat


def _may_end_the_game(aims: Aims, taken: set[str]) -> bool:
    """If all of these fall. An order after the end would be refused."""
    turn, task = aims.turn, aims.task
    ours = taken.union(turn.countries(aims.me))
    if any(ours.issuperset(turn.countries(turn.owner[country])) for country in taken):
        return True
    if not task or task.destroy:
        return False
    if task.continents:
        return all(ours.issuperset(turn.continents[continent]) for continent in task.continents)
    return len(ours) >= task.countries
