"""Who is ahead, the best first."""

from rules.core.scene import Standing
from rules.imperial.model.view import View, turn_of
from rules.imperial.turn.rounds import score


def standings(view: View) -> tuple[Standing, ...]:
    """An investor's land and strength are those of the nations that they control."""
    turn = turn_of(view)

    def standing(id_: str) -> Standing:
        nations, wealth = turn.controlled_by(id_), turn.money(id_)
        land = sum(len(turn.provinces(nation)) for nation in nations)
        return Standing(id_, wealth, land, wealth, sum(map(turn.strength, nations)))

    return tuple(map(standing, sorted(view.seats, key=lambda id_: score(turn, id_), reverse=True)))
