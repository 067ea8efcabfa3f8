"""Who is ahead, the best first."""

from rules.core.records import Number
from rules.core.scene import Standing
from rules.missile_war.model import arms
from rules.missile_war.model.population import score
from rules.missile_war.model.supply import Supply
from rules.missile_war.model.view import View


def standings(view: View) -> tuple[Standing, ...]:
    """Points are population. They set the order only for a viewer who knows both countries."""

    def standing(side: str) -> Standing:
        country = view.country(side)
        land = len(country.land - country.scorched)
        if side not in view.whole:
            return Standing(side, 0, land, 0, 0, hidden=("points", "strength"))
        return Standing(side, score(country), land, 0, arms.launches(Supply(view.at_launch(side))))

    def rank(row: Standing) -> tuple[bool, Number, int]:
        people = row.points if len(view.whole) == len(view.nations) else 0
        return not view.nations[row.faction].alive, -people, -row.land

    return tuple(sorted(map(standing, view.nations), key=rank))
