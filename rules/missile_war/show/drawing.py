"""A country as patches of SVG path data, for the map and the editor alike."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from rules.core.scene import Patch
from rules.core.words import Words
from rules.missile_war.model import grid
from rules.missile_war.model.buildings import WAYS, Kind, Role
from rules.missile_war.model.country import Country
from rules.missile_war.model.grid import Cell, Cells
from rules.missile_war.model.position import PROVINCE_LETTERS
from rules.missile_war.model.supply import Supply
from rules.missile_war.show.causes import name
from rules.missile_war.show.glyphs import GLYPHS
from rules.missile_war.turn.fire import rings

SIZE = 20  # of a cell, in the map's units
LAND, SHORE, INK = "#d9d0ae", "#5d5a4a", "#fffaf0"
FLAME, ASH, RUIN = "#e2571b", "#3a332ecc", "#77706a"
_DISC = "m3 10a7 7 0 0 1 14 0a7 7 0 0 1-14 0z"
_TONGUE = "m10 3c1 4 5 5 5 9a5 5 0 0 1-10 0q0-3 2-5q.5 2 1.5 2q-.5-3.5 1.5-6z"
# A star round a cell, whose own square is wound the other way and so stays clear.
_BLAST = (
    "m10-16l5 12l13-4l-4 13l12 5l-12 5l4 13l-13-4l-5 12l-5-12l-13 4l4-13l-12-5l12-5l-4-13l13 4z"
    "m-10 16v20h20v-20z"
)
_PROVINCES = ("#e8cf96", "#c8d6a8", "#eec2a2", "#b9d6c6", "#efe6b4", "#d0c3a6", "#dcdcd0", "#d9c98a")


def corner(cell: Cell) -> str:
    x, y = grid.xy(cell)
    return f"M{x * SIZE} {y * SIZE}"


def area(cells: Iterable[Cell]) -> str:
    return "".join(
        f"{corner(a)}h{(b - a + 1) * SIZE}v{SIZE}h-{(b - a + 1) * SIZE}z" for a, b in grid.runs(cells)
    )


def outline(cells: Cells) -> str:
    """The edges that part these cells from all others."""
    tops = (
        f"{corner(a)}h{(b - a + 1) * SIZE}"
        for a, b in grid.runs(c for c in cells if c - grid.WIDTH not in cells)
    )
    bottoms = (
        f"{corner(a + grid.WIDTH)}h{(b - a + 1) * SIZE}"
        for a, b in grid.runs(c for c in cells if c + grid.WIDTH not in cells)
    )
    ends = (f"{corner(a)}v{SIZE}m{(b - a + 1) * SIZE} 0v-{SIZE}" for a, b in grid.runs(cells))
    return "".join((*tops, *bottoms, *ends))


def stamped(cells: Iterable[Cell], picture: str) -> str:
    return "".join(corner(cell) + picture for cell in sorted(cells))


def ground(country: Country, words: Words) -> Iterator[Patch]:
    yield Patch(area(country.land), LAND)
    for letter, cells in country.provinces.items():
        yield Patch(area(cells), province_colour(letter), title=province_title(country, letter, words))
    yield Patch(area(country.holdings), "#b48ad850", title=words("Colonial holding"))


def province_title(country: Country, letter: str, words: Words) -> str:
    size = len(country.provinces.get(letter, ()))
    return words.plural(
        "Province {letter}: {n} cell", "Province {letter}: {n} cells", size, letter=letter.upper()
    )


def province_colour(letter: str) -> str:
    return _PROVINCES[PROVINCE_LETTERS.index(letter) % len(_PROVINCES)]


def borders(country: Country) -> Iterator[Patch]:
    yield Patch("".join(map(outline, country.provinces.values())), stroke="#8d8468")
    yield Patch(outline(country.land), stroke=SHORE)


def farmland(supply: Supply, words: Words) -> Iterator[Patch]:
    slaves = supply.country.built(Kind.SLAVES)
    plantations = {cell for cell, farm in supply.farmland.items() if farm in slaves}
    furrows = "m3 5h14v2h-14zm0 4h14v2h-14zm0 4h14v2h-14z"
    yield Patch(stamped(supply.farmland.keys() - plantations, furrows), "#6f9a3fa0", title=words("Fields"))
    yield Patch(stamped(plantations, furrows), "#a8742fa0", title=words("Plantations"))


def radii(country: Country) -> Iterator[Patch]:
    settlements = (s.radius for s in country.settlements if len(s.radius) > 1 and s.cells & country.standing)
    defences = (grid.square(cell, 1) for cell in country.built(Kind.DEFENCE) & country.standing)
    yield Patch("".join(map(outline, (*settlements, *defences))), stroke="#6a3f9c90")


def air_cover(defences: Iterable[Cell], reach: int, words: Words) -> Iterator[Patch]:
    yield Patch(area(grid.around(defences, reach)), "#1c9b9b26", title=words("Reach of air defence"))


def scars(country: Country, words: Words) -> Iterator[Patch]:
    fires = country.damage.fires
    burning = {c for fire in fires for c, ring in rings(country, fire.origin).items() if ring == fire.rings}
    craters = country.land.intersection(country.damage.craters)
    splashes = set(country.damage.craters) - craters
    yield Patch(area(craters.union(country.damage.burnt)), ASH, title=words("Burnt land"))
    yield Patch(area(burning), FLAME, title=words("Burning"))
    yield Patch(stamped(burning - craters, _TONGUE), "#ffd24a", title=words("Burning"))
    yield Patch(stamped(craters, _DISC), "#14110f", "#8a7a68", words("Crater"))
    yield Patch(stamped(splashes, _DISC), "#ffffff50", "#ffffff", words("A missile fell here"))


def blasts(hits: Iterable[Cell], words: Words) -> Patch:
    return Patch(stamped(hits, _BLAST), "#ffd84f", "#7a1a08", words("A missile fell here"))


def ways(supply: Supply, words: Words) -> Iterator[Patch]:
    country = supply.country
    lanes = {cell for lane in supply.open_lanes.values() for cell in lane}
    yield Patch(stamped(lanes, "m7 10a3 3 0 0 1 6 0a3 3 0 0 1-6 0z"), "#2f7fc0", title=words("Sea route"))
    for kind in sorted(WAYS):
        pieces = (_road(cell, country.standing) for cell in sorted(country.built(kind) & country.standing))
        yield Patch("".join(pieces), GLYPHS[kind].tile, title=name(kind, words))


def _road(cell: Cell, standing: Cells) -> str:
    arms = {-1: "m0 7h7v6h-7z", 1: "m13 7h7v6h-7z", -grid.WIDTH: "m7 0h6v7h-6z", grid.WIDTH: "m7 13h6v7h-6z"}
    pieces = ["m7 7h6v6h-6z", *(arms[other - cell] for other in grid.JOINED[cell] if other in standing)]
    return "".join(corner(cell) + piece for piece in pieces)


def buildings(country: Country, words: Words) -> Iterator[Patch]:
    """Ruins are grey. A road shows as a ruin only where it was hit."""
    alike: dict[tuple[str, bool], list[Cell]] = defaultdict(list)
    for cell in sorted(country.buildings | country.objects.keys() - country.standing):
        look = Role.CAPITAL if cell in country.capital_cells else country.objects[cell]
        alike[look, cell in country.standing].append(cell)
    for (what, standing), cells in alike.items():
        title = name(what, words) if standing else words("{what}: destroyed", what=name(what, words))
        yield Patch(stamped(cells, "m1 1h18v18h-18z"), GLYPHS[what].tile if standing else RUIN, title=title)
        yield Patch(stamped(cells, GLYPHS[what].picture), INK if standing else "#1d1916", title=title)
    for role in Role.BREAKAWAY, Role.SELF_FED:
        badge = stamped(country.named(role), "m12 4a4 4 0 0 1 8 0a4 4 0 0 1-8 0z")
        yield Patch(badge, GLYPHS[role].tile, INK, name(role, words))
