"""Where a bot aims, knowing only the enemy's coast and ruins."""

from collections.abc import Mapping

from rules.core.bots import Level
from rules.core.dice import Dice
from rules.missile_war.model import grid
from rules.missile_war.model.buildings import CITIES, FIREPROOF, INDUSTRY, Kind
from rules.missile_war.model.country import Country
from rules.missile_war.model.grid import Cell, Cells
from rules.missile_war.model.orders import Fire
from rules.missile_war.model.view import View
from rules.missile_war.orders.check import Gunner
from rules.missile_war.turn.fire import rings, still_to_burn

CANDIDATES = 50  # cells weighed for a salvo, beside one on each land mass
BLAST = 2  # the rings of a fire that burn soon enough to matter
SLOW = 4  # a cell that no fire reaches in this many turns is worth its whole price
MAINLAND, ISLAND, ROCK = 50, 30, 15  # prices of a first hit; a rock is too small for a town
BY_RUINS = 2  # times the price, beside the ruins of a city
SEEN = 12  # the price of a building in plain sight
AGAIN = 0.7  # what each hit leaves of the price of its land mass


def salvo(view: View, side: str, dice: Dice, level: Level) -> list[Fire]:
    gunner, enemy = Gunner(view, side), view.country(grid.ENEMY[side])
    if not gunner.missiles:
        return []
    subject = view.turn, side
    if level == "easy":
        unburnt = sorted(_fuel(enemy) - enemy.scorched - still_to_burn(enemy))
        return [Fire(target=cell) for cell in dice.shuffle(unburnt, *subject)[: gunner.missiles]]
    targets = _targets(enemy, _prices(enemy), gunner.missiles, dice, subject)
    cunning = dice.roll(3, side, "cunning")  # in four missiles, those sent by the way over less land
    return [
        Fire(
            target=cell,
            over_the_edge=gunner.over_the_edge
            and _less_land_behind(enemy, cell) == (dice.roll(4, *subject, cell) <= cunning + 1),
        )
        for cell in targets
    ]


def _fuel(enemy: Country) -> Cells:
    """Its land, and the waters where it may have a city."""
    if Kind.WATER_CITY not in enemy.law.capital_kinds:
        return enemy.land
    return grid.around(enemy.land, 2) & grid.SIDES[enemy.design.side]


def _prices(enemy: Country) -> dict[Cell, float]:
    """What it is worth to burn each cell now, rather than when a fire gets there."""
    prices = dict.fromkeys(_fuel(enemy), 0.05)
    for mass in enemy.masses:
        first = ISLAND if len(mass) >= enemy.law.city_mass else ROCK
        first = MAINLAND if mass is max(enemy.masses, key=len) else first
        price = first * AGAIN ** len(mass.intersection(enemy.damage.craters))
        prices |= dict.fromkeys(mass, price / min(len(mass), (2 * BLAST + 1) ** 2))
    by_ruins = grid.around(enemy.struck & enemy.built(*CITIES, *INDUSTRY), 1)
    prices |= {cell: prices[cell] * BY_RUINS for cell in by_ruins.intersection(prices)}
    prices |= dict.fromkeys(enemy.standing - enemy.built(*FIREPROOF), SEEN)  # on open maps
    waits = _waits(enemy)
    return {c: price * waits.get(c, SLOW) / SLOW for c, price in prices.items() if c not in enemy.scorched}


def _waits(enemy: Country) -> dict[Cell, int]:
    """The turns after this one until a fire reaches each cell."""
    waits: dict[Cell, int] = {}
    for fire in enemy.damage.fires:
        for cell, ring in rings(enemy, fire.origin).items():
            waits[cell] = min(waits.get(cell, SLOW), max(ring - fire.rings - 1, 0))
    return waits


def _targets(
    enemy: Country, prices: dict[Cell, float], missiles: int, dice: Dice, subject: tuple[object, ...]
) -> list[Cell]:
    cells = sorted(cell for cell, price in prices.items() if price)
    if not cells:
        return []
    drawn = [dice.pick(cells, *subject, number) for number in range(CANDIDATES)]
    drawn += [dice.pick(sorted(mass), *subject, min(mass)) for mass in enemy.masses]
    drawn += sorted(cells, key=prices.__getitem__)[-missiles:]
    blasts = {cell: grid.square(cell, BLAST) & enemy.mass_of.get(cell, {cell}) for cell in drawn}
    targets = []
    for _ in range(missiles):
        targets.append(max(blasts, key=lambda cell: _price(blasts[cell], prices) + prices.get(cell, 0) / 2))
        prices |= {cell: prices.get(cell, 0) * AGAIN for cell in enemy.mass_of.get(targets[-1], ())}
        prices |= {cell: prices.get(cell, 0) / 3 for cell in blasts[targets[-1]]}  # it may be shot down
    return targets


def _price(cells: Cells, prices: Mapping[Cell, float]) -> float:
    return sum(prices.get(cell, 0) for cell in cells)


def _less_land_behind(enemy: Country, target: Cell) -> bool:
    """Air defence stands on land, so a missile is safer over the sea."""
    x, y = grid.xy(target)
    left = len(grid.rectangle(0, y - 2, x, y + 2) & enemy.land)
    right = len(grid.rectangle(x, y - 2, grid.WIDTH, y + 2) & enemy.land)
    return (left < right) == (enemy.design.side == "west")
