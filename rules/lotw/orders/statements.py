"""One statement at a time and without a position, for programs. Sheets are read by `read`."""

import re
from collections.abc import Mapping

from rapidfuzz import fuzz, process

from rules.core.board import Board
from rules.core.misread import misread
from rules.core.names import stem
from rules.lotw.model import orders
from rules.lotw.orders.balances import Balance, Total
from rules.lotw.orders.drafts import Dealing, March
from rules.lotw.orders.parse import MAX_LINE, said
from rules.lotw.orders.vocabulary import lexicon_of

Statement = orders.AnyOrder | Balance | Total
VERBS = {
    "move": ("from", "из", "от", "move", "attack", "атака", "перевожу"),
    "counterattack": ("counterattack", "контратака", "контраатака"),
    "allow": ("allow", "разрешить", "разреши"),
    "forbid": ("forbid", "запретить", "забрани"),
    "protest": ("protest", "протест"),
    "plague": ("plague", "чума"),
    "capital": ("capital", "столица"),
    "give": ("give", "sell", "отдать", "отдаю", "дарю", "подарить", "продать", "дай"),
    "swap": ("swap", "обменять", "меняю", "размени"),
}
_VERB_OF = {word: verb for verb, words in VERBS.items() for word in words}
_VERB_STEMS = {stem(word) for word, verb in _VERB_OF.items() if verb != "move"}
_NEXT_STATEMENT = re.compile(
    r"; ?|(?:,|\.| и| and) (?=(?:from|из|от) (?:\S+ ){1,3}(?:to|в|во|до) )|, (?=#?[0-9]{1,3} ?- ?[!0-9])",
    re.IGNORECASE,
)
_PERMISSION = re.compile(r"(?:allow|forbid|разреш\w+|запре\w+|забран\w+)(?: проход| на)?:? ", re.IGNORECASE)
_NEXT_NAME = re.compile(r",? (?:and|и) |, ?", re.IGNORECASE)


def split_statements(line: str, most: int) -> list[tuple[str, str]]:
    """Each statement of a line: the verb that it shares with the others, if any, and its own words."""
    if len(line) > MAX_LINE:
        return [("", line)]
    statements: list[tuple[str, str]] = []
    for text in filter(None, map(str.strip, _NEXT_STATEMENT.split(line))):
        verb = _PERMISSION.match(text)
        statements += (
            [(verb[0], name) for name in _NEXT_NAME.split(text[verb.end() :])] if verb else [("", text)]
        )
    return statements if len(statements) <= most else [("", line)]


def is_verb(word: str) -> bool:
    return stem(word) in _VERB_STEMS


def verb_of(line: str) -> str | None:
    """The order that a line seems to be meant as."""
    first = re.split(r"[\W\d]", line.lower(), maxsplit=1)[0]
    best = process.extractOne(first, _VERB_OF.keys(), scorer=fuzz.ratio, score_cutoff=75)
    return _VERB_OF[best[0]] if best else None


def parse(board: Board, line: str, fresh: Mapping[str, int]) -> Statement:
    """The line must leave nothing out. `fresh` is the money that can still move, which it may call "all"."""
    read = said(lexicon_of(board), line)
    if read.fault:
        raise read.fault
    match [*read.drafts, *(stated.figure for stated in read.stated)]:
        case [Balance() | Total() as figure]:
            return figure
        case [March([origin], [target], amount, None | 1, None, marks) as march] if (
            march.has_sum() and {origin, target} <= board.places.keys()
        ):
            amount = fresh.get(origin, 0) if amount is None else amount
            if "counterattack" in marks:
                return orders.Counterattack(origin=origin, target=target, amount=amount)
            return orders.Move(origin=origin, target=target, amount=amount, attack="attack" in marks)
        case [Dealing(verb, places, factions, speaker="")] if order := _dealing(verb, places, factions):
            return order
    raise misread(f"form_{verb_of(line) or 'unknown'}")


def _dealing(verb: str, places: tuple[str, ...], factions: tuple[str, ...]) -> orders.AnyOrder | None:
    match verb, places, factions:
        case "allow", [], [faction]:
            return orders.Allow(faction=faction)
        case "forbid", [], [faction]:
            return orders.Forbid(faction=faction)
        case "protest", [place], _:
            return orders.Protest(place=place)
        case "capital", [place], []:
            return orders.Capital(place=place)
        case "give", [place], [faction]:
            return orders.Give(place=place, faction=faction)
        case "swap", [place, wanted], [faction]:
            return orders.Swap(place=place, wanted=wanted, faction=faction)
        case "plague", [], []:
            return orders.Plague()
    return orders.NoCounterattack() if verb == "no_counterattack" else None
