"""The first step of reading: a line as words with meanings. Words that change nothing are left out."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.core import numerals
from rules.lotw.orders.vocabulary import ABBREVIATIONS, ORDINAL_ENDINGS, Lexicon, Meaning

_PIECE = re.compile(r"[0-9]+(?:[.,'][0-9]{1,3}(?![0-9]))*|[^\W\d_]+|\S")
_GROUP = re.compile(r" [0-9]{3}(?![0-9])")
# After these, a word that is both a name and a word of the vocabulary is the name.
_BEFORE_A_NAME = frozenset(
    {"from", "to", "on", "with", "from_or_with", "dash", "allow", "forbid", "passage"}
    | {"protest", "capital", "give", "swap"}
)


class Token(NamedTuple):
    """Its kind is a table of the vocabulary, or one of these:

    - `figure`: digits, which may be a province or a sum;
    - `sum`: surely money, such as «8,5 тыс»;
    - `name`: surely a place or a faction, such as «Лигурии» or «5-й»;
    - `unknown`.
    """

    kind: str
    text: str  # as typed
    start: int
    value: Fraction | None = None
    places: tuple[str, ...] = ()
    factions: tuple[str, ...] = ()

    @property
    def end(self) -> int:
        return self.start + len(self.text)


END = Token("end", "", 0)


@lru_cache(maxsize=4096)
def scan(lexicon: Lexicon, line: str) -> tuple[Token, ...]:
    spans = [piece.span() for piece in _PIECE.finditer(line)]
    typed = [line[start:end].lower().replace("ё", "е") for start, end in spans]
    if "from" not in typed:  # an English line is spared the search for Cyrillic in Latin letters
        typed = list(map(lexicon.spelt, typed))
    for at, word in enumerate(typed):
        if word == "к" and at and spans[at - 1][1] == spans[at][0] and typed[at - 1][0].isdigit():
            typed[at] = "k"  # «7к» is never "to"
        elif word == "i" and at and line[spans[at][0]] == "i" and typed[at + 1 : at + 2] != ["'"]:
            typed[at] = "и"  # in Latin letters; an English one parts two clauses, which does no harm
    tokens: list[Token] = []
    at = 0
    while at < len(typed):
        meaning, end = _meaning_at(lexicon, typed, spans, at)
        start = spans[at][0]
        _add(tokens, Token(meaning.kind, line[start : spans[end - 1][1]], start, *meaning[1:]), line)
        at = end + (typed[end - 1] in ABBREVIATIONS and typed[end : end + 1] == ["."])
    return tuple(tokens)


def _meaning_at(
    lexicon: Lexicon, typed: list[str], spans: list[tuple[int, int]], at: int
) -> tuple[Meaning, int]:
    word = typed[at]
    meaning, end = lexicon.at(typed, at)
    if end > at + 1 or meaning.kind == "name":
        return meaning, end
    is_figure = word[0] in "0123456789"
    if is_figure and (end := _ordinal_end(typed, spans, at)):
        return _province(lexicon, word), end
    may_be_number = word in numerals.NUMBER_WORDS or (is_figure and _is_number_word(typed, at + 1))
    if may_be_number and not meaning.places and (number := numerals.number_at(typed, at)):
        value, end = Fraction(number[0]), number[1]
        last = numerals.ordinal(typed[end]) if end < len(typed) and value % 10 == 0 else None
        if last and last < 10 and value <= 100:  # «из тридцать второй»
            return _province(lexicon, str(value + last)), end + 1
        places = _province(lexicon, str(value)).places if value < 100 else ()
        return Meaning("name" if places else "sum", value, places), end
    if is_figure:
        return Meaning("figure", None, _province(lexicon, word).places), at + 1
    if meaning.kind == "slang":
        return meaning._replace(places=_province(lexicon, str(meaning.value)).places), at + 1
    if meaning.kind == "unknown" and (ordinal := numerals.ordinal(word)):
        return _province(lexicon, str(ordinal)), at + 1
    return meaning, at + 1


def _is_number_word(typed: list[str], at: int) -> bool:
    return at < len(typed) and typed[at] in numerals.NUMBER_WORDS


def _ordinal_end(typed: list[str], spans: list[tuple[int, int]], at: int) -> int:
    """Past the ending of «5-й» or "5th", if it has one."""
    for last in range(at + 1, min(at + 3, len(typed))):
        if spans[last][0] != spans[last - 1][1]:
            break
        if typed[last] != "-":
            return last + 1 if typed[last] in ORDINAL_ENDINGS else 0
    return 0


def _province(lexicon: Lexicon, number: str) -> Meaning:
    return Meaning("name", None, (number,) if number in lexicon.board.places else ())


def _add(tokens: list[Token], token: Token, line: str) -> None:
    last = tokens[-1] if tokens else END
    is_word_too = token.kind not in ("figure", "slang", "name") and (token.places or token.factions)
    if is_word_too and (last.kind in _BEFORE_A_NAME or (not tokens and line.startswith(" -", token.end))):
        token = token._replace(kind="name")
    if token.kind == "figure" and last.kind == "number_sign":
        tokens[-1] = token._replace(kind="name")
    elif token.kind == "sea" and last.kind == "name":
        return  # «Тирренское море» was known by its first word
    elif token.kind == "comma" and token.text == ")" and _is_gloss(tokens):
        del tokens[-2:]
    elif token.places and token.places == last.places and _is_said_twice(last, token, line):
        tokens[-1] = last._replace(kind="name", text=line[last.start : token.end])  # "5 Liguria"
    elif token.kind != "filler":
        tokens.append(token)


def _is_said_twice(first: Token, second: Token, line: str) -> bool:
    """By number and by name. In "to Insubria 7 500" the 7 begins the sum."""
    kinds = {first.kind, second.kind}
    begins_sum = second.value is not None or (second.kind == "figure" and _GROUP.match(line, second.end))
    return "name" in kinds and kinds <= {"name", "figure"} and not begins_sum


def _is_gloss(tokens: list[Token]) -> bool:
    """Brackets that only say what a place is: "5 (Liguria)", «8 (столица)»."""
    if len(tokens) < 3 or tokens[-2].text != "(":
        return False
    place, gloss = tokens[-3], tokens[-1]
    if place.kind == "capital" and gloss.places:
        tokens[-3] = gloss if len(tokens) > 3 else place  # «из столицы (8)» is the place that it names
        return len(tokens) > 3
    return bool(place.places) and (
        gloss.places == place.places or (gloss.kind == "capital" and len(tokens) > 3)
    )
