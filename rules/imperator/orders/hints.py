"""The odds of an attack, for the menu that offers it and for the forecast."""

from collections.abc import Mapping
from fractions import Fraction

from rules.core.turns import percent
from rules.core.words import Words
from rules.imperator.model import odds
from rules.imperator.model.odds import dice_counts
from rules.imperator.model.orders import Attack
from rules.imperator.model.turn import Turn
from rules.imperator.orders.actions import battle


def conquest_chance(turn: Turn, order: Attack) -> float | None:
    attackers, defenders = turn.armies[order.source], turn.armies[order.target]
    if order.until is None:
        return float(sum(p for (_, killed), p in throw_odds(turn, order).items() if killed == defenders))
    edge = battle.edge(turn, order.source, order.target)
    return odds.conquest_odds(attackers, defenders, order.limit, order.until, edge)


def throw_odds(turn: Turn, order: Attack) -> Mapping[odds.Losses, Fraction]:
    counts = dice_counts(turn.armies[order.source], turn.armies[order.target], order.limit)
    return odds.throw_odds(*counts, battle.edge(turn, order.source, order.target))


def odds_hint(turn: Turn, order: Attack, words: Words) -> str:
    chance = conquest_chance(turn, order)
    if chance is not None and order.until is not None:
        return words("{chance} to take it", chance=percent(chance, words))
    throw = throw_odds(turn, order).items()
    lost, killed = (f"{float(sum(losses[side] * p for losses, p in throw)):.2f}" for side in (0, 1))
    return words("average losses in a throw {lost:n} : {killed:n}", lost=lost, killed=killed)
