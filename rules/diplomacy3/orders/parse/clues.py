"""What the shared front end asks about a piece of text, to tell orders from the talk around them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from rules.core.clues import Clue, Grammar
from rules.diplomacy3.model.orders import CORPS, Kind
from rules.diplomacy3.orders.parse import titles
from rules.diplomacy3.orders.parse.lexicon import LOCAL, NAMESAKES, Lexicon, verbs
from rules.diplomacy3.orders.parse.line import read_line
from rules.diplomacy3.orders.parse.misspelling import one_slip_from
from rules.diplomacy3.orders.parse.problems import Unreadable
from rules.diplomacy3.orders.parse.prose import Passage, Subject
from rules.diplomacy3.orders.parse.scan import Word, mentions, scan
from rules.diplomacy3.orders.parse.situation import Situation
from rules.diplomacy3.orders.parse.staying import Stay

_UNITS = (
    "KIND",
    "UNIT",
    "BRANCH",
    "_ARMY",
    "_NAVY",
    "_FLEET",
    "_GARRISON",
    "_AMMO",
    "FLEET_NAME",
    "_LOAN",
    "_ACCESS",
    "_VASSAL",
    "_LEVEL",
)
_CLUES = {
    **dict.fromkeys((*verbs(), "_ALL_ROUND", "_SPREAD", "_SOME_STAY"), Clue.VERB),
    **dict.fromkeys(("PLACE", LOCAL, NAMESAKES), Clue.PLACE),
    **dict.fromkeys(("NUMBER", "MONEY"), Clue.FIGURE),
    **dict.fromkeys(_UNITS, Clue.UNIT),
    "NATION": Clue.FACTION,
}
_ONLY_FOR_THE_POSITION = frozenset(
    {
        "no_attack_before",
        "not_there",
        "origin_unclear",
        "origin_too_far",
        "corps_miscounted",
        "no_subject",
    }
)
_ACTING = ("_ATTACK", "_DEFEND", "_SUPPORT", "_MOVE", "_TRANSPORT", "_LAND", "_FROM")
_HOLDING_BACK = ("_STAY", "_EXCEPT", "_NOT", "_ONLY", "_WITHOUT", "_TAKE_PART")


def grammar(situation: Situation, known: Lexicon) -> Grammar:
    def clues(text: str) -> Clue:
        scanned = scan(text, known)
        short = len(scanned) < 4 and any("NATION" in word.meanings for word in scanned)
        meanings = [
            w.meanings or one_slip_from(text[w.start : w.end], known, in_short_line=short) for w in scanned
        ]
        return _clues(tuple(map(tuple, meanings)))

    def reads(text: str) -> bool:
        scanned = scan(text, known)
        if not all(word.meanings for word in scanned):
            return False
        try:
            read_line(text, Passage(Subject() if situation.units else Subject.army(1)), situation, known)
        except Unreadable as fault:
            is_plain = not any(word.may_be("_DOUBT", "_NOT", "_WITHOUT") for word in scanned)
            lacks_context = fault.cause.code == "no_attack_before" or (
                is_plain and fault.cause.code in _ONLY_FOR_THE_POSITION
            )
            return lacks_context or (is_plain and titles.is_heading(text, scanned, on_top=False))
        return True

    return Grammar(clues, reads)


@lru_cache(maxsize=1024)
def _clues(shape: tuple[tuple[str, ...], ...]) -> Clue:
    found = Clue.NONE
    for terminals in shape:
        for terminal in terminals if "FILLER" not in terminals or "_ACCESS" in terminals else ():
            found |= _CLUES.get(terminal, Clue.NONE)
    return found


def may_hold_back(scanned: Sequence[Word], situation: Situation) -> list[Stay]:
    """The troops that a refused line may have meant to keep out of other orders, by naming their kind."""
    kinds = tuple(Kind(word.meanings["KIND"]) for word in scanned if word.meanings.get("KIND") in CORPS)
    if not kinds or (
        mentions(scanned, "NUMBER", "_BUILD") and not mentions(scanned, *_ACTING, *_HOLDING_BACK)
    ):
        return []
    if mentions(scanned, "_ONLY") and not mentions(scanned, *_ACTING):
        return [Stay()]
    named = (after for link, after in pairwise(scanned) if link.may_be("_FROM") and after.may_be("PLACE"))
    origins = [word.meanings["PLACE"] for word in named]
    if origins:
        origins += [
            word.meanings["PLACE"] for word in scanned if situation.holds(word.meanings.get("PLACE", ""))
        ]
    return [Stay(None, kinds, tuple(origins))]
