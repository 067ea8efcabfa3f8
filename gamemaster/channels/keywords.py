"""The few words that a message may hold beside orders. Each stands on a line of its own, in any language."""

import re
from enum import Enum, auto
from typing import Any

from rules.core.orders import AsideKind, Reading, split_lines


class Keyword(Enum):
    READY = auto()
    NOT_READY = auto()
    CLEAR = auto()
    STATUS = auto()
    REPORT = auto()


_READY = "ready|готов[аиоы]?|gotov[aio]?"
_SPELLINGS = {
    Keyword.READY: f"(?:i am |i m |im |we are |аз съм |я |мы )?(?:{_READY})(?: съм| сме)?",
    Keyword.NOT_READY: f"(?:i am |i m |im |я |мы )?(?:not |un|не (?:съм |сме )?)(?:{_READY})",
    Keyword.CLEAR: "clear|изчисти|очистить",
    Keyword.STATUS: "status|статус|състояние",
    Keyword.REPORT: "report|доклад|отч[её]т",
}
_EMPHASIS = re.compile(r"\[/?[biu]\]", re.IGNORECASE)
_SIGNS = re.compile(r"""[\s.…!*_/"'’“”„«»]+""")  # not "?", since a question is no statement


def keyword_in(line: str) -> Keyword | None:
    bare = _SIGNS.sub(" ", _EMPHASIS.sub("", line)).strip().casefold()
    return next((word for word, spelling in _SPELLINGS.items() if re.fullmatch(spelling, bare)), None)


def take_out(text: str, reading: Reading[Any]) -> tuple[str, set[Keyword]]:
    """The text without its keywords, and those. The reading tells which lines are quoted or struck out."""
    lines, found = split_lines(text), set()
    for line in reading.lines:
        own = all(aside.kind is AsideKind.TALK for aside in line.asides)
        if own and not line.orders and (word := keyword_in(line.text)):
            found.add(word)
            lines[line.number - 1] = ""
    return "\n".join(lines).rstrip(), found
