"""Giving buildings to the settlements that may have them, where radii overlap."""

from collections.abc import Iterable, Sequence

from rules.missile_war.model.grid import Cell, Cells

Host = tuple[Cells, int]  # the cells that it reaches, and how many buildings it can have


def host_of(buildings: Iterable[Cell], hosts: Sequence[Host]) -> dict[Cell, int]:
    """Each building's host, by its index, for as many buildings as can have one."""
    guests: list[list[Cell]] = [[] for _ in hosts]

    def admit(building: Cell, tried: set[int]) -> bool:
        near = [i for i, (reach, _) in enumerate(hosts) if building in reach and i not in tried]
        tried.update(near)
        for index in sorted(near, key=lambda i: len(guests[i]) >= hosts[i][1]):
            if len(guests[index]) < hosts[index][1] or make_room(index, tried):
                guests[index].append(building)
                return True
        return False

    def make_room(index: int, tried: set[int]) -> bool:
        moved = next((guest for guest in guests[index] if admit(guest, tried)), None)
        if moved is not None:
            guests[index].remove(moved)
        return moved is not None

    full: set[int] = set()  # hosts that a failed search went through can never make room
    for building in sorted(buildings):
        tried = set(full)
        if not admit(building, tried):
            full = tried
    return {building: index for index, its in enumerate(guests) for building in its}
