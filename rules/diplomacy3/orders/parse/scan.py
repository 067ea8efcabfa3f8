"""From a line as it was typed to its words, each with what it can mean."""

import re
from collections.abc import Sequence
from functools import lru_cache

from rules.core.latin import LATIN_WORD
from rules.core.numerals import NUMBER_WORDS, number_at
from rules.core.records import Record
from rules.diplomacy3.orders.parse.lexicon import Lexicon, Meanings, verbs

_PIECES = re.compile(
    r"""(?!\ )(?:  # spares a space the trial of every branch
      (?P<word>(?:пров|гр|prov|inf|cav|пех|кав|арм|отбр|трен|бр|ур)\.|[^\W\d_]+)
    | (?P<FLEET_NAME>(?:(?<=fleet\ )|(?<=флот\ ))\d+(?:\ ?-\ ?|[./])\d+|\d+-\d+)
    | (?P<ORDINAL>\d+)(?:-?(?:st|nd|rd|th|[врмтvrmt][аиоaio](?:та|ят?|ta|q|ya)?|[аоыу]?[яйю]|a?ya)|-[аие])\b
    | (?P<NUMBER>(?:(?<!\S)[-.])?(?:(?<!\w)\d{1,3}(?:[ ']\d{3})+(?!\d)|\d+)(?:[.,]\d+)*)
      (?P<currency>\ ?(?:l|lir[ae]s?|л|лв|лир[аиуы]?|liri)\b)?
    | (?P<FILLER>(?<=\w)'s\b)
    | (?P<arrow>[-=]*>+|[→⇒➡➔⟶]\ufe0f?)
    | (?P<_FROM><[-=]+|←)
    | (?P<_STOP>[.;!])
    | (?P<_PERCENT>%)
    | (?P<sign>[^\s,:()\-"'&=\#])
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_NEXT_IN_NAME = re.compile(r" ?[-.']? ?([^\W\d_]+|\d+)")
_NEXT_IN_NUMBER = re.compile(r"[ -][^\W\d_]+")
_LONGEST_NUMBER = 8  # in words
_ARROW = {"_TO": "", "FILLER": ""}
_SIGNS = {sign: {"FILLER": ""} for sign in "+/×@|"}
_PAUSE = re.compile(r"(?:,|\b(?:and|и|but|но))(?: (?:then|also|the|I|we))? ?$", re.IGNORECASE)
MOST_WORDS = 400  # of a line; scanning stops just past it
_DIGIT_BY_LETTER = re.compile(r"[46'](?:(?<=[a-z].)|(?=[a-z]))", re.IGNORECASE)
_AS_LETTERS = str.maketrans("46'", "чшь")
_SHORT_ARMY = re.compile(r"(?<=\d)[АAаa]|(?<=\d )[АA]|(?<=\d[врмт]а )[АA]|[АA](?=-?\d)")  # 1А, or A1
_ARMY = {"_ARMY": ""}


class Word(Record, frozen=True, gc=False):
    """A word, a number or a whole name. It has no meanings if it is unknown."""

    start: int
    end: int
    meanings: Meanings

    def may_be(self, *terminals: str) -> bool:
        return not self.meanings.keys().isdisjoint(terminals)


def mentions(scanned: Sequence[Word], *terminals: str) -> bool:
    return any(word.may_be(*terminals) for word in scanned)


@lru_cache(maxsize=2048)
def scan(text: str, lexicon: Lexicon) -> Sequence[Word]:
    """The front end and the reader both ask for a line's words, so they are kept."""
    scanned: list[Word] = []
    end = 0
    odd = _odd_names(text, lexicon) if lexicon.odd_names else None
    if _DIGIT_BY_LETTER.search(text):
        text = LATIN_WORD.sub(lambda word: _digits_as_letters(word[0], lexicon), text)
    for piece in _PIECES.finditer(text):
        if (start := piece.start()) >= end:
            word = _word(piece, lexicon)
            if odd and start in odd and odd[start].end >= word.end:
                word = odd[start]
            scanned.append(word)
            end = word.end
            if len(scanned) > MOST_WORDS:
                break
    return scanned


def _odd_names(text: str, lexicon: Lexicon) -> dict[int, Word]:
    """By where the first of their pieces starts."""
    names = lexicon.odd_names.finditer(text) if lexicon.odd_names else ()
    firsts = ((_PIECES.search(text, name.start()), name) for name in names)
    return {
        first.start(): Word(name.start(), name.end(), lexicon.exact.get(name[0].casefold(), {}))
        for first, name in firsts
        if first
    }


def _digits_as_letters(word: str, lexicon: Lexicon) -> str:
    """In 6tab, Var6ava and vzyat', but not in 4PK."""
    is_word = len(word) > 2 and word.casefold() not in lexicon.exact and lexicon.cyrillic.spelt(word)
    return word.translate(_AS_LETTERS) if is_word else word


def pauses(text: str, scanned: Sequence[Word]) -> frozenset[int]:
    """The indexes of the words that follow a comma or an `and`, while a verb is still to come."""
    last = max((index for index, word in enumerate(scanned) if word.may_be(*verbs())), default=0)
    starts = (word.start for word in scanned[: last + 1])
    return frozenset(i for i, start in enumerate(starts) if _PAUSE.search(text, max(start - 12, 0), start))


def _word(piece: re.Match[str], lexicon: Lexicon) -> Word:
    start, end = piece.span()
    match piece.lastgroup:
        case "word":
            loose, meanings = lexicon.look_up(piece[0])
            longer = _several_words(piece, loose, lexicon) if loose in lexicon.beginnings else None
            if not longer and (not meanings or "NUMBER" in meanings) and piece[0].lower() in NUMBER_WORDS:
                longer = _spelt_number(piece)
            if not longer and end - start == 1 and _SHORT_ARMY.match(piece.string, start):
                return Word(start, end, _ARMY)
            return longer or Word(start, end, meanings)
        case "currency":
            return Word(start, end, {"MONEY": piece["NUMBER"]})
        case "arrow":
            return Word(start, end, _ARROW)
        case "sign" | None:
            return Word(start, end, _SIGNS.get(piece[0], {}))
        case "NUMBER" if lexicon.numbered:
            return Word(start, end, {"NUMBER": piece[0], **lexicon.exact.get(piece[0], {})})
        case terminal:
            return Word(start, end, {terminal: piece[terminal]})


def _spelt_number(first: re.Match[str]) -> Word | None:
    """Such as "twenty five" or «двеста и петдесет»."""
    scanned = [first]
    while len(scanned) < _LONGEST_NUMBER and (
        following := _NEXT_IN_NUMBER.match(first.string, scanned[-1].end())
    ):
        scanned.append(following)
    found = number_at([word[0].strip(" -").lower() for word in scanned], 0)
    return (
        Word(first.start(), scanned[found[1] - 1].end(), {"NUMBER": f"{found[0].normalize():f}"})
        if found
        else None
    )


def _several_words(first: re.Match[str], loose: str, lexicon: Lexicon) -> Word | None:
    """The longest name or expression that begins with this word."""
    text, end, found = first.string, first.end(), None
    while loose in lexicon.beginnings and (following := _NEXT_IN_NAME.match(text, end)):
        loose, end = loose + lexicon.look_up(following[1])[0], following.end()
        if meanings := lexicon.exact.get(text[first.start() : end].casefold()) or lexicon.phrases.get(loose):
            found = Word(first.start(), end, meanings)
    return found
