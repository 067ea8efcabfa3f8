"""Reading a list of named points: a CSV file with the columns name, x, y and sea."""

import csv
import io
import re

from gamemaster.mapmaking.drafts import Spot
from gamemaster.mapmaking.messages import refusal
from rules.core.files import MAX_FILE_BYTES
from rules.core.names import key, tidy

YES = {"yes", "y", "true", "t", "1", "x", "sea", "water", "da", "more", "istina"}
NO = {"no", "n", "false", "f", "0", "land", "ne", "net", "susha", "lozh"}
_PIXELS = re.compile(r"\+?(\d{1,6}(?:[.,]\d+)?(?:[eE]\+?0?\d)?)(?:px)?")
_AMBIGUOUS = re.compile(r"[1-9][.,]\d{3}")


def read_spots(data: bytes) -> list[Spot]:
    if len(data) > MAX_FILE_BYTES:
        raise refusal("too_large", limit=MAX_FILE_BYTES // 1024**2)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise refusal("not_utf8") from error
    for delimiter in ",;\t|":
        rows = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
        try:
            header = next((keys for row in rows if {"name", "x", "y"} <= set(keys := [*map(key, row)])), None)
            if header:
                filled = (row for row in rows if any(map(key, row)) and [*map(key, row)] != header)
                if spots := [_spot(header, row, rows.line_num) for row in filled]:
                    return spots
                raise refusal("no_rows")
        except csv.Error as error:
            raise refusal("bad_line", line=rows.line_num, example="Paris,310,245,no") from error
    raise refusal("no_header")


def _spot(header: list[str], row: list[str], line: int) -> Spot:
    cells = dict(zip(header, map(tidy, row), strict=False))
    if not all(cells.get(column) for column in ("name", "x", "y")) or any(map(tidy, row[len(header) :])):
        raise refusal("bad_line", line=line, example="Paris,310,245,no")
    sea = key(cells.get("sea", ""))
    if sea and sea not in YES | NO:
        raise refusal("bad_sea", line=line, text=cells["sea"][:60])
    x, y = (_pixels(cells[axis], line) for axis in "xy")
    return Spot(cells["name"], x, y, sea in YES if "sea" in header else None)


def _pixels(text: str, line: int) -> float:
    found = _PIXELS.fullmatch(re.sub(r"[ ']", "", text))
    if not found or _AMBIGUOUS.fullmatch(found[1]):
        raise refusal("bad_coordinate", line=line, text=text[:60])
    return float(found[1].replace(",", "."))
