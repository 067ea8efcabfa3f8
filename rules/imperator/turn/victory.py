"""I5: goals, and winning by a mission or by conquering the world."""

from rules.core.records import cause
from rules.imperator.model.events import GoalReached
from rules.imperator.model.points import declare
from rules.imperator.model.position import Goal
from rules.imperator.model.turn import Turn
from rules.imperator.turn import missions


def award_goals(turn: Turn, player: str) -> None:
    """I5.3. A goal counts once, and stays when what earned it is lost."""
    if turn.rules.game != "points" or not turn.rules.goals:
        return
    reached: dict[Goal, bool] = {
        "destroyer": any(other.destroyed_by == player for other in turn.players.values()),
        "three_continents": len(turn.whole_continents(player)) >= 3,
        "everywhere": 0 < len(turn.footholds(player)) == len(turn.continents),
        "nine_countries": turn.go.conquests >= 9,
    }
    for goal, met in reached.items():
        if met and goal not in turn.players[player].goals:
            turn.change(player, goals=(*turn.players[player].goals, goal))
            turn.events.append(GoalReached(clause="I5.3", player=player, goal=goal))


def look_for_winner(turn: Turn, acting: str) -> None:
    """The acting player comes first, should one conquest fulfil two missions."""
    alive = sorted((id_ for id_ in turn.seats if turn.players[id_].alive), key=lambda id_: id_ != acting)
    fulfilled = (
        id_ for id_ in alive if (task := turn.players[id_].mission) and missions.fulfils(turn, id_, task)
    )
    if winner := next(fulfilled, None):
        declare(turn, "I5.1", (winner,), cause("won_mission", winner=winner))
    elif len(alive) == 1:
        declare(turn, "I5.2", (alive[0],), cause("won_world", winner=alive[0]))
