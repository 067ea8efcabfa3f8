"""Ways to put a refused line right. None drops or changes a figure, a unit or a name that is known."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, product

from rules.diplomacy3.orders.parse.lexicon import NAMESAKES, Lexicon, verbs
from rules.diplomacy3.orders.parse.line import read_line
from rules.diplomacy3.orders.parse.misspelling import language_of, respellings
from rules.diplomacy3.orders.parse.problems import Unreadable
from rules.diplomacy3.orders.parse.prose import Passage, Subject
from rules.diplomacy3.orders.parse.scan import Word, mentions, scan
from rules.diplomacy3.orders.parse.situation import Situation

Rewording = tuple[Unreadable, str]  # the first fault that it mends, and the new line

_MOST_UNKNOWN = 5  # words of one line
_MOST_OF_A_SORT = 12
_LINKING = ("FILLER", "_IN", "_ON", "_TO", "_WITH", "_FOR", "_FROM")
_BEFORE_A_NAME = ("_FROM", "_TO", "_AGAINST", "_VIA", "_IN", "_EXCEPT")
_REMARK = re.compile(
    r"(?i)([,.;!:()]| - |\b(?:и|and|за да|че|защото|чтобы|потому что|because|so that|since)\b)"
)
# Words that make an order, or may change one.
_WEIGHTY = (
    *("PLACE", "LOCAL", "NUMBER", "MONEY", "KIND", "UNIT", "FLEET_NAME", "ORDINAL", "_DOUBT", "_EXCEPT"),
    *("_ONLY", "_ALL_ROUND", "_BY_RAIL", "_SPREAD", "_OLD", "_SOME_STAY", "_ACCESS", "_VASSAL", NAMESAKES),
)
_DENYING = ("_NOT", "_WITHOUT", "_STOP_DOING", "_STAY")
# An unknown word that begins so may deny the order, or be a part of a figure.
_MAY_DENY = re.compile(r"не|ня|ник|без|un|non|dis|ne|nq|стот|сот|хил|тыс|десет|hund|thous", re.IGNORECASE)


def rewordings(text: str, fault: Unreadable, situation: Situation, known: Lexicon) -> Iterator[Rewording]:
    """The likeliest first."""
    if fault.cause.code == "ambiguous_place":
        yield from _nearest_namesake(text, fault, situation, known)
    for sort in (_word_by_word, _without_remarks, _trimmed, _without_verb, _in_each):
        yield from islice(sort(text, situation, known), _MOST_OF_A_SORT)


def _nearest_namesake(
    text: str, fault: Unreadable, situation: Situation, known: Lexicon
) -> Iterator[Rewording]:
    """The half of the Black Sea that the writer's units are nearer to."""
    word = next(word for word in scan(text, known) if word.may_be(NAMESAKES))
    ids = fault.cause.values["meant"]
    distances = [situation.steps_to(id_) for id_ in ids]
    if situation.units and distances and distances.count(min(distances)) == 1:
        nearest = ids[distances.index(min(distances))]
        names = situation.board.places[nearest].names.values()
        ending = text[word.start : word.end].casefold()
        name = next((name for name in names if name.casefold().endswith(f" {ending}")), nearest)
        yield fault, text[: word.start] + name + text[word.end :]


def _word_by_word(text: str, situation: Situation, known: Lexicon) -> Iterator[Rewording]:
    """Each unknown word respelt, or else left out."""
    scanned = scan(text, known)
    unknown = [index for index, word in enumerate(scanned) if not word.meanings]
    for fault in (
        _mends(text, scanned, unknown[0], situation, known) if 0 < len(unknown) <= _MOST_UNKNOWN else ()
    ):
        start, end, replacement = fault.mend or (0, 0, "")
        attempt = text[:start] + replacement + text[end:]
        if sum(not word.meanings for word in scan(attempt, known)) < len(unknown):
            yield from _further(fault, attempt, situation, known)


def _further(fault: Unreadable, text: str, situation: Situation, known: Lexicon) -> Iterator[Rewording]:
    """A dead end is given too, so that whoever counts the tries also limits the search."""
    found = False
    for rewording in _word_by_word(text, situation, known):
        found = True
        yield fault, rewording[1]
    if not found:
        yield fault, text


def _mends(
    text: str, scanned: Sequence[Word], index: int, situation: Situation, known: Lexicon
) -> Iterator[Unreadable]:
    yield from respellings(text, scanned, index, known, situation)
    word, before = scanned[index], scanned[max(index - 2, 0) : index]
    typed = text[word.start : word.end]
    if typed[0].isupper():
        may_be_name = mentions(before, "PLACE", "NATION", "_ON", "_ATTACK", *_BEFORE_A_NAME)
    else:
        names_have_capitals = any(each.may_be("PLACE") and text[each.start].isupper() for each in scanned)
        may_be_name = not names_have_capitals and mentions(before[-1:], "PLACE", *_BEFORE_A_NAME)
    in_figure = text[word.start - 1 : word.start].isdigit()  # the letter in "2o" stands for a digit
    if typed.isalpha() and not (may_be_name or in_figure) and not _MAY_DENY.match(typed):
        yield Unreadable("skipped_word", (word.start, word.end, ""), name=typed[:40])


def _without_remarks(text: str, situation: Situation, known: Lexicon) -> Iterator[Rewording]:
    """As in "attack Ghent from Lille, the Belgians had it coming"."""
    pieces = _REMARK.split(text)  # with the mark that begins each
    places = range(0, len(pieces), 2) if len(pieces) > 1 else ()
    if idle := [at for at in places if _is_remark(pieces[at], situation, known)]:
        left = "".join(piece for at, piece in enumerate(pieces) if at not in idle and at + 1 not in idle)
        yield from _further(_skipped(pieces[idle[0]]), left.strip(" ,-:()"), situation, known)


def _is_remark(piece: str, situation: Situation, known: Lexicon) -> bool:
    scanned = scan(piece, known)
    if not scanned or any(map(_is_weighty, scanned)) or _may_hold_name(piece, scanned[len(scanned) > 1 :]):
        return False
    try:
        return bool(read_line(piece, Passage(Subject()), situation, known).guess)
    except Unreadable:
        return any(not word.may_be("NATION", *_LINKING) for word in scanned)


def _trimmed(text: str, situation: Situation, known: Lexicon) -> Iterator[Rewording]:
    """Without words at either end that name nothing: "attack Ghent from Lille to teach them a lesson"."""
    scanned = scan(text, known)
    weighty = [i for i, word in enumerate(scanned) if _is_weighty(word) or word.may_be("NATION")]
    if not weighty or mentions(scanned, *_DENYING):
        return
    starts = [
        i for i in range(weighty[0] + 1) if i in (0, weighty[0]) or scanned[i].may_be(*verbs(), "_FROM")
    ]
    ends = range(len(scanned), weighty[-1], -1)
    for start, end in product(starts, ends):
        last, head, tail = scanned[end - 1], scanned[:start], scanned[end:]
        is_clean_end = last.meanings and not last.may_be(*_LINKING) and not _may_hold_name(text, tail)
        if is_clean_end and not all(word.meanings for word in (*head, *tail)):
            fault = _skipped(text[(tail or head)[0].start : (tail or head)[-1].end])
            yield from islice(_further(fault, text[scanned[start].start : last.end], situation, known), 2)


def _without_verb(text: str, situation: Situation, known: Lexicon) -> Iterator[Rewording]:
    """One that is used in a sense of its own, as in "the fleet blocks the North Sea"."""
    scanned = scan(text, known)
    if (
        mentions(scanned, *_DENYING, "NATION")
        or not mentions(scanned, "PLACE")
        or not mentions(scanned, "KIND", "UNIT", "FLEET_NAME")
    ):
        return
    for word in scanned:
        if word.may_be("_FORBID", "_ALLOW", "_PAY", "_ACCEPT", "_RELEASE", "_BUILD") and not mentions(
            scanned, "NUMBER"
        ):
            attempt = text[: word.start] + text[word.end :]
            yield from _further(_skipped(text[word.start : word.end]), attempt, situation, known)


def _in_each(text: str, _: Situation, known: Lexicon) -> Iterator[Rewording]:
    """In "build 2 infantry in Lyon and Paris" the number may be for each place, or for all."""
    scanned = scan(text, known)
    numbers = [word for word in scanned if word.may_be("NUMBER")]
    if mentions(scanned, "_BUILD") and len(numbers) == 1 and sum(w.may_be("PLACE") for w in scanned) > 1:
        at, is_english = numbers[0].start, language_of(text, scanned, known) == "en"
        attempt = f"{text.rstrip('.!')} each" if is_english else f"{text[:at]}по {text[at:]}"
        yield Unreadable("guessed", part="part_number"), attempt


def _skipped(text: str) -> Unreadable:
    return Unreadable("skipped_remark", text=text.strip()[:60])


def _may_hold_name(text: str, scanned: Sequence[Word]) -> bool:
    return any(not word.meanings and text[word.start].isupper() for word in scanned)


def _is_weighty(word: Word) -> bool:
    return word.may_be(*_WEIGHTY) and not word.may_be("FILLER")
