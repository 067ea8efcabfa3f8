"""What the colours of a picture suggest: which areas are sea, and which belong together."""

import colorsys
from collections.abc import Iterable, Mapping, Sequence

import cv2
import numpy as np

from gamemaster.mapmaking.engine.labels import WEIGHTS, Floats, gap
from rules.core.map_check import MAX_FACTIONS

SAME = 9  # colours nearer than this are one
Groups = list[list[int]]


def hex_of(colour: Floats) -> str:
    lab = (colour / WEIGHTS).round().clip(0, 255).astype(np.uint8).reshape(1, 1, 3)
    return "#" + cv2.cvtColor(lab, cv2.COLOR_Lab2RGB).tobytes().hex()


def _hsv(colour: Floats) -> tuple[float, float, float]:
    hue, saturation, value = colorsys.rgb_to_hsv(*(c / 255 for c in bytes.fromhex(hex_of(colour)[1:])))
    return hue * 360, saturation, value


def by_colour(areas: Iterable[int], colours: Floats) -> Groups:
    groups: Groups = []
    for area in areas:
        apart = gap(colours[[group[0] for group in groups]], colours[area])
        if groups and apart.min() < SAME:
            groups[apart.argmin()].append(area)
        else:
            groups.append([area])
    return groups


def waters(size: Mapping[int, int], colours: Floats) -> set[int]:
    """The areas in the blue that covers most, and in shades near it. Another blue is a faction's."""
    groups = by_colour(sorted(size, key=lambda area: -size[area]), colours)
    blues = [g for g in groups if 175 <= (hsv := _hsv(colours[g[0]]))[0] <= 250 and hsv[1] > 0.05]
    if not blues:
        return set()
    main = colours[max(blues, key=lambda group: sum(size[area] for area in group))[0]]
    return {area for group in blues if gap(colours[group[0]], main) < 24 for area in group}


def realms(provinces: Sequence[int], colours: Floats, borders: Iterable[tuple[int, int]]) -> Groups:
    """The provinces of each faction. There are none where colours only tell neighbours apart."""
    groups = sorted(by_colour(provinces, colours), key=len, reverse=True)
    group_of = {area: number for number, group in enumerate(groups) for area in group}
    inner = [group_of[a] == group_of[b] for a, b in borders if a in group_of and b in group_of]
    if len(groups) < 2 or sum(inner) < 0.12 * len(inner):
        return []
    hue, saturation, value = _hsv(colours[groups[0][0]])
    if saturation < 0.12 or (20 <= hue <= 65 and saturation < 0.4 and value > 0.6):
        groups.pop(0)  # the commonest colour is white, grey or that of paper: nobody's land
    return groups[:MAX_FACTIONS]


def distinct_colour(number: int) -> str:
    """Steps of the golden angle keep any run of these well apart."""
    rgb = colorsys.hls_to_rgb(number * 0.382 % 1, 0.66 - 0.08 * (number // 8 % 2), 0.52)
    return "#" + bytes(round(255 * channel) for channel in rgb).hex()
