"""A diagram for a board without geometry: a plate for each place and a line for each border."""

import cmath
import math
import random
from itertools import count

from rules.core.board import Board, steps
from rules.core.geometry import Crossing, Geometry, Outline

RADIUS = 44
STEP = 190  # between neighbours
MARGIN = 100
ROUNDS = 40
PIVOTS = 20  # places that every other keeps its distance from; fewer than all keeps a large map quick
CELL = RADIUS // 2
FOOTPRINT = [complex(x, y) * CELL for x in range(-5, 6) for y in range(-5, 6) if math.hypot(x, y) < 5.5]
Layout = dict[str, complex]


def schematic(board: Board) -> Geometry:
    centres = _in_the_corner(_apart(board, _level(_relaxed(board))))
    borders = [(a, b) for a, others in board.neighbours.items() for b in others if a < b]
    outlines = {id_: _plate(at, sea=id_ in board.seas) for id_, at in centres.items()}
    return Geometry(
        width=max((at.real for at in centres.values()), default=0) + MARGIN,
        height=max((at.imag for at in centres.values()), default=0) + MARGIN,
        outlines=outlines,
        crossings=tuple(_line(a, b, centres) for a, b in borders),
    )


def _springs(board: Board, dice: random.Random) -> list[tuple[str, str, float]]:
    """Pairs of places, and how many steps apart they belong."""
    ids = list(board.places)
    springs = [(a, b, 1.0) for a, others in board.neighbours.items() for b in others if a < b]
    for pivot in dice.sample(ids, min(PIVOTS, len(ids))):
        found = steps([pivot], board.neighbours)
        springs += [(pivot, id_, found.get(id_, math.sqrt(len(ids)))) for id_ in ids if id_ != pivot]
    return springs


def _relaxed(board: Board) -> Layout:
    """Stress majorisation by stochastic descent, seeded so that a board always looks the same."""
    dice = random.Random(0)
    at = {id_: complex(dice.random(), dice.random()) for id_ in board.places}
    springs = _springs(board, dice)
    for round_ in range(ROUNDS):
        rate = len(at) * (0.02 / max(len(at), 1)) ** (round_ / ROUNDS)
        dice.shuffle(springs)
        for a, b, length in springs:
            gap = at[a] - at[b]
            pull = (gap - cmath.rect(length, cmath.phase(gap))) * min(rate / length**2, 1) / 2
            at[a] -= pull
            at[b] += pull
    return at


def _level(at: Layout) -> Layout:
    """Turned so that its long side lies along the screen's."""
    middle = sum(at.values()) / max(len(at), 1)
    turn = cmath.rect(STEP, -cmath.phase(sum((point - middle) ** 2 for point in at.values())) / 2)
    return {id_: (point - middle) * turn for id_, point in at.items()}


def _apart(board: Board, at: Layout) -> Layout:
    """A plate that would lie on another, or on a border of its neighbours, moves out along a spiral."""
    placed, taken = dict(at), set[complex]()
    for id_, point in at.items():
        near = [(a, b) for a in board.neighbours[id_][:6] for b in board.neighbours[a][:6] if b != id_]
        lines = [(placed[a], placed[b]) for a, b in near]
        spiral = (_snapped(point + cmath.rect(CELL * turn**0.7, 2.4 * turn)) for turn in count())
        placed[id_] = next(p for p in spiral if p not in taken and not any(_on(p, *line) for line in lines))
        taken.update(placed[id_] + offset for offset in FOOTPRINT)
    return placed


def _snapped(point: complex) -> complex:
    return complex(round(point.real / CELL), round(point.imag / CELL)) * CELL


def _on(point: complex, a: complex, b: complex) -> bool:
    seen = (point - a) * cmath.rect(1, -cmath.phase(b - a))
    return 0 < seen.real < abs(b - a) and abs(seen.imag) < RADIUS * 1.15


def _in_the_corner(at: Layout) -> Layout:
    left = min((point.real for point in at.values()), default=0) - MARGIN
    top = min((point.imag for point in at.values()), default=0) - MARGIN
    return {id_: complex(round(p.real - left), round(p.imag - top)) for id_, p in at.items()}


def _plate(at: complex, *, sea: bool) -> Outline:
    """A circle for a sea and a hexagon for a province."""
    corners = (at + cmath.rect(RADIUS * 1.15, math.pi / 3 * i) for i in range(6))
    hexagon = "M" + " ".join(f"{p.real:.1f} {p.imag:.1f}" for p in corners) + "z"
    half = f"a{RADIUS} {RADIUS} 0 0 0"
    circle = f"M{at.real - RADIUS:g} {at.imag:g}{half} {2 * RADIUS} 0{half} {-2 * RADIUS} 0z"
    return Outline(circle if sea else hexagon, (at.real, at.imag), RADIUS * 0.75)


def _line(a: str, b: str, centres: Layout) -> Crossing:
    rim = cmath.rect(RADIUS, cmath.phase(centres[b] - centres[a]))
    start, end = centres[a] + rim, centres[b] - rim
    return Crossing((a, b), ((start.real, start.imag), (end.real, end.imag)))
