"""A sheet's reading as it is stored, so that a later reader changes nothing that was saved."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import msgspec

from rules.core.orders import Line, Problem, Reading, Severity, numbered
from rules.core.play import read_sheet
from rules.core.records import cause
from rules.core.ruleset import AnyRuleset
from rules.core.upgrades import load_all, upgraded
from rules.core.words import Words

Row = Mapping[str, Any]
FIRST_VERSION = 1  # it stored a sheet's orders, and no notes


class Stored(NamedTuple):
    text: str
    orders: Sequence[Row]  # each with its `line`, `verb` and `values`
    notes: Row | None  # the `version`, and any `read_by`, `lines` and `advice`

    @property
    def version(self) -> int:
        """Of the ruleset that stored it, which decides its orders' shape."""
        return int(self.notes["version"]) if self.notes else FIRST_VERSION

    @property
    def read_by(self) -> int:
        """The version that read its text: an older one, if it was carried over a change of seats."""
        return int((self.notes or {}).get("read_by", self.version))


class Difference(NamedTuple):
    """A line as it is stored, and as today's reader reads it."""

    saved: Line[Any]
    today: Line[Any]


def dump(reading: Reading[Any], text: str, version: int, read_by: int | None = None) -> Stored:
    """A line has a note only for what its text and its orders do not tell."""
    orders = [
        {"line": line.number, "verb": values.pop("verb"), "values": values}
        for line in reading.lines
        for values in msgspec.to_builtins(line.orders)
    ]
    typed = dict(numbered(text))
    lines = {str(line.number): note for line in reading.lines if (note := _note(line, typed))}
    notes = {"version": version, "read_by": read_by, "lines": lines, "advice": reading.advice}
    plain = msgspec.json.decode(msgspec.json.encode({name: its for name, its in notes.items() if its}))
    return Stored(text, orders, plain)


def _note(line: Line[Any], typed: Mapping[int, str]) -> dict[str, Any]:
    bare: Line[Any] = Line(line.number, typed.get(line.number, ""), line.orders)
    if line == bare:
        return {}
    return {name: its for name, its in msgspec.structs.asdict(line).items() if its != getattr(bare, name)}


def load(ruleset: AnyRuleset, stored: Stored) -> Reading[Any]:
    """Without notes it has only the orders: see `with_todays_problems`."""
    plain = [
        upgraded(ruleset, "order", {"verb": row["verb"], **row["values"]}, stored.version)
        for row in stored.orders
    ]
    orders = defaultdict(list)
    for row, order in zip(stored.orders, load_all(ruleset.any_order, plain), strict=True):
        orders[row["line"]].append(order)
    notes, typed = msgspec.convert(stored.notes or {}, dict[str, Any]), dict(numbered(stored.text))
    noted = msgspec.convert(notes.get("lines", {}), dict[int, dict[str, Any]], str_keys=True)

    def line(number: int) -> Line[Any]:
        text = typed.get(number, "")
        if number not in noted:
            return Line(number, text, tuple(orders[number]))
        found = msgspec.convert({"number": number, "text": text, **noted[number]}, Line)
        return found.but(orders=tuple(orders[number]))

    advice = msgspec.convert(notes.get("advice", ()), tuple[Problem, ...])
    return Reading(tuple(map(line, sorted({*typed, *orders, *noted}))), advice)


def with_todays_problems(orders: Reading[Any], today: Reading[Any]) -> Reading[Any]:
    """For a sheet without notes. Today's reader explains the lines in which it finds the same orders."""

    def line(saved: Line[Any], now: Line[Any]) -> Line[Any]:
        if saved.orders == now.orders:
            return now
        refusal = Problem(Severity.UNREADABLE, cause("no_order_when_saved"))
        return saved if saved.orders else saved.but(problems=(refusal,))

    lines = tuple(line(*pair) for pair in _pairs(orders, today))
    return Reading(lines, today.advice if orders.orders == today.orders else ())


def differences(saved: Reading[Any], today: Reading[Any]) -> list[Difference]:
    """The lines that would be played, refused or checked otherwise. Mere wording is no difference."""
    return [pair for pair in _pairs(saved, today) if _effect(pair.saved) != _effect(pair.today)]


def _effect(line: Line[Any]) -> object:
    return line.orders, any(p.refuses for p in line.problems), line.checked and bool(line.problems)


def _pairs(saved: Reading[Any], today: Reading[Any]) -> Iterable[Difference]:
    old, new = ({line.number: line for line in reading.lines} for reading in (saved, today))
    for number, line in sorted((new | old).items()):
        bare: Line[Any] = Line(number, line.text)
        yield Difference(old.get(number, bare), new.get(number, bare))


def judged_again(ruleset: AnyRuleset, view: Any, saved: Reading[Any], words: Words) -> Reading[Any]:
    """Refuses the orders that this view makes illegal. It reads them as written out, not as typed."""
    written = read_sheet(ruleset, view, "\n".join(ruleset.write(order, words) for order in saved.orders))
    illegal = {
        line.number: tuple(p for p in line.problems if p.severity is Severity.ILLEGAL)
        for line in written.lines
    }
    lines, number = [], 0
    for line in saved.lines:
        standing, problems = [], line.problems
        for order in line.orders:
            number += 1
            if refusals := illegal.get(number):
                problems += tuple(problem.but(suggestion="") for problem in refusals)
            else:
                standing.append(order)
        lines.append(line.but(orders=tuple(standing), problems=problems))
    return saved.but(lines=tuple(lines))
