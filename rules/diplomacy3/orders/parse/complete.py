"""What a refused line most likely meant. It is only offered, since the player may have meant otherwise."""

from itertools import islice

from rules.core.words import Words
from rules.diplomacy3.model.orders import Restatement
from rules.diplomacy3.orders.parse.lexicon import Lexicon
from rules.diplomacy3.orders.parse.line import read_line
from rules.diplomacy3.orders.parse.misspelling import language_of
from rules.diplomacy3.orders.parse.problems import Unreadable
from rules.diplomacy3.orders.parse.prose import Passage
from rules.diplomacy3.orders.parse.rewordings import rewordings
from rules.diplomacy3.orders.parse.scan import scan
from rules.diplomacy3.orders.parse.situation import Situation
from rules.diplomacy3.orders.parse.whole import narrowed
from rules.diplomacy3.orders.write import write

_DEFINITE = ("PLACE", "NATION", "NUMBER", "MONEY", "_ALL_ROUND")
_LONGEST_MENDED = 60  # words
_SHORT_WORD = 4  # letters


def completion(text: str, passage: Passage, situation: Situation, known: Lexicon) -> str:
    """A line's orders written out in its language, with all that was guessed."""
    language = language_of(text, scan(text, known), known)
    wording = Words(language, situation.board, "diplomacy3", situation.rules.names(language))
    orders = narrowed(passage, situation)
    return "; ".join(write(order, wording) for order in orders) if not passage.amended else ""


def mended(
    text: str, fault: Unreadable, before: Passage, situation: Situation, known: Lexicon, tries: int
) -> tuple[Unreadable, str]:
    """The first rewording that reads, with the fault that it mends; or else the line's own fault."""
    if len(scan(text, known)) > _LONGEST_MENDED:
        return fault, ""
    for first_fault, attempt in islice(rewordings(text, fault, situation, known), tries):
        try:
            passage = read_line(attempt, before, situation, known)
        except Unreadable:
            continue
        if (
            passage.orders
            and all(isinstance(order, Restatement) for order in passage.orders)
            and first_fault.cause.code.startswith("skipped")
        ):
            continue
        if not passage.guess and (passage.orders or passage.amended or passage.stays):
            return first_fault, " ".join(attempt.replace("()", "").split()).lstrip(". ")
        if first_fault.cause.code == "misspelt_word" and len(first_fault.cause.values["name"]) <= _SHORT_WORD:
            continue  # it is one slip from too many words to build a further guess on
        # A guess at a reworded line needs a name or a figure to go by.
        if passage.orders and any(word.may_be(*_DEFINITE) for word in scan(attempt, known)):
            return first_fault, completion(attempt, passage, situation, known)
    return fault, ""
