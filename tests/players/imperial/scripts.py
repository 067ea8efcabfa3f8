"""Investors with one idea each."""

from rules.imperial.model import orders as o
from rules.imperial.model.view import turn_of
from rules.imperial.orders.actions import bonds, war
from rules.imperial.orders.check import is_legal
from rules.imperial.orders.default_orders import default_orders
from rules.imperial.orders.write import as_sheet


def script(*ideas):
    """Plays the first legal action of its ideas, with its lowest card that allows it."""

    def play(view, dice):
        turn = turn_of(view)
        if not view.turn:
            return default_orders(view)
        hand = sorted(bonds.playable(turn, view.me), key=lambda card: card.value)
        cards = hand if hand and view.stage == "turns" else [None]
        actions = (action for idea in (*ideas, passing) for action in idea(turn, view.me))
        orders = (action.but(card=card) for action in actions for card in cards)
        return as_sheet(view, next(order for order in orders if is_legal(turn, view.me, order)))

    return play


def passing(turn, me):
    yield o.Pass(None)


def for_sale(turn, me):
    """No money is spent when only one dividend is left."""
    is_late = turn.stage == "investing" and turn.round >= turn.rules.rounds - 1
    return [] if is_late else sorted({*turn.bank, *turn.parties[me].hand})


def high_bonds(turn, me):
    for bond in sorted(for_sale(turn, me), key=lambda card: (-card.value, -turn.money(card.nation))):
        yield o.Buy(None, bond)


def control(turn, me):
    """A bond that takes a nation from its controller, the one with most factories first."""

    def takes(bond):
        holders = [each.lender for each in turn.bonds_of(bond.nation)]
        rival = turn.controller(bond.nation)
        return rival != me and holders.count(me) == holders.count(rival)

    def factories(bond):
        return sum(turn.lands[place].factory for place in turn.provinces(bond.nation))

    for bond in sorted(filter(takes, for_sale(turn, me)), key=lambda card: (-factories(card), -card.value)):
        yield o.Buy(None, bond)


def taxes(turn, me):
    for nation in sorted(turn.nations, key=lambda nation: -turn.stakes(nation)[me]):
        if turn.stakes(nation)[me] >= 4:
            yield o.Tax(None, nation)


def homeland(turn, me):
    return [place for nation in turn.controlled_by(me) for place in turn.provinces(nation)]


def factories(turn, me):
    return (o.BuildFactory(None, place) for place in homeland(turn, me))


def armies(turn, me):
    return (o.BuildArmies(None, (place,)) for place in homeland(turn, me))


def marches(turn, me):
    for source, stack in turn.stacks.items():
        if turn.controller(stack.nation) == me:
            for target in turn.board.land_neighbours[source]:
                yield stack, target, o.Move(None, (o.March(source, target),))


def attacks(turn, me):
    for stack, target, move in marches(turn, me):
        enemy = turn.foreign(target, stack.nation)
        if enemy and enemy.size <= stack.size and war.reward(turn, me, enemy):
            yield move


def raids(turn, me):
    for _, target, move in marches(turn, me):
        if turn.lands[target].factory and target not in turn.stacks and target not in homeland(turn, me):
            yield move


def own_armies(turn, me):
    """Sets two of its own nations on each other, in the hope of a reward."""
    for stack, target, move in marches(turn, me):
        if (enemy := turn.foreign(target, stack.nation)) and turn.controller(enemy.nation) == me:
            yield move


SCRIPTS = {
    "absent": lambda view, dice: default_orders(view),
    "hoarder": script(high_bonds),
    "taxman": script(taxes, high_bonds),
    "usurper": script(control, high_bonds),
    "builder": script(factories, control, high_bonds),
    "warlord": script(attacks, raids, armies, control, high_bonds),
    "raider": script(raids, attacks, control, high_bonds),
    "duellist": script(own_armies, control, high_bonds),
}
