"""Who is ahead, the best first."""

from rules.core.scene import Standing
from rules.imperial.model.view import View, table_of
from rules.imperial.turn.rounds import score


def standings(view: View) -> tuple[Standing, ...]:
    """An investor's land and strength are those of the nations that they control."""
    table = table_of(view)

    def standing(id_: str) -> Standing:
        nations, wealth = table.controlled_by(id_), table.money(id_)
        land = sum(len(table.provinces(nation)) for nation in nations)
        return Standing(id_, wealth, land, wealth, sum(map(table.strength, nations)))

    return tuple(map(standing, sorted(view.seats, key=lambda id_: score(table, id_), reverse=True)))
