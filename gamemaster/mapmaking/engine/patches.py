"""Cutting a picture into patches: stretches of one colour that no line crosses."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from gamemaster.mapmaking.engine.colours import waters
from gamemaster.mapmaking.engine.labels import (
    ALIKE,
    BLACK,
    WEIGHTS,
    Floats,
    Labels,
    Mask,
    contacts,
    depths,
    gap,
    grown,
    joined,
    mean_colours,
    radii,
    renumbered,
    scale_of,
    sizes,
)

EVEN = 7  # the largest change of colour, across three pixels, that is not an edge
MIN_CORE = 5  # pixels
MIN_EVENNESS = 0.55  # the share of the picture that must lie in patches
MAX_PATCHES = 20_000
SQUARE = np.ones((3, 3), np.uint8)


@dataclass
class Patches:
    labels: Labels  # with lines and lettering shared out among the patches beside them
    bare: Labels  # without them
    colours: Floats  # of each patch, in Lab


def find_patches(rgb: NDArray[np.uint8]) -> Patches | None:
    """None if the picture is textured."""
    lab, even = _smoothed(rgb)
    _, cores, stats, _ = cv2.connectedComponentsWithStats(even.astype(np.uint8), connectivity=4)
    bare = renumbered(np.asarray(cores, np.int32), stats[:, cv2.CC_STAT_AREA] >= MIN_CORE)
    colours = mean_colours(bare, lab)
    bare = grown(bare, like=(lab, colours, ALIKE))
    if even.mean() < 0.4 or len(colours) > MAX_PATCHES:
        return None
    bare = _without_seams(bare, colours)
    colours = mean_colours(bare, lab)
    bare = renumbered(bare, ~_strokes(bare, colours))
    bare = _without_threads(bare, mean_colours(bare, lab))
    bare = renumbered(bare, sizes(bare) > 0)
    if bare.max() < 2 or (bare > 0).mean() < MIN_EVENNESS:
        return None
    return _across_lettering(bare, lab)


def _smoothed(rgb: NDArray[np.uint8]) -> tuple[Floats, Mask]:
    """The colours, blurred only as far as grain or dithering demands, and where they are even."""
    lab = cv2.cvtColor(rgb, cv2.COLOR_RGB2Lab)
    for blur in (0, 0.8, 1.4):
        soft = np.asarray(cv2.GaussianBlur(lab, (0, 0), blur) if blur else lab, np.uint8)
        steps = cv2.morphologyEx(soft, cv2.MORPH_GRADIENT, SQUARE)
        change = np.maximum(np.maximum(steps[..., 0], steps[..., 1]), steps[..., 2])
        if np.percentile(change[::3, ::3], 60) <= EVEN * 0.6:
            break
    return soft * WEIGHTS, change <= EVEN


def _without_seams(bare: Labels, colours: Floats) -> Labels:
    """Patches of one colour are one if they meet along much of their edge, and not at a gap in a line."""
    edges = contacts(grown(bare))
    pairs = [
        (a, b)
        for (a, b), length in contacts(bare).items()
        if length >= 0.6 * edges[a, b] and gap(colours[a], colours[b]) < EVEN
    ]
    return joined(pairs, len(colours))[bare]


def _strokes(bare: Labels, colours: Floats) -> Mask:
    """Which patches are specks, thick lines or bold letters. Those have a colour that no wide patch has."""
    size, radius, scale = sizes(bare), np.maximum(radii(bare), 1), scale_of(bare)
    long_and_thin = (size > 70 * radius**2) & (radius < 12 * scale)
    wide = (radius > 12 * scale) | ((size > 600 * scale**2) & ~long_and_thin & (radius > 6 * scale))
    wide[0] = False
    palette = np.unique(colours[wide].round(), axis=0)
    known = np.array([len(palette) and gap(palette, colour).min() < ALIKE for colour in colours], bool)
    return np.asarray((size < 12) | (~known & (long_and_thin | (radius < 4 * scale))))


def _without_threads(bare: Labels, colours: Floats) -> Labels:
    """Without the rivers that run into a sea, and the webs of lines that join a patch of their own colour."""
    scale, size, depth = scale_of(bare), sizes(bare), depths(bare)
    numbers = bare[..., None].astype(np.float32), np.arange(len(size), dtype=np.float32)[:, None], 0.5

    def near_wide(radius: float, reach: float) -> Mask:
        return grown(np.where(depth >= radius * scale, bare, 0), like=numbers, steps=round(reach * scale)) > 0

    wet = np.isin(np.arange(len(size)), list(waters(dict(enumerate(size[1:].tolist(), 1)), colours)))
    body = near_wide(3, 20)
    rivers = (wet & (sizes(bare[body], len(size)) > 0))[bare] & ~body  # a narrow sea is not a river
    body = near_wide(5, 8)
    thin = sizes(bare[~body], len(size))
    webs = ~wet & ((thin > np.maximum(2500 * scale**2, 0.1 * size)) | (colours[:, 0] < BLACK))
    return np.where(rivers | (webs[bare] & ~body), 0, bare)


def _across_lettering(bare: Labels, lab: Floats) -> Patches:
    """Joins the patches that a name has parted. A name has more ink than a line, and gaps in it."""
    colours, labels = mean_colours(bare, lab), grown(bare)
    ink = np.zeros(bare.shape, np.float32)
    ink[bare == 0] = gap(lab[bare == 0], colours[labels[bare == 0]])
    edge = labels[:, 1:] != labels[:, :-1]
    inner = gap(colours[labels[:, 1:][edge]], colours[labels[:, :-1][edge]]) < ALIKE

    def usual(values: cv2.typing.MatLike) -> float:
        on_edge = values[:, 1:][edge]
        return float(np.median(on_edge[inner] if inner.mean() > 0.15 else on_edge))

    tolerance = max(ALIKE, 0.35 * usual(cv2.dilate(ink, SQUARE)))
    reach = grown(bare, like=(lab, colours, tolerance), steps=round(12 * scale_of(bare)))
    labels = grown(reach)
    # Letters stand out in lightness, and rivers mostly in hue.
    contrast = np.where(bare == 0, np.abs(lab[..., 0] - colours[labels, 0]), 0)
    density = cv2.GaussianBlur(contrast, (0, 0), 3 * scale_of(bare))
    edges, lettered = contacts(labels), contacts(labels, density > 1.5 * usual(density))
    pairs = [
        (a, b)
        for (a, b), gaps in contacts(reach).items()
        if lettered.get((a, b), 0) + gaps >= 0.6 * edges[a, b]
        and lettered.get((a, b))
        and gap(colours[a], colours[b]) < ALIKE
    ]
    new = joined(pairs, len(colours))
    return Patches(new[labels], new[bare], mean_colours(new[bare], lab))
