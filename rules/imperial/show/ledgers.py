"""The public pages of bonds, nations and regions."""

from collections.abc import Iterable

from rules.core import document as doc
from rules.core.words import Words
from rules.imperial.model.position import Card
from rules.imperial.model.view import View, turn_of
from rules.imperial.show.standings import standings
from rules.imperial.turn import accounts
from rules.imperial.turn.rounds import score

NOTHING = "—"


def mention(party: str | None, words: Words) -> doc.Cell:
    return words.mention_faction(party) if party else NOTHING


def _values(cards: Iterable[Card], nation: str) -> str:
    return " · ".join(str(card.value) for card in cards if card.nation == nation) or NOTHING


def bonds(view: View, words: Words) -> doc.Document:
    turn = turn_of(view)
    piles = [*map(turn.portfolio, view.seats), turn.bank]
    columns = (words("Nation"), words("Controller"), *map(words.faction, view.seats), words("Bank"))
    rows: tuple[tuple[doc.Cell, ...], ...] = tuple(
        (mention(n, words), mention(turn.controller(n), words), *(_values(pile, n) for pile in piles))
        for n in turn.nations
    )
    return (doc.Table("bonds", columns, rows, words("Bonds and control")),)


def investors(view: View, words: Words) -> doc.Document:
    turn = turn_of(view)
    columns = (words("Investor"), words("Wealth"), words("Value of bonds"), words("Cards in hand"))
    rows: tuple[tuple[doc.Cell, ...], ...] = tuple(
        (words.mention_faction(row.faction), *score(turn, row.faction), view.parties[row.faction].cards)
        for row in standings(view)
    )
    return (doc.Table("investors", columns, rows, words("Investors")),)


def nations(view: View, words: Words) -> doc.Document:
    turn = turn_of(view)
    regions = accounts.regions_held(turn)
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
            turn.money(n),
            turn.strength(n),
            accounts.net_income(turn, n, regions),
            0 if turn.parties[n].taxed else turn.stakes(n).total(),
        )
        for n in turn.nations
    )
    return (doc.Table("nations", columns, rows, words("Nations")),)


def regions(view: View, words: Words) -> doc.Document:
    rows = tuple(
        (
            words.region(region),
            accounts.region_income(view.board, [region]),
            mention(accounts.holder(armies), words),
            ", ".join(f"{words.faction(nation)} {n}" for nation, n in armies.most_common()) or NOTHING,
            ", ".join(words.place(id_) for id_, place in view.board.places.items() if place.region == region),
        )
        for region, armies in accounts.presence(turn_of(view)).items()
    )
    columns = (words("Region"), words("Income"), words("Held by"), words("Armies"), words("Provinces"))
    return (doc.Table("regions", columns, rows, words("Regions")),)
