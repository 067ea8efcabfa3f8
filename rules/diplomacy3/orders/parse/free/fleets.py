"""The orders of fleets and navies, from a clause."""

from itertools import pairwise

from rules.core import numerals
from rules.diplomacy3.model.orders import FleetName, Kind
from rules.diplomacy3.model.position import UNATTACHED, Unit
from rules.diplomacy3.orders.parse.assemble import command
from rules.diplomacy3.orders.parse.free.draft import Draft
from rules.diplomacy3.orders.parse.free.troops import ends
from rules.diplomacy3.orders.parse.phrases import Fields, unique
from rules.diplomacy3.orders.parse.prose import Subject


def is_at_sea(draft: Draft) -> bool:
    """It names ships; or it names no troops, and only ships can do it."""
    clause, kinds = draft.clause, draft.clause.kinds()
    if clause.fleets or clause.navies or Kind.FLEET in kinds or Kind.COMMAND in kinds:
        return True
    if kinds or clause.armies or not clause.marks.isdisjoint(("_GARRISON", "_TROOPS")):
        return False
    places = [place for named in clause.places if named.link != "_VIA" for place in named.values]
    if clause.verb == "bombard" or (
        clause.verb != "defend" and not draft.situation.board.seas.isdisjoint(places)
    ):
        return True
    goes_on = draft.passage.subject.unit in ("fleet", "navy") and "_REST" not in clause.marks
    return goes_on and len(places) < 2 and clause.verb in ("move", "head_for", "replenish")


def sail(draft: Draft) -> None:
    clause = draft.clause
    clause.only("fleets", "navies", "goods", "places", "nations", "number", "which", "money", "_REST", "_ME")
    verb = "move" if clause.verb == "head_for" else clause.verb
    origins, target = (clause.places, None) if verb == "replenish" else ends(draft, hostile=False)
    fields: Fields = {}
    if verb != "replenish":
        fields["target"] = target = target or (draft.passage.target if verb in ("bombard", "support") else "")
        if not target:
            raise draft.missing("target")
        if verb in ("attack", "support") and target not in draft.situation.board.seas:
            draft.guess("verb")
            verb = "bombard"
    elif "number" in clause.figures:
        fields["points"] = numerals.positive(clause.figures.pop("number"))
    elif "money" in clause.figures:
        raise draft.missing("number")
    foes = [
        (named, nation) for named in clause.nations for nation in named.values if nation != draft.situation.me
    ]
    if any(named.first < clause.verb_at and not named.link for named, _ in foes):
        raise draft.unwanted("nation")
    if foes:
        fields["foes"] = unique(nation for _, nation in foes)
    starts = [place for named in origins for place in named.values]
    for unit, name in _ships(draft, starts, verb):
        draft.give(command(verb, unit, name | fields))
        draft.passage.subject = Subject(unit, {unit: name[unit]})
    if len(clause.fleets) + len(clause.navies) > 1:
        draft.passage.subject = Subject()


def _ships(draft: Draft, starts: list[str], verb: str) -> list[tuple[str, Fields]]:
    clause, kinds = draft.clause, set(draft.clause.kinds())
    if kinds - {Kind.FLEET, Kind.COMMAND, Kind.HQ} or len(kinds) < len({each.kind for each in clause.goods}):
        raise draft.unwanted("kind")
    navies = [navy for _, navy in clause.navies]
    if kinds - {Kind.FLEET}:
        if clause.fleets or any(each.link != "_ON" for each in clause.goods if each.kind == Kind.FLEET):
            raise draft.unwanted("hq")
        commands = navies or [unit.army for unit in draft.situation.of_kind(Kind.COMMAND)]
        return [("navy", {"navy": draft.one(commands, "navy"), "kind": Kind.HQ})]
    if clause.fleets:
        clause.only("fleets", "goods", "places", "nations", "money", "_ME")
        check_listed(draft)
        where = {"where": tuple(starts)} if starts else {}
        return [("fleet", {"fleet": name, **where}) for _, name in clause.fleets]
    subject = draft.passage.subject
    if not (navies or kinds or starts) and subject.unit in ("fleet", "navy") and "_REST" not in clause.marks:
        return [(subject.unit, dict(subject.name))]
    if navies and not starts and not draft.situation.units:
        clause.only("navies", "places", "nations")
        return [("navy", {"navy": navy}) for navy in navies]
    return _unnamed(draft, navies, starts, verb)


def _unnamed(draft: Draft, navies: list[int], starts: list[str], verb: str) -> list[tuple[str, Fields]]:
    """Such as "the ships from Brest", or "all three"."""
    clause, everyone = draft.clause, draft.situation.of_kind(Kind.FLEET)
    fleets = [u for u in everyone if u.army in (navies or [u.army]) and u.place in (starts or [u.place])]
    if which := clause.figures.get("which"):
        fleets = [unit for unit in fleets if unit.number == numerals.count(which)]
    if not starts and not navies:
        fleets = [unit for unit in fleets if unit.army != UNATTACHED] or fleets
    counts = [
        *(each.number for each in clause.goods if each.number),
        *filter(None, [clause.figures.get("number")]),
    ]
    taken = sum(hasattr(order, "fleet") for order in draft.passage.orders) if "_REST" in clause.marks else 0
    if not fleets or any(numerals.count(count) != len(fleets) - taken for count in counts):
        raise draft.missing("fleet")
    meant = sorted({unit.army for unit in fleets})
    if len(meant) > 1 and not (navies or starts or counts or clause.marks & {"_ALL", "_REST"}):
        raise draft.missing("navy")
    if len(fleets) > 1 and not (navies or clause.goods or clause.marks & {"_ALL", "_REST"}):
        draft.guess("fleet")
    whole = len(fleets) == sum(unit.army in meant for unit in everyone) and UNATTACHED not in meant
    if whole and verb != "replenish" and (len(fleets) > 1 or navies):
        return [("navy", {"navy": navy}) for navy in meant]
    return [("fleet", {"fleet": name_of(unit)}) for unit in fleets]


def check_listed(draft: Draft) -> None:
    """Fleets that share an order are named side by side."""
    pairs = list(pairwise(draft.clause.fleets_at))
    parted = any(one < named.first < other for one, other in pairs for named in draft.clause.places)
    if parted or any(other - one > 2 for one, other in pairs):
        raise draft.repeated("fleet")


def name_of(fleet: Unit) -> FleetName:
    return FleetName(fleet.army, fleet.number)
