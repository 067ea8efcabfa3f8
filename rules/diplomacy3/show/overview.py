"""One nation's money and forces, in tables narrow enough for a side panel."""

from collections.abc import Iterator, Sequence
from decimal import Decimal

from rules.core.document import Block, Bullets, Cell, Document, Figures, Paragraph, Table
from rules.core.words import Words
from rules.diplomacy3.model import ground, incidents, prices
from rules.diplomacy3.model.orders import Branch, Kind
from rules.diplomacy3.model.points import strengths
from rules.diplomacy3.model.position import UNATTACHED, Loan, Unit
from rules.diplomacy3.model.units import UNITS
from rules.diplomacy3.model.view import Dossier, View
from rules.diplomacy3.orders.unit_names import unit_name


def overview(view: View, nation: str, words: Words) -> Document:
    if view.factions[nation].annexed:
        return (Paragraph(words("This nation has been annexed."), "D9.1"),)
    if not view.factions[nation].alive:
        return (Paragraph(words("This nation is defeated, and awaits its victor's terms."), "D9.1"),)
    units, dossier = view.units_of(nation), view.dossiers.get(nation)
    tables = [
        *([_services(dossier, units, words)] if dossier else []),
        *_armies(units, words),
        _troops(
            "garrisons", words("Garrisons"), [u for u in units if u.is_troops and u.army == UNATTACHED], words
        ),
        _fleets(units, words),
        *([_building(dossier, words)] if dossier else []),
        _loans(view, nation, words),
    ]
    notes = tuple(_notes(view, nation, words))
    blocks: list[Block] = [_figures(view, nation, words), *(table for table in tables if table.rows)]
    return (*blocks, Bullets(notes)) if notes else tuple(blocks)


def _figures(view: View, nation: str, words: Words) -> Figures:
    own, places = view.factions[nation], ground.holdings(view)[nation]
    return Figures(
        (
            (words("Treasury"), own.treasury),
            (words("Income"), incidents.income(view, nation, places)),
            (words("Upkeep"), prices.upkeep(view.units_of(nation), view.house_rules)),
            (words("Ammunition"), own.ammo),
            (words("Provinces"), len(places)),
            (words("Strength"), round(strengths(view.units_of(nation))[nation])),
        )
    )


def _services(dossier: Dossier, units: Sequence[Unit], words: Words) -> Table:
    rows: list[tuple[Cell, ...]] = []
    for branch, name in ((Branch.LAND, words("Land")), (Branch.NAVAL, words("Naval"))):
        if any(UNITS[unit.kind].branch is branch for unit in units):
            service = dossier.service(branch)
            mood = words("{mood:cause}", mood=service.mood)
            morale = mood if service.morale is None else f"{mood} ({words.number(service.morale)})"
            rows.append((name, service.experience, morale, service.training))
    columns = (words("Forces"), words("Experience"), words("Morale"), words("Training"))
    return Table("services", columns, tuple(rows), words("Effectiveness (secret)"))


def _armies(units: Sequence[Unit], words: Words) -> Iterator[Table]:
    for hq in (unit for unit in units if unit.kind is Kind.HQ):
        troops = [unit for unit in units if unit.is_troops and unit.army == hq.army]
        table = _troops(f"army-{hq.army}", words("Army {army}", army=hq.army), troops, words)
        yield table.but(rows=((words.mention_place(hq.place), words("HQ"), "", hq.strength), *table.rows))


def _troops(id_: str, caption: str, troops: Sequence[Unit], words: Words) -> Table:
    rows = tuple(
        (words.mention_place(unit.place), _kind(unit, words), unit.corps, _whole(unit.strength))
        for unit in troops
    )
    return Table(id_, (words("Province"), words("Unit"), words("Corps"), words("Strength")), rows, caption)


def _kind(unit: Unit, words: Words) -> str:
    kind = words("{kind:cause}", kind=unit.kind)
    return f"{kind} ({words('cut off')})" if unit.cut_off else kind


def _whole(strength: Decimal) -> int:
    return round(strength) or 1


def _fleets(units: Sequence[Unit], words: Words) -> Table:
    afloat = sorted(
        (unit for unit in units if UNITS[unit.kind].branch is Branch.NAVAL), key=lambda u: (u.army, u.number)
    )
    rows = tuple((unit_name(u, words), words.mention_place(u.place), _whole(u.strength)) for u in afloat)
    return Table("fleets", (words("Unit"), words("Place"), words("Strength")), rows, words("Fleets"))


def _building(dossier: Dossier, words: Words) -> Table:
    rows = tuple(
        (
            words("{count} × {kind:cause}", count=b.count, kind=b.kind),
            words.mention_place(b.place),
            b.ready + 1,
        )
        for b in dossier.building
    )
    return Table(
        "building", (words("Unit"), words("Province"), words("Acts in turn")), rows, words("Being built")
    )


def _loans(view: View, nation: str, words: Words) -> Table:
    rows = tuple(_loan(loan, nation, words) for loan in view.loans if nation in (loan.lender, loan.borrower))
    columns = (words("Loan"), words("Owed"), words("Rate, %"), words("Due in turn"))
    return Table("loans", columns, rows, words("Loans"))


def _loan(loan: Loan, nation: str, words: Words) -> tuple[Cell, ...]:
    party = (
        words("Lent to {nation:faction}", nation=loan.borrower)
        if loan.lender == nation
        else words("Borrowed from {nation:faction}", nation=loan.lender)
    )
    return party, loan.owed, loan.rate, words("overdue") if loan.overdue else loan.due


def _notes(view: View, nation: str, words: Words) -> Iterator[Paragraph]:
    others = [id_ for id_, other in view.factions.items() if other.alive and id_ != nation]
    if suzerain := view.factions[nation].suzerain:
        yield Paragraph(
            words("Suzerain, who takes half the income: {nation:faction}", nation=suzerain), "D9.2"
        )
    if vassals := [id_ for id_ in others if view.factions[id_].suzerain == nation]:
        yield Paragraph(words("Vassals: {nations:factions}", nations=vassals), "D9.2")
    if guests := [id_ for id_ in others if ground.allows(view, nation, id_)]:
        yield Paragraph(words("Its ground is open to: {nations:factions}", nations=guests), "D2.2")
    if hosts := [id_ for id_ in others if ground.allows(view, id_, nation)]:
        yield Paragraph(words("It may cross the ground of: {nations:factions}", nations=hosts), "D2.2")
