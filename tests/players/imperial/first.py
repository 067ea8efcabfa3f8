"""A simple opponent that looks one action ahead."""

from collections.abc import Iterator

from rules.core.board import steps
from rules.core.dice import Dice, ScriptedDice
from rules.imperial.model import orders as o
from rules.imperial.model.odds import battle_odds
from rules.imperial.model.position import REGION_REWARD, Card, Position
from rules.imperial.model.turn import Turn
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
    position = assume(view)
    turn = Turn(position)
    if view.turn == 0 or not may_act(turn, view.me):
        return default_orders(view)
    candidates = dice.shuffle(_candidates(turn, view.me), view.turn, view.stage, view.me)
    daring = dice.roll(DARING, view.turn, view.me, "daring") - 1

    def appeal(order: o.AnyAction) -> float:
        bold = isinstance(order, o.BuildFactory | o.BuildArmies | o.Move)
        gain = _promise(position, view.me, order) - idle
        return gain + daring * (bold and gain > 0)

    idle = _lead_after(position, view.me, o.Pass(None), [])
    return as_sheet(view, max(candidates, key=appeal))


def _candidates(turn: Turn, me: str) -> Iterator[o.AnyAction]:
    """Each action with the lowest card that allows it."""
    hand = sorted(bonds.playable(turn, me), key=lambda card: card.value)
    cards: list[Card | None] = [*hand] if hand and turn.stage == "turns" else [None]
    for action in _actions(turn, me, hand):
        played = (action.but(card=card) for card in cards)
        if order := next((order for order in played if is_legal(turn, me, order)), None):
            yield order


def _actions(turn: Turn, me: str, hand: list[Card]) -> Iterator[o.AnyAction]:
    yield o.Pass(None)
    yield from (o.Buy(None, card) for card in sorted({*turn.bank, *hand}))
    yield from (o.Tax(None, nation) for nation in turn.nations)
    nations = turn.controlled_by(me)
    for place in (place for nation in nations for place in turn.provinces(nation)):
        yield from (o.BuildFactory(None, place), o.BuildArmies(None, (place,)))
    for source, stack in turn.stacks.items():
        for target in turn.board.land_neighbours[source] if stack.nation in nations else ():
            yield from (o.Move(None, (o.March(source, target, n),)) for n in range(1, stack.size + 1))


def _promise(position: Position, me: str, order: o.AnyAction) -> float:
    """The lead that the order is expected to give."""
    turn = Turn(position)
    march = order.marches[0] if isinstance(order, o.Move) else None
    enemy = march and turn.foreign(march.target, turn.stacks[march.source].nation)
    if not (march and enemy):
        return _lead_after(position, me, order, [])
    ours, theirs = march.armies or 0, enemy.size
    win, tie, loss = map(float, battle_odds(ours, theirs))
    return (
        win * _lead_after(position, me, order, [6] * ours + [1] * theirs)
        + tie * _lead_after(position, me, o.Pass(order.card), [])
        + loss * _lead_after(position, me, order, [1] * ours + [6] * theirs)
    )


def _lead_after(position: Position, me: str, order: o.AnyAction, throws: list[int]) -> float:
    turn = Turn(position)
    perform(turn, me, order, ScriptedDice("never rolled", throws))
    wealth = _final_wealth(turn)
    kept = sum(card.value for card in turn.parties[me].hand)
    return wealth.pop(me) - max(wealth.values()) / 2 + CARD_WORTH * kept + _pressure(turn, me)


def _pressure(turn: Turn, me: str) -> float:
    """A little for each of our nations that has an army near a rival's."""
    ours = turn.controlled_by(me)
    rivals = [
        place for place, stack in turn.stacks.items() if turn.controller(stack.nation) not in (me, None)
    ]
    distance = steps(rivals, turn.board.land_neighbours)
    near = {stack.nation: 0.0 for stack in turn.stacks.values()}
    for place, stack in turn.stacks.items():
        if stack.nation in ours and place in distance:
            near[stack.nation] = max(near[stack.nation], 1 / distance[place])
    return sum(near.values())


def _final_wealth(turn: Turn) -> dict[str, float]:
    """If the map stays as it is, while others go on buying bonds."""
    closings = turn.rules.rounds - turn.round + (turn.stage == "turns")
    regions, wealth = accounts.regions_held(turn), {id_: float(turn.money(id_)) for id_ in turn.seats}
    for nation in turn.nations:
        if controller := turn.controller(nation):
            stakes = turn.stakes(nation)
            payout = float(turn.money(nation)) + closings * accounts.net_income(turn, nation, regions)
            payout += (closings - 1) * stakes.total() / 2  # taxed every other round
            later = DILUTION * (21 - stakes.total()) * (closings - 1) / turn.rules.rounds
            for investor, stake in stakes.items():
                wealth[investor] += max(payout, 0) * stake / (stakes.total() + later)
            wealth[controller] += closings * REGION_REWARD * len(regions[nation])
            wealth[controller] += (
                1.2 * max(closings - 2, 0) * (turn.strength(nation) > len(regions[nation]) > 0)
            )
    return wealth
