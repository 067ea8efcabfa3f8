"""I5: goals, and winning by a mission or by conquering the world."""

from rules.core.records import cause
from rules.imperator.model.events import GoalReached
from rules.imperator.model.points import declare
from rules.imperator.model.position import Goal
from rules.imperator.model.turn import Table
from rules.imperator.turn import missions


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
        declare(table, "I5.1", (winner,), cause("won_mission", winner=winner))
    elif len(alive) == 1:
        declare(table, "I5.2", (alive[0],), cause("won_world", winner=alive[0]))
