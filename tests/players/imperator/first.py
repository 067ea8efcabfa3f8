"""A simple opponent."""

from collections.abc import Iterator, Mapping

from rules.core.board import steps
from rules.core.dice import Dice
from rules.imperator.model import orders as o
from rules.imperator.model.position import FEWEST_DICE, MOST_DICE
from rules.imperator.model.turn import Turn, bonus
from rules.imperator.model.view import View
from rules.imperator.orders.actions import battle, cards, movement, placement
from rules.imperator.orders.check import is_legal, may_act
from rules.imperator.orders.read import Rehearsal
from rules.imperator.orders.write import as_sheet
from rules.imperator.turn import missions

Worth = Mapping[str, float]  # how much the bot wants each country that it lacks


def bot(view: View, dice: Dice) -> str:
    """A sheet of attacks while there are good ones; then one sheet for the rest of the turn."""
    rehearsal = Rehearsal(view)
    turn, me = rehearsal.turn, view.me
    if not may_act(turn, me):
        return ""
    worth = _worth(turn, me, dice)
    if view.turn and (attacks := list(_attacks(turn, me, worth))):
        return as_sheet(view, attacks)
    orders = []
    for order in _after_the_battle(turn, me, worth):
        orders.append(order)
        rehearsal.take(order)
        if rehearsal.awaits_dice:
            break
    return as_sheet(view, orders)


def _worth(turn: Turn, me: str, dice: Dice) -> Worth:
    """Continents that are nearly ours or wholly theirs, and whatever the mission names."""
    task = turn.players[me].mission
    task = task and missions.in_force(turn, me, task)
    worth = {c: 1.0 for c, owner in turn.owner.items() if owner != me}
    for continent, members in turn.continents.items():
        lacking = [c for c in members if c in worth]
        prize = bonus(turn.board, continent) + (20 if task and continent in task.continents else 4)
        united = len({turn.owner.get(c) for c in members}) == 1
        for country in lacking:
            worth[country] += 3 * prize / len(lacking) ** 2 + united * bonus(turn.board, continent) / 2
    for country in worth:
        worth[country] += 6 * bool(task and turn.owner[country] == task.destroy)
        worth[country] += dice.roll(100, turn.round, me, country) / 200
    return worth


def _margin(turn: Turn, source: str, target: str) -> float:
    """Armies to spare, with each pip of energy counted as a fifth more defenders."""
    defence = turn.armies[target] * 0.8 ** float(battle.edge(turn, source, target))
    return float(turn.armies[source] - 1 - defence)


def _attacks(turn: Turn, me: str, worth: Worth) -> Iterator[o.AnyOrder]:
    """Each strong country marches on for as long as a defeat on the way is all but impossible."""
    taken: set[str] = set()
    for start in sorted(turn.countries(me), key=lambda c: -turn.armies[c]):
        source, spare = start, float(turn.armies[start])
        while target := _target(turn, me, start, source, spare, worth, taken):
            taken.add(target)
            stronger = spare - 1 > turn.armies[target]
            until = min(turn.armies[target], turn.armies[start] - 1) if source == start else 1
            yield o.Attack(source, target, MOST_DICE if stronger else FEWEST_DICE, until)
            if turn.rules.energy or spare < 3 * turn.armies[target] + 7:
                break
            source, spare = target, spare - 2 * turn.armies[target] - 2


def _target(
    turn: Turn, me: str, start: str, source: str, spare: float, worth: Worth, taken: set[str]
) -> str | None:
    def good(target: str) -> bool:
        if source != start:
            return spare > 2 * turn.armies[target] + 2 and not (turn.pacts or turn.bans)
        needed = 0.5 if worth[target] > 4 or not turn.go.conquests else 1.5
        return _margin(turn, source, target) > needed and is_legal(turn, me, o.Attack(source, target))

    targets = (c for c in turn.board.land_neighbours[source] if c in worth and c not in taken and good(c))
    return max(targets, key=lambda c: worth[c] / (turn.armies[c] + 1), default=None)


def _after_the_battle(turn: Turn, me: str, worth: Worth) -> Iterator[o.AnyOrder]:
    """Each order is rehearsed on `turn` before the next is chosen."""
    if not placement.has_begun(turn):
        yield from _replies(turn, me)
        yield from _moves(turn, me, worth)
        yield o.Reinforce()
    while turn.round and (sets := cards.sets_in(turn.players[me].cards)):
        yield o.Trade(sets[0])
    yield from _placings(turn, me, worth)
    if turn.round:
        yield o.EndTurn()


def _replies(turn: Turn, me: str) -> Iterator[o.AnyOrder]:
    """A pact is worth having when it guards a continent of ours."""
    for offer in turn.offers:
        accept = o.AcceptPact(offer.parties[0], offer.continents)
        if {*offer.continents} & {*turn.whole_continents(me)} and is_legal(turn, me, accept):
            yield accept


def _fronts(turn: Turn, me: str, worth: Worth) -> list[str]:
    """Our countries, the best to strike from first."""

    def promise(country: str) -> float:
        force = min(turn.armies[country], 12) + 4
        return max((worth[c] * force / (turn.armies[c] + 3) for c in turn.enemies(country)), default=0)

    return sorted(turn.countries(me), key=promise, reverse=True)


def _moves(turn: Turn, me: str, worth: Worth) -> Iterator[o.AnyOrder]:
    """Armies behind the lines go one border toward the nearest front."""
    fronts = [country for country in _fronts(turn, me, worth) if turn.enemies(country)]
    depth = steps(fronts, turn.board.land_neighbours, lambda c: turn.owner.get(c) == me)
    for source in sorted((c for c in depth if depth[c]), key=lambda c: (-depth[c], -turn.armies[c])):
        ahead = [c for c in depth if depth[c] < depth[source] and c in turn.board.land_neighbours[source]]
        if (armies := movement.most(turn, source, ahead[0], 1)) > 0:
            yield o.Move(armies, source, ahead[0])


def _placings(turn: Turn, me: str, worth: Worth) -> Iterator[o.AnyOrder]:
    task = turn.players[me].mission
    if task and len(turn.countries(me)) >= task.countries:
        for country in turn.countries(me):
            if turn.armies[country] < task.armies and turn.players[me].stock:
                yield o.Place(1, country)
    for country in _fronts(turn, me, worth):
        if armies := min(turn.players[me].stock, placement.room(turn, country)):
            yield o.Place(armies, country)
