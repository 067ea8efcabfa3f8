"""The public page of every province."""

from rules.core.document import Document, Table
from rules.core.words import Words
from rules.lotw.model import land, money
from rules.lotw.model.view import View
from rules.lotw.show.overview import notes_on


def provinces(view: View, words: Words) -> Document:
    world, there = view.world, money.by_place(view.world)
    rows = tuple(
        (
            words.mention_place(place),
            words.mention_faction(owner) if (owner := land.owner(world, place)) else "",
            there[place].get(owner or "", 0),
            "; ".join(
                f"{words.faction(id_)} {words.number(n)}" for id_, n in there[place].items() if id_ != owner
            ),
            notes_on(world, place, words),
        )
        for place in land.in_order({*world.provinces, *there})
    )
    columns = words("Place"), words("Owner"), words("Money"), words("Other armies"), words("Notes")
    return (Table("provinces", columns, rows),)
