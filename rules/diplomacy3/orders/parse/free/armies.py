"""The orders that send troops somewhere, from a clause."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf

from rules.core import numerals
from rules.diplomacy3.model import orders as o
from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.orders import CORPS, Kind
from rules.diplomacy3.model.position import UNATTACHED, Unit
from rules.diplomacy3.orders.parse.assemble import command
from rules.diplomacy3.orders.parse.free.clause import Named
from rules.diplomacy3.orders.parse.free.draft import Draft
from rules.diplomacy3.orders.parse.free.troops import (
    OF_TROOPS,
    Party,
    by_army,
    check_counts,
    ends,
    give,
    is_garrison,
    parties,
    present,
    take,
)
from rules.diplomacy3.orders.parse.phrases import Fields, unique
from rules.diplomacy3.orders.parse.problems import Unreadable

_HOSTILE = ("attack", "support", "land")


def set_out(draft: Draft) -> None:
    """An attack, a support, a move, a transport or a landing."""
    clause = draft.clause
    clause.only(*OF_TROOPS, "nations", "money", "number", "_SPREAD", "_ADVANCE", "_BY_RAIL", "_GARRISON")
    if clause.verb == "support":
        _drop_supported(draft)
    _check_kinds(draft)
    via = unique(place for named in _route(draft) for place in named.values)
    origins, target = ends(draft, hostile=clause.verb in _HOSTILE)
    target = target or _unsaid_target(draft)
    verb = clause.verb = _verb_for(draft, target)
    fields: Fields = {"target": target} | ({"via": via} if via else {}) | _nations(draft, target)
    if "_SPREAD" in clause.marks:
        fields["spread"] = True
    with_hq = Kind.HQ in clause.kinds()
    for party in parties(draft, origins):
        if "number" in clause.figures and (with_hq or is_garrison(draft, party)):
            raise draft.unwanted("number")
        if with_hq and not party.goods and _hq_alone(draft):
            _hq(draft, verb, party, fields)
        elif verb in ("move", "transport") and is_garrison(draft, party):
            _garrison(draft, verb, party, target)
        else:
            _army(draft, verb, party, fields, with_hq)


def _check_kinds(draft: Draft) -> None:
    """Kinds on either side of a target belong to two orders, and one that trails may be meant to stay."""
    clause = draft.clause
    corps = [each.at for each in clause.goods if each.kind in CORPS]
    if corps and any(named.link == "_TO" and corps[0] < named.first < corps[-1] for named in clause.places):
        raise draft.repeated("kind")
    last = max((named.first for named in clause.places if named.first > clause.verb_at), default=inf)
    trails = any(not each.link and each.at > last for each in clause.goods)
    if trails and clause.marks.isdisjoint(("_ONLY", "_FOLLOW")):
        draft.guess("kind")


def _drop_supported(draft: Draft) -> None:
    """In "Nancy supports the infantry from Lille", only what stands before the verb is given an order."""
    clause, situation = draft.clause, draft.situation
    places = [named for named in clause.places if named.first < clause.verb_at]
    if places or any(each.at < clause.verb_at for each in clause.goods):
        others = [each for each in clause.goods if each.at > clause.verb_at and each.link != "_WITH"]
        clause.goods = [each for each in clause.goods if each not in others]
        start = clause.verb_at if places else others[0].at if others else inf
        kept = [n for n in clause.places if n.first < start or not situation.holds(n.values[0])]
        if kept != clause.places and all(situation.holds(named.values[0]) for named in kept):
            draft.guess("target")
        clause.places = kept
    elif any(each.link != "_WITH" for each in clause.goods):
        draft.guess("kind")
    if len(clause.armies) > 1:
        clause.armies = clause.armies[:1]
    elif clause.armies and clause.armies[0][0] == "_ON":
        draft.guess("army")


def _route(draft: Draft) -> list[Named]:
    """Also the middle of "Berlin - Hanover - Cologne"."""
    places, neighbours = draft.clause.places, draft.situation.board.neighbours
    is_chain = all(
        other.link in ("", "_TO") and len(one.values) == 1 and other.values[0] in neighbours[one.values[0]]
        for one, other in pairwise(places)
    )
    if len(places) < 3 or not is_chain or draft.clause.verb in _HOSTILE:
        return take(draft, "_VIA")
    draft.clause.places = [places[0], places[-1]]
    draft.guess("via")
    return places[1:-1]


def _unsaid_target(draft: Draft) -> str:
    clause, situation = draft.clause, draft.situation
    if clause.verb != "support" and any(
        n.first > clause.verb_at and n.link != "_FROM" for n in clause.places
    ):
        raise draft.missing("target")  # it was named, but is the writer's own
    if clause.nations and clause.verb == "attack":
        starts = [place for named in clause.places for place in named.values]
        near = situation.troops(draft.army(), [k for k in clause.kinds() if k in CORPS], starts)
        borders = {other for unit in near for other in situation.board.land_neighbours[unit.place]}
        draft.guess("target")
        return draft.one(
            [at for at in borders if situation.owner(at) == clause.nations[0].values[0]], "target"
        )
    if (
        not (draft.passage.target and (clause.says_verb or "_FOLLOW" in clause.marks))
        or clause.verb not in _HOSTILE
    ):
        raise draft.missing("target")
    if clause.verb != "support":
        draft.guess("target")
    return draft.passage.target


def _verb_for(draft: Draft, target: str) -> str:
    verb, hostile = draft.clause.verb, draft.situation.is_hostile(target)
    if "_BY_RAIL" in draft.clause.marks:
        if verb in ("attack", "support") or (hostile and verb != "land"):
            draft.guess("verb")
        return "land" if verb in _HOSTILE or hostile else "transport"
    if verb == "transport" and hostile:
        draft.guess("verb")
        return "land"
    if verb == "head_for" and not draft.situation.view:
        raise draft.missing("verb")
    if verb == "move" and hostile:
        draft.guess("verb")  # a move there would be an attack without its bonus
    return ("attack" if hostile else "move") if verb in ("head_for", "move") else verb


def _nations(draft: Draft, target: str) -> Fields:
    """A nation may be the writer's own, the target's owner, or the one that is supported."""
    clause, situation = draft.clause, draft.situation
    fields: Fields = {}
    for named in clause.nations:
        for nation in named.values:
            if nation == situation.owner(target) and named.first < clause.verb_at and not named.link:
                draft.guess("verb")
            if nation in (situation.me, situation.owner(target)):
                continue
            if clause.verb != "support" or fields or (named.first < clause.verb_at and not named.link):
                raise draft.unwanted("nation")
            fields["nation"] = nation
    return fields


def _hq_alone(draft: Draft) -> bool:
    clause = draft.clause
    escorts = any(each.link == "_WITH" for each in clause.goods)
    return not escorts and clause.marks.isdisjoint(("_TROOPS", "_ALL", "_REST"))


def _hq(draft: Draft, verb: str, party: Party, fields: Fields) -> None:
    hqs = [hq for hq in draft.situation.of_kind(Kind.HQ) if hq.place in (party.places or [hq.place])]
    army = draft.army() or draft.one([hq.army for hq in hqs], "army")
    where = party.places or [hq.place for hq in hqs if hq.army == army]
    if (
        not draft.clause.armies
        and draft.passage.subject.unit in ("fleet", "navy")
        and draft.situation.board.is_port(fields["target"])
    ):
        draft.guess("army")  # or the navy's command
    start = {"where": tuple(where)} if where and (party.places or verb != "move") else {}
    draft.give(command(verb, "army", {"army": army, "kind": Kind.HQ, **fields, **start}))


def _garrison(draft: Draft, verb: str, party: Party, target: str) -> None:
    units = draft.situation.troops(UNATTACHED, party.kinds, party.places)
    origin = draft.one(party.places or [unit.place for unit in units if unit.place != target], "origin")
    corps = {unit.kind: unit.corps for unit in units if unit.place == origin}
    corps |= {Kind(each.kind): numerals.positive(each.number) for each in party.goods if each.number}
    if not corps:
        raise draft.missing("corps")
    if Kind.HQ in draft.clause.kinds():
        raise draft.unwanted("hq")
    joining = {"joining": draft.army()} if draft.clause.armies else {}
    for kind, count in corps.items():
        fields = {"corps": count, "kind": kind, "origin": origin, "target": target}
        draft.give(command(verb, "garrison", fields | joining))


def _army(draft: Draft, verb: str, party: Party, fields: Fields, with_hq: bool) -> None:
    if "_GARRISON" in draft.clause.marks:
        raise draft.unwanted("garrison")
    units = present(draft, party)
    if not party.places:
        units = _starting(draft, verb, units, fields["target"], party)
    check_counts(party, units)
    if number := draft.clause.figures.get("number"):  # "both corps from Dresden"
        is_all = units and round(total(unit.corps for unit in units)) == numerals.positive(number)
        if not (is_all and "_TROOPS" in draft.clause.marks):
            raise Unreadable("corps_not_counted")
    hqs = {hq.army: hq.place for hq in draft.situation.of_kind(Kind.HQ)}
    for army, places in by_army(draft, party, units):
        said = {"army": army, "where": places, **fields} | ({"kind": party.kind} if party.kind else {})
        orders = command(verb, "army", said)
        for index, order in enumerate(orders if with_hq else ()):
            if not isinstance(order, o.Attack | o.Journey):
                raise draft.unwanted("hq")
            starts = order.origins if isinstance(order, o.Attack) else (order.origin,)
            lone = len(orders) == 1 and len(draft.clause.places) < 3
            orders[index] = order.but(with_hq=lone or hqs.get(army) in starts)
        give(draft, orders, party)


def _starting(draft: Draft, verb: str, units: Sequence[Unit], target: str, party: Party) -> list[Unit]:
    """The troops that can be meant by a clause that does not say where they are."""
    board, marks = draft.situation.board, draft.clause.marks
    if not units:
        raise draft.missing("origin")
    away = [unit for unit in units if unit.place != target]
    if verb in ("attack", "support"):
        able = [unit for unit in away if target in board.land_neighbours[unit.place]]
    elif verb == "move" and len({unit.place for unit in away}) > 1:
        able = [
            u
            for u in away
            if board.steps_from(target).get(u.place, 99) <= draft.situation.rules.units[u.kind].moves
        ]
    else:
        able = [unit for unit in away if verb != "land" or board.is_port(unit.place)]
    places, everyone = sorted({unit.place for unit in able}), not marks.isdisjoint(("_ALL", "_REST"))
    if not places or (len(places) > 1 and not everyone and verb not in ("attack", "support")):
        code = "origin_unclear" if places else "origin_too_far"
        found = places or sorted({unit.place for unit in units})
        raise Unreadable(code, order=f"order_{verb}", target=target, places=found[:8])
    # After another order in the line, a bare verb may go on about the same troops.
    runs_on = draft.passage.kinds is not None and not party.goods and not draft.clause.armies
    if not everyone and (len(places) > 1 or runs_on):
        draft.guess("origin")
    if len(places) > 1 and (verb == "support" or everyone):
        marks.add("_REST")
    return able
