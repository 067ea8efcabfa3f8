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
from rules.imperator.model.turn import Turn
from rules.imperator.orders.actions import pacts

ENERGY_A_PIP = 4


def check(turn: Turn, player: str, order: Attack) -> None:
    source, target = order.source, order.target
    require(turn.go.stage == "battle", "I1.4", "battle_over")
    require(FEWEST_DICE <= order.limit <= MOST_DICE, "I2.3", "dice_limit")
    require(turn.owner.get(source) == player, "I2.1", "not_yours", country=source)
    require(turn.owner.get(target, player) != player, "I2.1", "no_enemy", country=target)
    require(target in turn.enemies(source), "I2.1", "not_neighbours", source=source, target=target)
    require(turn.armies[source] > 1, "I2.1", "single_army", country=source)
    require(order.until is None or 0 < order.until < turn.armies[source], "I2.3", "stop_at", country=source)
    require(not exhausted(turn, source), "I6.2", "exhausted", country=source)
    border = (turn.continent_of(source), turn.continent_of(target))
    pacts.check_crossing(turn, Pact((player, turn.owner[target]), border))


def exhausted(turn: Turn, country: str) -> bool:
    return turn.rules.energy and turn.rules.movement_limit and turn.energy[country] <= LEAST_ENERGY


def edge(turn: Turn, source: str, target: str) -> Decimal:
    return (turn.energy[source] - turn.energy[target]) / ENERGY_A_PIP if turn.rules.energy else Decimal(0)


def compare(attack: Sequence[int], defence: Sequence[int], edge: Decimal) -> Throw:
    """I2.2"""
    attack, defence = tuple(sorted(attack, reverse=True)), tuple(sorted(defence, reverse=True))
    margins = [ours + edge - theirs for ours, theirs in zip(attack, defence, strict=False)]
    return Throw(attack, defence, sum(m < 0 for m in margins), sum(m > 0 for m in margins), edge)


def attack(turn: Turn, player: str, order: Attack, dice: Dice) -> Result:
    source, target = order.source, order.target
    defender, attackers, defenders = turn.owner[target], turn.armies[source], turn.armies[target]
    throws = [_throw(turn, order, dice)]
    while _goes_on(turn, order):
        throws.append(_throw(turn, order, dice))
    turn.go = turn.go.but(fought=True)
    entered = 0 if turn.armies[target] else _conquer(turn, player, order)
    turn.events.append(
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
    if not turn.countries(defender):
        _destroy(turn, player, defender)
    if entered:
        return Result("I2.4", cause("fell", country=target))
    return Result("I2.1", cause("held", country=target), Fate.FAILED)


def _goes_on(turn: Turn, order: Attack) -> bool:
    if order.until is None or exhausted(turn, order.source):
        return False
    return turn.armies[order.target] > 0 and turn.armies[order.source] > order.until


def _throw(turn: Turn, order: Attack, dice: Dice) -> Throw:
    source, target, serial = order.source, order.target, turn.next_roll()
    counts = dice_counts(turn.armies[source], turn.armies[target], order.limit)
    sides = dict(zip((source, target), counts, strict=True))
    ours, theirs = ([dice.roll(6, "throw", serial, c, die) for die in range(n)] for c, n in sides.items())
    throw = compare(ours, theirs, edge(turn, source, target))
    for country, rolled in sides.items():
        _tire(turn, country, Decimal(rolled) / turn.armies[country])
    turn.armies[source] -= throw.attacker_lost
    turn.armies[target] -= throw.defender_lost
    return throw


def _tire(turn: Turn, country: str, cost: Decimal) -> None:
    if turn.rules.energy:
        turn.energy[country] = max(LEAST_ENERGY, round(turn.energy[country] - cost, 2))


def _conquer(turn: Turn, player: str, order: Attack) -> int:
    source, target = order.source, order.target
    loser, entering = turn.owner[target], turn.armies[source] - 1
    turn.occupy(target, player, entering, turn.energy[source])
    _tire(turn, target, Decimal(1))
    turn.armies[source] = 1
    turn.go = turn.go.but(conquests=turn.go.conquests + 1)
    held = turn.players[loser].held
    turn.change(loser, held={r: paid for r, paid in held.items() if r != turn.continent_of(target)})
    return entering


def _destroy(turn: Turn, player: str, victim: str) -> None:
    cards = turn.players[victim].cards
    turn.change(player, cards=turn.players[player].cards + cards)
    turn.change(victim, alive=False, cards=(), destroyed_by=player)
    pacts.forget(turn, victim)
    turn.events.append(Destroyed(clause="I2.4", player=player, victim=victim, cards=len(cards)))
