"""A sum too small to attack scatters, where it would force a battle or take a province (L2.2)."""

from rules.lotw.model import land, money, small_sums
from rules.lotw.model.events import Scattered
from rules.lotw.model.position import March, Position
from rules.lotw.model.turn import Turn


def scatter(position: Position, columns: tuple[March, ...], turn: Turn) -> tuple[Position, tuple[March, ...]]:
    if not position.house_rules.attack_needs_garrison:
        return position, columns
    there, gone = money.by_place(position), set()
    for place in land.in_order(there):
        for faction, amount in sorted(there[place].items()):
            small = amount < land.least_attack(faction, position.house_rules)
            if small and small_sums.is_hostile(position, faction, place, there[place]):
                gone.add((faction, place))
                turn.note(Scattered(faction=faction, place=place, amount=amount))
    armies = tuple(army for army in position.armies if (army.owner, army.place) not in gone)
    return position.but(armies=armies), tuple(c for c in columns if (c.faction, c.target) not in gone)
