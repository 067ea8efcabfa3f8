"""The tables of a game: standings, continents, pacts, and one player's forces."""

from collections.abc import Iterator, Mapping

from rules.core import document as doc
from rules.core.scene import Standing
from rules.core.words import Words
from rules.imperator import wording
from rules.imperator.state import SETS
from rules.imperator.steps import cards, missions
from rules.imperator.steps.victory import points
from rules.imperator.table import Table, bonus
from rules.imperator.view import View, table_of


def standings(view: View) -> tuple[Standing, ...]:
    table = table_of(view)
    rows = (_standing(table, id_) for id_ in view.seats)
    return tuple(sorted(rows, key=lambda row: (row.faction not in view.winners, -row.points, -row.strength)))


def _standing(table: Table, player: str) -> Standing:
    countries = table.countries(player)
    return Standing(player, points(table, player), len(countries), 0, sum(table.armies[c] for c in countries))


def players_table(view: View, words: Words) -> doc.Table:
    columns = (words("Player"), words("Countries"), words("Armies"), words("Cards"), words("Points"))
    rows = tuple(
        (
            words.mention_faction(row.faction),
            row.land,
            row.strength,
            view.players[row.faction].cards,
            row.points,
        )
        for row in standings(view)
    )
    return doc.Table("players", columns, rows)


def continents(view: View, words: Words) -> doc.Document:
    table = table_of(view)
    columns = (words("Continent"), words("Bonus"), words("Countries"), *map(words.faction, view.seats))
    rows: tuple[tuple[doc.Cell, ...], ...] = tuple(
        (
            words.region(continent),
            bonus(view.board, continent),
            len(members),
            *(sum(table.owner.get(country) == player for country in members) for player in view.seats),
        )
        for continent, members in table.continents.items()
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


def overview(view: View, player: str, words: Words) -> doc.Document:
    table = table_of(view)
    row, seen = _standing(table, player), view.players[player]
    figures = (
        (words("Countries"), row.land),
        (words("Armies"), row.strength),
        (words("Cards"), seen.cards),
        (words("Points"), row.points),
    )
    goals = (words("Goal reached: {goal}.", goal=words(wording.GOALS[goal])) for goal in seen.goals)
    return (
        doc.Figures(figures),
        *_secrets(view, table, player, words),
        *(doc.Paragraph(text, "I5.3", "good") for text in goals),
        _countries(table, player, words),
    )


def _secrets(view: View, table: Table, player: str, words: Words) -> Iterator[doc.Block]:
    if player in view.missions:
        task = wording.mission(missions.in_force(table, player, view.missions[player]), words)
        yield doc.Paragraph(
            words("Secret mission ({player:faction}): {task}", player=player, task=task), "I5.1"
        )
    if hand := view.hands.get(player):
        held = ", ".join(wording.card(card, words) for card in hand)
        yield doc.Paragraph(words("Cards in hand: {cards}.", cards=held), "I4.2")
    if sets := cards.sets_in(view.hands.get(player, ())):
        offers = ", ".join(f"{letters} (+{SETS[letters]})" for letters in sets)
        yield doc.Paragraph(words("They can be traded as: {sets}.", sets=offers), "I4.3", "good")


def _countries(table: Table, player: str, words: Words) -> doc.Table:
    """The figures come before the continent, which a phone's screen cuts off."""
    figures: dict[str, Mapping[str, doc.Cell]] = {words("Armies"): table.armies}
    if table.rules.energy:
        figures[words("Energy")] = table.energy
    rows = tuple(
        (words.mention_place(c), *(of[c] for of in figures.values()), words.region(table.continent_of(c)))
        for c in table.countries(player)
    )
    return doc.Table("countries", (words("Country"), *figures, words("Continent")), rows)
