"""What troops do where they stand, from a clause: they defend, replenish or merely stay."""

from collections.abc import Sequence

from rules.core import numerals
from rules.diplomacy3.model.orders import CORPS, Kind
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.orders.parse.assemble import command
from rules.diplomacy3.orders.parse.free.clause import Named
from rules.diplomacy3.orders.parse.free.draft import Draft
from rules.diplomacy3.orders.parse.free.fleets import check_listed
from rules.diplomacy3.orders.parse.free.troops import (
    OF_TROOPS,
    Party,
    by_army,
    check_counts,
    give,
    is_garrison,
    parties,
    present,
)
from rules.diplomacy3.orders.parse.phrases import Fields, unique
from rules.diplomacy3.orders.parse.problems import Unreadable
from rules.diplomacy3.orders.parse.staying import Stay


def defend(draft: Draft) -> None:
    clause, situation = draft.clause, draft.situation
    if clause.figures == {"number": "360"}:
        clause.figures, clause.marks = {}, {*clause.marks, "_ALL_ROUND"}
    clause.only(*OF_TROOPS, "nations", "_ALL_ROUND", "_GARRISON")
    held = _held(draft)
    faced = [named for named in clause.places if named not in held]
    directions = unique(place for named in faced for place in named.values)
    foes = {nation for named in clause.nations for nation in named.values} - {situation.me}
    if len(faced) > 1 and any(map(situation.holds, directions)):
        raise draft.repeated("against")
    if "_ALL_ROUND" in clause.marks and (directions or foes):
        raise draft.repeated("against")
    if any(named.first < clause.verb_at and not named.link for named in clause.nations if foes):
        raise draft.unwanted("nation")
    if not (directions or foes or "_ALL_ROUND" in clause.marks):
        draft.guess("against")
    for party in parties(draft, held):
        for army, places in _defenders(draft, party, directions):
            for place in places:
                near = (at for at in situation.board.neighbours[place] if situation.owner(at) in foes)
                against = directions or tuple(near)
                if foes and not against:
                    raise draft.missing("against")
                _defence(draft, party, army, place, against)


def _held(draft: Draft) -> list[Named]:
    """The places that are defended, as against the directions."""
    named = [each for each in draft.clause.places if each.link not in ("_AGAINST", "_TO")]
    if not draft.situation.units:
        return [each for each in named if each is named[0] or not each.link]
    first = [each for each in named[:1] if not each.link]
    return [
        each
        for each in named
        if each in first or any(unit.place == each.values[0] for unit in draft.situation.units)
    ]


def _defenders(draft: Draft, party: Party, directions: Sequence[str]) -> list[tuple[int, tuple[str, ...]]]:
    situation, marks = draft.situation, draft.clause.marks
    if is_garrison(draft, party):
        places = party.places or [draft.one([unit.place for unit in situation.troops(UNATTACHED)], "place")]
        return [(UNATTACHED, tuple(places))]
    units = present(draft, party)
    if not party.places:
        units = [unit for unit in units if set(directions) <= set(situation.board.neighbours[unit.place])]
        if not units or not (
            party.goods or directions or marks or draft.clause.armies or draft.clause.nations
        ):
            raise draft.missing("place")
        if len({unit.place for unit in units}) > 1:
            if marks.isdisjoint(("_ALL", "_REST")):
                draft.guess("place")
            marks.add("_REST")
        elif draft.passage.kinds is not None and not party.goods and "_REST" not in marks:
            draft.guess("place")
    check_counts(party, units)
    return by_army(draft, party, units)


def _defence(draft: Draft, party: Party, army: int, place: str, against: tuple[str, ...]) -> None:
    fields: Fields = {"place": place, "against": against}
    if army == UNATTACHED:
        draft.give(
            command(
                "defend", "garrison", fields | {"against": against or draft.situation.board.neighbours[place]}
            )
        )
    else:
        give(draft, command("defend", "army", fields | {"army": army, "kind": party.kind}), party)


def replenish(draft: Draft) -> None:
    clause, situation = draft.clause, draft.situation
    clause.only("armies", "goods", "places", "number", "money", "_GARRISON", "_ME")
    points = {"points": numerals.positive(clause.figures["number"])} if "number" in clause.figures else {}
    if ("money" in clause.figures and not points) or any(each.number for each in clause.goods):
        raise draft.missing("number")
    party = Party(clause.goods, [place for named in clause.places for place in named.values])
    garrison = is_garrison(draft, party)
    units = situation.troops(UNATTACHED, party.kinds, party.places) if garrison else present(draft, party)
    kinds = clause.kinds() or sorted(
        {unit.kind for unit in units if unit.strength < unit.full(draft.situation.rules)}
    )
    if not kinds or (points and len(kinds) > 1):
        raise draft.missing("kind")
    where = {"where": unique(party.places)} if party.places else {}
    if garrison:
        where = where or {"where": unique(unit.place for unit in units)}
    who = {} if garrison else {"army": draft.army() or draft.one([unit.army for unit in units], "army")}
    for kind in kinds:
        draft.give(
            command("replenish", "garrison" if garrison else "army", {**who, "kind": kind, **where, **points})
        )


def stay(draft: Draft) -> None:
    """No order, but these units are left out of the orders that do not name them."""
    clause = draft.clause
    clause.only(*OF_TROOPS, "fleets", "navies", "_NOT", "_GARRISON")
    if any(named.link not in ("", "_IN", "_FROM", "_ON") for named in clause.places):
        raise draft.unwanted("target")
    if not clause.marks.isdisjoint(("_REST", "_GARRISON")):
        draft.passage.stays = (*draft.passage.stays, Stay(UNATTACHED))
        return
    check_listed(draft)
    army = draft.army() if clause.armies else None
    stays = [Stay(None, (Kind.FLEET,), (str(name),)) for _, name in clause.fleets]
    stays += [Stay(navy, (Kind.FLEET,)) for _, navy in clause.navies]
    kinds = {*clause.kinds(), *([Kind.FLEET] if stays else [])}
    held = {unit.place for unit in draft.situation.units if unit.kind in (kinds or CORPS)}
    if strange := [at for named in clause.places for at in named.values if held and at not in held]:
        raise Unreadable("not_there", place=strange[0])
    stays += [Stay(army, (kind,)) for kind in clause.kinds() if kind not in CORPS]
    clause.goods = [each for each in clause.goods if each.kind in CORPS]
    if clause.goods or not stays:
        for party in parties(draft, clause.places):
            if not (party.goods or party.places or army or "_ALL" in clause.marks):
                raise Unreadable("no_subject")
            check_counts(party, present(draft, party))
            stays.append(Stay(army, tuple(party.kinds), tuple(party.places)))
    draft.passage.stays = (*draft.passage.stays, *stays)
