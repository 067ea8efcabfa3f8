"""The facts that a case may expect after a turn."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from decimal import Decimal

from rules.core.case import Facts
from rules.core.events import Event, Fate, of_kind
from rules.core.phase import Resolution
from rules.core.records import Number
from rules.diplomacy3.model.establishment import DEVELOPED_POWERS
from rules.diplomacy3.model.events import Accounts, Battle, OwnerChanged, Reckoning, Verdict
from rules.diplomacy3.model.orders import Branch, Kind
from rules.diplomacy3.model.points import points
from rules.diplomacy3.model.position import Position


def facts(position: Position, events: Sequence[Event]) -> Facts:
    sums: dict[str, Decimal] = defaultdict(Decimal)
    for name, figure in (*_figures(position), *_powers(events), *_counts(position, events)):
        sums[name] += figure
    return {**dict(_names(position)), **sums}


def _names(position: Position) -> Iterator[tuple[str, str]]:
    yield from ((f"owner.{place}", p.owner) for place, p in position.provinces.items() if p.owner)
    yield from ((f"suzerain.{id_}", n.suzerain) for id_, n in position.factions.items() if n.suzerain)
    if position.winners:
        yield "winner", ", ".join(position.winners)
    for unit in position.armies:
        if unit.kind is Kind.FLEET:
            yield f"fleet.{unit.owner}.{unit.army}-{unit.number}.place", unit.place
        elif not unit.is_troops:
            yield f"{unit.kind}.{unit.owner}.{unit.army}", unit.place


def _figures(position: Position) -> Iterator[tuple[str, Number]]:
    for id_, score in points(position).items():
        yield f"points.{id_}", score
        yield f"treasury.{id_}", position.factions[id_].treasury
        yield f"ammo.{id_}", position.factions[id_].ammo
        for branch in Branch:
            yield f"experience.{id_}.{branch}", position.secrets[id_].service(branch).experience
            yield f"morale.{id_}.{branch}", position.secrets[id_].service(branch).morale
    for loan in position.loans:
        yield f"debt.{loan.borrower}.{loan.lender}", loan.owed
        yield f"overdue.{loan.borrower}.{loan.lender}", loan.overdue
    for unit in position.armies:
        if unit.kind is Kind.FLEET:
            yield f"fleet.{unit.owner}.{unit.army}-{unit.number}.strength", unit.strength
            continue
        name = f"{unit.owner}.{unit.army or 'garrison'}.{unit.kind}"
        yield f"strength.{name}", unit.strength
        if unit.is_troops:
            yield f"corps.{name}.{unit.place}", unit.corps


def _powers(events: Sequence[Event]) -> Iterator[tuple[str, Number]]:
    powers = {reckoning.battle: reckoning.powers for reckoning in of_kind(Reckoning, events)}
    for battle in of_kind(Battle, events):
        place = battle.places[0]
        if battle.stage == "province":
            yield from zip(
                (f"battle.{place}.attack", f"battle.{place}.defence"), powers[battle.id], strict=True
            )
            continue
        prefix = {"meeting": "meeting", "sea": f"sea_battle.{place}", "interception": f"interception.{place}"}
        for side, power in zip(battle.sides, powers[battle.id], strict=True):
            yield from ((f"{prefix[battle.stage]}.{nation}", power) for nation in side.nations)


def _counts(position: Position, events: Sequence[Event]) -> Iterator[tuple[str, Number]]:
    yield from ((f"income.{accounts.nation}", accounts.income) for accounts in of_kind(Accounts, events))
    yield from ((f"{fate}.{id_}", 0) for id_ in position.factions for fate in (Fate.REFUSED, Fate.FAILED))
    yield from ((f"{v.fate}.{v.faction}", 1) for v in of_kind(Verdict, events) if v.fate is not Fate.DONE)


def battles(events: Sequence[Event]) -> int:
    return len(of_kind(Battle, events))


def tally(before: Position, resolution: Resolution[Position]) -> dict[str, int]:
    """A great capital is that of a developed power, or of any nation with a player."""
    great = {id_ for id_, nation in before.factions.items() if nation.played or id_ in DEVELOPED_POWERS}
    taken = (each for each in of_kind(OwnerChanged, resolution.events) if each.how == "captured")
    return {"great capital falls": sum(each.capital and each.old in great for each in taken)}
