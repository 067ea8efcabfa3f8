"""From a line as it was typed to its words, each with what it can mean."""

import re
from functools import lru_cache
from typing import NamedTuple

from rules.core.names import key, tidy
from rules.diplomacy3.written.lexicon import Lexicon, Meanings

# A struck-out order is not markup to pass over, so [s] is missing here.
_MARKUP = re.compile(
    r"\[/?(?:b|i|u|\*|li|ul|ol|list|code|quote|color|size|font|center|left|spoiler)(?:=[^\]\[]*)?\]"
    r"|</?(?:b|i|u|em|strong|p|li|br) ?/?>|(?<!\d)[*_]|[*_](?![*_]?\d)",
    re.IGNORECASE,
)
_LIST_MARK = re.compile(r"^(?:[-+>•·▪◦●○■►→] ?|\(?\d{1,3}[.)](?!\d) ?|#\d{1,3}[.)]? |[^\W\d_]\) )+")
_COMMENT = re.compile(r"//|^#|#(?! ?\d)")
_PIECES = re.compile(
    r"""
      (?P<word>(?:пров|гр|prov|inf|cav)\.|[^\W\d_]+)
    | (?P<FLEET_NAME>(?:(?<=fleet\ )|(?<=флот\ ))\d+\ ?-\ ?\d+|\d+-\d+)
    | (?P<ORDINAL>\d+)(?:-?(?:st|nd|rd|th|[врмт][аио](?:та|ят?)?|[аоыу]?[яйю])|-[аие])\b
    | (?P<NUMBER>(?:(?<!\S)[-.])?(?:(?<!\w)\d{1,3}(?:[ ']\d{3})+(?!\d)|\d+)(?:[.,]\d+)*)
    | (?P<_STOP>[.;!])
    | (?P<_PERCENT>%)
    | (?P<sign>[^\s,:()\-"'&=>→\#])
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NEXT_IN_NAME = re.compile(r" ?[-.']? ?([^\W\d_]+|\d+)")
MOST_WORDS = 400  # of a line; scanning stops just past it
_key = lru_cache(maxsize=4096)(key)


class Word(NamedTuple):
    """A word, a number or a whole name. It has no meanings if it is unknown."""

    start: int
    end: int
    meanings: Meanings

    def may_be(self, *terminals: str) -> bool:
        return not self.meanings.keys().isdisjoint(terminals)


def clean(line: str) -> tuple[str, str]:
    """The line without forum markup and list marks, and apart from it, its comment."""
    text = _LIST_MARK.sub("", tidy(_MARKUP.sub(" ", line)))
    mark = _COMMENT.search(text)
    return (text[: mark.start()].rstrip(), text[mark.end() :]) if mark else (text, "")


def scan(text: str, lexicon: Lexicon) -> list[Word]:
    scanned: list[Word] = []
    end = 0
    for piece in _PIECES.finditer(text):
        if piece.start() >= end:
            scanned.append(_word(piece, lexicon))
            end = scanned[-1].end
            if len(scanned) > MOST_WORDS:
                break
    return scanned


def _word(piece: re.Match[str], lexicon: Lexicon) -> Word:
    start, end = piece.span()
    match piece.lastgroup:
        case "word":
            spelling = piece[0].casefold()
            loose = _key(spelling)
            longer = _several_words(piece, loose, lexicon) if loose in lexicon.beginnings else None
            return longer or Word(start, end, lexicon.exact.get(spelling) or lexicon.loose.get(loose, {}))
        case "sign" | None:
            return Word(start, end, {})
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
