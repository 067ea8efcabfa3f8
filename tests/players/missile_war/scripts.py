"""Gunners with one idea each, and a player for each starter country."""

from rules.missile_war.bot import bot
from rules.missile_war.model import design, grid
from rules.missile_war.model.country import Country
from rules.missile_war.model.governments import GOVERNMENTS
from rules.missile_war.model.orders import Fire
from rules.missile_war.orders.check import Gunner
from rules.missile_war.orders.starters import starter, starter_under
from rules.missile_war.orders.write import sheet
from rules.missile_war.turn.fire import still_to_burn


def player(government, aim):
    """Takes the starter that its game offers."""

    def play(view, dice):
        if view.turn:
            return aim(view, dice)
        return sheet(design.spell_out(starter_under(view.house_rules, government, view.me, dice)))

    return play


def gunner(choose):
    """`choose` lists the enemy's cells, the best first."""

    def aim(view, dice):
        cells = choose(view.country(grid.ENEMY[view.me]))
        return sheet(Fire(target=cell) for cell in cells[: Gunner(view, view.me).missiles])

    return aim


def unburnt(enemy):
    return enemy.land - enemy.scorched - still_to_burn(enemy)


def middle(cells):
    return min(sorted(cells), key=lambda cell: sum(grid.distance(cell, other) for other in cells))


def looked_up(enemy):
    """The fixed starter with that coastline, either way up."""
    fixed = starter(enemy.design.government, enemy.design.side)
    flipped = design.assemble(fixed.side, [design.upside_down(order) for order in design.spell_out(fixed)])
    return next((known for known in map(Country, (fixed, flipped)) if known.land == enemy.land), None)


def at_the_capital(enemy):
    """All at one cell, to get past the air defence: a known capital, or the middle of the most land."""
    known = looked_up(enemy)
    left = known.capital_cells - enemy.scorched if known else ()
    cells = left or max(grid.groups(unburnt(enemy)), key=len, default=())
    return [middle(cells)] * 20 if cells else []


def at_the_mainland(enemy):
    """Fires five cells apart, so that all of it burns at once."""
    left, cells = set(unburnt(enemy) & max(enemy.masses, key=len)) or set(unburnt(enemy)), []
    while left:
        cells.append(max(sorted(left), key=lambda cell: len(grid.square(cell, 2) & left)))
        left -= grid.square(cells[-1], 2)
    return cells


def at_the_islands(enemy):
    """Drawn countries keep their last people in colonies."""
    return [
        middle(patch) for patch in sorted(grid.groups(unburnt(enemy)), key=lambda p: (len(p) > 100, -len(p)))
    ]


def fixed_starter(view, dice):
    """Pastes in the strongest starter of edition 1."""
    return bot(view, dice) if view.turn else sheet(design.spell_out(starter("kleptocracy", view.me)))


SCRIPTS = {
    "sniper": player("stratocracy", gunner(at_the_capital)),
    "pacifist": player("tellurocracy", lambda view, dice: ""),
    "arsonist": player("technocracy", gunner(at_the_mainland)),
    "islander": player("kleptocracy", gunner(at_the_islands)),
    "antiquary": fixed_starter,
}
STARTERS = {government: player(government, bot) for government in GOVERNMENTS}
