"""Who is ahead, the best first."""

from rules.core import document as doc
from rules.core.scene import Standing
from rules.core.words import Words
from rules.imperator.model.points import points
from rules.imperator.model.turn import Turn
from rules.imperator.model.view import View, turn_of


def standings(view: View) -> tuple[Standing, ...]:
    turn = turn_of(view)
    rows = (standing(turn, id_) for id_ in view.seats)
    return tuple(sorted(rows, key=lambda row: (row.faction not in view.winners, -row.points, -row.strength)))


def standing(turn: Turn, player: str) -> Standing:
    countries = turn.countries(player)
    return Standing(player, points(turn, player), len(countries), 0, sum(turn.armies[c] for c in countries))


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
