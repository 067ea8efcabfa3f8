"""What one viewer knows (W5.1). An enemy country is a design that holds only what was found out."""

from collections.abc import Mapping

from rules.core.board import Board
from rules.core.events import Viewer
from rules.core.records import Record
from rules.missile_war.model import grid
from rules.missile_war.model.buildings import Kind, Role
from rules.missile_war.model.country import Country
from rules.missile_war.model.design import with_terrain
from rules.missile_war.model.house_rules import HouseRules
from rules.missile_war.model.hunger import starved
from rules.missile_war.model.position import OPEN_LAND, Design, Nation, Position


class View(Record, frozen=True):
    board: Board
    house_rules: HouseRules
    turn: int
    me: str | None
    nations: Mapping[str, Nation]
    whole: tuple[str, ...]  # the sides of which nothing is hidden
    over: bool

    def country(self, side: str) -> Country:
        return Country.of(self.nations[side])

    def at_launch(self, side: str) -> Country:
        """As hunger will leave it for the next salvo, if there is one."""
        return self.country(side) if self.over else starved(self.country(side))


def view(position: Position, viewer: Viewer) -> View:
    shown = position.over or position.house_rules.open_maps
    whole = tuple(side for side in position.factions if shown or viewer.is_privy_to(side))
    nations = {
        side: nation if side in whole else _found_out(nation) for side, nation in position.factions.items()
    }
    me = viewer.faction if viewer.faction in nations else None
    return View(position.board, position.house_rules, position.turn, me, nations, whole, position.over)


def _found_out(nation: Nation) -> Nation:
    country = Country.of(nation)
    struck = sorted(country.struck)
    ruins = Design(
        nation.design.side,
        nation.design.government,
        objects=tuple((cell, country.objects[cell]) for cell in struck),
        roles=tuple((cell, Role.CAPITAL) for cell in struck if cell in country.capital_cells),
    )
    coastline = with_terrain(ruins, dict.fromkeys(country.land, OPEN_LAND))
    return nation.but(design=coastline, damage=nation.damage.but(abandoned=()))


def assume(view: View) -> Position:
    nations = {
        s: n if s in view.whole or view.turn == 0 else _with_a_seat(n) for s, n in view.nations.items()
    }
    return Position(
        board=view.board, house_rules=view.house_rules, turn=view.turn, factions=nations, over=view.over
    )


def _with_a_seat(nation: Nation) -> Nation:
    """All that is hidden is taken to be one village, the capital, on the first cell that is unharmed."""
    design, country = nation.design, Country.of(nation)
    seat = min(country.land - country.scorched or grid.SIDES[design.side] - country.scorched, default=None)
    if seat is None:
        return nation
    objects, roles = (*design.objects, (seat, Kind.VILLAGE)), (*design.roles, (seat, Role.CAPITAL))
    return nation.but(design=design.but(objects=tuple(sorted(objects)), roles=tuple(sorted(roles))))
