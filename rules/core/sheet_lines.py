"""The front end of every reader: from a sheet's text to the lines that a game's grammar is given.

All that is not a game's own grammar is decided here, with the whole sheet in sight. To keep a line from being
played, give it no `text`, and a `problem` if its writer must be told.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from rules.core.clues import Grammar
from rules.core.doubts import Placed, has_no_prose, sifted
from rules.core.markup import unmarked
from rules.core.misread import Misread
from rules.core.names import tidy
from rules.core.orders import Aside, AsideKind, Line, O, Problem, Severity, numbered
from rules.core.quotations import OwnLine, own_lines
from rules.core.records import Record, cause
from rules.core.requests import split_request
from rules.core.sentences import kinds_in, word_count

_CODE_TAG = re.compile(r"\[/?code\]", re.IGNORECASE)
# A word and where to or from, with no full stop: "fly to the moon".
_LIKE_AN_ORDER = re.compile(r"\w+ (?:to|from|into|at|on|в|във|до|към|на|от|из|к)(?: \w+){1,3}", re.IGNORECASE)
_SIGNATURE_MARK = re.compile(r"\s*(?:--|_{3,}|-{3,}|—+)\s*")


class SheetStyle(Record, frozen=True, kw_only=True):
    """Where one game's sheets are written differently from another's."""

    comment: re.Pattern[str] = re.compile(r"(?:^| )(?:#|//)")  # what begins one; it runs to the line's end
    verbatim: Callable[[str], object] | None = None  # whether a line only looks like markup, and must be kept
    rewrites: tuple[tuple[re.Pattern[str], str], ...] = ()  # in order, such as dropping a label
    closing_marks: str = ""  # dropped from the end of a line
    says_nothing: re.Pattern[str] | None = None  # a whole line that is no order and no fault, such as "pass"
    title_under_comments: bool = False  # a title need not be the very first line
    requests: bool = False  # "GM:" begins a request, in a game whose GM can answer with an incident

    def split(self, typed: str) -> tuple[str, str]:
        """A line without markup, list marks, closing marks and request; and apart from it, its comment."""
        text, comment = self.bare(split_request(typed)[0] if self.requests else typed)
        return self.rewritten(text), comment

    def bare(self, typed: str) -> tuple[str, str]:
        """The same, but with its words and closing marks as they were typed."""
        if self.verbatim:  # whether its marks are markup is known only once the comment is gone
            text, comment = self._at_comment(tidy(typed))
            text = _CODE_TAG.sub("", text).strip()
            return text if self.verbatim(text) else unmarked(text), comment
        return self._at_comment(unmarked(typed))

    def is_drawing(self, typed: str) -> bool:
        return bool(self.verbatim and self.verbatim(self.bare(typed)[0].strip()))

    def rewritten(self, text: str) -> str:
        for pattern, replacement in self.rewrites:
            text = pattern.sub(replacement, text)
        return text.rstrip(" " + self.closing_marks)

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
    mendable: bool = True  # false if putting its mended text in its place would change how other lines read

    def read_as(self, orders: Iterable[O] = (), problems: Iterable[Problem] = ()) -> Line[O]:
        if not self.mendable:
            problems = (problem.but(suggestion="") for problem in problems)
        return Line(self.number, self.typed, tuple(orders), (*self.problems, *problems), asides=self.asides)

    def parsed(self, parse: Callable[[str], Iterable[O]]) -> Line[O]:
        """`parse` may raise `Misread`, and then none of the line's orders stands."""
        try:
            return self.read_as(parse(self.text) if self.text else ())
        except Misread as misread:
            return self.read_as(problems=[misread.problem.but(suggestion=misread.mended(self.text))])


def sheet_lines(sheet: str, style: SheetStyle, grammar: Grammar | None = None) -> list[SheetLine]:
    """Every line that is not empty. Without a `grammar`, only quotations and strikes are left out."""
    own = own_lines(numbered(sheet), style.is_drawing)
    lines = [_line(line, style) for line in own]
    _mark_title(lines, style)
    if grammar and not has_no_prose(line.text for line in lines):
        lines = _sifted(lines, style, grammar)
    texts = (line.text and style.rewritten(line.text) for line in lines)
    return [
        line.but(text="" if style.is_idle(text) else text) for line, text in zip(lines, texts, strict=True)
    ]


def _line(own: OwnLine, style: SheetStyle) -> SheetLine:
    orders, request = split_request(own.text) if style.requests else (own.text, "")
    own.set_aside(AsideKind.REQUEST, request)
    text, comment = style.bare(orders)
    line = SheetLine(own.number, own.typed, text, comment)
    if not (own.asides or own.doubt or own.shapes_others):
        return line
    doubts = (Problem(Severity.DOUBTFUL, cause(own.doubt)),) if own.doubt else ()
    return line.but(
        problems=(*line.problems, *doubts), asides=tuple(own.asides), mendable=not own.shapes_others
    )


def _sifted(lines: list[SheetLine], style: SheetStyle, grammar: Grammar) -> list[SheetLine]:
    @cache
    def reads(text: str) -> bool:
        text = style.rewritten(text)
        return bool(text) and (style.is_idle(text) or grammar.reads(text))

    prose = {line.number: text for line in lines if (text := _prose(line, style))}
    paragraphs = {line.number: line.number - index for index, line in enumerate(lines)}
    marks = (
        line.number for line in reversed(lines) if not line.text and _SIGNATURE_MARK.fullmatch(line.typed)
    )
    message = sifted(
        [(number, paragraphs[number], text) for number, text in prose.items()],
        Grammar(cache(grammar.clues), reads),
        style.verbatim or (lambda _: False),
        signed_after=next(marks, lines[-1].number if lines else 0),
    )
    by_line = defaultdict(list)
    for placed in message:
        by_line[placed.line].append(placed)
    has_orders = any(p.said.order or p.said.refused for p in message) or any(line.asides for line in lines)
    return [
        _as_sifted(line, by_line[line.number], has_orders) if line.number in prose else line for line in lines
    ]


def _prose(line: SheetLine, style: SheetStyle) -> str:
    """A game may take a line in brackets for a comment, but "(only if he attacks)" is none."""
    if not line.text and line.comment.endswith(")") and unmarked(line.typed) == f"({line.comment}":
        return f"({line.comment}"
    return line.text.strip()


def _as_sifted(line: SheetLine, sentences: Sequence[Placed], has_orders: bool) -> SheetLine:
    untouched = [p.said.order for p in sentences if p.stands and not p.holds] == [line.text]
    if untouched or (line.text and _may_be_mistyped_order(line, sentences, has_orders)):
        return line
    problems = tuple({(p.cause.code, p.severity): p for p in _problems(line, sentences)}.values())
    talk = (Aside(AsideKind.TALK, text) for p in sentences if not _is_refused(p) for text in p.said.talk)
    text = ""
    for order in (placed.said.order for placed in sentences if placed.stands):
        text += order if not text else f" {order}" if text[-1] in ".!:,;" else f". {order}"
    alone = not any(p.holds or p.held_by or p.said.refused for p in sentences)
    return line.but(
        text=text,
        problems=(*line.problems, *problems),
        asides=(*line.asides, *talk) if sentences else (*line.asides, Aside(AsideKind.TALK, line.text)),
        mendable=line.mendable and alone,
    )


def _may_be_mistyped_order(line: SheetLine, sentences: Sequence[Placed], has_orders: bool) -> bool:
    """The game refuses unknown words if they are few, shaped like an order, or the whole message."""
    if not has_orders and len(sentences) == 1 and kinds_in(line.text) == {"title"}:
        return not line.may_be_title  # "finish turn"
    if not sentences or not all(placed.said.unknown and not placed.said.order for placed in sentences):
        return False
    short = word_count(line.text) <= 2 or bool(_LIKE_AN_ORDER.fullmatch(line.text))
    return (short and not line.may_be_title and not line.text.endswith(":")) or not has_orders


def _is_refused(placed: Placed) -> bool:
    return placed.said.refused or (
        placed.holds and not placed.said.order and placed.said.doubt != "taken_back"
    )


def _problems(line: SheetLine, sentences: Sequence[Placed]) -> Iterator[Problem]:
    for placed in sentences:
        said = placed.said
        if placed.held_by:
            yield Problem(
                Severity.AMBIGUOUS, cause(f"held_{placed.held_by.said.doubt}", line=placed.held_by.line)
            )
        elif _is_refused(placed):
            yield Problem(Severity.AMBIGUOUS, cause(f"has_{said.doubt}"))
        elif placed.joined_to not in (0, placed.line):
            yield Problem(Severity.DOUBTFUL, cause("read_with_line", line=placed.joined_to))
        elif (
            said.unknown and not (line.may_be_title and len(sentences) == 1) and not said.typed.endswith(":")
        ):
            yield Problem(Severity.DOUBTFUL, cause("taken_as_talk", text=" ".join(said.talk)[:80]))


def _mark_title(lines: list[SheetLine], style: SheetStyle) -> None:
    """A title needs something under it: "finish turn" alone is a mistyped order."""
    if len(lines) > 1:
        top = next((i for i, line in enumerate(lines) if line.text or not style.title_under_comments), 0)
        lines[top] = lines[top].but(may_be_title=True)
