"""Whether an order is legal after those before it, and advice on one that is."""

from collections.abc import Iterator

from rules.core.orders import Problem, Severity
from rules.core.records import cause
from rules.lotw.model import land, routes, small_sums
from rules.lotw.model.orders import (
    Allow,
    AnyOrder,
    Capital,
    Counterattack,
    Forbid,
    Give,
    Move,
    Plague,
    Protest,
    Swap,
)
from rules.lotw.model.sums import Ledger

Problems = Iterator[Problem]


def illegal(clause: str, code: str, **values: object) -> Problem:
    return Problem(Severity.ILLEGAL, cause(code, **values), clause)


def doubtful(clause: str, code: str, **values: object) -> Problem:
    return Problem(Severity.DOUBTFUL, cause(code, **values), clause)


def refusal(ledger: Ledger, order: AnyOrder) -> Problem | None:
    return next(_refusals(ledger, order), None)


def _refusals(ledger: Ledger, order: AnyOrder) -> Problems:
    """Only the first is taken, so each check may rely on those above it."""
    world = ledger.world
    if not land.is_played(world, ledger.faction):
        yield illegal("L1.3", "not_in_play")
    if world.war:
        yield illegal("L2.1", "manoeuvres_closed")
    if isinstance(order, Capital) != (world.turn == 0):
        yield illegal("L1.1", "capital_is_chosen" if world.turn else "only_capitals")
    match order:
        case Move():
            yield from _move(ledger, order)
        case Counterattack():
            yield from _counterattack(ledger, order)
        case Allow() | Forbid():
            yield from _permission(ledger, order)
        case Give() | Swap():
            yield from _deal(ledger, order)
        case Capital() if ledger.has(Capital):
            yield illegal("L1.1", "one_capital")
        case Capital():
            yield from _own(ledger, order.place, "L1.1")
        case Protest() if order.place in world.board.seas:
            yield illegal("L2.3", "no_battles_at_sea")
        case Plague() if world.factions[ledger.faction].plague_used:
            yield illegal("L2.7", "plague_used")
        case _ if order in ledger.orders:
            yield illegal("L6", "repeated")


def _own(ledger: Ledger, place: str, clause: str) -> Problems:
    if land.owner(ledger.world, place) != ledger.faction:
        yield illegal(clause, "not_yours", place=place)


def _affordable(ledger: Ledger, order: Move | Counterattack, clause: str) -> Problems:
    fresh = ledger.fresh.get(order.origin, 0)
    if order.amount <= 0:
        yield illegal(clause, "not_positive")
    if order.amount > fresh:
        code = "money_is_spent" if ledger.spent(order.origin) else "too_little_money"
        yield illegal(clause, code, place=order.origin, fresh=fresh)


def _move(ledger: Ledger, move: Move) -> Problems:
    world, board = ledger.world, ledger.world.board
    if not routes.by_land(board, move.origin, move.target):
        if move.target not in routes.by_sea(board, move.origin):
            yield illegal("L2.2", "out_of_reach", origin=move.origin, target=move.target)
        if move.attack:
            yield illegal("L2.4", "no_attack_by_sea")
        # A played owner may yet allow the landing in this turn's sheet.
        hopeless = move.target not in board.seas and not land.holder(world, move.target)
        if hopeless and not routes.may_land(world, ledger.faction, move.target):
            yield illegal("L2.3", "no_landing", place=move.target)
    if closed := routes.barrier(world, move.origin, move.target):
        yield Problem(Severity.ILLEGAL, closed, "L7.4")
    yield from _affordable(ledger, move, "L2.2")
    # Without the mark, a permission given in this turn may yet make it a visit.
    if move.attack and (small := small_sums.too_small(world, ledger.faction, move)):
        yield Problem(Severity.ILLEGAL, small, "L2.2")


def _counterattack(ledger: Ledger, order: Counterattack) -> Problems:
    yield from _own(ledger, order.origin, "L3.7")
    if not routes.by_land(ledger.world.board, order.origin, order.target):
        yield illegal("L3.7", "out_of_reach", origin=order.origin, target=order.target)
    if order in ledger.orders:
        yield illegal("L3.7", "repeated")
    yield from _affordable(ledger, order, "L3.7")
    if order.amount < (least := land.least_attack(ledger.faction, ledger.world.house_rules)):
        yield illegal("L2.2", "attack_too_small", least=least)


def _other_faction(ledger: Ledger, faction: str, clause: str) -> Problems:
    if faction == ledger.faction:
        yield illegal(clause, "yourself")
    if faction not in ledger.world.factions or not ledger.world.factions[faction].alive:
        yield illegal(clause, "not_in_game", faction=faction)


def _permission(ledger: Ledger, order: Allow | Forbid) -> Problems:
    yield from _other_faction(ledger, order.faction, "L1.9")
    if Allow(faction=order.faction) in ledger.orders or Forbid(faction=order.faction) in ledger.orders:
        yield illegal("L1.9", "one_permission", faction=order.faction)


def _deal(ledger: Ledger, deal: Give | Swap) -> Problems:
    world = ledger.world
    if ledger.has(Give, Swap):
        yield illegal("L1.5", "one_deal")
    yield from _own(ledger, deal.place, "L1.5")
    yield from _other_faction(ledger, deal.faction, "L1.5")
    if not land.is_played(world, deal.faction):
        yield illegal("L1.5", "unplayed_receiver", faction=deal.faction)
    if not land.may_gain(world, deal.faction, deal.place):
        yield illegal("L1.8", "enclave", faction=deal.faction, place=deal.place)
    if isinstance(deal, Swap) and land.owner(world, deal.wanted) != deal.faction:
        yield illegal("L1.5", "not_theirs", faction=deal.faction, place=deal.wanted)
    if isinstance(deal, Swap) and not land.may_gain(world, ledger.faction, deal.wanted):
        yield illegal("L1.8", "enclave", faction=ledger.faction, place=deal.wanted)


def advice(ledger: Ledger, order: AnyOrder) -> Problems:
    """Given the whole sheet."""
    match order:
        case Move() if ledger.has(Plague):
            yield doubtful("L2.7", "own_plague")
        case Move() if order.target not in ledger.world.board.seas:
            yield from _move_advice(ledger, order)
        case Counterattack() if order.amount > ledger.fresh.get(order.origin, 0):
            yield doubtful("L3.7", "too_little_money", place=order.origin, fresh=ledger.fresh[order.origin])
        case Give() if land.provinces_of(ledger.world, ledger.faction) == [order.place]:
            yield doubtful("L1.6", "last_province")
        case Give() | Swap() if land.has_walls(ledger.world, order.place):
            yield doubtful("L1.7", "giving_capital")


def _move_advice(ledger: Ledger, move: Move) -> Problems:
    world, faction, place = ledger.world, ledger.faction, move.target
    host = land.holder(world, place)
    if routes.is_landing(world.board, move.origin, place):
        if not routes.may_land(world, faction, place):
            yield doubtful("L2.3", "landing_needs_permission", faction=host)
    elif small_sums.too_small(world, faction, move):
        least = land.least_attack(faction, world.house_rules)
        yield doubtful("L2.2", "too_small_to_enter", place=place, least=least)
    elif move.attack and land.is_guest(world, faction, place):
        yield doubtful("L3.1", "attack_on_host", faction=host)
    elif move.attack and land.is_closed(world, place):
        yield doubtful("L1.3", "closed_land", place=place)
    elif land.is_trespasser(world, faction, place) and not move.attack:
        yield doubtful("L3.1", "unmarked_attack", faction=host)
    wanted = land.is_trespasser(world, faction, place) or world.provinces[place].rebel
    if wanted and not land.may_gain(world, faction, place):
        yield doubtful("L1.8", "enclave", faction=faction, place=place)


def revolt_warnings(ledger: Ledger) -> Problems:
    for place in ledger.undermanned():
        last_turn = ledger.world.provinces[place].unrest + 1 >= land.TURNS_TO_REVOLT
        if last_turn or not any(isinstance(o, Give) and o.place == place for o in ledger.orders):
            code, needed = (
                "will_revolt" if last_turn else "below_garrison",
                land.garrison(ledger.faction, ledger.world.house_rules),
            )
            yield doubtful("L4.4", code, place=place, left=ledger.closing(place), needed=needed)
