"""The boards of a game: who holds which bonds, the nations, the regions, and one party's affairs."""

from collections.abc import Iterable, Iterator

from rules.core import document as doc
from rules.core.scene import Standing
from rules.core.words import Words
from rules.imperial.state import Card
from rules.imperial.steps import accounts
from rules.imperial.steps.rounds import score
from rules.imperial.table import Table
from rules.imperial.view import View, table_of
from rules.imperial.write import card_name

NOTHING = "—"


def standings(view: View) -> tuple[Standing, ...]:
    """An investor's land and strength are those of the nations that they control."""
    table = table_of(view)

    def standing(id_: str) -> Standing:
        nations, wealth = table.controlled_by(id_), table.money(id_)
        land = sum(len(table.provinces(nation)) for nation in nations)
        return Standing(id_, wealth, land, wealth, sum(map(table.strength, nations)))

    return tuple(map(standing, sorted(view.seats, key=lambda id_: score(table, id_), reverse=True)))


def _mention(party: str | None, words: Words) -> doc.Cell:
    return words.mention_faction(party) if party else NOTHING


def _values(cards: Iterable[Card], nation: str) -> str:
    return " · ".join(str(card.value) for card in cards if card.nation == nation) or NOTHING


def bonds(view: View, words: Words) -> doc.Document:
    table = table_of(view)
    piles = [*map(table.portfolio, view.seats), table.bank]
    columns = (words("Nation"), words("Controller"), *map(words.faction, view.seats), words("Bank"))
    rows: tuple[tuple[doc.Cell, ...], ...] = tuple(
        (_mention(n, words), _mention(table.controller(n), words), *(_values(pile, n) for pile in piles))
        for n in table.nations
    )
    return (doc.Table("bonds", columns, rows, words("Bonds and control")),)


def investors(view: View, words: Words) -> doc.Document:
    table = table_of(view)
    columns = (words("Investor"), words("Wealth"), words("Value of bonds"), words("Cards in hand"))
    rows: tuple[tuple[doc.Cell, ...], ...] = tuple(
        (words.mention_faction(row.faction), *score(table, row.faction), view.parties[row.faction].cards)
        for row in standings(view)
    )
    return (doc.Table("investors", columns, rows, words("Investors")),)


def nations(view: View, words: Words) -> doc.Document:
    table = table_of(view)
    regions = accounts.regions_held(table)
    columns = (
        words("Nation"),
        words("Treasury"),
        words("Armies"),
        words("Income a round"),
        words("Tax to collect"),
    )
    rows = tuple(
        (
            words.mention_faction(n),
            table.money(n),
            table.strength(n),
            accounts.net_income(table, n, regions),
            0 if table.parties[n].taxed else table.stakes(n).total(),
        )
        for n in table.nations
    )
    return (doc.Table("nations", columns, rows, words("Nations")),)


def regions(view: View, words: Words) -> doc.Document:
    rows = tuple(
        (
            words.region(region),
            _mention(accounts.holder(armies), words),
            ", ".join(f"{words.faction(nation)} {n}" for nation, n in armies.most_common()) or NOTHING,
            ", ".join(words.place(id_) for id_, place in view.board.places.items() if place.region == region),
        )
        for region, armies in accounts.presence(table_of(view)).items()
    )
    columns = (words("Region"), words("Held by"), words("Armies"), words("Provinces"))
    return (doc.Table("regions", columns, rows, words("Regions")),)


def overview(view: View, party: str, words: Words) -> doc.Document:
    if party in view.seats:
        return (*_investor(view, party, words), *bonds(view, words))
    return tuple(_nation(table_of(view), party, words))


def _investor(view: View, id_: str, words: Words) -> Iterator[doc.Block]:
    table = table_of(view)
    wealth, value = score(table, id_)
    yield doc.Figures(
        (
            (words("Wealth"), wealth),
            (words("Value of bonds"), value),
            (words("Cards in hand"), view.parties[id_].cards),
        )
    )
    if hand := view.hands.get(id_):
        yield doc.Paragraph(
            words("Secret hand: {cards}.", cards=", ".join(card_name(c, words) for c in hand)), "M1.2"
        )
    for nation in table.controlled_by(id_):
        text = words(
            "Controls {nation:faction}, whose treasury holds {money:n}.",
            nation=nation,
            money=table.money(nation),
        )
        yield doc.Paragraph(text, "M1.3")


def _nation(table: Table, id_: str, words: Words) -> Iterator[doc.Block]:
    yield doc.Figures(
        (
            (words("Controller"), _mention(table.controller(id_), words)),
            (words("Treasury"), table.money(id_)),
            (words("Armies"), table.strength(id_)),
            (words("Income a round"), accounts.net_income(table, id_, accounts.regions_held(table))),
        )
    )
    if rows := tuple(
        (words.mention_faction(investor), value) for investor, value in table.stakes(id_).most_common()
    ):
        yield doc.Table("bondholders", (words("Investor"), words("Value of bonds")), rows)
