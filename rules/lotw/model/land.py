"""Questions about factions and their land (L1)."""

from collections.abc import Iterable

from rules.lotw.model.house_rules import HouseRules
from rules.lotw.model.position import Position

BARBARIANS = ("gaul", "spain", "thrace", "numidia", "dacia")
TURNS_TO_REVOLT = 2
TURNS_TO_PACIFY = 3
_USUAL = HouseRules()


def allowance(faction: str, rules: HouseRules = _USUAL) -> int:
    if faction == "germania":
        return rules.germania_allowance
    return rules.barbarian_allowance if faction in BARBARIANS else rules.allowance


def garrison(faction: str, rules: HouseRules = _USUAL) -> int:
    if faction == "germania":
        return rules.germania_garrison
    return rules.barbarian_garrison if faction in BARBARIANS else rules.garrison


def least_attack(faction: str, rules: HouseRules) -> int:
    """L2.2: the smallest sum that can attack, counterattack or protest."""
    return garrison(faction, rules) if rules.attack_needs_garrison else 1


ALLOWANCES = {faction: allowance(faction) for faction in (*BARBARIANS, "germania")}  # the usual ones


def number(place: str) -> tuple[bool, int, str]:
    """Sorts provinces by number, before places that have only a name."""
    return (False, len(place), place) if place.isdigit() else (True, 0, place)


def in_order(places: Iterable[str]) -> list[str]:
    return sorted(places, key=number)


def owner(position: Position, place: str) -> str | None:
    province = position.provinces.get(place)
    return province.owner if province else None


def provinces_of(position: Position, faction: str) -> list[str]:
    return in_order(id_ for id_, province in position.provinces.items() if province.owner == faction)


def income(position: Position, faction: str) -> int:
    return len(provinces_of(position, faction)) * allowance(faction, position.house_rules)


def is_played(position: Position, faction: str | None) -> bool:
    """A seat taken or left during the battles counts from the next turn."""
    if position.war:
        return faction in position.war.sheets
    state = position.factions.get(faction or "")
    return state is not None and state.played and state.alive


def played(position: Position) -> list[str]:
    return sorted(id_ for id_ in position.factions if is_played(position, id_))


def holder(position: Position, place: str) -> str | None:
    """The owner, if somebody plays it. Other land has no guests and cannot be captured (L1.3)."""
    faction = owner(position, place)
    return faction if is_played(position, faction) else None


def neighbours_of(position: Position, faction: str) -> set[str]:
    """The other played factions whose land borders its own."""
    near = position.board.land_neighbours
    borders = {other for place in provinces_of(position, faction) for other in near[place]}
    return {id_ for place in borders if (id_ := holder(position, place))} - {faction}


def is_closed(position: Position, place: str) -> bool:
    return not holder(position, place) and not position.provinces[place].rebel


def has_walls(position: Position, place: str) -> bool:
    faction = owner(position, place)
    return faction is not None and position.factions[faction].capital == place


def seat_of(position: Position, faction: str) -> str | None:
    """The capital, or the province that serves in its place."""
    state = position.factions[faction]
    return state.stand_in or state.capital


def allies(position: Position, one: str, other: str) -> bool:
    return other in position.factions[one].allows and one in position.factions[other].allows


def is_guest(position: Position, faction: str, place: str) -> bool:
    host = holder(position, place)
    if host is None:
        return False
    return faction in position.factions[host].allows or faction in position.provinces[place].guests


def is_trespasser(position: Position, faction: str, place: str) -> bool:
    """L3.1: an army in a province without its owner's permission is attacking."""
    return holder(position, place) not in (None, faction) and not is_guest(position, faction, place)


def may_gain(position: Position, faction: str, place: str) -> bool:
    """L1.8."""
    return position.turn < position.house_rules.contiguity_from_turn or any(
        owner(position, other) == faction for other in position.board.land_neighbours[place]
    )


def is_plagued(position: Position, place: str) -> bool:
    return position.war is not None and owner(position, place) in position.war.plagues
