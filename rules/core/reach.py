"""Why a sentence puts orders in doubt, and which: a condition, a denial, a question, a second thought."""

import re
from enum import Flag, auto

from rules.core.clues import Clue, Grammar
from rules.core.sentences import (
    clauses,
    first_of,
    kinds_in,
    opening,
    without,
    without_calendar,
    word_count,
)

TALK = frozenset({"courtesy", "opening", "farewell", "title", "own", "chat", "cry", "reason", "request"})
LABELS = ("postscript", "edit", "addition", "anyway")
_NOT_MEANT = ("unsure", "other_turn", "hearsay", "wrote")
BINDING = frozenset({"condition", "cancel", "retraction", "disowning", "variant"})  # even in talk
DOUBTS = BINDING | {*_NOT_MEANT, "otherwise", "either", "exception", "correction", "replacing", "question"}
NOTABLE = TALK | DOUBTS | {*LABELS, "denial", "when", "but", "stay"}
EDGES = " ,;:-"
ASKS = re.compile(r"[?❓](?!\w)")


class Reach(Flag):
    """The other orders that a sentence puts in doubt."""

    NONE = 0
    ABOVE = auto()
    LAST = auto()  # the nearest above
    ALIKE = (
        auto()
    )  # those above that have most words in common with it; with LAST or ABOVE, those if none has
    NAMED = auto()  # those above that have every name and figure that it has
    SEQUEL = auto()  # the rest of its line, and the lines that go on with "and" or "then"
    PARAGRAPH = auto()  # the lines below, up to an empty one
    BELOW = auto()
    NEARBY = ABOVE | PARAGRAPH


def clues_in(text: str, grammar: Grammar) -> Clue:
    """Apart from talk, in which "my move" is no verb and "turn 3" no figure."""
    rest = without(
        without_calendar(text), TALK | {"other_turn", "retraction", "last", "addition", "disowning"}
    )
    return grammar.clues(rest) if word_count(rest) else Clue.NONE


def is_of_game(text: str, grammar: Grammar) -> bool:
    return bool(clues_in(text, grammar) & ~Clue.FACTION)


def taken_back(text: str) -> Reach:
    return Reach.LAST if first_of(text, "last") else Reach.ABOVE


def doubt_of(text: str, typed: str, of_game: bool, grammar: Grammar) -> tuple[str, Reach]:
    kinds, heads = kinds_in(text), typed.rstrip(")").endswith(":")
    below = Reach.BELOW if heads else Reach.NONE
    bare = word_count(without(text, NOTABLE | {"sequel", "above", "below"})) <= (not of_game)
    if ASKS.search(typed) or ("question" in kinds and "condition" not in kinds):
        supposes = "condition" in kinds and "request" not in kinds  # "And if he attacks? Then ..."
        asks_about = "below" in kinds and not clues_in(text, grammar) & (Clue.PLACE | Clue.FIGURE)
        checks = Reach.LAST if _asks_permission(typed, grammar) else Reach.NONE
        return "question", checks | (Reach.PARAGRAPH if supposes or asks_about else below)
    if "condition" in kinds or (
        "when" in kinds and (heads or bare or waits(text) or clues_in(text, grammar))
    ):
        return "condition", _reach_of_condition(text, heads, grammar)
    if "variant" in kinds or (opening(text, "otherwise", "either") and (of_game or bare or heads)):
        whole = "variant" in kinds or bare or heads
        return "alternative", Reach.ABOVE | Reach.BELOW if whole else Reach.LAST | Reach.SEQUEL
    if "disowning" in kinds:
        return "not_meant", Reach.SEQUEL | below if of_game else _pointed(kinds, heads)
    if kinds & {"cancel", "retraction", "denial"} and kinds.isdisjoint(_NOT_MEANT) and not text.endswith(":"):
        heads, below = False, Reach.NONE  # the colon belonged to a title after it
    if kinds & {"cancel", "retraction"} and _announces_new_orders(typed):
        return "taken_back", Reach.ABOVE
    if kinds & {"cancel", "retraction"}:
        named = Reach.ALIKE | taken_back(text)
        return "taken_back", named | below if of_game else _pointed(kinds, heads, taken_back(text))
    if not kinds.isdisjoint(_NOT_MEANT):
        about = bare or (not of_game and "above" in kinds and "unsure" not in kinds)
        return "not_meant", Reach.SEQUEL | below if of_game else below or (
            Reach.NEARBY if about else Reach.NONE
        )
    if of_game and kinds & {"either", "otherwise"}:
        return "alternative", Reach.SEQUEL
    if "denial" in kinds and (of_game or heads or bare or ("below" in kinds and "above" not in kinds)):
        return "denied", below | _reach_of_denial(text, of_game, bare, heads)
    if heads and word_count(text) > 1 + of_game and not _is_heading(typed, text, grammar):
        return "unclear_heading", Reach.PARAGRAPH
    return "", Reach.NONE


def waits(text: str) -> bool:
    """Such as "but once he signs"."""
    return bool(opening(without(text, ["but", "sequel"]), "waiting")) and not first_of(
        text, "chat", "request"
    )


def _asks_permission(typed: str, grammar: Grammar) -> bool:
    """Such as "is that allowed?", which names no order of its own."""
    if not first_of(typed, "permission") or clues_in(typed, grammar) & (Clue.PLACE | Clue.FIGURE):
        return False
    points = first_of(typed, "above", "below") and not first_of(typed, "chat")
    return bool(points) or not word_count(without(typed, ["permission", "opening", "sequel", "question"]))


def _announces_new_orders(typed: str) -> bool:
    """As in "forget that, new orders:"."""
    *before, last = clauses(typed)
    kinds = kinds_in(last)
    is_heading = last.endswith(":") and ("own" in kinds or kinds >= {"new", "title"})
    return bool(before) and is_heading and kinds.isdisjoint(DOUBTS | {"denial"})


def _is_heading(typed: str, text: str, grammar: Grammar) -> bool:
    titled = not kinds_in(typed).isdisjoint({"title", "own", "farewell"})
    clues = clues_in(text, grammar)
    names = word_count(text) <= 3 and Clue.VERB not in clues and bool(clues)
    return titled or names or (Clue.UNIT in clues and Clue.FACTION not in clues)


def _pointed(kinds: frozenset[str], heads: bool, above: Reach = Reach.ABOVE) -> Reach:
    """For a remark that names no order, by where it points."""
    if "disowning" in kinds:
        return Reach.BELOW if heads else above | Reach.PARAGRAPH
    if kinds & {"above", "other_turn"} and not ("below" in kinds and heads):
        return above
    return Reach.BELOW if heads or "below" in kinds else above


def _reach_of_denial(text: str, of_game: bool, bare: bool, heads: bool) -> Reach:
    if of_game:
        excepts = opening(text, "exception", "but") and not opening(text, "denial")  # "no" is also «но»
        return Reach.NAMED | (Reach.LAST if excepts else Reach.NONE)
    points = Reach.PARAGRAPH if first_of(text, "below") else Reach.NONE
    return Reach.NONE if heads else points | (Reach.LAST if bare else Reach.NONE)


def _reach_of_condition(text: str, heads: bool, grammar: Grammar) -> Reach:
    """A condition with no order of its own may be about any other."""
    condition = first_of(text, "condition") or first_of(text, "when")
    before, after = (
        text[: condition.start if condition else 0],
        clauses(text[condition.start if condition else 0 :]),
    )
    outcome = "".join(after[1:]).strip(EDGES)
    changes = kinds_in(outcome) & {"cancel", "retraction", "correction", "replacing", "denial"}
    if heads:
        return Reach.BELOW | (
            Reach.ABOVE if first_of(text, "above") and not first_of(text, "below") else Reach.NONE
        )
    if _is_order(before, grammar):
        return Reach.SEQUEL | Reach.NAMED
    if not word_count(without(before, ["sequel", "but"])) and word_count(outcome):
        if _is_order(outcome, grammar):
            return Reach.SEQUEL | (Reach.LAST if changes or first_of(after[0], "denial") else Reach.NONE)
        points = changes or kinds_in(outcome) & {"above", "below", "title", "own"}
        if word_count(outcome) > 2 and not points and not is_of_game(outcome, grammar):
            return Reach.NONE if text.endswith((".", "!")) else Reach.BELOW  # a threat or a proverb
    return Reach.ABOVE | Reach.BELOW


def _is_order(text: str, grammar: Grammar) -> bool:
    text = text.strip(EDGES + "(")
    if first := opening(text, "sequel"):
        text = text[first.end :].strip(EDGES)
    clues = clues_in(text, grammar)
    return (Clue.VERB in clues and clues != Clue.VERB) or bool(clues and grammar.reads(text))
