"""Money is the army. Steps work on it as plain sums, by place and faction."""

from collections import defaultdict
from decimal import Decimal

from rules.lotw.model.land import garrison, in_order
from rules.lotw.model.position import Army, Position

ROUNDING = 500
Money = defaultdict[str, dict[str, int]]  # place: faction: amount, which is never zero


def by_place(position: Position, kind: str | None = None) -> Money:
    money: Money = defaultdict(dict)
    for army in position.armies:
        if kind in (None, army.kind):
            add(money, army.place, army.owner, int(army.strength))
    return money


def of(position: Position, faction: str, kind: str | None = None) -> dict[str, int]:
    """One faction's money by place."""
    found: dict[str, int] = {}
    for army in position.armies:
        if army.owner == faction and kind in (None, army.kind):
            found[army.place] = found.get(army.place, 0) + int(army.strength)
    return found


def is_garrisoned(position: Position, faction: str, place: str) -> bool:
    return of(position, faction).get(place, 0) >= garrison(faction, position.house_rules)


def add(money: Money, place: str, faction: str, amount: int) -> None:
    put(money, place, faction, money[place].get(faction, 0) + amount)


def put(money: Money, place: str, faction: str, amount: int) -> None:
    if amount:
        money[place][faction] = amount
    else:
        money[place].pop(faction, None)


def as_armies(fresh: Money, spent: Money | None = None) -> tuple[Army, ...]:
    spent = spent or defaultdict(dict)
    armies = []
    for place in in_order(fresh.keys() | spent.keys()):
        for faction, amount in sorted(fresh[place].items()):
            armies.append(Army(owner=faction, place=place, kind="fresh", strength=Decimal(amount)))
        for faction, amount in sorted(spent[place].items()):
            armies.append(Army(owner=faction, place=place, kind="spent", strength=Decimal(amount)))
    return tuple(armies)


def disbanded(position: Position, faction: str) -> Position:
    return position.but(armies=tuple(army for army in position.armies if army.owner != faction))


def rounded(amount: int, parts: int = 1) -> int:
    """One of so many equal parts, in multiples of 500, rounded toward zero."""
    size = abs(amount) // (parts * ROUNDING) * ROUNDING
    return size if amount > 0 else -size


def in_proportion(amount: int, weights: list[int]) -> list[int]:
    """Whole shares that add up to the amount; the odd denarii fall to the heaviest."""
    shares = [amount * weight // sum(weights) for weight in weights]
    heaviest = sorted(range(len(weights)), key=lambda index: -weights[index])
    for index in heaviest[: amount - sum(shares)]:
        shares[index] += 1
    return shares
