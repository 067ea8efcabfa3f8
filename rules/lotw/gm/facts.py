"""The facts that a case may expect."""

from collections.abc import Iterator, Sequence

from rules.core.case import Facts
from rules.core.events import Event, Fate, of_kind
from rules.lotw.model import land, money
from rules.lotw.model.events import BattleFought, SheetClosed, Verdict, Won
from rules.lotw.model.position import Position


def facts(position: Position, events: Sequence[Event]) -> Facts:
    found: Facts = {"battle_count": battles(events)}
    for place, province in position.provinces.items():
        found[f"walls.{place}"] = int(land.has_walls(position, place))
        if province.owner or province.rebel:
            found[f"owner.{place}"] = province.owner or "rebel"
    refused = [verdict.faction for verdict in of_kind(Verdict, events) if verdict.fate is Fate.REFUSED]
    for faction in position.factions:
        held = money.of(position, faction)
        found |= {f"money.{faction}.{place}": amount for place, amount in held.items()}
        found |= {f"money.{faction}": sum(held.values()), f"refused.{faction}": refused.count(faction)}
        if position.factions[faction].alive and (capital := land.seat_of(position, faction)):
            found[f"capital.{faction}"] = capital
    return found | dict(_facts_of_the_turn(events))


def _facts_of_the_turn(events: Sequence[Event]) -> Iterator[tuple[str, int | str]]:
    for sheet in of_kind(SheetClosed, events):
        yield f"misstated.{sheet.faction}", sheet.misstated
        yield from (
            (f"after_moves.{sheet.faction}.{place}", amount) for place, amount in sheet.closing.items()
        )
    for battle in (event.battle for event in of_kind(BattleFought, events)):
        name = f"counter.{battle.places[0]}" if battle.kind == "counter" else f"battle.{battle.id}"
        yield from ((f"{name}.{faction}", amount) for faction, amount in battle.armies.items())
        if battle.attacker:
            yield f"{name}.attacker", battle.attacker
    yield from (("winner", ", ".join(event.winners)) for event in of_kind(Won, events) if event.winners)


def battles(events: Sequence[Event]) -> int:
    return len(of_kind(BattleFought, events))
