"""I5.3: points, and the end of a game that they decide."""

from rules.core.events import PUBLIC
from rules.core.records import Cause, cause
from rules.imperator.model.events import Won
from rules.imperator.model.position import GOAL_POINTS
from rules.imperator.model.turn import Turn, bonus


def points(turn: Turn, player: str) -> int:
    continents = sum(bonus(turn.board, continent) for continent in turn.whole_continents(player))
    goals = len(turn.players[player].goals) if turn.rules.goals else 0
    return len(turn.countries(player)) + continents + GOAL_POINTS * goals


def count_points(turn: Turn) -> None:
    scores = {id_: points(turn, id_) for id_ in turn.seats if turn.players[id_].alive}
    best = max(scores.values())
    winners = tuple(id_ for id_, score in scores.items() if score == best)
    declare(turn, "I5.3", winners, cause("won_points", winners=list(winners), points=best))


def declare(turn: Turn, clause: str, winners: tuple[str, ...], why: Cause) -> None:
    turn.winners = winners
    turn.events.append(Won(clause=clause, audience=PUBLIC, winners=winners, cause=why))
