"""Cutting a line into sentences and clauses, and finding in them the phrases of `talk.toml`."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

from rules.core.phrasebook import WORD, Found, phrasebook

_VOCABULARY = Path(__file__).with_name("talk.toml")
_SMILEY = re.compile(
    r"(?<![^\s.,!?])(?:[:;=]-?(?:[)(]+|[DPpOo*|/ДРр]+)|[xXхХ][DД]+|:[a-z_]{2,20}:|\^_*\^|<3|o_O|https?://\S+|@\w+)"
    r"(?![^\s.,!?])|[:;]-?\)+|:-?\(+(?!\S)|(?<=\w):[DP]$"
    r"|[\U0001f300-\U0001faff\u2600-\u274b\u274f-\u2752\u2757-\u2793\u2b50\ufe0f]+"
)
_CROSS_MARK = re.compile("[❌❎✖✗✘🚫⛔]")
_BRACKET_SMILEY = re.compile(r"(?:(?<=[^\W\d] )8-?)?\)+|\({2,}(?!\S)|\($")
_STOP = re.compile(
    r"(?:[!?][!?.]*|\.{2,})\"?(?= |$)|(?:(?<=[^\W\d]{5})|(?<=[\d)\"]))\.(?= )"
    r"|(?<=\w\w)(?<!\b(?:[SMF]t|Св|св|гр|Гр))\.(?= [A-ZА-Я])"
)
_PAUSE = re.compile(r"(?<!\d),|,(?! ?\d)|;|:(?!\d)| - |(?=\()|(?<=\))")
_BREAK = "\n"
# Figures that are no part of any order: the turn, a date, the time of day.
_TURN = r"(?:turn|round|year|ход|hod|xod|рунд|раунд)[a-zа-я]{0,2}"
_CALENDAR = re.compile(
    rf"\b{_TURN} ?#?(?:\d+|one|two|three)\b"
    rf"|\b(?:\d+-?\w{{0,3}}|first|second|third|(?:първ|перв|втор|трет)\w+) {_TURN}\b"
    r"|\b[012]?\d:[0-5]\d\b|\b\d\d?[./]\d\d?[./]\d{2,4}\b|\b(?:1[89]|20)(?!00|50)\d\d\b"
    r"|\b\w+ ?(?:days?|hours?|min|minutes|weeks?|[ap]m"
    r"|дни|дена|дня|дней|часа|часов|минут\w?|седмици|недел\w)\b",
    re.IGNORECASE,
)


@lru_cache(maxsize=2048)
def phrases(text: str) -> tuple[Found, ...]:
    return tuple(found for found in phrasebook(_VOCABULARY).find(text) if "neutral" not in found.kinds)


@lru_cache(maxsize=2048)
def kinds_in(text: str) -> frozenset[str]:
    return frozenset().union(*(phrase.kinds for phrase in phrases(text)))


def first_of(text: str, *kinds: str) -> Found | None:
    return next((phrase for phrase in phrases(text) if not phrase.kinds.isdisjoint(kinds)), None)


def opening(text: str, *kinds: str) -> Found | None:
    """The phrase of one of these kinds that the text begins with."""
    found = first_of(text, *kinds)
    return found if found and not word_count(text[: found.start]) else None


def word_count(text: str) -> int:
    return len(WORD.findall(text.lower()))


def without(text: str, kinds: Iterable[str]) -> str:
    """Without the phrases of these kinds."""
    for phrase in reversed(phrases(text)):
        if not phrase.kinds.isdisjoint(kinds):
            text = f"{text[: phrase.start]} {text[phrase.end :]}"
    return " ".join(text.split())


def without_calendar(text: str) -> str:
    return _CALENDAR.sub(" ", text)


def sentences(line: str) -> list[str]:
    """Each with its closing mark. A smiley ends a sentence, and is dropped."""
    line = _SMILEY.sub(_BREAK, _CROSS_MARK.sub(" cancel ", line))
    if line.count("(") != line.count(")"):
        line = "".join(_without_bracket_smileys(line))
    line = _STOP.sub(lambda stop: stop[0] if _in_brackets(line, stop.start()) else stop[0] + _BREAK, line)
    found: list[str] = []
    for part in map(str.strip, line.split(_BREAK)):
        if any(map(str.isalnum, part)):
            found.append(part)
        elif found and "?" in part:
            found[-1] += "?"
    return found


def _in_brackets(line: str, at: int) -> bool:
    return line.rfind("(", 0, at) > line.rfind(")", 0, at)


def _without_bracket_smileys(line: str) -> Iterator[str]:
    start = 0
    for marks in _BRACKET_SMILEY.finditer(line):
        yield line[start : marks.start()]
        closes = _in_brackets(line, marks.start())
        yield marks[0].rstrip(")") + ")" + _BREAK * marks[0].endswith("))") if closes else _BREAK
        start = marks.end()
    yield line[start:]


def clauses(sentence: str) -> list[str]:
    """Each with the pause after it, so that together they are the sentence. A reason begins a clause."""
    reasons = (phrase.start for phrase in phrases(sentence) if "reason" in phrase.kinds)
    cuts = {0, len(sentence), *(pause.end() for pause in _PAUSE.finditer(sentence)), *reasons}
    found: list[str] = []
    for start, end in pairwise(sorted(cuts)):
        if found and not (word_count(found[-1]) and word_count(sentence[start:end])):
            found[-1] += sentence[start:end]
        else:
            found.append(sentence[start:end])
    return found
