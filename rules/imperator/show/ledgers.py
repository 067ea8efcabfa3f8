"""The public pages of continents and pacts."""

from rules.core import document as doc
from rules.core.words import Words
from rules.imperator.model.turn import bonus
from rules.imperator.model.view import View, turn_of
from rules.imperator.orders import wording


def continents(view: View, words: Words) -> doc.Document:
    turn = turn_of(view)
    columns = (words("Continent"), words("Bonus"), words("Countries"), *map(words.faction, view.seats))
    rows: tuple[tuple[doc.Cell, ...], ...] = tuple(
        (
            words.region(continent),
            bonus(view.board, continent),
            len(members),
            *(sum(turn.owner.get(country) == player for country in members) for player in view.seats),
        )
        for continent, members in turn.continents.items()
    )
    return (doc.Table("continents", columns, rows),)


def pacts(view: View, words: Words) -> doc.Document:
    states = [
        *((pact, words("in force")) for pact in view.pacts),
        *((offer, words("offered by the first")) for offer in view.offers),
        *(
            (ban.pact, words("broken by the first, who is held back through round {n}", n=ban.until))
            for ban in view.bans
        ),
    ]
    rows = tuple(
        (words.join(map(words.faction, p.parties)), wording.border(p.continents, words), state)
        for p, state in states
    )
    if not rows:
        return (doc.Paragraph(words("There are no pacts."), "I2.5", "muted"),)
    return (doc.Table("pacts", (words("Players"), words("Border"), words("State")), rows),)
