"""What a refused line most likely meant. It is only offered, since the player may have meant otherwise."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice, product

from rules.core.words import Words
from rules.diplomacy3.orders.parse.lexicon import Lexicon, verbs
from rules.diplomacy3.orders.parse.line import read_line
from rules.diplomacy3.orders.parse.misspelling import language_of, respellings
from rules.diplomacy3.orders.parse.problems import Unreadable
from rules.diplomacy3.orders.parse.prose import Passage, Subject
from rules.diplomacy3.orders.parse.scan import MOST_WORDS, Word, scan
from rules.diplomacy3.orders.parse.situation import Situation
from rules.diplomacy3.orders.parse.whole import narrowed
from rules.diplomacy3.orders.write import write

_MOST_UNKNOWN = 5  # words of one line
_MOST_TRIES = 24
_LONGEST_TRIMMED = 40  # words
_LINKING = ("FILLER", "_IN", "_ON", "_TO", "_WITH", "_FOR", "_FROM")
_DEFINITE = ("PLACE", "NATION", "NUMBER", "MONEY", "_ALL_ROUND")
_REMARK = re.compile(
    r"([,.;!:()]| - |\b(?:и|and|за да|че|защото|чтобы|потому что|because|so that|since)\b)", re.IGNORECASE
)
# A remark with one of these may be an order, or may change one.
_WEIGHTY = (
    *("PLACE", "NUMBER", "MONEY", "KIND", "UNIT", "FLEET_NAME", "ORDINAL", "_DOUBT", "_EXCEPT", "_ONLY"),
    *("_ALL_ROUND", "_BY_RAIL", "_SPREAD", "_OLD", "_SOME_STAY", "_ACCESS", "_VASSAL"),
)
_MAY_DENY = re.compile(r"не|ня|ник|без|un|non|dis|ne|nq", re.IGNORECASE)
_BEFORE_A_NAME = ("_FROM", "_TO", "_AGAINST", "_VIA", "_IN", "_EXCEPT")


def completion(text: str, passage: Passage, situation: Situation, known: Lexicon) -> str:
    """A line's orders written out in its language, with all that was guessed."""
    wording = Words(language_of(text, scan(text, known), known), situation.board, "diplomacy3", {})
    orders = narrowed(passage, situation)
    return "; ".join(write(order, wording) for order in orders) if not passage.amended else ""


def mended(text: str, before: Passage, situation: Situation, known: Lexicon) -> tuple[Unreadable, str] | None:
    """A line's first fault, and the line respelt, or else without what is not understood."""
    attempts = chain(
        islice(_attempts(text, situation, known), _MOST_TRIES),
        _without_remarks(text, situation, known),
        _trimmed(text, situation, known),
    )
    for fault, attempt in attempts:
        if not fault:
            continue
        try:
            passage = read_line(attempt, before, situation, known)
        except Unreadable:
            continue
        # A guess at a mended line needs a name or a figure to go by.
        if passage.guess and not any(word.may_be(*_DEFINITE) for word in scan(attempt, known)):
            continue
        if passage.orders or passage.amended or passage.stays:
            offer = (
                completion(attempt, passage, situation, known) if passage.guess else " ".join(attempt.split())
            )
            return fault, offer
    return None


def _attempts(text: str, situation: Situation, known: Lexicon) -> Iterator[tuple[Unreadable | None, str]]:
    """Lines with no unknown word, the likeliest first, each with the first fault that it mends."""
    scanned = scan(text, known)
    index = next((index for index, word in enumerate(scanned) if not word.meanings), None)
    if index is None:
        yield None, text
    if (
        index is None
        or len(scanned) > MOST_WORDS
        or sum(not word.meanings for word in scanned) > _MOST_UNKNOWN
    ):
        return
    for fault in _mends(text, scanned, index, situation, known):
        start, end, replacement = fault.mend or (0, 0, "")
        attempt = text[:start] + replacement + text[end:]
        if sum(not word.meanings for word in scan(attempt, known)) < sum(
            not word.meanings for word in scanned
        ):
            yield from ((fault, line) for _, line in _attempts(attempt, situation, known))


def _mends(
    text: str, scanned: Sequence[Word], index: int, situation: Situation, known: Lexicon
) -> Iterator[Unreadable]:
    yield from respellings(text, scanned, index, known, situation)
    word, before = scanned[index], scanned[max(index - 2, 0) : index]
    typed = text[word.start : word.end]
    may_be_name = before and (
        (typed[0].isupper() and any(each.may_be("PLACE", "NATION", "_ON", "_ATTACK") for each in before))
        or before[-1].may_be(*_BEFORE_A_NAME)
    )
    if typed.isalpha() and not may_be_name and not _MAY_DENY.match(typed):
        yield Unreadable("skipped_word", (word.start, word.end, ""), name=typed[:40])


def _without_remarks(text: str, situation: Situation, known: Lexicon) -> Iterator[tuple[Unreadable, str]]:
    """As in "attack Ghent from Lille, the Belgians had it coming"."""
    pieces = _REMARK.split(text)
    if len(scan(text, known)) > MOST_WORDS or len(pieces) == 1:
        return
    idle = [
        at
        for at in range(0, len(pieces), 2)
        if pieces[at].strip() and _is_remark(pieces[at], situation, known)
    ]
    if idle:
        left = "".join(piece for at, piece in enumerate(pieces) if at not in idle and at + 1 not in idle)
        fault = Unreadable("skipped_remark", text=pieces[idle[0]].strip()[:60])
        yield from (
            (fault, line)
            for _, line in islice(_attempts(left.strip(" ,-:()"), situation, known), _MOST_TRIES)
        )


def _trimmed(text: str, situation: Situation, known: Lexicon) -> Iterator[tuple[Unreadable, str]]:
    """Without words at either end that name nothing: "attack Ghent from Lille to teach them a lesson"."""
    scanned = scan(text, known)
    weighty = [i for i, word in enumerate(scanned) if _is_weighty(word) or word.may_be("NATION")]
    if (
        not weighty
        or len(scanned) > _LONGEST_TRIMMED
        or any(word.may_be("_NOT", "_WITHOUT") for word in scanned)
    ):
        return
    starts = [
        i for i in range(weighty[0] + 1) if not i or scanned[i].may_be(*verbs(), "_FROM") or i == weighty[0]
    ]
    ends = [
        i
        for i in range(len(scanned), weighty[-1], -1)
        if scanned[i - 1].meanings and not scanned[i - 1].may_be(*_LINKING)
    ]
    for start, end in islice(product(starts, ends), _MOST_TRIES):
        left_out = scanned[end:] or scanned[:start]
        if any(not word.meanings for word in (*scanned[:start], *scanned[end:])) and not _may_be_name(
            text, scanned, end
        ):
            fault = Unreadable("skipped_remark", text=text[left_out[0].start : left_out[-1].end][:60])
            kept = text[scanned[start].start : scanned[end - 1].end]
            yield from ((fault, line) for _, line in islice(_attempts(kept, situation, known), 2))


def _may_be_name(text: str, scanned: Sequence[Word], start: int) -> bool:
    return any(not word.meanings and text[word.start].isupper() for word in scanned[start:])


def _is_weighty(word: Word) -> bool:
    return word.may_be(*_WEIGHTY) and not word.may_be("FILLER")


def _is_remark(piece: str, situation: Situation, known: Lexicon) -> bool:
    scanned = scan(piece, known)
    if any(map(_is_weighty, scanned)) or _may_be_name(piece, scanned, len(scanned) > 1):
        return False
    try:
        passage = read_line(piece, Passage(Subject()), situation, known)
    except Unreadable:
        return any(not word.may_be("NATION", "FILLER") for word in scanned)
    return bool(passage.guess)
