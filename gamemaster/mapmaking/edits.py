"""Changes to the shapes of a draft. Names, owners and borders are plain data, and need none of this."""

import math
from collections.abc import Iterable, Sequence

from gamemaster.mapmaking import child
from gamemaster.mapmaking.drafts import only
from gamemaster.mapmaking.messages import refusal
from rules.core.board import MapFile
from rules.core.geometry import Crossing, Point


def check_places(file: MapFile, ids: Iterable[str]) -> None:
    for id_ in ids:
        if id_ not in file.places:
            raise refusal("no_such_place", name=id_)


def merge(file: MapFile, ids: Sequence[str]) -> MapFile:
    """The first place takes the ground and the neighbours of the others."""
    check_places(file, ids)
    if len(set(ids)) < 2:
        raise refusal("merge_two")
    return child.run("editing:merge", MapFile, file, list(dict.fromkeys(ids)))


def split(file: MapFile, id_: str, line: Sequence[Point]) -> MapFile:
    """The smaller side of the line becomes an unnamed place, the last in the file."""
    check_places(file, [id_])
    if len(line) < 2 or not all(math.isfinite(x + y) for x, y in line):
        raise refusal("line_misses")
    return child.run("editing:split", MapFile, file, id_, line)


def put_out(file: MapFile, id_: str) -> MapFile:
    """Its ground stays on the map, as land or water that nobody can enter."""
    check_places(file, [id_])
    rest = only(file, file.places.keys() - {id_})
    return redraw(rest) if file.places[id_].region and file.geometry else rest


def crossing(file: MapFile, a: str, b: str) -> Crossing:
    """Where a strait between two places is drawn: from coast to coast."""
    check_places(file, [a, b])
    return child.run("editing:coast_to_coast", Crossing, only(file, {a, b}), (a, b))


def redraw(file: MapFile) -> MapFile:
    """The coast and the outlines of regions, after places have changed their region or become sea or land."""
    return child.run("editing:redraw", MapFile, file)
