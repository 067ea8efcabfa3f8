"""A turn."""

from collections.abc import Iterator, Mapping, Sequence

from rules.hills.model import Position, Send, Taken, Verdict

from rules.core.dice import Dice
from rules.core.events import PUBLIC
from rules.core.phase import Act, Awaiting, Outcome, Resolution, Sheet
from rules.core.position import Province
from rules.core.records import cause
from rules.core.turns import Result, carry_out

Sheets = Mapping[str, Sheet[Send]]


def awaiting(hills: Position) -> Awaiting:
    return Awaiting(cause("turn", turn=hills.turn), tuple(i for i, f in hills.factions.items() if f.played))


def resolve(hills: Position, sheets: Sheets, acts: Sequence[Act], dice: Dice) -> Resolution[Position]:
    verdicts = [v for id_, sheet in sheets.items() for v in carry_out(Verdict, id_, sheet.reading, _send)]
    taken = tuple(_fights(hills, sheets))
    provinces = {**hills.provinces, **{event.hill: Province(owner=event.faction) for event in taken}}
    spent = {id_: sum(order.soldiers for order in sheet.reading.orders) for id_, sheet in sheets.items()}
    reserves = {id_: n - spent.get(id_, 0) + hills.house_rules.levy for id_, n in hills.reserves.items()}
    owners = {province.owner for province in provinces.values()}
    winners = tuple(id_ for id_ in hills.factions if owners == {id_})  # X1.3
    return Resolution(
        hills.but(turn=hills.turn + 1, provinces=provinces, reserves=reserves),
        (*verdicts, *taken),
        outcome=Outcome(winners, cause("all_hills")) if winners else None,
    )


def _send(order: Send) -> Result:
    return Result("X1.2", cause("sent"))


def _fights(hills: Position, sheets: Sheets) -> Iterator[Taken]:
    for hill, province in hills.provinces.items():
        sent = {id_: sum(o.soldiers for o in s.reading.orders if o.hill == hill) for id_, s in sheets.items()}
        leaders = [id_ for id_, soldiers in sent.items() if soldiers == max(1, *sent.values())]
        if len(leaders) == 1 and leaders != [province.owner]:
            yield Taken(clause="X1.2", audience=PUBLIC, hill=hill, faction=leaders[0])
