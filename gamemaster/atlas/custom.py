"""Reading a GM's own map."""

from rules.core.board import MAP_FORMAT, Board, MapFile
from rules.core.files import convert, read_yaml
from rules.core.map_check import faults
from rules.core.records import FileError


def read_map(data: bytes) -> Board:
    """The message of a FileError has a line for each fault."""
    file = read_draft(data)
    if found := faults(file):
        raise FileError("\n".join(found))
    return Board(file)


def read_draft(data: bytes) -> MapFile:
    """A map file that may have faults."""
    document = read_yaml(data)
    if not isinstance(document, dict):
        raise FileError("a map file is a mapping with the keys format, id, version and places")
    # A newer format may have keys that this version would call mistakes.
    if (format_ := convert(document.get("format", MAP_FORMAT), int, "format")) > MAP_FORMAT:
        raise FileError(f"the map is in format {format_}, and this server reads only format {MAP_FORMAT}")
    return convert(document, MapFile, "map")
