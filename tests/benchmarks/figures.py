"""What a benchmark yields, how two sides are timed against each other, and the printed tables."""

import statistics
import sys
import time
from operator import ge, le, lt
from typing import NamedTuple


class Pair(NamedTuple):
    what: str
    against: str
    ours: float
    theirs: float
    unit: str
    most: float | None = None  # for the ratio
    least: float | None = None

    @property
    def holds(self):
        ratio = self.ours / self.theirs
        return ratio <= self.most if self.most else ratio >= self.least if self.least else None

    def cells(self):
        target = f"at most {self.most}x" if self.most else f"at least {self.least}x" if self.least else ""
        ours, theirs = (amount(figure, self.unit) for figure in (self.ours, self.theirs))
        return self.what, ours, self.against, theirs, f"{self.ours / self.theirs:.2f}x", target


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    under: float | None = None
    most: float | None = None
    least: float | None = None

    def _target(self):
        targets = (("under", self.under, lt), ("at most", self.most, le), ("at least", self.least, ge))
        return next((target for target in targets if target[1] is not None), (None, None, None))

    @property
    def holds(self):
        _, bound, compare = self._target()
        return compare and compare(self.value, bound)

    def cells(self):
        words, bound, _ = self._target()
        return (
            self.what,
            amount(self.value, self.unit),
            f"{words} {amount(bound, self.unit)}" if words else "",
        )


HEADINGS = {
    Pair: ("What", "Figure", "Against", "Figure", "Ratio", "Target", "Holds"),
    Figure: ("What", "Figure", "Target", "Holds"),
}
VERDICTS = {True: "yes", False: "**no**", None: ""}


def amount(value, unit):
    return (f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}").replace(" %", "%")


def tables(results):
    printed = []
    for kind, headings in HEADINGS.items():
        if rows := [(*each.cells(), VERDICTS[each.holds]) for each in results if isinstance(each, kind)]:
            rows = [headings, ["---"] * len(headings), *rows]
            printed.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
    return "\n\n".join(printed)


def progress(text, indent="    "):
    print(indent + text, file=sys.stderr, flush=True)


def milliseconds(work, *arguments, clock=time.process_time):
    """Of this process's CPU time, unless another clock is given."""
    started = clock()
    work(*arguments)
    return 1000 * (clock() - started)


def in_turns(rounds, *sides):
    """The median of what each side returns. They take turns, so that a busy moment falls on all."""
    for side in sides:
        side()  # imports, templates and the like are loaded once in a server's life
    samples = [[side() for side in sides] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*samples, strict=True)]
