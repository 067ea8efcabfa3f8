"""One line: by the grammar where it fits, and otherwise sentence by sentence in free order."""

import copy
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, islice, product
from operator import attrgetter

import msgspec

from rules.core.misread import Misread
from rules.diplomacy3.model.orders import Restate, RestateFleet, Support
from rules.diplomacy3.orders.parse.diagnose import ambiguous, diagnose, unknown_word
from rules.diplomacy3.orders.parse.free.sentence import read_sentence
from rules.diplomacy3.orders.parse.headers import untruths
from rules.diplomacy3.orders.parse.lexicon import NAMESAKES, Lexicon, verbs
from rules.diplomacy3.orders.parse.problems import Unreadable
from rules.diplomacy3.orders.parse.prose import Passage, Subject, go_on
from rules.diplomacy3.orders.parse.scan import MOST_WORDS, Word, mentions, pauses, scan
from rules.diplomacy3.orders.parse.situation import Situation
from rules.diplomacy3.orders.parse.statements import Shape, Stuck, parse

_UNITS = ("_ARMY", "_NAVY", "_FLEET", "_FLEETS", "FLEET_NAME", "_GARRISON")
_FIGHTING = ("_ATTACK", "_DEFEND", "_SUPPORT", "_LAND", "_MOVE")
_ADDS_TO_SENTENCE = ("_ONLY", "_EXCEPT", "_WITH")
_HEADERS = (Restate, RestateFleet)
_NAMES = ("PLACE", "NATION")
_BARE = re.compile(r"[a-zA-Z]{2,}(?:(?:[,%]? |-|(?<=\d)\.(?=\d))[a-zA-Z0-9]+)+")
_SPARE = frozenset({"FILLER", "_STOP", "_WITHOUT", "_AFTERWARDS", "_STOP_TRAINING"})
_MEANINGS = attrgetter("meanings")
_LONGEST_KEPT = 30  # words
_MOST_VARIANTS = 32


def read_line(text: str, before: Passage, situation: Situation, known: Lexicon) -> Passage:
    """`before` holds no orders, only what the lines above hand on."""
    if (alone := _self_contained(text, known)) and not _misstates(alone, situation):
        return Passage(
            alone.subject if alone.subject.unit else before.subject,
            list(alone.orders),
            verb=alone.verb or before.verb,
            target=alone.target or before.target,
        )
    before = msgspec.structs.replace(before, rules=situation.rules)
    scanned = scan(text, known)
    if len(scanned) > MOST_WORDS:
        raise Unreadable("line_too_long", limit=MOST_WORDS)
    shape = tuple([tuple(word.meanings) for word in scanned])
    if (NAMESAKES,) in shape and () not in shape:
        raise ambiguous(text, scanned[shape.index((NAMESAKES,))], known)
    if () in shape:
        raise unknown_word(text, scanned, shape.index(()), known)
    if not _needs_position(shape, before.subject.unit) or _describes(scanned, before):
        try:
            passage = _by_grammar(text, scanned, before, shape)
            if not _misstates(passage, situation):
                return passage
        except (Stuck, Unreadable):
            pass
    try:
        return _by_sentence(text, scanned, before, situation, known)
    except Unreadable:
        for variant in _variants(scanned):
            try:
                return _by_grammar(text, variant, before)
            except (Stuck, Unreadable):
                continue
        raise


@lru_cache(maxsize=8192)
def is_bare_order(text: str, known: Lexicon) -> bool:
    """It has no mark and no spare word, so there is nothing in it for the front end to sift."""
    passage = _BARE.fullmatch(text) and _self_contained(text, known)
    return bool(passage and passage.orders) and _SPARE.isdisjoint(chain(*map(_MEANINGS, scan(text, known))))


@lru_cache(maxsize=8192)
def _self_contained(text: str, known: Lexicon) -> Passage | None:
    """A canonical line means the same wherever it stands, and comes again with every check of its sheet."""
    scanned = scan(text, known)
    shape = tuple(map(tuple, map(_MEANINGS, scanned)))
    if not (0 < len(shape) <= _LONGEST_KEPT and _stands_alone(shape)):
        return None
    try:
        passage = go_on(Passage(Subject()), parse(scanned, shape=shape))
    except (Stuck, Unreadable, Misread):
        return None
    # Under "deploy", what looks like a fleet's header is a move.
    return None if any(type(order) is RestateFleet for order in passage.orders) else passage


@lru_cache(maxsize=1024)
def _stands_alone(shape: Shape) -> bool:
    """It begins with its unit or gives none an order, so no line above it matters."""
    has = {terminal for terminals in shape for terminal in terminals}
    if "MONEY" in has and not has.isdisjoint(("_BUY", "_BUILD")):
        return False  # what a sum buys depends on the game's prices
    names_unit = not {"_ARMY", "_NAVY", "_GARRISON"}.isdisjoint(shape[0]) or "_FLEET" in shape[0]
    is_decree = "_TRAIN" in shape[0] or has.isdisjoint((*_FIGHTING, "_TRANSPORT", "_REPLENISH", "_BOMBARD"))
    return (names_unit or is_decree) and all(shape) and not _needs_position(shape, "")


@lru_cache(maxsize=1024)
def _needs_position(shape: Shape, unit: str) -> bool:
    """The grammar would take it, but perhaps wrongly."""
    has = {terminal for terminals in shape for terminal in terminals}
    if "_STAY" in has and has.isdisjoint(("_AFTERWARDS", "_DEPLOY")):
        return True
    if has.isdisjoint(_FIGHTING) or "_TRAIN" in shape[0]:
        return False
    if any("_HEAD_FOR" in terminals and "_MOVE" in terminals for terminals in shape):
        return True
    counts = sum(
        "NUMBER" in number and "KIND" in kind and "_ARMY" not in before
        for before, number, kind in zip(((), *shape), shape, shape[1:], strict=False)
    )
    may_be_for_troops = unit not in ("", "army") and has.isdisjoint(_UNITS)  # under a line for a fleet
    return may_be_for_troops or (counts == 1 and "_GARRISON" not in has)


def _by_grammar(text: str, scanned: Sequence[Word], before: Passage, shape: Shape | None = None) -> Passage:
    try:
        statements = parse(scanned, shape=shape)
    except Stuck:
        if not (paused := pauses(text, scanned)):
            raise
        statements = parse(scanned, paused, shape)
    passage = copy.copy(before)
    passage.orders, passage.amended = list(before.orders), list(before.amended)
    try:
        return go_on(passage, statements)
    except Misread as number:
        raise Unreadable(number.cause.code, **number.cause.values) from None


def _misstates(passage: Passage, situation: Situation) -> bool:
    """What looks like a header, such as "cavalry in Lille", may be a move if it is untrue."""
    for order in passage.orders if situation.units else ():
        if isinstance(order, Support) and situation.holds(order.target):
            return True  # "Berlin supports Rostock" names who is supported
        if isinstance(order, _HEADERS) and any(untruths(order, situation.units)):
            return True
    return False


def _by_sentence(
    text: str, scanned: Sequence[Word], before: Passage, situation: Situation, known: Lexicon
) -> Passage:
    passage = before
    for sentence in _sentences(text, scanned):
        passage = _sentence(text, sentence, passage, situation, known)
    return passage


def _sentences(text: str, scanned: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """One that begins with "only" or "without" may be a part of the sentence before."""
    start = 0
    for index, word in enumerate(scanned):
        if text[word.start] in ".;!" and word.may_be("_STOP") and not _adds(scanned[index + 1 : index + 3]):
            yield from [scanned[start:index]] if index > start else []
            start = index + 1
    yield from [scanned[start:]] if start < len(scanned) else []


def _adds(opening: Sequence[Word]) -> bool:
    return mentions(opening[: 2 if mentions(opening[:1], "FILLER") else 1], *_ADDS_TO_SENTENCE)


def _sentence(
    text: str, scanned: Sequence[Word], before: Passage, situation: Situation, known: Lexicon
) -> Passage:
    shape = tuple(tuple(word.meanings) for word in scanned)
    careful = _needs_position(shape, before.subject.unit)
    strict: Passage | Stuck | Unreadable
    try:
        strict = _by_grammar(text, scanned, before, shape)
    except (Stuck, Unreadable) as fault:
        strict = fault
    if isinstance(strict, Passage):
        is_header = _describes(scanned, before) or (scanned[0].may_be("ORDINAL", "_ARMY") and not careful)
        if (is_header and not mentions(scanned, "_HEAD_FOR")) or not (
            careful or _misstates(strict, situation)
        ):
            return strict
    if isinstance(strict, Unreadable) and strict.cause.values.get("part") == "part_spread":
        raise strict
    try:
        free = read_sentence(text, scanned, copy.copy(before), situation)
    except Unreadable as fault:
        if isinstance(strict, Passage) and not _may_mislead(scanned, fault):
            return strict
        if isinstance(strict, Passage) or (
            fault.is_telling and (situation.units or isinstance(strict, Stuck))
        ):
            raise
        if isinstance(strict, Stuck) and situation.units and not mentions(scanned[: strict.index], *verbs()):
            raise  # the grammar stopped at a word that is right in free order
        raise strict if isinstance(strict, Unreadable) else diagnose(text, scanned, strict, known) from None
    return strict if isinstance(strict, Passage) and free.guess and ":" in text and not careful else free


def _describes(scanned: Sequence[Word], before: Passage) -> bool:
    """In a header, "the infantry stands in Lille" holds nobody back."""
    in_header = before.in_header or before.subject.deploying or scanned[0].may_be("ORDINAL", "_ARMY")
    only_stands = all(word.may_be("_STANDS") for word in scanned if word.may_be("_STAY"))
    return (
        in_header
        and only_stands
        and mentions(scanned, "_STANDS")
        and not (before.target or mentions(scanned, *_FIGHTING))
    )


def _may_mislead(scanned: Sequence[Word], fault: Unreadable) -> bool:
    """The grammar would pass over that some troops stay, or that only some of them were sent."""
    stays = mentions(scanned, "_STAY") and not mentions(scanned, "_AFTERWARDS", "_DEPLOY")
    return stays or fault.cause.code == "corps_miscounted"


def _variants(scanned: Sequence[Word]) -> Iterator[Sequence[Word]]:
    """A map may call a place "March" or "7". Such a word is tried as a name, and as anything else."""
    choices = []
    for word in scanned:
        names = {terminal: value for terminal, value in word.meanings.items() if terminal in _NAMES}
        others = {terminal: value for terminal, value in word.meanings.items() if terminal not in _NAMES}
        choices.append([word.but(meanings=names), word.but(meanings=others)] if names and others else [word])
    return islice(product(*choices), _MOST_VARIANTS) if any(len(each) > 1 for each in choices) else iter(())
