"""A sheet of orders, and how each of its lines was read."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Generic, TypeVar

from rules.core.records import Cause, Record, cause

MAX_SHEET_BYTES = 64 * 1024
MAX_SHEET_LINES = 1000
MAX_DIGITS = 12


class Order(Record, frozen=True, kw_only=True, tag=True, tag_field="verb"):
    """Subclass it once for each order."""


O = TypeVar("O", bound=Order)  # noqa: E741


class Severity(StrEnum):
    UNREADABLE = "unreadable"
    AMBIGUOUS = "ambiguous"
    ILLEGAL = "illegal"
    DOUBTFUL = "doubtful"  # advice: the order stands


class Problem(Record, frozen=True):
    severity: Severity
    cause: Cause
    clause: str = ""
    suggestion: str = ""  # the whole line, mended

    @property
    def refuses(self) -> bool:
        return self.severity is not Severity.DOUBTFUL


class AsideKind(StrEnum):
    QUOTED = "quoted"
    STRUCK = "struck"
    TALK = "talk"  # a title, a greeting, a signature or a remark
    REQUEST = "request"  # words for the GM to answer


class Aside(Record, frozen=True):
    """A line, or a part of one, that was not read for orders."""

    kind: AsideKind
    text: str


class Line(Record, Generic[O], frozen=True):
    """`orders` holds only what stands. A line with neither orders nor problems is a title or a comment."""

    number: int
    text: str
    orders: tuple[O, ...] = ()
    problems: tuple[Problem, ...] = ()
    checked: bool = False  # it states figures, which have been compared with the server's
    asides: tuple[Aside, ...] = ()

    @property
    def refused(self) -> bool:
        return any(problem.refuses for problem in self.problems)


class Reading(Record, Generic[O], frozen=True):
    lines: tuple[Line[O], ...] = ()
    advice: tuple[Problem, ...] = ()  # about the sheet as a whole

    @property
    def orders(self) -> tuple[O, ...]:
        return tuple(order for line in self.lines for order in line.orders)


def split_lines(text: str) -> list[str]:
    """The lines as a text box numbers them."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def numbered(text: str) -> Iterable[tuple[int, str]]:
    """Every line that is not empty, with its number."""
    return ((number, line) for number, line in enumerate(split_lines(text), 1) if line.strip())


def past_limit(text: str) -> Cause | None:
    if len(text.encode(errors="replace")) > MAX_SHEET_BYTES:
        return cause("sheet_too_large", limit=MAX_SHEET_BYTES // 1024)
    if len(split_lines(text.rstrip())) > MAX_SHEET_LINES:
        return cause("sheet_too_long", limit=MAX_SHEET_LINES)
    return None
