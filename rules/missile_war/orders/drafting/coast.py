"""Growing the land around a site's buildings: the mainland's provinces, and islands in the holdings."""

from dataclasses import dataclass, field

from rules.missile_war.model import grid
from rules.missile_war.model.buildings import Kind
from rules.missile_war.model.grid import Cell, Cells
from rules.missile_war.model.position import OPEN_LAND, PROVINCE_LETTERS
from rules.missile_war.orders.drafting.site import NoRoom, Site

MAINLAND = 0
RAGGED = 0.35  # the older part of a shore, from which its next cell is drawn


@dataclass
class _Patch:
    """A province, or an island."""

    mass: int
    mark: str
    most: int
    size: int = 0
    shore: list[Cell] = field(default_factory=list)  # the cells that it may take next, the oldest first


def terrain(site: Site) -> dict[Cell, str]:
    land = _Land(site)
    holdings = grid.around(site.built(Kind.COLONY), site.law.colony_radius) & site.area
    patches = _mainland(land, site)
    for outpost in site.outposts:
        patches.append(_outpost(land, site, outpost, len(patches)))
    for island in site.islands:
        patches.append(land.patch(island, len(patches), OPEN_LAND, site.law.land))
    for _ in range(site.plan.islets):
        if room := holdings - grid.around(land.marks, 2) - site.sea:
            patches.append(land.patch({site.pick(room)}, len(patches), OPEN_LAND, site.law.land))
    land.grow(patches, site.area, holdings)
    if len(land.marks) != site.law.land:
        raise NoRoom
    return land.marks


def _mainland(land: "_Land", site: Site) -> list[_Patch]:
    if not site.law.province_cells:
        return [land.patch(site.mainland, MAINLAND, OPEN_LAND, site.law.land)]
    most = site.law.province_cells[1]
    provinces = [
        land.patch(set(city), MAINLAND, letter, most)
        for city, letter in zip(site.cities, PROVINCE_LETTERS, strict=False)
    ]
    land.grow(provinces, frozenset(site.mainland), frozenset())
    if not site.mainland <= land.marks.keys():
        raise NoRoom
    for province in provinces:
        own = sorted(cell for cell, mark in land.marks.items() if mark == province.mark)
        province.shore = [other for cell in own for other in grid.JOINED[cell] if other not in land.marks]
    return provinces


def _outpost(land: "_Land", site: Site, cells: set[Cell], number: int) -> _Patch:
    """A province of its own, which gets its least size before the islands around it grow."""
    if not site.law.province_cells:
        return land.patch(cells, number, OPEN_LAND, site.law.land)
    least, most = site.law.province_cells
    patch = land.patch(cells, number, PROVINCE_LETTERS[number], least)
    land.grow([patch], site.area - grid.around(set().union(*site.islands), 1), frozenset())
    patch.most = least + int(site.chance() * least) if site.plan.islets else most  # no larger than its decoys
    return patch


class _Land:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.marks: dict[Cell, str] = {}
        self._masses: dict[Cell, int] = {}

    def patch(self, cells: set[Cell], mass: int, mark: str, most: int) -> _Patch:
        patch = _Patch(mass, mark, most)
        for cell in sorted(cells):
            self._take(patch, cell)
        return patch

    def grow(self, patches: list[_Patch], provinces: Cells, holdings: Cells) -> None:
        """A cell each in turn, within the bounds for its kind of land, until the country is full."""
        while patches := [patch for patch in patches if patch.shore and patch.size < patch.most]:
            for patch in patches:
                if len(self.marks) >= self.site.law.land:
                    return
                self._extend(patch, holdings if patch.mark == OPEN_LAND else provinces)

    def _extend(self, patch: _Patch, bounds: Cells) -> None:
        while patch.shore:
            cell = patch.shore.pop(int(self.site.chance() * RAGGED * len(patch.shore)))
            is_free = cell in bounds and cell not in self.marks and cell not in self.site.sea
            # Fire crosses a corner, so two masses may not even touch at one.
            if is_free and all(
                self._masses.get(near, patch.mass) == patch.mass for near in grid.TOUCHING[cell]
            ):
                self._take(patch, cell)
                return

    def _take(self, patch: _Patch, cell: Cell) -> None:
        self.marks[cell], self._masses[cell] = patch.mark, patch.mass
        patch.size += 1
        patch.shore += [other for other in grid.JOINED[cell] if other not in self.marks]
