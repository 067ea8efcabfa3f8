"""A simple opponent that looks one action ahead."""

from collections.abc import Iterator

from rules.core.board import steps
from rules.core.dice import Dice, ScriptedDice
from rules.imperial.model import orders as o
from rules.imperial.model.odds import battle_odds
from rules.imperial.model.position import REGION_REWARD, Card, Europe
from rules.imperial.model.turn import Table
from rules.imperial.model.view import View, assume
from rules.imperial.orders.actions import bonds
from rules.imperial.orders.check import is_legal, may_act
from rules.imperial.orders.default_orders import default_orders
from rules.imperial.orders.write import as_sheet
from rules.imperial.turn import accounts
from rules.imperial.turn.resolve import perform

CARD_WORTH = 0.2  # of each point kept in hand
DARING = 8  # the most by which a mood may favour a gain on the map over one in bonds
DILUTION = 0.6  # of a nation's outstanding cards' value, the part expected to be laid by others


def bot(view: View, dice: Dice) -> str:
    europe = assume(view)
    table = Table(europe)
    if view.turn == 0 or not may_act(table, view.me):
        return default_orders(view)
    candidates = dice.shuffle(_candidates(table, view.me), view.turn, view.stage, view.me)
    daring = dice.roll(DARING, view.turn, view.me, "daring") - 1

    def appeal(order: o.AnyAction) -> float:
        bold = isinstance(order, o.BuildFactory | o.BuildArmies | o.Move)
        gain = _promise(europe, view.me, order) - idle
        return gain + daring * (bold and gain > 0)

    idle = _lead_after(europe, view.me, o.Pass(None), [])
    return as_sheet(view, max(candidates, key=appeal))


def _candidates(table: Table, me: str) -> Iterator[o.AnyAction]:
    """Each action with the lowest card that allows it."""
    hand = sorted(bonds.playable(table, me), key=lambda card: card.value)
    cards: list[Card | None] = [*hand] if hand and table.stage == "turns" else [None]
    for action in _actions(table, me, hand):
        played = (action.but(card=card) for card in cards)
        if order := next((order for order in played if is_legal(table, me, order)), None):
            yield order


def _actions(table: Table, me: str, hand: list[Card]) -> Iterator[o.AnyAction]:
    yield o.Pass(None)
    yield from (o.Buy(None, card) for card in sorted({*table.bank, *hand}))
    yield from (o.Tax(None, nation) for nation in table.nations)
    nations = table.controlled_by(me)
    for place in (place for nation in nations for place in table.provinces(nation)):
        yield from (o.BuildFactory(None, place), o.BuildArmies(None, (place,)))
    for source, stack in table.stacks.items():
        for target in table.board.land_neighbours[source] if stack.nation in nations else ():
            yield from (o.Move(None, (o.March(source, target, n),)) for n in range(1, stack.size + 1))


def _promise(europe: Europe, me: str, order: o.AnyAction) -> float:
    """The lead that the order is expected to give."""
    table = Table(europe)
    march = order.marches[0] if isinstance(order, o.Move) else None
    enemy = march and table.foreign(march.target, table.stacks[march.source].nation)
    if not (march and enemy):
        return _lead_after(europe, me, order, [])
    ours, theirs = march.armies or 0, enemy.size
    win, tie, loss = map(float, battle_odds(ours, theirs))
    return (
        win * _lead_after(europe, me, order, [6] * ours + [1] * theirs)
        + tie * _lead_after(europe, me, o.Pass(order.card), [])
        + loss * _lead_after(europe, me, order, [1] * ours + [6] * theirs)
    )


def _lead_after(europe: Europe, me: str, order: o.AnyAction, throws: list[int]) -> float:
    table = Table(europe)
    perform(table, me, order, ScriptedDice("never rolled", throws))
    wealth = _final_wealth(table)
    kept = sum(card.value for card in table.parties[me].hand)
    return wealth.pop(me) - max(wealth.values()) / 2 + CARD_WORTH * kept + _pressure(table, me)


def _pressure(table: Table, me: str) -> float:
    """A little for each of our nations that has an army near a rival's."""
    ours = table.controlled_by(me)
    rivals = [
        place for place, stack in table.stacks.items() if table.controller(stack.nation) not in (me, None)
    ]
    distance = steps(rivals, table.board.land_neighbours)
    near = {stack.nation: 0.0 for stack in table.stacks.values()}
    for place, stack in table.stacks.items():
        if stack.nation in ours and place in distance:
            near[stack.nation] = max(near[stack.nation], 1 / distance[place])
    return sum(near.values())


def _final_wealth(table: Table) -> dict[str, float]:
    """If the map stays as it is, while others go on buying bonds."""
    closings = table.rules.rounds - table.round + (table.stage == "turns")
    regions, wealth = accounts.regions_held(table), {id_: float(table.money(id_)) for id_ in table.seats}
    for nation in table.nations:
        if controller := table.controller(nation):
            stakes = table.stakes(nation)
            payout = float(table.money(nation)) + closings * accounts.net_income(table, nation, regions)
            payout += (closings - 1) * stakes.total() / 2  # taxed every other round
            later = DILUTION * (21 - stakes.total()) * (closings - 1) / table.rules.rounds
            for investor, stake in stakes.items():
                wealth[investor] += max(payout, 0) * stake / (stakes.total() + later)
            wealth[controller] += closings * REGION_REWARD * len(regions[nation])
            wealth[controller] += (
                1.2 * max(closings - 2, 0) * (table.strength(nation) > len(regions[nation]) > 0)
            )
    return wealth
