"""Deciding which patches of a picture make up which places."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from gamemaster.mapmaking.engine.colours import waters
from gamemaster.mapmaking.engine.labels import (
    ALIKE,
    BLACK,
    Labels,
    contacts,
    depths,
    gap,
    grown,
    radii,
    scale_of,
    sizes,
)
from gamemaster.mapmaking.engine.patches import Patches

Pixel = tuple[int, int]  # row and column


class Areas:
    """Patches, joined step by step. An area goes by the number of its main patch."""

    def __init__(self, patches: Patches) -> None:
        self.patches, self.colours = patches, patches.colours
        count = len(self.colours)
        self.scale = scale_of(patches.labels)
        self.size = sizes(patches.labels, count)
        self.ink = 1 - sizes(patches.bare, count) / np.maximum(self.size, 1)
        self.radius = radii(patches.labels, count)
        self.root = np.arange(count, dtype=np.int32)
        self.edges: dict[int, dict[int, int]] = {area: {} for area in range(1, count)}
        self.unlined: dict[int, dict[int, int]] = defaultdict(dict)
        for table, labels in ((self.edges, patches.labels), (self.unlined, patches.bare)):
            for (a, b), length in contacts(labels).items():
                table[a][b] = table[b][a] = length
        self.lined = _total(self.unlined) < 0.15 * _total(self.edges)

    @property
    def labels(self) -> Labels:
        return self.root[self.patches.labels]

    def join(self, part: int, whole: int) -> None:
        self.root[self.root == part] = whole
        self.size[whole] += self.size[part]
        for table in (self.edges, self.unlined):
            for other, length in table.pop(part, {}).items():
                del table[other][part]
                if other != whole:
                    table[whole][other] = table[other][whole] = table[whole].get(other, 0) + length

    def alike(self, a: int, b: int) -> bool:
        return bool(gap(self.colours[a], self.colours[b]) < ALIKE)

    def smallest_first(self, spared: set[int]) -> list[int]:
        return sorted(self.edges.keys() - spared, key=lambda area: (self.size[area], area))

    def gather_scraps(self, places: set[int], largest: float) -> None:
        """What lettering or a river has cut off goes back to a neighbour of its colour."""
        for area in self.smallest_first(places):
            edges = self.edges[area]
            kin = [other for other in edges if self.alike(area, other)]
            if kin and self.size[area] < largest:
                self.join(area, max(kin, key=edges.__getitem__))

    def gather_unlined(self, places: set[int]) -> None:
        """Where borders are drawn as lines, a mere change of colour is a lake or a shore inside one place."""
        for area in self.smallest_first(places) if self.lined else ():
            if open_ := self.unlined[area]:
                other = max(open_, key=open_.__getitem__)
                if open_[other] > 0.3 * sum(self.edges[area].values()):
                    self.join(area, other)

    def _unnamed_round(self, place: int, places: set[int]) -> tuple[float, list[int]]:
        """The small unnamed areas beside a place, after the share of its edge that they hold."""
        edges, largest = self.edges[place], 0.04 * self.patches.labels.size
        ring = [area for area in edges if area not in places and self.size[area] < largest]
        return sum(edges[area] for area in ring) / max(1, sum(edges.values())), ring

    def gather_rings(self, places: set[int]) -> None:
        """The water inside a ring drawn round an island belongs to it, and so do the other islands there."""
        for place in sorted(
            places, key=lambda place: (self._unnamed_round(place, places), place), reverse=True
        ):
            share, ring = self._unnamed_round(place, places)
            if share > 0.6:
                for area in ring:
                    self.join(area, place)
                for area in self._unnamed_round(place, places)[1]:
                    if self.alike(area, place) and len(self.edges[area]) == 1:
                        self.join(area, place)

    def widen_specks(self, places: set[int], wet: set[int]) -> None:
        """A point that fell inside a letter or a city's mark means the area round it."""
        for place in sorted(places):
            edges = self.edges[place]
            around = [
                area
                for area in edges.keys() - places
                if self.alike(area, place) or (area not in wet and edges[area] > 0.9 * sum(edges.values()))
            ]
            if around and self.size[place] < 400 * self.scale**2:
                area = max(around, key=edges.__getitem__)
                self.colours[place] = self.colours[area]
                self.join(area, place)

    def waters(self) -> set[int]:
        return waters({area: self.size[area] for area in self.edges}, self.colours)

    def is_legend(self, area: int) -> bool:
        """A box with writing in it, in a colour of its own."""
        if any(
            self.alike(area, other)
            for other in self.edges
            if other != area and self.size[other] > self.size[area] / 4
        ):
            return False
        rows, columns = np.nonzero(self.labels == area)
        box = (np.ptp(rows) + 1) * (np.ptp(columns) + 1)
        return bool(len(rows) > 0.9 * box and self.ink[area] > 0.1)


def _total(table: dict[int, dict[int, int]]) -> int:
    return sum(sum(row.values()) for row in table.values())


def split_among(patches: Patches, points: Sequence[Pixel]) -> Patches:
    """A patch with several points is cut where it is narrowest between them."""
    labels, bare, colours = patches.labels.copy(), patches.bare.copy(), list(patches.colours)
    held = defaultdict(list)
    for point in dict.fromkeys(points):
        held[int(labels[point])].append(point)
    for patch, shared in held.items():
        if len(shared) > 1:
            rows, columns = np.nonzero(labels == patch)
            top, left = rows.min(), columns.min()
            box = np.s_[top : rows.max() + 1, left : columns.max() + 1]
            inside, depth = labels[box] == patch, depths(np.where(bare[box] == patch, bare[box], 0))
            parts = np.zeros(inside.shape, np.int32)
            for number, (row, column) in enumerate(shared):
                parts[row - top, column - left] = len(colours) + number - 1 if number else patch
            colours += [colours[patch]] * (len(shared) - 1)
            for level in (16, 11, 8, 6, 4, 3, 2, 1):
                parts = grown(parts, within=depth >= level)
            parts = grown(grown(parts, within=inside))
            labels[box][inside] = parts[inside]
            bare[box] = np.where(bare[box] == patch, parts, bare[box])
    return Patches(labels, bare, np.array(colours))


def named_areas(patches: Patches, points: Sequence[Pixel], *, with_seas: bool) -> tuple[Areas, list[int]]:
    """The areas, and the one of each point."""
    areas = Areas(split_among(patches, points))
    found = [int(areas.patches.labels[point]) for point in points]
    places = set(found)
    areas.gather_scraps(places, 100 * areas.scale**2)
    areas.widen_specks(places, areas.waters())
    areas.gather_unlined(places)
    if with_seas:  # otherwise unnamed water is simply the sea
        areas.gather_rings(places)
    areas.gather_scraps(places, 0.4 * float(np.median(areas.size[found])))
    return areas, found


def unnamed_areas(patches: Patches) -> tuple[Areas, list[int]]:
    """The areas, and those that are large enough to be places, in reading order."""
    areas = Areas(patches)
    areas.gather_scraps(set(), 100 * areas.scale**2)
    areas.gather_unlined(set())
    roomy = [area for area in areas.edges if areas.radius[area] >= 7 * areas.scale] or list(areas.edges)
    least = min(0.08 * float(np.median(areas.size[roomy])), 400 * areas.scale**2)
    areas.gather_scraps(set(), least)
    found = [
        area
        for area in areas.edges
        if areas.size[area] >= least and areas.radius[area] >= 3 and areas.colours[area][0] > BLACK
    ]
    return areas, [area for area in found if not areas.is_legend(area)]
