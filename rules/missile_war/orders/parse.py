"""From one typed line to the orders that it spells."""

import re
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput

from rules.core.clues import Grammar
from rules.core.misread import Misread, misread
from rules.core.names import tidy
from rules.core.numerals import refuse_long_numbers
from rules.core.orders import Problem, Severity
from rules.core.records import cause
from rules.core.sheet_lines import SheetStyle
from rules.core.spelling import nearest
from rules.missile_war.model import grid
from rules.missile_war.model.buildings import ROLES, Kind, Role
from rules.missile_war.model.governments import GOVERNMENTS, OPTIONS
from rules.missile_war.model.orders import Adopt, AnyOrder, Build, Designate, Fire, Govern, Row, SeaRoute
from rules.missile_war.model.position import SEA
from rules.missile_war.orders import free_wording, vocabulary

_ROW = re.compile(r"(?:(\d{1,2})[:.)]? )?([.+~a-z]{13,}|(?:[.+~a-z] ){12,}[.+~a-z])", re.IGNORECASE)
_ODD_ROW = re.compile(r"\d{1,2}[:.)]? [^\s\d]{20,}")
_CELL = re.compile(r"\d ?, ?\d")
_LOOSE_CELL = re.compile(r"^(\D*\d{1,2})(?: ?[;:./xх×] ?| )(\d{1,2}\D*)$")  # "Fire 40 12": only two numbers
_PAIR = re.compile(r"\b(\d{1,2})[;:./xх×](\d{1,2})\b")
# What people write, and what the grammar has for it.
_HABITS = tuple(
    (re.compile(habit, re.IGNORECASE), meant)
    for habit, meant in (
        (r"^(?:I|we|я|аз) ", ""),
        (r" (?:and|и) ", ", "),
        (r"\[(\d+, ?\d+)\]", r"\1"),
        (r" ?\(([^\d()]+)\)", r", \1"),
        (r"(?<=[\d)]) ?(?:->|→|\bto\b|\bдо\b) ?(?=[\d(])", "-"),
        (r"^([^\d:]+?) ?(?:=| - )", r"\1: "),
        (r"(?<=\d) - (?=[^\W\d])", " "),
        (r"(?<=[^\W\d]) (?:at|on|in|from|по|на|в|от|из):? (?=[\d(])", " "),
    )
)
# A new order begins at "; Fire 41,20", and after "over the edge,".
_NEXT_ORDER = re.compile(r"(?<=\d); ?(?=[^\W\d]\D*\d)|(?<=[^\W\d])[,;] ?(?=\(?\d)")
_LONGEST_SALVO = 1000  # letters of a freely worded one
_LEFT_EMPTY = re.compile(r"([^\d:]+): ?(?:none|no|-|няма|нет)?", re.IGNORECASE)


@cache
def _parser() -> Lark:
    return Lark(Path(__file__).with_name("grammar.lark").read_text("utf-8"), parser="lalr")


def _row_in(line: str) -> re.Match[str] | None:
    """One long word is not taken for a row."""
    row = _ROW.fullmatch(line)
    return row if row and (not line.isalpha() or len(line) == grid.SIDE_WIDTH) else None


STYLE = SheetStyle(
    comment=re.compile(r"(?:^| )(?:#|//)|^```\w*$"),
    verbatim=_row_in,  # a row's marks look like a list's
    says_nothing=re.compile(
        r"(?:pass|hold fire|пас|пропускам|пропускаю|не стреля[мю])[.;,! ]*", re.IGNORECASE
    ),
    title_under_comments=True,
)
_REMARK = re.compile(rf"(?:{STYLE.comment.pattern}).*|\[/?code\]", re.IGNORECASE)


def comment(typed: str) -> str:
    """What the editor keeps of a line that it writes anew."""
    found = _REMARK.search(tidy(typed))
    return found[0].strip() if found else ""


def is_title(line: str) -> bool:
    """Whether a first line has nothing of an order in it, not even a misspelt heading."""
    heading, colon, _ = line.partition(":")
    known, first = vocabulary.names(vocabulary.HEADINGS), line.split()[0]
    verb = known.find(first) in (("fire",), ("government",), ("options",))
    aims = _LOOSE_CELL.match(line) and (first[0].isdigit() or known.suggest(first))
    flight = vocabulary.names(vocabulary.FLIGHTS).find(heading)
    cells = _CELL.search(line) or _row_in(line) or _ODD_ROW.fullmatch(line)
    return not (cells or verb or aims or flight or (colon and known.suggest(heading)))


def parse(line: str, next_row: int) -> list[AnyOrder]:
    """`next_row` is the number of a row that has none. Raises `Misread`."""
    if row := _row_in(line):
        return [_row(int(row[1] or next_row), row[2])]
    refuse_long_numbers(line)
    if _ODD_ROW.fullmatch(line):
        raise misread("row_marks")
    line = line.rstrip(".;,! ")
    if _orders_nothing(line):
        return []
    try:
        return [order for part in _NEXT_ORDER.split(_regular(line)) for order in _orders(part)]
    except Misread:
        if shots := free_wording.salvo(line) if len(line) <= _LONGEST_SALVO else None:
            return [Fire(target=_cell(f"{x},{y}"), over_the_edge=edge) for x, y, edge in shots]
        raise


def _reads(line: str) -> bool:
    try:
        parse(line, 0)
    except Misread as fault:
        return fault.cause.code in ("off_field", "crooked_stretch", "route_ends", "row_marks")
    return True


GRAMMAR = Grammar(free_wording.clues, _reads)


def _orders_nothing(line: str) -> bool:
    empty = _LEFT_EMPTY.fullmatch(line)
    return bool(empty and vocabulary.names(vocabulary.HEADINGS).find(empty[1]))


def _regular(line: str) -> str:
    if not any(map(str.isdigit, _PAIR.sub("", line))):  # "40.12 41.20", unless it is mixed with "40,12"
        line = _PAIR.sub(r"\1,\2", line)
    for habit, meant in _HABITS:
        line = habit.sub(meant, line)
    return _LOOSE_CELL.sub(r"\1,\2", line)


def _orders(part: str) -> list[AnyOrder]:
    try:
        tree = _parser().parse(part)
    except UnexpectedInput as error:
        raise misread("unreadable") from error
    return _naming(list(map(str, tree.children))) if tree.data == "naming" else _placing(tree.children)


def _row(y: int, typed: str) -> Row:
    marks = typed.replace(" ", "").replace("~", SEA).lower()
    if len(marks) != grid.SIDE_WIDTH:
        raise misread("row_length", found=len(marks), wanted=grid.SIDE_WIDTH)
    if y >= grid.HEIGHT:
        raise misread("no_such_row", row=y, last=grid.HEIGHT - 1)
    return Row(y=y, marks=marks)


def _identify(typed: str, among: Iterable[str]) -> str:
    ids = tuple(among)
    if found := vocabulary.called(typed, ids) or vocabulary.called(free_wording.without_verb(typed), ids):
        return found[0]
    if meant := vocabulary.names(ids).suggest(typed):
        spelling = nearest(typed, vocabulary.spellings(meant))
        problem = Problem(Severity.AMBIGUOUS, cause("misspelt_word", word=typed, meant=spelling))
        raise Misread(problem, (typed, spelling))
    raise misread("unknown_word", word=typed[:40])


def _naming(phrases: list[str]) -> list[AnyOrder]:
    first, _, rest = phrases[0].partition(" ")
    if rest and vocabulary.called(first, ("government", "options")):
        phrases = [first, rest.strip("- "), *phrases[1:]]  # the colon was left out
    match _identify(phrases[0], vocabulary.HEADINGS), phrases[1:]:
        case "government", [name, *taken]:
            return [Govern(government=_identify(name, GOVERNMENTS)), *([_adopt(taken)] if taken else [])]
        case "options", [_, *_] as taken:
            return [_adopt(taken)]
    raise misread("unreadable")


def _adopt(taken: Iterable[str]) -> Adopt:
    return Adopt(options=tuple(dict.fromkeys(_identify(name, OPTIONS) for name in taken)))


def _opening(phrase: str) -> tuple[str, str | None]:
    """The heading, and the flight if it comes before the cells: "Fire over the edge: 40,12"."""
    words = phrase.split()
    for cut in range(min(len(words), 3)):
        if flight := vocabulary.names(vocabulary.FLIGHTS).find(" ".join(words[cut:])):
            return _identify(" ".join(words[:cut]) or "fire", vocabulary.HEADINGS), flight[0]
    return _identify(phrase, vocabulary.HEADINGS), None


def _placing(parts: list[Any]) -> list[AnyOrder]:
    heading, flight = _opening(str(parts[0])) if isinstance(parts[0], Token) else ("fire", None)
    if isinstance(parts[-1], Token):
        if flight:
            raise misread("unreadable")
        flight = _identify(str(parts[-1]), vocabulary.FLIGHTS)
    spans = [[_cell(str(end)) for end in part.children] for part in parts if isinstance(part, Tree)]
    if heading == "fire" and all(len(span) == 1 for span in spans):
        return [Fire(target=target, over_the_edge=flight == "edge") for (target,) in spans]
    if flight or heading in ("fire", "government", "options"):
        raise misread("unreadable")
    if heading == "sea-route":
        return [_sea_route({end for span in spans for end in span})]
    legs = (leg for span in spans for leg in pairwise([span[0], *span]))
    cells = tuple(sorted({cell for leg in legs for cell in _stretch(*leg)}))
    return [
        Designate(role=Role(heading), cells=cells)
        if heading in ROLES
        else Build(kind=Kind(heading), cells=cells)
    ]


def _cell(typed: str) -> grid.Cell:
    x, y = map(int, typed.strip("()").split(","))
    if x >= grid.WIDTH or y >= grid.HEIGHT:
        raise misread("off_field", where=f"{x},{y}")
    return grid.at(x, y)


def _stretch(first: grid.Cell, last: grid.Cell) -> range:
    (x, y), (last_x, last_y) = grid.xy(first), grid.xy(last)
    if x != last_x and y != last_y:
        raise misread("crooked_stretch", where=f"{grid.place(first)}-{grid.place(last)}")
    return range(min(first, last), max(first, last) + 1, 1 if y == last_y else grid.WIDTH)


def _sea_route(ends: set[grid.Cell]) -> SeaRoute:
    if len(ends) != 2:
        raise misread("route_ends")
    return SeaRoute(cells=tuple(sorted(ends)))
