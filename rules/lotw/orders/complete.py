"""The last step: from drafts to orders, with what the position and the orders above make obvious."""

from collections.abc import Iterator, Sequence

from rules.core.misread import misread
from rules.lotw.model import land, orders
from rules.lotw.model.sums import Ledger
from rules.lotw.orders.context import Context
from rules.lotw.orders.drafts import Dealing, Draft, Kept, March
from rules.lotw.orders.march_places import with_places
from rules.lotw.orders.march_sums import amounts, check_left
from rules.lotw.orders.phrases import CAPITAL


def completed(drafts: Sequence[Draft], context: Context) -> list[orders.AnyOrder]:
    """The orders of one line. Whether they are legal is checked later."""
    context.fresh = dict(context.ledger.fresh)
    found: list[orders.AnyOrder] = []
    marches: list[March] = []
    for draft in drafts:
        if isinstance(draft, March):
            marches.append(with_places(draft, marches[-1] if marches else None, context))
            found += _marches(marches[-1], context, is_last=draft is drafts[-1])
        elif isinstance(draft, Kept):
            _check_kept(draft, marches, context)
        elif draft.verb in ("", "allow", "forbid"):
            found += _permissions(draft, context)
        else:
            found += _dealing(draft, context.ledger)
    return _with_shared_attacks(found, marches) if len(marches) > 1 else found


def _marches(march: March, context: Context, is_last: bool) -> Iterator[orders.AnyOrder]:
    for origin, amount in amounts(march, context).items():
        for target in march.targets:
            _check_owner(march, target, context.ledger)
            if "counterattack" in march.marks:
                yield orders.Counterattack(origin=origin, target=target, amount=amount)
                continue
            attack = _is_attack(march, target, context.ledger, is_last)
            context.fresh[origin] = context.fresh.get(origin, 0) - amount
            yield orders.Move(origin=origin, target=target, amount=amount, attack=attack)
        if march.keep is not None:
            check_left(origin, march.keep, context)


def _check_owner(march: March, target: str, ledger: Ledger) -> None:
    """«атакую галлов в 12» has a slip in it, and «Галлы атакуют 5» is not the writer's order."""
    for faction in march.factions if "purpose" not in march.marks or "attack" in march.marks else ():
        if faction not in (ledger.faction, land.owner(ledger.world, target)):
            raise misread("not_theirs", faction=faction, place=target)


def _is_attack(march: March, target: str, ledger: Ledger, is_last: bool) -> bool:
    world = ledger.world
    if "attack" not in march.marks:
        in_list = "attack_if_foreign" in march.marks and "peace" not in march.marks
        return in_list and land.is_trespasser(world, ledger.faction, target)
    # On a move at home, the mark more likely belongs to the order after it.
    if "peace" in march.marks or (not is_last and land.owner(world, target) == ledger.faction):
        raise misread("ambiguous_attack", place=target)
    return True


def _with_shared_attacks(found: Sequence[orders.AnyOrder], marches: Sequence[March]) -> list[orders.AnyOrder]:
    """One mark serves all of a line's moves into that province."""
    attacked = {order.target for order in found if isinstance(order, orders.Move) and order.attack}
    attacked -= {target for march in marches if "peace" in march.marks for target in march.targets}
    return [o.but(attack=True) if isinstance(o, orders.Move) and o.target in attacked else o for o in found]


def _check_kept(kept: Kept, marches: Sequence[March], context: Context) -> None:
    moved = [place for place in kept.places if any(place in march.origins for march in marches)]
    for place in moved:
        if kept.keep is None:
            raise misread("denied")  # «из 5 и 6 в 7 по 3000, 6 стоит»
        check_left(place, kept.keep, context)


def _permissions(draft: Dealing, context: Context) -> Iterator[orders.AnyOrder]:
    world, own = context.ledger.world, context.ledger.faction
    verb = draft.verb or _borrowed_verb(draft, context)
    if draft.speaker not in ("", own) or (not draft.speaker and draft.marks & {"allows", "forbids"}):
        raise misread("form_allow")
    if not verb:
        if draft.factions == (own,) and not draft.marks - {"faction", "place", "dash"}:
            return  # the sender's name
        raise (
            misread("needs_verb", factions=list(draft.factions)) if draft.factions else misread("form_allow")
        )
    factions = draft.factions
    if not factions and draft.marks & {"share", "rest"}:
        # To forbid everyone is to withdraw the permissions that stand.
        everyone = land.played(world) if verb == "allow" else sorted(world.factions[own].allows)
        factions = tuple(id_ for id_ in everyone if id_ not in (own, *draft.spared, *context.named))
        allowed = world.factions[own].allows
        for faction in draft.spared:
            if (faction in allowed) == (verb == "allow"):
                yield orders.Forbid(faction=faction) if verb == "allow" else orders.Allow(faction=faction)
    elif not factions or draft.spared:
        raise misread(f"form_{verb}")
    if draft.places:
        raise misread("permission_is_whole", places=[p for p in draft.places if p in world.board.places])
    for faction in factions[factions[0] == own and len(factions) > 1 :] if factions else ():
        yield orders.Allow(faction=faction) if verb == "allow" else orders.Forbid(faction=faction)


def _borrowed_verb(draft: Dealing, context: Context) -> str:
    """Of a faction alone on its line: under «Разрешаю проход:», or as «Карфагену нет» and «Сенату тоже»."""
    last = context.last[-1] if context.last else None
    under_label = isinstance(context.label, Dealing)
    if "not" in draft.marks:
        return "forbid" if under_label or isinstance(last, orders.Allow | orders.Forbid) else ""
    if isinstance(context.label, Dealing):
        return context.label.verb
    if "also" in draft.marks and isinstance(last, orders.Allow):
        return "allow"
    return "forbid" if "also" in draft.marks and isinstance(last, orders.Forbid) else ""


def _dealing(draft: Dealing, ledger: Ledger) -> Iterator[orders.AnyOrder]:
    world, own = ledger.world, ledger.faction
    seat = land.seat_of(world, own) if own in world.factions else None
    places = [seat or "" if place == CAPITAL else place for place in draft.places]
    others = [faction for faction in draft.factions if faction != own]
    if any(place not in world.board.places for place in places):
        raise misread(f"form_{draft.verb}")
    match draft.verb, places, others or draft.factions:
        case "plague", _, _ if not others:
            yield orders.Plague()
        case "no_counterattack", _, _:
            yield orders.NoCounterattack()
        case "protest", [_, *_], _:
            yield from (orders.Protest(place=place) for place in places)
        case "capital", [place], _ if not others:
            yield orders.Capital(place=place)
        case "give", [place], [faction]:
            yield orders.Give(place=place, faction=faction)
        case "give", [place], []:
            raise misread("needs_receiver", place=place)
        case "give" | "swap", [place, wanted], [] | [_] if (
            draft.verb == "swap" or land.owner(world, wanted) != own
        ):
            yield _swap(ledger, place, wanted, (*others, *draft.factions))
        case _:
            raise misread(f"form_{draft.verb}")


def _swap(ledger: Ledger, place: str, wanted: str, factions: Sequence[str]) -> orders.Swap:
    """The owners show which province is given, and who the partner is."""
    if land.owner(ledger.world, wanted) == ledger.faction != land.owner(ledger.world, place):
        place, wanted = wanted, place
    partner = factions[0] if factions else land.owner(ledger.world, wanted)
    if not partner:
        raise misread("form_swap")
    return orders.Swap(place=place, wanted=wanted, faction=partner)
