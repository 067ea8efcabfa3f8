"""A simple opponent."""

from collections.abc import Iterator, Mapping

from rules.core.board import steps
from rules.core.dice import Dice
from rules.imperator.model import orders as o
from rules.imperator.model.position import FEWEST_DICE, MOST_DICE
from rules.imperator.model.turn import Table, bonus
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
    table, me = rehearsal.table, view.me
    if not may_act(table, me):
        return ""
    worth = _worth(table, me, dice)
    if view.turn and (attacks := list(_attacks(table, me, worth))):
        return as_sheet(view, attacks)
    orders = []
    for order in _after_the_battle(table, me, worth):
        orders.append(order)
        rehearsal.take(order)
        if rehearsal.awaits_dice:
            break
    return as_sheet(view, orders)


def _worth(table: Table, me: str, dice: Dice) -> Worth:
    """Continents that are nearly ours or wholly theirs, and whatever the mission names."""
    task = table.players[me].mission
    task = task and missions.in_force(table, me, task)
    worth = {c: 1.0 for c, owner in table.owner.items() if owner != me}
    for continent, members in table.continents.items():
        lacking = [c for c in members if c in worth]
        prize = bonus(table.board, continent) + (20 if task and continent in task.continents else 4)
        united = len({table.owner.get(c) for c in members}) == 1
        for country in lacking:
            worth[country] += 3 * prize / len(lacking) ** 2 + united * bonus(table.board, continent) / 2
    for country in worth:
        worth[country] += 6 * bool(task and table.owner[country] == task.destroy)
        worth[country] += dice.roll(100, table.round, me, country) / 200
    return worth


def _margin(table: Table, source: str, target: str) -> float:
    """Armies to spare, with each pip of energy counted as a fifth more defenders."""
    defence = table.armies[target] * 0.8 ** float(battle.edge(table, source, target))
    return float(table.armies[source] - 1 - defence)


def _attacks(table: Table, me: str, worth: Worth) -> Iterator[o.AnyOrder]:
    """Each strong country marches on for as long as a defeat on the way is all but impossible."""
    taken: set[str] = set()
    for start in sorted(table.countries(me), key=lambda c: -table.armies[c]):
        source, spare = start, float(table.armies[start])
        while target := _target(table, me, start, source, spare, worth, taken):
            taken.add(target)
            stronger = spare - 1 > table.armies[target]
            until = min(table.armies[target], table.armies[start] - 1) if source == start else 1
            yield o.Attack(source, target, MOST_DICE if stronger else FEWEST_DICE, until)
            if table.rules.energy or spare < 3 * table.armies[target] + 7:
                break
            source, spare = target, spare - 2 * table.armies[target] - 2


def _target(
    table: Table, me: str, start: str, source: str, spare: float, worth: Worth, taken: set[str]
) -> str | None:
    def good(target: str) -> bool:
        if source != start:
            return spare > 2 * table.armies[target] + 2 and not (table.pacts or table.bans)
        needed = 0.5 if worth[target] > 4 or not table.go.conquests else 1.5
        return _margin(table, source, target) > needed and is_legal(table, me, o.Attack(source, target))

    targets = (c for c in table.board.land_neighbours[source] if c in worth and c not in taken and good(c))
    return max(targets, key=lambda c: worth[c] / (table.armies[c] + 1), default=None)


def _after_the_battle(table: Table, me: str, worth: Worth) -> Iterator[o.AnyOrder]:
    """Each order is rehearsed on `table` before the next is chosen."""
    if not placement.has_begun(table):
        yield from _replies(table, me)
        yield from _moves(table, me, worth)
        yield o.Reinforce()
    while table.round and (sets := cards.sets_in(table.players[me].cards)):
        yield o.Trade(sets[0])
    yield from _placings(table, me, worth)
    if table.round:
        yield o.EndTurn()


def _replies(table: Table, me: str) -> Iterator[o.AnyOrder]:
    """A pact is worth having when it guards a continent of ours."""
    for offer in table.offers:
        accept = o.AcceptPact(offer.parties[0], offer.continents)
        if {*offer.continents} & {*table.whole_continents(me)} and is_legal(table, me, accept):
            yield accept


def _fronts(table: Table, me: str, worth: Worth) -> list[str]:
    """Our countries, the best to strike from first."""

    def promise(country: str) -> float:
        force = min(table.armies[country], 12) + 4
        return max((worth[c] * force / (table.armies[c] + 3) for c in table.enemies(country)), default=0)

    return sorted(table.countries(me), key=promise, reverse=True)


def _moves(table: Table, me: str, worth: Worth) -> Iterator[o.AnyOrder]:
    """Armies behind the lines go one border toward the nearest front."""
    fronts = [country for country in _fronts(table, me, worth) if table.enemies(country)]
    depth = steps(fronts, table.board.land_neighbours, lambda c: table.owner.get(c) == me)
    for source in sorted((c for c in depth if depth[c]), key=lambda c: (-depth[c], -table.armies[c])):
        ahead = [c for c in depth if depth[c] < depth[source] and c in table.board.land_neighbours[source]]
        if (armies := movement.most(table, source, ahead[0], 1)) > 0:
            yield o.Move(armies, source, ahead[0])


def _placings(table: Table, me: str, worth: Worth) -> Iterator[o.AnyOrder]:
    task = table.players[me].mission
    if task and len(table.countries(me)) >= task.countries:
        for country in table.countries(me):
            if table.armies[country] < task.armies and table.players[me].stock:
                yield o.Place(1, country)
    for country in _fronts(table, me, worth):
        if armies := min(table.players[me].stock, placement.room(table, country)):
            yield o.Place(armies, country)
