"""Measuring and spreading labelled pixels."""

from collections.abc import Iterable

import cv2
import numpy as np
from numpy.typing import NDArray

Labels = NDArray[np.int32]  # for each pixel the number of its patch, or 0
Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]
Contacts = dict[tuple[int, int], int]  # pixels of shared edge, with the lower number first

WEIGHTS = np.array([1, 0.8, 0.8], np.float32)  # of L, a and b: JPEG keeps lightness better than hue
BLACK = 30  # lightness, of 255
ALIKE = 13  # how far a pixel's colour may be from its patch's


def scale_of(labels: Labels) -> float:
    """Lines and letters are taken to grow with a picture once it is larger than a screen."""
    return max(1.0, int(max(labels.shape)) / 1400)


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
    labels: Labels,
    *,
    within: Mask | None = None,
    like: tuple[Floats, Floats, float] | None = None,
    steps: int = -1,
) -> Labels:
    """Patches spread a pixel at a time over what has no label.

    With `like` (the picture, the patches' colours and a tolerance) each takes only pixels of its colour.
    """
    padded = np.pad(
        labels if within is None else np.where(within | (labels > 0), labels, -1), 1, constant_values=-1
    )
    flat, width = padded.ravel(), padded.shape[1]
    beside_free = cv2.dilate((padded == 0).astype(np.uint8), np.ones((3, 3), np.uint8)) > 0
    front = np.flatnonzero(beside_free & (padded > 0))
    while front.size and steps:
        reached, steps = [], steps - 1
        for step in (1, -1, width, -width):
            source = front[flat[front + step] == 0]
            if like:
                lab, colours, tolerance = like
                y, x = np.divmod(source + step, width)
                source = source[gap(lab[y - 1, x - 1], colours[flat[source]]) < tolerance]
            flat[source + step] = flat[source]
            reached.append(source + step)
        front = np.concatenate(reached)
    return np.asarray(np.maximum(padded[1:-1, 1:-1], 0))


def contacts(labels: Labels, counted: Mask | None = None) -> Contacts:
    """With `counted`, only the pixels of edge that lie in it."""
    codes = []
    for this, before in ((np.s_[:, 1:], np.s_[:, :-1]), (np.s_[1:, :], np.s_[:-1, :])):
        differ = (labels[this] != labels[before]) & (True if counted is None else counted[this])
        one, other = labels[this][differ].astype(np.int64), labels[before][differ].astype(np.int64)
        codes.append(np.minimum(one, other) << 32 | np.maximum(one, other))
    pairs, lengths = np.unique(np.concatenate(codes), return_counts=True)
    found = zip(pairs.tolist(), lengths.tolist(), strict=True)
    return {(pair >> 32, pair & 0xFFFFFFFF): length for pair, length in found if pair >> 32}


def joined(pairs: Iterable[tuple[int, int]], count: int) -> Labels:
    """The new number of each patch, once each pair is one."""
    root = list(range(count))

    def find(patch: int) -> int:
        while root[patch] != patch:
            root[patch] = patch = root[root[patch]]
        return patch

    for a, b in pairs:
        root[find(a)] = find(b)
    return np.unique([find(patch) for patch in range(count)], return_inverse=True)[1].astype(np.int32)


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
