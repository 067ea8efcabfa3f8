"""A turn."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from rules.hills.state import Hills, Send, Sent, Taken

from rules.core.dice import Dice
from rules.core.events import PUBLIC, Fate
from rules.core.phase import Act, Awaiting, Outcome, Resolution, Sheet
from rules.core.position import Province
from rules.core.records import cause

Sheets = Mapping[str, Sheet[Send]]


def awaiting(hills: Hills) -> Awaiting:
    return Awaiting(cause("turn", turn=hills.turn), tuple(i for i, f in hills.factions.items() if f.played))


def resolve(hills: Hills, sheets: Sheets, acts: Sequence[Act], dice: Dice) -> Resolution[Hills]:
    taken = tuple(_fights(hills, sheets))
    provinces = {**hills.provinces, **{event.hill: Province(owner=event.faction) for event in taken}}
    spent = {id_: sum(order.soldiers for order in sheet.reading.orders) for id_, sheet in sheets.items()}
    reserves = {id_: n - spent.get(id_, 0) + hills.house_rules.levy for id_, n in hills.reserves.items()}
    owners = {province.owner for province in provinces.values()}
    winners = tuple(id_ for id_ in hills.factions if owners == {id_})  # X1.3
    return Resolution(
        hills.but(turn=hills.turn + 1, provinces=provinces, reserves=reserves),
        (*_verdicts(sheets), *taken),
        outcome=Outcome(winners, cause("all_hills")) if winners else None,
    )


def _fights(hills: Hills, sheets: Sheets) -> Iterator[Taken]:
    for hill, province in hills.provinces.items():
        sent = Counter(
            {id_: sum(o.soldiers for o in s.reading.orders if o.hill == hill) for id_, s in sheets.items()}
        )
        (faction, most), (_, rival) = sent.most_common(2)
        if most > rival and faction != province.owner:
            yield Taken(clause="X1.2", audience=PUBLIC, hill=hill, faction=faction)


def _verdicts(sheets: Sheets) -> Iterator[Sent]:
    for id_, sheet in sheets.items():
        for line in sheet.reading.lines:
            sent = Sent(clause="X1.2", audience=(id_,), faction=id_, line=line.number, fate=Fate.DONE)
            yield from (sent.but(order=order) for order in line.orders)
            yield from (sent.but(fate=Fate.REFUSED, text=line.text, cause=p.cause) for p in line.problems)
