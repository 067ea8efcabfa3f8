"""The `.map` files of Conquest and Domination: territories with a point each, borders and continents."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from gamemaster.mapmaking.drafts import Made, Spot, ids_for, named, new_file, with_borders
from gamemaster.mapmaking.engine.colours import distinct_colour
from gamemaster.mapmaking.engine.layout import laid_out
from rules.core.board import Banner, Place
from rules.core.map_check import MAX_CREDIT, MAX_PLACES
from rules.core.names import key, tidy
from rules.core.records import Cause, Refusal, cause

Lines = list[tuple[int, str]]  # with their numbers
MAX_LINES = 20_000
_NUMBER = r"(\d{1,5})(?:\.\d+)?"


class Territory(NamedTuple):
    line: int
    handle: str  # what the file's borders call it
    spot: Spot
    continent: str
    neighbours: list[str]


class Continent(NamedTuple):
    handle: str
    name: str
    bonus: int


def from_conquest(data: bytes, language: str, picture_named: Callable[[str], bytes] = lambda _: b"") -> Made:
    text = data.decode("utf-8-sig", errors="replace")
    sections = _sections(text)
    continents, territories = (_conquest if "territories" in sections else _domination)(sections)
    if not territories:
        raise Refusal("no_rows")
    if len(territories) > MAX_PLACES:
        raise Refusal("too_many_places", limit=MAX_PLACES)
    made = _draft(continents, territories, language)
    lines = (re.split(r" ?[= ] ?", line, maxsplit=1) for _, line in sections["map"] + sections["files"])
    settings = {name.lower(): "".join(value) for name, *value in lines}
    picture = picture_named(settings.get("image") or settings.get("pic") or "")
    made = laid_out(
        made, [each.spot for each in territories], picture, settings.get("author", "")[:MAX_CREDIT]
    )
    return made.but(notes=(*made.notes, cause("letters_lost"))) if "\ufffd" in text else made


def _sections(text: str) -> dict[str, Lines]:
    sections: dict[str, Lines] = defaultdict(list)
    section = ""
    if len(lines := text.splitlines()) > MAX_LINES:
        raise Refusal("too_many_places", limit=MAX_PLACES)
    for number, line in enumerate(map(tidy, lines), 1):
        if heading := re.fullmatch(r"\[ ?(\w+) ?\],*", line):
            section = heading[1].lower()
        elif key(line) and not line.startswith((";", "#", "//")):
            sections[section].append((number, line))
    return sections


def _matches(lines: Lines, pattern: str, example: str) -> Iterator[tuple[int, tuple[str, ...]]]:
    for number, line in lines:
        if not (match := re.fullmatch(pattern, line)):
            raise Refusal("bad_line", line=number, example=example)
        yield number, match.groups("")


def _conquest(sections: dict[str, Lines]) -> tuple[list[Continent], list[Territory]]:
    bonuses = _matches(sections["continents"], r"(.+?) ?= ?(\d{1,4}),*", "Europe=5")
    pattern = rf"([^,]+?) ?, ?{_NUMBER} ?, ?{_NUMBER} ?,([^,]*)(.*)"
    rows = _matches(sections["territories"], pattern, "Spain,120,340,Europe,France,Portugal")
    return [Continent(name, name, int(bonus)) for _, (name, bonus) in bonuses], [
        Territory(
            line, name, Spot(name, int(x), int(y)), continent.strip(), re.findall(r"[^, ][^,]*", others)
        )
        for line, (name, x, y, continent, others) in rows
    ]


def _domination(sections: dict[str, Lines]) -> tuple[list[Continent], list[Territory]]:
    """Continents go by their order in the file, and names have _ for a space."""
    bonuses = _matches(sections["continents"], r"(.+?) (\d{1,4})(?: \S+)?", "Europe 5 blue")
    rows = _matches(
        sections["countries"], rf"(\d+) (.+?) (\d+)(?: {_NUMBER} {_NUMBER})?", "1 Spain 3 120 340"
    )
    borders: dict[str, list[str]] = defaultdict(list)
    for _, (first, others) in _matches(sections["borders"], r"(\d+)([ \d]*)", "1 2 3 38"):
        borders[first] += others.split()
    continents = [
        Continent(str(n), name.replace("_", " "), int(b)) for n, (_, (name, b)) in enumerate(bonuses, 1)
    ]
    return continents, [
        Territory(line, n, Spot(name.replace("_", " "), int(x or 0), int(y or 0)), continent, borders[n])
        for line, (n, name, continent, x, y) in rows
    ]


def _by_handle(handles: Iterable[str], names: Iterable[str]) -> dict[str, str]:
    return dict(zip(map(key, handles), ids_for(names), strict=True))


def _draft(continents: list[Continent], territories: list[Territory], language: str) -> Made:
    ids = _by_handle((t.handle for t in territories), (t.spot.name for t in territories))
    region_ids = _by_handle((c.handle for c in continents), (c.name for c in continents))
    places: dict[str, Place] = {}
    pairs: dict[tuple[str, str], None] = {}
    notes: list[Cause] = []
    for each in territories:
        if (id_ := ids[key(each.handle)]) in places:
            raise Refusal("listed_twice", line=each.line, name=each.spot.name)
        places[id_] = Place(named(each.spot.name, language), region=region_ids.get(key(each.continent)))
        pairs |= {(id_, ids[key(other)]): None for other in each.neighbours if key(other) in ids}
        unknown = [other for other in each.neighbours if key(other) not in ids]
        unknown += [each.continent] if key(each.continent) not in (*region_ids, "", "0") else []
        notes += [cause("unknown_name", name=each.spot.name, other=other) for other in unknown]
    name = {id_: place.names[language] for id_, place in places.items()}
    notes += [cause("one_way", name=name[a], other=name[b]) for a, b in pairs if (b, a) not in pairs]
    regions = {
        region_ids[key(each.handle)]: Banner(named(each.name, language), distinct_colour(n), bonus=each.bonus)
        for n, each in enumerate(continents)
    }
    notes += [cause("bonuses")] if regions else []
    return Made(with_borders(new_file(places).but(regions=regions), pairs), tuple(notes))
