"""I5: how each of the three games is won."""

from rules.core.events import PUBLIC
from rules.core.records import Cause, cause
from rules.imperator.events import GoalReached, Won
from rules.imperator.state import GOAL_POINTS, Goal
from rules.imperator.steps import missions
from rules.imperator.table import Table, bonus


def points(table: Table, player: str) -> int:
    continents = sum(bonus(table.board, continent) for continent in table.whole_continents(player))
    goals = len(table.players[player].goals) if table.rules.goals else 0
    return len(table.countries(player)) + continents + GOAL_POINTS * goals


def award_goals(table: Table, player: str) -> None:
    """I5.3. A goal counts once, and stays when what earned it is lost."""
    if table.rules.game != "points" or not table.rules.goals:
        return
    reached: dict[Goal, bool] = {
        "destroyer": any(other.destroyed_by == player for other in table.players.values()),
        "three_continents": len(table.whole_continents(player)) >= 3,
        "everywhere": 0 < len(table.footholds(player)) == len(table.continents),
        "nine_countries": table.go.conquests >= 9,
    }
    for goal, met in reached.items():
        if met and goal not in table.players[player].goals:
            table.change(player, goals=(*table.players[player].goals, goal))
            table.events.append(GoalReached(clause="I5.3", player=player, goal=goal))


def look_for_winner(table: Table, acting: str) -> None:
    """The acting player comes first, should one conquest fulfil two missions."""
    alive = sorted((id_ for id_ in table.seats if table.players[id_].alive), key=lambda id_: id_ != acting)
    fulfilled = (
        id_ for id_ in alive if (task := table.players[id_].mission) and missions.fulfils(table, id_, task)
    )
    if winner := next(fulfilled, None):
        _declare(table, "I5.1", (winner,), cause("won_mission", winner=winner))
    elif len(alive) == 1:
        _declare(table, "I5.2", (alive[0],), cause("won_world", winner=alive[0]))


def count_points(table: Table) -> None:
    scores = {id_: points(table, id_) for id_ in table.seats if table.players[id_].alive}
    best = max(scores.values())
    winners = tuple(id_ for id_, score in scores.items() if score == best)
    _declare(table, "I5.3", winners, cause("won_points", winners=list(winners), points=best))


def _declare(table: Table, clause: str, winners: tuple[str, ...], why: Cause) -> None:
    table.winners = winners
    table.events.append(Won(clause=clause, audience=PUBLIC, winners=winners, cause=why))
