"""An opponent that takes a starter country and burns the likeliest land."""

from rules.core.dice import Dice
from rules.missile_war.model import design, grid
from rules.missile_war.model.buildings import Kind
from rules.missile_war.model.country import Country
from rules.missile_war.model.governments import GOVERNMENTS
from rules.missile_war.model.grid import Cell
from rules.missile_war.model.orders import Fire
from rules.missile_war.model.view import View
from rules.missile_war.orders.check import Gunner
from rules.missile_war.orders.starters import starter
from rules.missile_war.orders.write import sheet
from rules.missile_war.turn.fire import still_to_burn

_CANDIDATES = 60  # cells weighed for a salvo
_BLAST = 3  # the nearer rings of a fire, which burn soon enough to matter


def bot(view: View, dice: Dice) -> str:
    assert view.me
    if view.turn > 0:
        return sheet(_salvo(view, view.me, dice))
    orders = design.spell_out(starter(dice.pick(GOVERNMENTS, "government", view.me), view.me))
    if dice.roll(2, "flip", view.me) == 1:
        orders = design.spell_out(design.assemble(view.me, list(map(design.upside_down, orders))))
    return sheet(orders)


def _salvo(view: View, side: str, dice: Dice) -> list[Fire]:
    gunner, worth = Gunner(view, side), _worth(view.country(grid.ENEMY[side]))
    likeliest = sorted(dice.shuffle(sorted(worth), view.turn, side), key=worth.__getitem__, reverse=True)
    candidates, orders = likeliest[:_CANDIDATES], []
    for number in range(gunner.missiles if candidates else 0):
        target = max(
            candidates, key=lambda c: worth[c] + sum(worth.get(n, 0) for n in grid.square(c, _BLAST))
        )
        worth |= dict.fromkeys(grid.square(target, _BLAST), 0)
        behind = gunner.over_the_edge and dice.roll(2, view.turn, side, number) == 1
        orders.append(Fire(target=target, over_the_edge=behind))
    return orders


def _worth(enemy: Country) -> dict[Cell, int]:
    """Cells that no fire will reach. What is left of a capital lies next to its ruins."""
    doomed = enemy.scorched | still_to_burn(enemy)
    inland = enemy.land - doomed
    afloat = Kind.WATER_CITY in enemy.law.capital_kinds
    offshore = (
        grid.around(enemy.land, 2) & grid.SIDES[enemy.design.side] - enemy.land if afloat else frozenset()
    )
    by_the_capital = grid.around(enemy.capital_cells, 1) & (enemy.land | offshore)
    return (
        dict.fromkeys(offshore - doomed, 1)
        | dict.fromkeys(inland, 3)
        | dict.fromkeys(enemy.standing - doomed, 10)  # seen only on open maps
        | dict.fromkeys(by_the_capital - doomed, 40)
    )
