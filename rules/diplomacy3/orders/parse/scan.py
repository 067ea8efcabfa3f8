"""From a line as it was typed to its words, each with what it can mean."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rules.core.names import key
from rules.core.records import Record
from rules.diplomacy3.orders.parse.lexicon import Lexicon, Meanings, verbs

_PIECES = re.compile(
    r"""(?!\ )(?:  # spares a space the trial of every branch
      (?P<word>(?:пров|гр|prov|inf|cav)\.|[^\W\d_]+)
    | (?P<FLEET_NAME>(?:(?<=fleet\ )|(?<=флот\ ))\d+(?:\ ?-\ ?|[./])\d+|\d+-\d+)
    | (?P<ORDINAL>\d+)(?:-?(?:st|nd|rd|th|[врмт][аио](?:та|ят?)?|[аоыу]?[яйю])|-[аие])\b
    | (?P<NUMBER>(?:(?<!\S)[-.])?(?:(?<!\w)\d{1,3}(?:[ ']\d{3})+(?!\d)|\d+)(?:[.,]\d+)*)
      (?P<currency>\ ?(?:l|lir[ae]s?|л|лв|лир[аиуы]?)\b)?
    | (?P<FILLER>(?<=\w)'s\b)
    | (?P<arrow>-?>|→)
    | (?P<_STOP>[.;!])
    | (?P<_PERCENT>%)
    | (?P<sign>[^\s,:()\-"'&=\#])
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_NEXT_IN_NAME = re.compile(r" ?[-.']? ?([^\W\d_]+|\d+)")
_ARROW = {"_TO": "", "FILLER": ""}
_SIGNS = {sign: {"FILLER": ""} for sign in "+/×"}
_PAUSE = re.compile(r"(?:,|\b(?:and|и|but|но))(?: (?:then|also|the|I|we))? ?$", re.IGNORECASE)
MOST_WORDS = 400  # of a line; scanning stops just past it
_key = lru_cache(maxsize=4096)(key)


class Word(Record, frozen=True):
    """A word, a number or a whole name. It has no meanings if it is unknown."""

    start: int
    end: int
    meanings: Meanings

    def may_be(self, *terminals: str) -> bool:
        return not self.meanings.keys().isdisjoint(terminals)


def scan(text: str, lexicon: Lexicon) -> list[Word]:
    scanned: list[Word] = []
    end = 0
    for piece in _PIECES.finditer(text):
        if piece.start() >= end:
            scanned.append(word := _word(piece, lexicon))
            end = word.end
            if len(scanned) > MOST_WORDS:
                break
    return scanned


def pauses(text: str, scanned: Sequence[Word]) -> frozenset[int]:
    """The indexes of the words that follow a comma or an `and`, while a verb is still to come."""
    last = max((index for index, word in enumerate(scanned) if word.may_be(*verbs())), default=0)
    starts = (word.start for word in scanned[: last + 1])
    return frozenset(i for i, start in enumerate(starts) if _PAUSE.search(text, max(start - 12, 0), start))


def _word(piece: re.Match[str], lexicon: Lexicon) -> Word:
    start, end = piece.span()
    match piece.lastgroup:
        case "word":
            spelling = piece[0].casefold()
            loose = _key(spelling)
            longer = _several_words(piece, loose, lexicon) if loose in lexicon.beginnings else None
            return longer or Word(start, end, lexicon.exact.get(spelling) or lexicon.loose.get(loose, {}))
        case "currency":
            return Word(start, end, {"MONEY": piece["NUMBER"]})
        case "arrow":
            return Word(start, end, _ARROW)
        case "sign" | None:
            return Word(start, end, _SIGNS.get(piece[0], {}))
        case terminal:
            return Word(start, end, {terminal: piece[terminal]})


def _several_words(first: re.Match[str], loose: str, lexicon: Lexicon) -> Word | None:
    """The longest name or expression that begins with this word."""
    text, end, found = first.string, first.end(), None
    while loose in lexicon.beginnings and (following := _NEXT_IN_NAME.match(text, end)):
        loose, end = loose + _key(following[1]), following.end()
        if meanings := lexicon.exact.get(text[first.start() : end].casefold()) or lexicon.loose.get(loose):
            found = Word(first.start(), end, meanings)
    return found
