"""I5.3: points, and the end of a game that they decide."""

from rules.core.events import PUBLIC
from rules.core.records import Cause, cause
from rules.imperator.model.events import Won
from rules.imperator.model.position import GOAL_POINTS
from rules.imperator.model.turn import Table, bonus


def points(table: Table, player: str) -> int:
    continents = sum(bonus(table.board, continent) for continent in table.whole_continents(player))
    goals = len(table.players[player].goals) if table.rules.goals else 0
    return len(table.countries(player)) + continents + GOAL_POINTS * goals


def count_points(table: Table) -> None:
    scores = {id_: points(table, id_) for id_ in table.seats if table.players[id_].alive}
    best = max(scores.values())
    winners = tuple(id_ for id_, score in scores.items() if score == best)
    declare(table, "I5.3", winners, cause("won_points", winners=list(winners), points=best))


def declare(table: Table, clause: str, winners: tuple[str, ...], why: Cause) -> None:
    table.winners = winners
    table.events.append(Won(clause=clause, audience=PUBLIC, winners=winners, cause=why))
