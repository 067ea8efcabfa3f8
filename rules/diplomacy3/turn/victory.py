"""The two ways to win (D9.4)."""

from collections.abc import Mapping
from typing import Literal

from rules.core.events import PUBLIC
from rules.core.phase import Call, Outcome
from rules.core.records import Number, cause
from rules.diplomacy3.model.events import Won
from rules.diplomacy3.model.points import points, strengths
from rules.diplomacy3.model.power import quality
from rules.diplomacy3.model.turn import Turn

_YES_OR_NO = {"yes": cause("yes"), "no": cause("no")}


def find_winners(turn: Turn) -> Outcome | None:
    score = points(turn)
    players = {id_: score[id_] for id_, nation in turn.factions.items() if nation.played}
    living = {id_: points for id_, points in players.items() if turn.factions[id_].alive}
    best = max(living.values(), default=0)
    leaders = tuple(id_ for id_, points in living.items() if points == best)
    if best >= turn.house_rules.points_to_win:
        return _proclaim(turn, leaders, "points", best)
    if len(leaders) == 1 and _dominates(turn, leaders[0], players):
        question = cause("dominance", nation=leaders[0])
        if turn.calls.ask(Call(f"dominance-{leaders[0]}", "D9.4", question, _YES_OR_NO, "yes")) == "yes":
            return _proclaim(turn, leaders, "dominance", best)
    return None


def _dominates(turn: Turn, leader: str, players: Mapping[str, int]) -> bool:
    if (
        len(players) < 3
        or turn.turn < turn.house_rules.dominance_from_turn
        or not _outweighs(leader, players)
    ):
        return False
    strength = strengths(turn.forces)
    return _outweighs(leader, {id_: strength[id_] * quality(turn, id_) for id_ in players})


def _outweighs(leader: str, measures: Mapping[str, Number]) -> bool:
    rivals = sorted(measure for id_, measure in measures.items() if id_ != leader)
    return measures[leader] >= rivals[-1] + rivals[-2]


def _proclaim(
    turn: Turn, winners: tuple[str, ...], by: Literal["points", "dominance"], points: int
) -> Outcome:
    turn.winners = winners
    turn.events.append(Won(clause="D9.4", audience=PUBLIC, winners=winners, by=by, points=points))
    code = "won_on_points" if by == "points" else "won_by_dominance"
    return Outcome(winners, cause(code, winners=list(winners), points=points))
