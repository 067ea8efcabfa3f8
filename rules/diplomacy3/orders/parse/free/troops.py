"""Who a clause about troops is for, and where it sends them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.core import numerals
from rules.diplomacy3.model.amounts import total
from rules.diplomacy3.model.orders import CORPS, AnyOrder, Kind
from rules.diplomacy3.model.position import UNATTACHED, Unit
from rules.diplomacy3.orders.parse.free.clause import AMMO, EXCEPT, Goods, Named
from rules.diplomacy3.orders.parse.free.draft import Draft
from rules.diplomacy3.orders.parse.phrases import unique
from rules.diplomacy3.orders.parse.problems import Unreadable
from rules.diplomacy3.orders.parse.prose import Assault, Subject
from rules.diplomacy3.orders.parse.staying import Stay

OF_TROOPS = ("armies", "goods", "places", "_REST", "_ME")  # the parts that any order for troops may have


class Party(NamedTuple):
    """Such as "the infantry from Lille and Nancy". Either half may have been left out."""

    goods: Sequence[Goods]
    places: Sequence[str]

    @property
    def kinds(self) -> list[Kind]:
        return list(dict.fromkeys(Kind(each.kind) for each in self.goods if each.kind in CORPS))

    @property
    def kind(self) -> Kind | None:
        return self.kinds[0] if len(self.kinds) == 1 else None


def exceptions(draft: Draft) -> list[Stay]:
    """Takes them out of the clause. A place that follows an excepted kind belongs to the exception."""
    clause, stays = draft.clause, []
    for goods in (each for each in clause.goods if each.link == EXCEPT):
        if goods.number or goods.kind == AMMO:
            raise Unreadable("corps_not_counted")
        after = (named for named in clause.places if named.link in ("_FROM", "_IN"))
        its = next((named for named in after if named.first == goods.at + 2), None)
        if its:
            clause.places.remove(its)
        stays.append(Stay(None, (Kind(goods.kind),), tuple(its.values) if its else ()))
    stays += [Stay(places=tuple(named.values)) for named in clause.places if named.link == EXCEPT]
    stays += [Stay(None, (Kind.FLEET,), (str(name),)) for link, name in clause.fleets if link == EXCEPT]
    if any(link == EXCEPT for link, _ in (*clause.armies, *clause.navies)):
        raise draft.unwanted("army")
    clause.goods = [each for each in clause.goods if each.link != EXCEPT]
    clause.places = [named for named in clause.places if named.link != EXCEPT]
    clause.fleets = [each for each in clause.fleets if each[0] != EXCEPT]
    return stays


def take(draft: Draft, *links: str) -> list[Named]:
    """Takes the places with these prepositions out of the clause."""
    taken = [named for named in draft.clause.places if named.link in links]
    draft.clause.places = [named for named in draft.clause.places if named.link not in links]
    return taken


def ends(draft: Draft, *, hostile: bool) -> tuple[list[Named], str | None]:
    """Where the troops start, and their target: by prepositions, else by the position or the word order."""
    places, situation = draft.clause.places, draft.situation
    targets = [named for named in places if named.link in ("_TO", "_AGAINST", "_FOR")]
    unsure = [named for named in places if named.link in ("", "_IN", "_ON", "_WITH")]
    origins = [named for named in places if named.link == "_FROM"]
    if len(targets) + len(unsure) + len(origins) < len(places):
        raise draft.unwanted("via")
    if not targets and hostile and situation.units:
        targets = [named for named in unsure if not situation.holds(named.values[0])]
        if targets and not targets[0].link and targets[0].first < draft.clause.verb_at and not origins:
            # In "Prague attacks", it may be the enemy that does.
            if any(not named.link and len(named.values) == 1 for named in unsure[1:]):
                raise Unreadable("not_there", place=targets[0].values[0])
            draft.guess("target")
    elif not targets and unsure:
        late = [named for named in unsure if named.first > draft.clause.verb_at or named.link == "_IN"]
        last = (late or unsure)[-1]
        alone = len(places) == 1 and last.first < draft.clause.verb_at and situation.holds(last.values[0])
        targets = [] if alone and last.link != "_IN" else [last]
    if sum(len(named.values) for named in targets) > 1:
        raise draft.repeated("target")
    origins += [named for named in unsure if named not in targets]
    units_at = {*(each.at for each in draft.clause.goods), *draft.clause.fleets_at}
    for named in origins if not hostile else ():
        # "Goes in Lille ... in Paris" names two targets, unless Lille says which troops these are.
        if named.link == "_IN" and named.first > draft.clause.verb_at and named.first - 2 not in units_at:
            raise draft.repeated("target")
    return sorted(origins, key=lambda named: named.first), targets[0].values[0] if targets else None


def parties(draft: Draft, origins: Sequence[Named]) -> list[Party]:
    """In "the infantry from Lille and the cavalry from Paris" each kind has its own place."""
    clause = draft.clause
    if any(each.kind not in (*CORPS, Kind.HQ) for each in clause.goods):
        raise draft.unwanted("fleet")
    corps = [each for each in clause.goods if each.kind in CORPS]
    early = [each for each in corps if each.at < clause.verb_at]
    late = corps[len(early) :]
    if early and late and late[0].link != "_WITH":
        raise draft.repeated("kind")
    runs = [*_runs(early, origins), *_runs(late, origins)]
    if len(runs) < 2 and len({named.first < clause.verb_at for named in origins}) > 1:
        raise draft.repeated("origin")
    if len(runs) < 2:
        same = (draft.passage.kinds or ()) if "_SAME" in clause.marks and not corps else ()
        goods = corps or [Goods("", kind, "", 0) for kind in same]
        return [Party(goods, [place for named in origins for place in named.values])]
    # As in "from Lille the infantry, from Paris the cavalry".
    leads = bool(origins) and origins[0].first < runs[0][0].at
    bounds = [-1, *(run[-1].at for run in runs)] if leads else [*(run[0].at for run in runs), 10**6]
    if leads and origins[-1].first > bounds[-1]:
        raise draft.repeated("origin")
    return [
        Party(run, [place for named in origins if low < named.first < high for place in named.values])
        for run, low, high in zip(runs, bounds, bounds[1:], strict=False)
    ]


def _runs(corps: Sequence[Goods], origins: Sequence[Named]) -> Iterator[list[Goods]]:
    """Kinds with no place between them."""
    run: list[Goods] = []
    for goods in corps:
        if run and any(run[-1].at < named.first < goods.at for named in origins):
            yield run
            run = []
        run.append(goods)
    if run:
        yield run


def present(draft: Draft, party: Party) -> list[Unit]:
    """Its units. It may name no place where it has none."""
    army, situation = draft.army(), draft.situation
    units = situation.troops(army, party.kinds, party.places)
    for place in party.places if situation.units else ():
        if all(unit.place != place for unit in units):
            elsewhere = situation.troops(None, party.kinds, [place])
            if not elsewhere or draft.clause.armies:
                raise Unreadable("not_there", place=place)
            draft.guess("army")
            units += elsewhere
    return units


def check_counts(party: Party, units: Sequence[Unit]) -> None:
    """Corps of a kind in a province act together, so a number may only say how many they are."""
    for goods in (each for each in party.goods if each.number):
        actual = total(unit.corps for unit in units if unit.kind == goods.kind)
        if not units:
            raise Unreadable("corps_not_counted")
        if round(actual) != round(numerals.positive(goods.number)):
            raise Unreadable("corps_miscounted", kind=goods.kind, corps=round(actual), said=goods.number)


def is_garrison(draft: Draft, party: Party) -> bool:
    """It says so, or only a garrison can be meant."""
    situation = draft.situation
    if "_GARRISON" in draft.clause.marks:
        return True
    if not (party.places and situation.troops(UNATTACHED, party.kinds, party.places)):
        return False
    return not situation.troops(None, party.kinds, party.places)


def by_army(draft: Draft, party: Party, units: Sequence[Unit]) -> list[tuple[int, tuple[str, ...]]]:
    if not units:
        return [(draft.only_army(), unique(party.places))]
    armies = sorted({unit.army for unit in units})
    share_a_place = len({unit.place for unit in units}) < len({(unit.place, unit.army) for unit in units})
    if share_a_place and draft.clause.marks.isdisjoint(("_ALL", "_REST")):
        raise Unreadable("no_subject")
    order = party.places or sorted(unit.place for unit in units)
    return [
        (army, unique(at for at in order if any((u.army, u.place) == (army, at) for u in units)))
        for army in armies
    ]


def give(draft: Draft, orders: Sequence[AnyOrder], party: Party) -> None:
    passage, last = draft.passage, orders[-1]
    draft.give(orders)
    passage.kinds = tuple(party.kinds)
    if "_REST" in draft.clause.marks:
        passage.rest = (*passage.rest, *orders)
    named = Subject.army(army) if draft.clause.armies and (army := draft.army()) else passage.subject
    named = named if named.unit == "army" else Subject()
    passage.subject = named.but(attack=last if isinstance(last, Assault) else named.attack, deploying=False)
