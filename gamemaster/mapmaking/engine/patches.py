"""Cutting a picture into patches: stretches of one colour that no line crosses."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

Labels = NDArray[np.int32]  # for each pixel the number of its patch, or 0
Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]
Contacts = dict[tuple[int, int], int]  # pixels of shared edge, with the lower number first

WEIGHTS = np.array([1, 0.8, 0.8], np.float32)  # of L, a and b: JPEG keeps lightness better than hue
EVEN = 7  # the largest change of colour, across three pixels, that is not an edge
ALIKE = 13  # how far a pixel's colour may be from its patch's
MIN_CORE = 5  # pixels


@dataclass
class Patches:
    labels: Labels  # with lines and lettering shared out among the patches beside them
    bare: Labels  # without them
    colours: Floats  # of each patch, in Lab
    evenness: float  # the share of the picture that lies in patches


def find_patches(rgb: NDArray[np.uint8]) -> Patches:
    lab, even = _smoothed(rgb)
    _, cores, stats, _ = cv2.connectedComponentsWithStats(even.astype(np.uint8), connectivity=4)
    bare = renumbered(np.asarray(cores, np.int32), stats[:, cv2.CC_STAT_AREA] >= MIN_CORE)
    colours = mean_colours(bare, lab)
    bare = grown(bare, lab=lab, colours=colours)
    evenness = float((bare > 0).mean())
    bare = _joined(bare, colours)
    bare = renumbered(bare, ~_strokes(bare, mean_colours(bare, lab)))
    return Patches(grown(bare), bare, mean_colours(bare, lab), evenness)


def _smoothed(rgb: NDArray[np.uint8]) -> tuple[Floats, Mask]:
    """The colours, blurred only as far as grain or dithering demands, and where they are even."""
    lab = cv2.cvtColor(rgb, cv2.COLOR_RGB2Lab)
    for blur in (0, 0.8, 1.4):
        soft = np.asarray(cv2.GaussianBlur(lab, (0, 0), blur) if blur else lab, np.uint8)
        steps = cv2.morphologyEx(soft, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
        change = np.maximum(np.maximum(steps[..., 0], steps[..., 1]), steps[..., 2])
        if np.median(change[::3, ::3]) <= EVEN * 0.6:
            break
    return soft * WEIGHTS, change <= EVEN


def renumbered(labels: Labels, keep: Mask) -> Labels:
    keep = keep & (np.arange(len(keep)) > 0)
    return np.asarray((np.cumsum(keep) * keep).astype(np.int32)[labels])


def sizes(labels: Labels, count: int = 0) -> NDArray[np.intp]:
    return np.bincount(labels.ravel(), minlength=count)


def mean_colours(labels: Labels, pixels: Floats | NDArray[np.uint8]) -> Floats:
    flat = labels.ravel().astype(np.intp)
    sums = [np.bincount(flat, pixels[..., channel].ravel()) for channel in range(3)]
    return np.asarray(np.column_stack(sums) / np.maximum(np.bincount(flat), 1)[:, None], np.float32)


def gap(a: Floats, b: Floats) -> Floats:
    return np.asarray(np.linalg.norm(a - b, axis=-1))


def grown(
    labels: Labels, *, within: Mask | None = None, lab: Floats | None = None, colours: Floats | None = None
) -> Labels:
    """Patches spread a pixel at a time over what has no label: all of it, or what has their colour."""
    padded = np.pad(
        labels if within is None else np.where(within | (labels > 0), labels, -1), 1, constant_values=-1
    )
    flat, width = padded.ravel(), padded.shape[1]
    beside_free = cv2.dilate((padded == 0).astype(np.uint8), np.ones((3, 3), np.uint8)) > 0
    front = np.flatnonzero(beside_free & (padded > 0))
    while front.size:
        reached = []
        for step in (1, -1, width, -width):
            source = front[flat[front + step] == 0]
            if lab is not None and colours is not None:
                y, x = np.divmod(source + step, width)
                source = source[gap(lab[y - 1, x - 1], colours[flat[source]]) < ALIKE]
            flat[source + step] = flat[source]
            reached.append(source + step)
        front = np.concatenate(reached)
    return np.asarray(np.maximum(padded[1:-1, 1:-1], 0))


def contacts(labels: Labels) -> Contacts:
    codes = []
    for a, b in ((labels[:, 1:], labels[:, :-1]), (labels[1:], labels[:-1])):
        differ = a != b
        one, other = a[differ].astype(np.int64), b[differ].astype(np.int64)
        codes.append(np.minimum(one, other) << 32 | np.maximum(one, other))
    pairs, lengths = np.unique(np.concatenate(codes), return_counts=True)
    found = zip(pairs.tolist(), lengths.tolist(), strict=True)
    return {(pair >> 32, pair & 0xFFFFFFFF): length for pair, length in found if pair >> 32}


def depths(labels: Labels) -> Floats:
    """How far each pixel is from the edge of its patch."""
    inside = labels > 0
    inside[:, 1:] &= labels[:, 1:] == labels[:, :-1]
    inside[1:] &= labels[1:] == labels[:-1]
    padded = np.pad(inside, 1).astype(np.uint8)
    return np.asarray(cv2.distanceTransform(padded, cv2.DIST_L2, 3)[1:-1, 1:-1], np.float32)


def radii(labels: Labels, count: int = 0) -> Floats:
    found = np.zeros(max(count, labels.max() + 1), np.float32)
    np.maximum.at(found, labels.ravel(), depths(labels).ravel())
    return found


def _joined(bare: Labels, colours: Floats) -> Labels:
    """Patches of one colour are one if they meet along much of their edge, and not at a gap in a line."""
    edges, root = contacts(grown(bare)), list(range(len(colours)))

    def find(patch: int) -> int:
        while root[patch] != patch:
            root[patch] = patch = root[root[patch]]
        return patch

    for (a, b), length in contacts(bare).items():
        if length >= 0.5 * edges[a, b] and gap(colours[a], colours[b]) < EVEN:
            root[find(a)] = find(b)
    roots = np.array([find(patch) for patch in range(len(root))], np.int32)
    return renumbered(roots[bare], roots == np.arange(len(root)))


def _strokes(bare: Labels, colours: Floats) -> Mask:
    """Which patches are specks, thick lines, bold letters or rivers."""
    size, radius = sizes(bare), np.maximum(radii(bare), 1)
    scale = max(1, max(bare.shape) / 1400)
    long_and_thin = (size > 70 * radius**2) & (radius < 9 * scale)
    wide = (radius > 12 * scale) | ((size > 600 * scale**2) & ~long_and_thin & (radius > 6 * scale))
    wide[0] = False
    # Lettering has a colour that no wide patch has.
    palette = np.unique(colours[wide].round(), axis=0)[:2000]
    known = np.array([len(palette) and gap(palette, colour).min() < ALIKE for colour in colours], bool)
    return np.asarray((size < 12) | (~known & (long_and_thin | (radius < 4 * scale))))
