"""Who fights whom: on a border (L3.2), in a province (L3.1) and after a counterattack (L3.7)."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import combinations

from rules.lotw.model import land, routes
from rules.lotw.model.battle import Battle, Side
from rules.lotw.model.position import March, Position, War

Armies = Mapping[str, int]


def _teams(
    factions: Iterable[str], armies: Armies, friends: Callable[[str, str], bool], first: Sequence[str] = ()
) -> tuple[Side, ...]:
    """L3.6: richest first, each joins the first side whose members are all its friends."""
    sides = [list(first)] if first else []
    for faction in sorted(factions, key=lambda id_: -armies[id_]):
        side = next((side for side in sides if all(friends(faction, other) for other in side)), None)
        if side is None:
            sides.append([faction])
        else:
            side.append(faction)
    return tuple(map(tuple, sides))


def in_sheet_order(war: War, armies: Armies) -> dict[str, int]:
    return {faction: armies[faction] for faction in war.sheets if faction in armies}


def meetings(position: Position, war: War) -> list[tuple[Battle, list[March]]]:
    """Each meeting battle, with the marches that are in it."""
    borders = defaultdict(list)
    for march in war.marches:
        if routes.by_land(position.board, march.origin, march.target):
            borders[tuple(land.in_order((march.origin, march.target)))].append(march)
    found = []
    for border in sorted(borders, key=lambda ends: [land.number(end) for end in ends]):
        if clashes := [pair for pair in combinations(borders[border], 2) if _clash(position, *pair)]:
            columns = [march for march in borders[border] if any(march in pair for pair in clashes)]
            foes = {frozenset((one.faction, other.faction)) for one, other in clashes}
            found.append((_meeting(position, war, border, columns, foes), columns))
    return found


def _clash(position: Position, one: March, other: March) -> bool:
    if one.faction == other.faction or one.target == other.target:
        return False
    at_peace = land.allies(position, one.faction, other.faction) or any(
        _hosts(position, host.faction, guest.faction, guest.target)
        and land.holder(position, host.target) != guest.faction
        for host, guest in ((one, other), (other, one))
    )
    return one.attack or other.attack or not at_peace


def _hosts(position: Position, host: str, guest: str, place: str) -> bool:
    return land.holder(position, place) == host and land.is_guest(position, guest, place)


def _meeting(
    position: Position, war: War, border: tuple[str, ...], columns: list[March], foes: set[frozenset[str]]
) -> Battle:
    sums: Counter[str] = Counter()
    for march in columns:
        sums[march.faction] += march.amount
    armies = in_sheet_order(war, sums)
    sides = _teams(armies, armies, lambda a, b: land.allies(position, a, b) and {a, b} not in foes)
    attacker = next(iter(armies))
    host = next(faction for faction in armies if {attacker, faction} in foes)
    return Battle("-".join(border), "meeting", border, armies, sides, host, attacker=attacker)


def at_peace(position: Position, place: str, armies: Armies, marked: Collection[str]) -> bool:
    """Unless somebody protests in so many words. `marked` are those whose move there was an attack."""
    joint_attack = land.holder(position, place) not in (None, *armies) and all(
        faction in marked or land.is_trespasser(position, faction, place) for faction in armies
    )
    if not joint_attack and any(faction in marked for faction in armies):
        return False
    return all(
        land.allies(position, a, b) or _hosts(position, a, b, place) or _hosts(position, b, a, place)
        for a, b in combinations(armies, 2)
    )


def in_province(position: Position, place: str, armies: Armies, protesters: Collection[str]) -> Battle:
    owner, rebel = land.holder(position, place), position.provinces[place].rebel
    guests = [faction for faction in armies if land.is_guest(position, faction, place)]
    estranged = [guest for guest in guests if guest in protesters or owner in protesters]
    home = [f for f in armies if f == owner] + [guest for guest in guests if guest not in estranged]

    def friends(faction: str, other: str) -> bool:
        return (
            not rebel
            and not (faction in estranged and other in home)
            and land.allies(position, faction, other)
        )

    sides = _teams((faction for faction in armies if faction not in home), armies, friends, home)
    walls = bool(home) and land.has_walls(position, place)
    return Battle(place, "province", (place,), armies, sides, sides[0][0], walls, alone=rebel)


def after_counterattack(
    position: Position, place: str, armies: Armies, attackers: Collection[str], razed: bool
) -> Battle:
    """Everything in the province defends."""
    owner, rebel = land.holder(position, place), position.provinces[place].rebel
    defenders = [faction for faction in armies if faction not in attackers and not rebel]
    home = sorted(defenders, key=lambda faction: faction != owner)

    def friends(faction: str, other: str) -> bool:
        return not rebel and other not in home and land.allies(position, faction, other)

    sides = _teams((faction for faction in armies if faction not in home), armies, friends, home)
    walls = bool(home) and not razed and owner not in (None, *attackers) and land.has_walls(position, place)
    return Battle(f"counter-{place}", "counter", (place,), armies, sides, sides[0][0], walls, alone=rebel)
