"""A march's origin and target: borrowed from the order before it, or filled in where only one fits."""

from collections.abc import Sequence
from dataclasses import replace

from rules.core.misread import misread
from rules.lotw.model import land, routes
from rules.lotw.model.orders import Counterattack, Move
from rules.lotw.orders.context import Context
from rules.lotw.orders.drafts import March
from rules.lotw.orders.phrases import CAPITAL, SAME, SEA, THERE

_UNNAMED = frozenset({CAPITAL, SAME, SEA, THERE})


def with_places(draft: March, before: March | None, context: Context) -> March:
    """`before` is the march before it on its line, with its own places filled in."""
    ends = (*draft.origins, *draft.targets)
    is_plain = len(draft.origins) == len(draft.targets) == 1 and _UNNAMED.isdisjoint(ends)
    if is_plain and not (before or context.label):
        return draft
    march = replace(draft, marks=set(draft.marks))
    if march.city and not march.targets:
        march.targets, march.factions = (march.city,), ()
    label = context.label if isinstance(context.label, March) else None
    if lender := before or label:
        goes_on = not before or not (march.has_verb() or march.joint == "stop")
        _borrow_verb(march, lender, goes_on, is_label=not before)
        _borrow_place(march, lender, goes_on, context)
    if "as_much" in march.marks and march.amount is None and before:
        march.amount = before.amount
    if not (march.origins or march.targets or march.factions):
        raise misread("form_move")
    previous = before or _above(context)
    march.origins = tuple(p for place in march.origins for p in _origins(place, march, previous, context))
    march.targets = tuple(p for place in march.targets for p in _targets(place, march, previous, context))
    march.targets = march.targets or (_only_target(march, context),)
    march.origins = march.origins or (_only_origin(march, None if before else previous, context),)
    if len(march.origins) > 1 and len(march.targets) > 1:
        raise misread("form_move")
    return march


def _above(context: Context) -> March | None:
    order = next((order for order in context.last[::-1] if isinstance(order, Move | Counterattack)), None)
    return March((order.origin,), (order.target,)) if order else None


def _borrow_verb(march: March, lender: March, goes_on: bool, is_label: bool) -> None:
    """A verb that opens a list serves all of it: «атакую из 5 в 4 3000, из 7 в 43 2000»."""
    if not goes_on or march.has_verb():
        return
    if "counterattack" in lender.marks:
        if march.origins and march.targets and not is_label and march.joint != "and":
            raise misread("ambiguous_counterattack")
        march.marks.add("counterattack")
    elif lender.parts[:1] == ("attack",) or "attack_if_foreign" in lender.marks:
        march.marks.add("attack_if_foreign")


def _borrow_place(march: March, lender: March, goes_on: bool, context: Context) -> None:
    """A clause with no verb of its own goes on with the one before: «из 5 в 7 3000, в 8 2000»."""
    has_target = march.targets or march.factions
    if has_target and not march.origins:
        began_there = lender.parts[:1] == ("origin",) and march.joint != "stop"
        is_likely = began_there or "rest" in march.marks or march.share
        pairs = ((origin, target) for origin in lender.origins for target in march.targets)
        if goes_on or (is_likely and all(_reaches(*pair, march, context) for pair in pairs)):
            march.origins = lender.origins
    elif march.origins and not has_target:
        only_marked = march.parts[-1:] == ("attack",) and march.joint == "and"
        if goes_on or only_marked or march.marks & lender.marks & {"attack", "move"}:
            march.targets = lender.targets
            march.marks |= lender.marks & {"attack"}


def _origins(place: str, march: March, previous: March | None, context: Context) -> Sequence[str]:
    world = context.ledger.world
    if place == CAPITAL:
        return [_seat(context.ledger.faction, context)]
    if place == SEA:
        return [_one_of([sea for sea in sorted(world.board.seas) if context.fresh.get(sea)])]
    if place not in (SAME, THERE):
        return [place]
    if not previous:
        raise misread("form_move")
    if place == SAME:
        return previous.origins
    ends = (*previous.origins, *previous.targets)  # «оттуда» may be either
    fit = _fitting_origins(
        march, [target for target in march.targets if target in world.board.places], context
    )
    return [_one_of([end for end in ends if end in fit] or ends)]


def _targets(place: str, march: March, previous: March | None, context: Context) -> Sequence[str]:
    if place == CAPITAL:
        is_theirs = march.factions and ("purpose" not in march.marks or "attack" in march.marks)
        return [_seat(march.factions[0] if is_theirs else context.ledger.faction, context)]
    if place == SEA:
        seas = context.ledger.world.board.sea_neighbours
        return [_one_of([sea for origin in march.origins for sea in seas[origin]])]
    if place == SAME and not previous:
        raise misread("form_move")
    return previous.targets if place == SAME and previous else [place]


def _seat(faction: str, context: Context) -> str:
    world = context.ledger.world
    seat = land.seat_of(world, faction) if faction in world.factions else None
    return _one_of([seat] if seat else [])


def _one_of(places: Sequence[str]) -> str:
    if len(places) != 1:
        raise misread("ambiguous_which", places=list(places)) if places else misread("form_move")
    return places[0]


def _reaches(origin: str, target: str, march: March, context: Context) -> bool:
    world, board = context.ledger.world, context.ledger.world.board
    if origin not in board.places or target not in board.places:
        return False
    if routes.by_land(board, origin, target):
        return True
    may_sail = target in board.seas or routes.may_land(world, context.ledger.faction, target)
    is_peaceful = march.marks.isdisjoint(("attack", "counterattack"))
    return is_peaceful and may_sail and target in routes.by_sea(board, origin)


def _fitting_origins(march: March, targets: Sequence[str], context: Context) -> list[str]:
    funded = (place for place, fresh in context.fresh.items() if fresh >= (march.amount or 1))
    return land.in_order(p for p in funded if all(_reaches(p, target, march, context) for target in targets))


def _only_target(march: March, context: Context) -> str:
    """«атакую галлов из 6» names it if they have one province in reach."""
    others = {*march.factions} - {context.ledger.faction}
    theirs = [place for faction in others for place in land.provinces_of(context.ledger.world, faction)]
    if "purpose" in march.marks and "attack" not in march.marks:
        theirs = []  # «для защиты от галлов» goes anywhere but to them
    if march.origins:
        fit = [place for place in theirs if all(_reaches(o, place, march, context) for o in march.origins)]
    else:
        fit = [place for place in theirs if _fitting_origins(march, [place], context)]
    if not fit and march.origins:
        raise misread("needs_target", places=list(march.origins))
    return _one_of(land.in_order(fit))


def _only_origin(march: March, above: March | None, context: Context) -> str:
    fit, target = _fitting_origins(march, march.targets, context), march.targets[0]
    goes_on = march.joint == "and" or not march.marks.isdisjoint(("rest", "also"))
    if goes_on and above and above.origins[0] in fit:
        return above.origins[0]
    # «в 7 3000» may only say what stands there, and in «Лигурия атакует» the place is no target.
    has_verb = march.has_verb() or "attack_if_foreign" in march.marks
    is_own = land.owner(context.ledger.world, target) == context.ledger.faction
    is_unsure = (march.parts[:1] == ("target",) and not has_verb) or (is_own and "attack" in march.marks)
    if len(fit) == 1 and not is_unsure:
        return fit[0]
    raise misread("needs_origin", place=target, places=fit) if fit else misread("no_origin", place=target)
