"""One faction's own affairs, for the side panel."""

from collections.abc import Iterator, Mapping

from rules.core import document as doc
from rules.core.words import Words
from rules.imperator.model.position import SETS
from rules.imperator.model.turn import Turn
from rules.imperator.model.view import View, turn_of
from rules.imperator.orders import wording
from rules.imperator.orders.actions import cards
from rules.imperator.show.standings import standing
from rules.imperator.turn import missions


def overview(view: View, player: str, words: Words) -> doc.Document:
    turn = turn_of(view)
    row, seen = standing(turn, player), view.players[player]
    figures = (
        (words("Countries"), row.land),
        (words("Armies"), row.strength),
        (words("Cards"), seen.cards),
        (words("Points"), row.points),
    )
    goals = (words("Goal reached: {goal}.", goal=words(wording.GOALS[goal])) for goal in seen.goals)
    return (
        doc.Figures(figures),
        *_secrets(view, turn, player, words),
        *(doc.Paragraph(text, "I5.3", "good") for text in goals),
        _countries(turn, player, words),
    )


def _secrets(view: View, turn: Turn, player: str, words: Words) -> Iterator[doc.Block]:
    if player in view.missions:
        task = wording.mission(missions.in_force(turn, player, view.missions[player]), words)
        yield doc.Paragraph(
            words("Secret mission ({player:faction}): {task}", player=player, task=task), "I5.1"
        )
    if hand := view.hands.get(player):
        held = ", ".join(wording.card(card, words) for card in hand)
        yield doc.Paragraph(words("Cards in hand: {cards}.", cards=held), "I4.2")
    if sets := cards.sets_in(view.hands.get(player, ())):
        offers = ", ".join(f"{letters} (+{SETS[letters]})" for letters in sets)
        yield doc.Paragraph(words("They can be traded as: {sets}.", sets=offers), "I4.3", "good")


def _countries(turn: Turn, player: str, words: Words) -> doc.Table:
    """The figures come before the continent, which a phone's screen cuts off."""
    figures: dict[str, Mapping[str, doc.Cell]] = {words("Armies"): turn.armies}
    if turn.rules.energy:
        figures[words("Energy")] = turn.energy
    rows = tuple(
        (words.mention_place(c), *(of[c] for of in figures.values()), words.region(turn.continent_of(c)))
        for c in turn.countries(player)
    )
    return doc.Table("countries", (words("Country"), *figures, words("Continent")), rows)
