"""Why a line with an unknown word is refused, and the fix to offer. A fix never touches a figure."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from rules.core.misread import Misread, misread
from rules.core.numerals import number_at
from rules.core.orders import Problem, Severity
from rules.core.records import Cause, cause
from rules.lotw.orders.phrases import SEPARATORS
from rules.lotw.orders.tokens import END, Token
from rules.lotw.orders.vocabulary import LONGEST_WORD, Lexicon

_MOST_UNKNOWN = 6  # with more, the line is prose and not a slip
_SURE_LENGTH = 8  # a shorter word may be one slip from a known one by chance
_BEFORE_A_PLACE = ("from", "to", "on", "from_or_with", "attack", "capital", "protest", "give", "swap")
_BEFORE_A_FACTION = ("allow", "forbid", "passage")
_PREPOSITIONS = ("from", "to", "on", "by", "with", "from_or_with")
_NEVER_LEFT_OUT = ("not", "if", "except", "revoke", "attack", "counterattack", "plague")
_LOOSE_MARKS = re.compile(r"\( *\)|(?<=[(,]) +(?=[,)])|(?<=\() +| +(?=[,)])")


class _Guess(NamedTuple):
    word: str
    why: Cause


def with_fix(why: Cause, line: str, fixed: str) -> Misread:
    return Misread(Problem(Severity.AMBIGUOUS, why), (line, fixed))


def unknown_words(
    lexicon: Lexicon, line: str, tokens: Sequence[Token], reads: Callable[[str], bool]
) -> Misread:
    """The fix respells them, or else leaves them out. `reads` tells whether a line makes whole orders."""
    if doubt := next((token for token in tokens if token.kind == "doubt"), None):
        return misread("stray_word", word=doubt.text)
    unknown = [at for at, token in enumerate(tokens) if token.kind == "unknown"]
    if len(unknown) > _MOST_UNKNOWN:
        return _refusal(tokens, unknown[0])
    guesses = {at: guess for at in unknown if (guess := _guess(lexicon, tokens, at))}
    names = {at: guess for at, guess in guesses.items() if guess.why.code != "misspelt_word"}
    if all(at in names or (at in guesses and len(tokens[at].text) >= _SURE_LENGTH) for at in unknown):
        return with_fix(guesses[unknown[0]].why, line, _edited(line, tokens, guesses, set()))
    tried = set[str]()
    for respelt, widen in product((guesses, names), (_with_preposition, _with_remark)):
        left_out = [at for at in unknown if at not in respelt]
        if any(_may_be_name(tokens, at) for at in left_out):
            break
        fixed = _edited(line, tokens, respelt, {at for word in left_out for at in widen(tokens, word)})
        if fixed not in tried and reads(fixed):
            why = (
                cause("unknown_word", word=tokens[left_out[0]].text) if left_out else guesses[unknown[0]].why
            )
            return with_fix(why, line, fixed)
        tried.add(fixed)
    return _refusal(tokens, next((at for at in unknown if at not in guesses), unknown[0]))


def _edited(line: str, tokens: Sequence[Token], respelt: Mapping[int, _Guess], left_out: set[int]) -> str:
    for at in sorted({*respelt, *left_out}, reverse=True):
        word = "" if at in left_out else respelt[at].word
        line = line[: tokens[at].start] + word + line[tokens[at].end :]
    return " ".join(_LOOSE_MARKS.sub("", line).split()).strip(" ,:-") if left_out else line


def _with_preposition(tokens: Sequence[Token], at: int) -> range:
    """«в знак» goes whole, but of «в проклятую 4» only the second word."""
    after = next((token for token in tokens[at:] if token.kind != "unknown"), END)
    is_own = at and tokens[at - 1].kind in _PREPOSITIONS and not _is_figure_or_name(after)
    return range(at - bool(is_own), at + 1)


def _with_remark(tokens: Sequence[Token], at: int) -> range:
    """The whole clause, if it has no figure, name or denial."""
    start = next((i + 1 for i in range(at, -1, -1) if tokens[i].kind in SEPARATORS), 0)
    end = next((i for i in range(at, len(tokens)) if tokens[i].kind in SEPARATORS), len(tokens))
    matters = any(_is_figure_or_name(token) or token.kind in _NEVER_LEFT_OUT for token in tokens[start:end])
    return _with_preposition(tokens, at) if matters else range(start, end)


def _is_figure_or_name(token: Token) -> bool:
    return token.kind in ("figure", "sum", "slang", "name", "share", "capital")


def _may_be_name(tokens: Sequence[Token], at: int) -> bool:
    """To leave out a place that the map does not have would change the order."""
    before = tokens[at - 1].kind if at else ""
    after = next((token for token in tokens[at:] if token.kind != "unknown"), END)
    is_origin = before == "from" and not after.places and sum(t.kind == "from" for t in tokens) == 1
    return is_origin or (tokens[at].text.istitle() and before not in ("", "stop", "bang", "dash"))


def _expected(tokens: Sequence[Token], at: int) -> str:
    """Which of "place" and "faction" the order needs here, if nothing else supplies it."""
    before = next((t for t in reversed(tokens[:at]) if t.kind not in ("dash", "unknown")), END).kind
    after = next((token for token in tokens[at:] if token.kind != "unknown"), END)
    kinds = {token.kind for token in tokens}
    is_deal = kinds & {"give", "swap"} and any(token.places for token in tokens[:at])
    if (is_deal or kinds & {*_BEFORE_A_FACTION}) and not any(token.factions for token in tokens):
        return "faction"
    if before in ("comma", "and") and kinds & {*_BEFORE_A_FACTION} and tokens[at].text.istitle():
        return "faction"
    lacks_place = sum(bool(token.places) for token in tokens) < 2 and not after.places
    return "place" if lacks_place and (before in _BEFORE_A_PLACE or (not at and after.kind == "dash")) else ""


def _guess(lexicon: Lexicon, tokens: Sequence[Token], at: int) -> _Guess | None:
    """The word that was probably meant. Players know provinces by number, so a place is mended to its id."""
    typed, expected = tokens[at].text, _expected(tokens, at)
    if not typed.isalpha() or len(typed) > LONGEST_WORD:
        return None
    near = [(word, lexicon.word(word)) for word in lexicon.near(typed.lower().replace("ё", "е"))]
    places = {id_ for _, meaning in near for id_ in meaning.places}
    factions = {id_ for _, meaning in near for id_ in meaning.factions}
    if not near and expected and len(typed) > 4 and typed.istitle():
        names = lexicon.board.place_names if expected == "place" else lexicon.board.faction_names
        (places if expected == "place" else factions).update(filter(None, [names.suggest(typed)]))
    if len(factions) == 1 and (expected == "faction" or (not places and len(typed) > 5)):
        [faction] = factions
        spelt = next((word for word, meaning in near if meaning.factions and not typed.isascii()), "")
        return _Guess(spelt.title() or faction, cause("misspelt_faction", name=typed, meant=faction))
    if len(places) == 1 and (expected or len(near) == 1 or len(typed) > 5):
        [place] = places
        return _Guess(place, cause("misspelt_place", name=typed, meant=place))
    # A guess never adds a figure, nor picks one of two names.
    words = [word for word, meaning in near if meaning.kind not in ("name", "slang", "doubt", "share")]
    words = [word for word in words if number_at([word], 0) is None]
    words.sort(key=lambda word: lexicon.word(word).kind == "filler")
    if any(meaning.kind == "doubt" for _, meaning in near) and not words:
        words = [near[0][0]]
    return _Guess(words[0], cause("misspelt_word", name=typed, meant=words[0])) if words else None


def _refusal(tokens: Sequence[Token], at: int) -> Misread:
    if expected := _expected(tokens, at):
        return misread(f"unknown_{expected}", name=tokens[at].text)
    if all(token.kind in ("unknown", "comma", "and", "bang", "stop", "dash") for token in tokens):
        return misread("form_unknown")
    return misread("unknown_word", word=tokens[at].text)
