"""I2.1 to I2.4, and what energy does in a battle (I6)."""

from collections.abc import Sequence
from decimal import Decimal

from rules.core.dice import Dice
from rules.core.events import Fate
from rules.core.records import cause
from rules.core.turns import Result, require
from rules.imperator.model.events import Battle, Destroyed, Throw
from rules.imperator.model.odds import dice_counts
from rules.imperator.model.orders import Attack
from rules.imperator.model.position import FEWEST_DICE, LEAST_ENERGY, MOST_DICE, Pact
from rules.imperator.model.turn import Table
from rules.imperator.orders.actions import pacts

ENERGY_A_PIP = 4


def check(table: Table, player: str, order: Attack) -> None:
    source, target = order.source, order.target
    require(table.go.stage == "battle", "I1.4", "battle_over")
    require(FEWEST_DICE <= order.limit <= MOST_DICE, "I2.3", "dice_limit")
    require(table.owner.get(source) == player, "I2.1", "not_yours", country=source)
    require(table.owner.get(target, player) != player, "I2.1", "no_enemy", country=target)
    require(target in table.enemies(source), "I2.1", "not_neighbours", source=source, target=target)
    require(table.armies[source] > 1, "I2.1", "single_army", country=source)
    require(order.until is None or 0 < order.until < table.armies[source], "I2.3", "stop_at", country=source)
    require(not exhausted(table, source), "I6.2", "exhausted", country=source)
    border = (table.continent_of(source), table.continent_of(target))
    pacts.check_crossing(table, Pact((player, table.owner[target]), border))


def exhausted(table: Table, country: str) -> bool:
    return table.rules.energy and table.rules.movement_limit and table.energy[country] <= LEAST_ENERGY


def edge(table: Table, source: str, target: str) -> Decimal:
    return (table.energy[source] - table.energy[target]) / ENERGY_A_PIP if table.rules.energy else Decimal(0)


def compare(attack: Sequence[int], defence: Sequence[int], edge: Decimal) -> Throw:
    """I2.2"""
    attack, defence = tuple(sorted(attack, reverse=True)), tuple(sorted(defence, reverse=True))
    margins = [ours + edge - theirs for ours, theirs in zip(attack, defence, strict=False)]
    return Throw(attack, defence, sum(m < 0 for m in margins), sum(m > 0 for m in margins), edge)


def attack(table: Table, player: str, order: Attack, dice: Dice) -> Result:
    source, target = order.source, order.target
    defender, attackers, defenders = table.owner[target], table.armies[source], table.armies[target]
    throws = [_throw(table, order, dice)]
    while _goes_on(table, order):
        throws.append(_throw(table, order, dice))
    table.go = table.go.but(fought=True)
    entered = 0 if table.armies[target] else _conquer(table, player, order)
    table.events.append(
        Battle(
            clause="I2.2",
            player=player,
            defender=defender,
            source=source,
            target=target,
            attackers=attackers,
            defenders=defenders,
            throws=tuple(throws),
            entered=entered,
        )
    )
    if not table.countries(defender):
        _destroy(table, player, defender)
    if entered:
        return Result("I2.4", cause("fell", country=target))
    return Result("I2.1", cause("held", country=target), Fate.FAILED)


def _goes_on(table: Table, order: Attack) -> bool:
    if order.until is None or exhausted(table, order.source):
        return False
    return table.armies[order.target] > 0 and table.armies[order.source] > order.until


def _throw(table: Table, order: Attack, dice: Dice) -> Throw:
    source, target, serial = order.source, order.target, table.next_roll()
    counts = dice_counts(table.armies[source], table.armies[target], order.limit)
    sides = dict(zip((source, target), counts, strict=True))
    ours, theirs = ([dice.roll(6, "throw", serial, c, die) for die in range(n)] for c, n in sides.items())
    throw = compare(ours, theirs, edge(table, source, target))
    for country, rolled in sides.items():
        _tire(table, country, Decimal(rolled) / table.armies[country])
    table.armies[source] -= throw.attacker_lost
    table.armies[target] -= throw.defender_lost
    return throw


def _tire(table: Table, country: str, cost: Decimal) -> None:
    if table.rules.energy:
        table.energy[country] = max(LEAST_ENERGY, round(table.energy[country] - cost, 2))


def _conquer(table: Table, player: str, order: Attack) -> int:
    source, target = order.source, order.target
    loser, entering = table.owner[target], table.armies[source] - 1
    table.occupy(target, player, entering, table.energy[source])
    _tire(table, target, Decimal(1))
    table.armies[source] = 1
    table.go = table.go.but(conquests=table.go.conquests + 1)
    held = table.players[loser].held
    table.change(loser, held={r: paid for r, paid in held.items() if r != table.continent_of(target)})
    return entering


def _destroy(table: Table, player: str, victim: str) -> None:
    cards = table.players[victim].cards
    table.change(player, cards=table.players[player].cards + cards)
    table.change(victim, alive=False, cards=(), destroyed_by=player)
    pacts.forget(table, victim)
    table.events.append(Destroyed(clause="I2.4", player=player, victim=victim, cards=len(cards)))
