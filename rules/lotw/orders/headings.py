"""The headings of a sheet, such as «На начало 10 хода» and "Turn 10 manoeuvres"."""

import re

from rules.core.records import Record

_TURN = r"#?([0-9]{1,4})(?:-?(?:го|й|ый|ой|ти|ви|ри|и))?"
_BALANCE = r"(?:(?:баланс|финансы|balance) )?"
_OF_TURN = rf"(?: {_TURN})? (?:хода?|turn)"
_HEADINGS = {
    "opening": rf"{_BALANCE}(?:(?:на )?начало|в началото на|at the start of|start of){_OF_TURN}"
    "|^(?:было|before)",
    "closing": rf"{_BALANCE}(?:(?:на )?конец|в края на|at the end of|end of){_OF_TURN}|^(?:стало|after)",
    "moves": rf"(?:(?:{_TURN} ход|(?:turn|ход) {_TURN})[ ,.:-]*)?"
    r"(?:ман[её]ври|ман[её]вры|перемещения|man(?:oeuvre|euver)s|moves)",
    "turn": rf"(?:^|(?<=[^\W\d][,.:] )|(?<=[^\W\d] - ))(?:{_TURN} )?(?:turn|ход)",
}
_HEADING_AT_END = {
    section: re.compile(rf"(?:^| )(?:{words})(?: {_TURN})?$", re.IGNORECASE)
    for section, words in _HEADINGS.items()
}
_HEADING_AT_START = {
    section: re.compile(rf"(?:{words})(?: {_TURN})?(?:[:,.]| -)? (?=[^ ])", re.IGNORECASE)
    for section, words in _HEADINGS.items()
}
_HAS_HEADING = re.compile(
    "ход|turn|ман[её]вр|перемещ|man(?:oeu|eu)|moves|было|стало|before|after", re.IGNORECASE
)


class Heading(Record, frozen=True):
    section: str
    turn: int | None
    text: str


def split_heading(line: str) -> tuple[str, Heading | None]:
    """The original's sample has a heading stuck to the end of a balance."""
    for section, pattern in _HEADING_AT_END.items() if _HAS_HEADING.search(line) else ():
        if found := pattern.search(line):
            return line[: found.start()], _heading(section, found)
    return line, None


def split_opening_heading(line: str) -> tuple[Heading | None, str]:
    """«На начало хода: 5 - 10000». A heading that is also a word of an order needs its colon."""
    for section, pattern in _HEADING_AT_START.items() if _HAS_HEADING.search(line) else ():
        found = pattern.match(line)
        if found and (
            found[0][-2] in ":,.-" or (section in ("opening", "closing") and " " in found[0].strip())
        ):
            return _heading(section, found), line[found.end() :]
    return None, line


def _heading(section: str, found: re.Match[str]) -> Heading:
    turn = next((int(digits) for digits in found.groups() if digits), None)
    return Heading(section, turn, found[0].strip())
