"""Tracing a picture of a map."""

import resource

from gamemaster.mapmaking import make
from tests.benchmarks.figures import Figure, in_turns, milliseconds
from tests.gamemaster.mapmaking.drawn import draw


def children_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(quick):
    data = draw(size=(2000, 1400), columns=15, rows=10, format="JPEG").data
    assert len(make.from_file(data).file.places) == 150
    (taken,) = in_turns(1 if quick else 3, lambda: milliseconds(make.from_file, data, clock=children_time))
    yield Figure("Tracing a JPEG of 2,000 by 1,400 pixels with 150 areas", taken / 1000, "s", under=6)
