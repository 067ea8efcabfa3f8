"""Reading a GM's own map."""

import re
from collections.abc import Iterable

from rules.core.board import MAP_FORMAT, Board, MapFile
from rules.core.file_faults import Fault, Faults, likely
from rules.core.files import convert, read_yaml, with_lines
from rules.core.map_check import NOT_A_MAP, faults, too_new
from rules.core.phrases import joined
from rules.core.records import FileError

_ABOUT = re.compile(
    r"(place|faction|region|outline) '?([^:']+)'?: (?:unknown (neighbour|owner|region) (.+))?"
)


def read_map(data: bytes) -> Board:
    """The message of a FileError has a line for each fault."""
    file = read_draft(data)
    if found := faults(file):
        with with_lines(data):
            raise Faults(_placed(text, file) for text in found)
    return Board(file)


def _placed(text: str, file: MapFile) -> Fault:
    if not (about := _ABOUT.match(text)):
        return Fault(text)
    kind, id_, what, typed = about.groups()
    known: dict[str, Iterable[str]] = {
        "neighbour": file.places,
        "owner": file.factions,
        "region": file.regions,
    }
    if typed:
        return Fault(joined([text, likely(typed, known[what])]), (f"{kind}s", id_, typed))
    return Fault(text, (f"{kind}s", id_))


def read_draft(data: bytes) -> MapFile:
    """A map file that may have faults."""
    with with_lines(data):
        return _file(read_yaml(data))


def _file(document: object) -> MapFile:
    if not isinstance(document, dict):
        raise FileError(NOT_A_MAP)
    # A newer format may have keys that this version would call mistakes.
    if (format_ := convert(document.get("format", MAP_FORMAT), int, "format")) > MAP_FORMAT:
        raise FileError(too_new(format_))
    return convert(document, MapFile, "map")
