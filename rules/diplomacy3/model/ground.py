"""Whose ground is whose, and who may stand on it (D1.3, D2.2, D9.2)."""

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Protocol

from rules.core.board import Board
from rules.core.incidents import Incident
from rules.diplomacy3.model.house_rules import HouseRules
from rules.diplomacy3.model.position import Nation, Province

Passable = Callable[[str], bool]
LARGEST_POWER = 12  # provinces (D1.2). A larger nation is an empire: India, China or Persia


class World(Protocol):
    """The public facts that a position, a view and a turn in progress all have."""

    @property
    def board(self) -> Board: ...
    @property
    def house_rules(self) -> HouseRules: ...
    @property
    def turn(self) -> int: ...
    @property
    def factions(self) -> Mapping[str, Nation]: ...
    @property
    def provinces(self) -> Mapping[str, Province]: ...
    @property
    def incidents(self) -> tuple[Incident, ...]: ...


def owner(world: World, place: str) -> str | None:
    """None for a sea, and for a province that is out of play."""
    province = world.provinces.get(place)
    return province.owner if province else None


def holdings(world: World) -> dict[str, list[str]]:
    """Every nation's provinces."""
    held: dict[str, list[str]] = {nation: [] for nation in world.factions}
    for place, province in world.provinces.items():
        if province.owner:
            held[province.owner].append(place)
    return held


def bound(world: World, one: str, other: str) -> bool:
    """They are one nation, or vassal and suzerain, and so cannot fight each other."""
    return one == other or world.factions[one].suzerain == other or world.factions[other].suzerain == one


def allows(world: World, host: str, guest: str) -> bool:
    if bound(world, host, guest):
        return True
    nation = world.factions[host]
    return allows(world, nation.suzerain, guest) if nation.suzerain else guest in nation.allows


def friendly(world: World, nation: str) -> Passable:
    def is_friendly(place: str) -> bool:
        province = world.provinces.get(place)
        host = province.owner if province else None
        return host == nation or (host is not None and allows(world, host, nation))

    return is_friendly


def homeland(world: World, nation: str) -> Passable:
    def is_home(place: str) -> bool:
        province = world.provinces.get(place)
        return province is not None and province.owner == province.founder == nation and not province.overseas

    return is_home


def starting_ground(world: World, nation: str) -> Passable:
    """D1.3: where its armies may be deployed before turn 1."""
    if not world.house_rules.colonial_start:
        return homeland(world, nation)
    return lambda place: owner(world, place) == nation and world.provinces[place].founder == nation


def ports(world: World, among: Passable) -> Passable:
    return lambda place: among(place) and world.board.is_port(place)


def may_attack(world: World, nation: str, place: str) -> bool:
    host = owner(world, place)
    return host is not None and not bound(world, nation, host)


def strength_to_take(world: World, place: str) -> int:
    """D6.7. A capital stays one whoever holds it, since it scores for each nation that takes it."""
    rules = world.house_rules
    is_capital = rules.capital_strength and place in map(attrgetter("capital"), world.factions.values())
    return max(rules.province_strength, rules.capital_strength if is_capital else 0)


def resists(world: World, nation: str) -> bool:
    """D1.4: it is an unplayed empire whose capital has never fallen."""
    empire = world.factions[nation]
    if not world.house_rules.empires_resist or empire.played or empire.size <= LARGEST_POWER:
        return False
    fallen = any(nation in other.honours.capitals for other in world.factions.values())
    return owner(world, empire.capital) == nation and not (fallen or empire.suzerain)


def refuses(world: World, nation: str, place: str) -> bool:
    """D2.3: it has no player, and will not have that province."""
    choosy = world.house_rules.own_land_only and not world.factions[nation].played
    return choosy and world.provinces[place].founder != nation


def nearest(board: Board, start: str, wanted: Passable) -> tuple[str, int] | None:
    """The wanted place fewest steps away by land or sea, the first by id among equals, and those steps."""
    seen, ring, steps = {start}, {start}, 0
    while ring:
        if found := [place for place in ring if wanted(place)]:
            return min(found), steps
        ring = {other for place in ring for other in board.neighbours[place]} - seen
        seen |= ring
        steps += 1
    return None
