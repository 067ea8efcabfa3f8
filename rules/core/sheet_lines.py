"""The front end of every reader: from a sheet's text to the lines that a game's grammar is given.

All that is not a game's own grammar is decided here, with the whole sheet in sight. To keep a line from being
played, give it no `text`, and a `problem` if its writer must be told.
"""

import re
from collections.abc import Callable, Iterable

from rules.core.clues import Grammar
from rules.core.markup import unmarked
from rules.core.misread import Misread
from rules.core.names import tidy
from rules.core.orders import Aside, Line, O, Problem, numbered
from rules.core.records import Record

_CODE_TAG = re.compile(r"\[/?code\]", re.IGNORECASE)


class SheetStyle(Record, frozen=True, kw_only=True):
    """Where one game's sheets are written differently from another's."""

    comment: re.Pattern[str] = re.compile(r"(?:^| )(?:#|//)")  # what begins one; it runs to the line's end
    verbatim: Callable[[str], object] | None = None  # whether a line only looks like markup, and must be kept
    rewrites: tuple[tuple[re.Pattern[str], str], ...] = ()  # in order, such as dropping a label
    closing_marks: str = ""  # dropped from the end of a line
    says_nothing: re.Pattern[str] | None = None  # a whole line that is no order and no fault, such as "pass"
    title_under_comments: bool = False  # a title need not be the very first line

    def split(self, typed: str) -> tuple[str, str]:
        """A line without markup, list marks and closing marks; and apart from it, its comment."""
        if self.verbatim:  # whether its marks are markup is known only once the comment is gone
            text, comment = self._at_comment(tidy(typed))
            text = _CODE_TAG.sub("", text).strip()
            text = text if self.verbatim(text) else unmarked(text)
        else:
            text, comment = self._at_comment(unmarked(typed))
        for pattern, replacement in self.rewrites:
            text = pattern.sub(replacement, text)
        return text.rstrip(" " + self.closing_marks), comment

    def text_of(self, typed: str) -> str:
        """What the grammar would be given of a line that stood alone."""
        return "".join(line.text for line in sheet_lines(typed, self))

    def is_idle(self, text: str) -> bool:
        idle = self.says_nothing and self.says_nothing.fullmatch(text)
        return bool(idle) and not (self.verbatim and self.verbatim(text))

    def _at_comment(self, line: str) -> tuple[str, str]:
        mark = self.comment.search(line)
        return (line[: mark.start()], line[mark.end() :]) if mark else (line, "")


class SheetLine(Record, frozen=True):
    number: int
    typed: str
    text: str  # what is left for the grammar, if anything
    comment: str = ""  # without the mark that begins it
    may_be_title: bool = False  # by where it stands; a game knows by its own words whether it is one
    problems: tuple[Problem, ...] = ()  # found before any grammar saw it
    asides: tuple[Aside, ...] = ()

    def read_as(self, orders: Iterable[O] = (), problems: Iterable[Problem] = ()) -> Line[O]:
        return Line(self.number, self.typed, tuple(orders), (*self.problems, *problems), asides=self.asides)

    def parsed(self, parse: Callable[[str], Iterable[O]]) -> Line[O]:
        """`parse` may raise `Misread`, and then none of the line's orders stands."""
        try:
            return self.read_as(parse(self.text) if self.text else ())
        except Misread as misread:
            return self.read_as(problems=[misread.problem.but(suggestion=misread.mended(self.text))])


def sheet_lines(sheet: str, style: SheetStyle, grammar: Grammar | None = None) -> list[SheetLine]:
    """Every line that is not empty."""
    lines = [SheetLine(number, typed, *style.split(typed)) for number, typed in numbered(sheet)]
    _mark_title(lines, style)
    return [line.but(text="") if style.is_idle(line.text) else line for line in lines]


def _mark_title(lines: list[SheetLine], style: SheetStyle) -> None:
    """A title needs something under it: "finish turn" alone is a mistyped order."""
    if len(lines) > 1:
        top = next((i for i, line in enumerate(lines) if line.text or not style.title_under_comments), 0)
        lines[top] = lines[top].but(may_be_title=True)
