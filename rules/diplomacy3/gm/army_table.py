"""Units as a table, with a row for what one army and navy have in one place."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import count, islice

from rules.core.tables import FACTION, PLACE, Change, Column, Row, Table, amount, row
from rules.core.words import N_
from rules.diplomacy3.model.amounts import evenly, total
from rules.diplomacy3.model.figures import Figures
from rules.diplomacy3.model.orders import CORPS, Branch, Kind
from rules.diplomacy3.model.position import UNATTACHED, Position, Unit
from rules.diplomacy3.model.units import UNITS

TABLE = Table(
    "armies",
    N_("Armies"),
    (FACTION, PLACE, Column("army", N_("Army No."), "integer", 0, 999, N_("army, navy"), default="1")),
    (
        Column(
            "infantry",
            N_("Infantry"),
            "decimal",
            0,
            9999,
            N_("infantry corps, inf, foot"),
            adds_up=True,
            optional=True,
        ),
        Column(
            "cavalry",
            N_("Cavalry"),
            "decimal",
            0,
            9999,
            N_("cavalry corps, cav, horse"),
            adds_up=True,
            optional=True,
        ),
        Column("fleet", N_("Fleets"), "integer", 0, 99, N_("fleet, ships"), adds_up=True, optional=True),
        Column("hq", N_("HQ"), "flag"),
        Column("command", N_("Naval command"), "flag"),
        Column("infantry_strength", N_("Infantry strength"), "decimal", optional=True),
        Column("cavalry_strength", N_("Cavalry strength"), "decimal", optional=True),
        Column("fleet_strength", N_("Fleet strength"), "decimal", optional=True),
    ),
    belongs_to="faction",
    help=N_(
        "Troops are counted in corps, and a blank strength is full. Army 0 is the garrison. An army or a "
        "navy that lacks its HQ or command is given one."
    ),
)
_STRENGTHS = {
    "own1": N_("Strength: {own1}"),
    "own2": N_("Strength: {own2}"),
    "own3": N_("Strength: {own3}"),
    "own4": N_("Strength: {own4}"),
}
_HEADS = {"hq": Kind.HQ, "command": Kind.COMMAND}


def table_under(rules: Figures) -> Table:
    """With a column for the corps of each of the GM's own kinds, and one for their strength."""
    infantry, cavalry, *rest = TABLE.values
    own = [(kind.value, f"{{{kind}:capital}}") for kind, _ in rules.own_names]
    corps = (replace(infantry, id=id_, label=name, also="") for id_, name in own)
    strengths = (Column(f"{id_}_strength", _STRENGTHS[id_], "decimal", optional=True) for id_, _ in own)
    return replace(TABLE, values=(infantry, cavalry, *corps, *rest, *strengths))


def _counted(position: Position) -> dict[str, Kind]:
    return {kind.value: kind for kind in (*position.house_rules.corps, Kind.FLEET)}


def rows(position: Position) -> Iterator[Row]:
    groups: dict[tuple[str, int, str], list[Unit]] = {}
    for unit in position.armies:
        groups.setdefault((unit.owner, unit.army, unit.place), []).append(unit)
    for (owner, army, place), units in sorted(groups.items()):
        cells: dict[str, Decimal | bool | None] = {
            name: any(unit.kind is kind for unit in units) for name, kind in _HEADS.items()
        }
        for name, kind in _counted(position).items():
            corps, strength = (
                total(getattr(u, n) for u in units if u.kind is kind) for n in ("corps", "strength")
            )
            cells[name] = corps or None
            cells[f"{name}_strength"] = (
                None if strength == corps * position.house_rules.units[kind].strength else strength
            )
        yield row(faction=owner, place=place, army=army, **cells)


def apply(position: Position, changes: Sequence[Change]) -> Position:
    units = list(position.armies)
    for change in changes:
        for name, kind in _counted(position).items():
            if change.has(name, f"{name}_strength"):
                units = _recounted(
                    units, _unit(position, change.new, kind), change.new[name], change.new[f"{name}_strength"]
                )
    # An HQ that is set in one row and cleared in another has moved, whichever row comes first.
    for change in changes:
        for name, kind in _HEADS.items():
            if change.has(name) and change.new[name]:
                units = _with_head(units, _unit(position, change.new, kind))
    gone = {
        _unit(position, c.new, kind).key for c in changes for name, kind in _HEADS.items() if not c.new[name]
    }
    units = [unit for unit in units if unit.key not in gone]
    return position.but(armies=tuple(sorted([*units, *_lacking_heads(position, units)], key=lambda u: u.key)))


def _unit(position: Position, cells: Row, kind: Kind) -> Unit:
    full = Decimal(position.house_rules.units[kind].strength)
    return Unit(
        owner=cells["faction"], army=int(cells["army"]), kind=kind, place=cells["place"], strength=full
    )


def _recounted(units: list[Unit], model: Unit, number: str, strength: str) -> list[Unit]:
    there = [unit for unit in units if unit.key[:4] == model.key[:4]]
    rest = [unit for unit in units if unit.key[:4] != model.key[:4]]
    if not (corps := amount(number)):
        return rest
    points = amount(strength) or corps * model.strength
    if model.kind in CORPS:
        return [*rest, (there[0] if there else model).but(corps=corps, strength=points)]
    taken = {unit.number for unit in units if unit.key[:3] == model.key[:3]}
    numbers = [*(unit.number for unit in there), *islice((n for n in count(1) if n not in taken), int(corps))]
    shares = zip(numbers, evenly(points, int(corps)), strict=False)
    return [*rest, *(model.but(number=n, strength=share) for n, share in shares)]


def _with_head(units: list[Unit], head: Unit) -> list[Unit]:
    old = next((unit for unit in units if unit.key[:3] == head.key[:3]), head)
    return [*(unit for unit in units if unit is not old), old.but(place=head.place)]


def _lacking_heads(position: Position, units: list[Unit]) -> Iterator[Unit]:
    """Each is put with its largest body of troops, or for a navy at sea in a port of its nation."""
    headed = {unit.key[:3] for unit in units}
    for unit in sorted(units, key=lambda unit: -unit.strength):
        kind = Kind.HQ if UNITS[unit.kind].branch is Branch.LAND else Kind.COMMAND
        if unit.army != UNATTACHED and (unit.owner, unit.army, kind) not in headed:
            headed.add((unit.owner, unit.army, kind))
            own = (id_ for id_, province in position.provinces.items() if province.owner == unit.owner)
            ports = filter(position.board.is_port, own)
            place = next(ports, unit.place) if unit.place in position.board.seas else unit.place
            yield _unit(position, row(faction=unit.owner, army=unit.army, place=place), kind)
