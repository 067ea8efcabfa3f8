"""What one sentence is: an order, talk, or something that puts orders in doubt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Flag, auto

from rules.core.clues import Clue, Grammar
from rules.core.sentences import (
    clauses,
    first_of,
    kinds_in,
    opening,
    phrases,
    without,
    without_calendar,
    word_count,
)

_TALK = frozenset({"courtesy", "opening", "farewell", "title", "own", "chat", "cry", "reason", "request"})
_LABELS = ("postscript", "edit", "addition", "anyway")
_NOT_MEANT = ("unsure", "other_turn", "hearsay", "wrote")
_BINDING = frozenset({"condition", "cancel", "retraction", "disowning", "variant"})  # even in talk
_DOUBTS = _BINDING | {*_NOT_MEANT, "otherwise", "either", "exception", "correction", "replacing", "question"}
_NOTABLE = _TALK | _DOUBTS | {*_LABELS, "denial", "when", "but", "stay"}
_EDGES = " ,;:-"
_ASKS = re.compile(r"[?❓](?!\w)")
_MOST_LABELS = 8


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


@dataclass
class Sentence:
    typed: str
    order: str = ""  # what the game is to read
    talk: list[str] = field(default_factory=list)
    doubt: str = ""  # the cause with which it, or what it reaches, is refused
    reach: Reach = Reach.NONE
    refused: bool = False
    unknown: bool = False  # talk only for want of anything of the game in it
    continues: bool = False  # it makes an exception to the order before it


def clues_in(text: str, grammar: Grammar) -> Clue:
    """Apart from talk, in which "my move" is no verb and "turn 3" no figure."""
    rest = without(
        without_calendar(text), _TALK | {"other_turn", "retraction", "last", "addition", "disowning"}
    )
    return grammar.clues(rest) if word_count(rest) else Clue.NONE


def _is_of_game(text: str, grammar: Grammar) -> bool:
    return bool(clues_in(text, grammar) & ~Clue.FACTION)


def is_plain(text: str) -> bool:
    """Whether it has nothing but an order could have."""
    return not (text.endswith(":") or _ASKS.search(text)) and _NOTABLE.isdisjoint(kinds_in(text))


def understood(typed: str, grammar: Grammar) -> Iterator[Sentence]:
    """One sentence, or two where the writer changes their mind in the middle of it."""
    plain = is_plain(typed) and _is_of_game(typed, grammar)
    if plain or (not _ASKS.search(typed) and grammar.reads(typed)):
        yield Sentence(typed, typed)
    elif (turn := first_of(typed, "retraction", "correction")) and _turns_at(typed, turn.start, grammar):
        yield _sentence(typed[: turn.start].rstrip(_EDGES + "("), grammar)
        second = _sentence(typed[turn.start :], grammar)
        second.reach = second.reach & ~Reach.ALIKE | Reach.LAST if second.doubt else second.reach
        yield second
    else:
        yield _sentence(typed, grammar)


def _turns_at(text: str, at: int, grammar: Grammar) -> bool:
    """As in "pay 40, actually 50", but not in "pay 50 instead"."""
    ends = word_count(without(text[at:], ["correction"])) == 0
    return not ends and not first_of(text, "condition") and _is_of_game(text[:at], grammar)


def _sentence(typed: str, grammar: Grammar) -> Sentence:
    text, labels = _unlabelled(typed)
    said = Sentence(typed)
    text = _without_talk(text, said, grammar)
    if text and not _ASKS.search(typed) and grammar.reads(text):
        said.order = text
    elif text:
        _weigh(text, said, grammar)
    if "retraction" in labels:
        said.doubt, said.reach = "taken_back", said.reach | _taken_back(typed)
    elif not said.doubt and said.order and "addition" not in labels | kinds_in(typed):
        _correct(said, labels | (kinds_in(typed) & {"correction", "replacing"}), grammar)
    if not (said.order or said.refused):
        said.talk = [typed]
    return said


def _correct(said: Sentence, labels: set[str], grammar: Grammar) -> None:
    """An edit that is a whole order, and like none above it, only adds to them."""
    if labels & {"correction", "replacing"} or ("edit" in labels and not grammar.reads(said.order)):
        said.doubt, said.reach = "replaced", Reach.ALIKE | Reach.LAST
    elif "edit" in labels:
        said.doubt, said.reach = "replaced", Reach.ALIKE


def _taken_back(text: str) -> Reach:
    return Reach.LAST if first_of(text, "last") else Reach.ABOVE


def _unlabelled(text: str) -> tuple[str, set[str]]:
    """Without "EDIT:", "Hi," or "scratch that," in front; and the kinds of those."""
    labels: set[str] = set()
    if text.startswith("(") and text.find(")") in (-1, len(text) - 1):
        text = text.strip("()")
    for _ in range(_MOST_LABELS):
        label = opening(text, *_LABELS, "opening", "retraction", "correction")
        if not label:
            break
        rest = text[label.end :]
        if "retraction" in label.kinds and re.match(r" \w", rest) and not opening(rest, "last", "correction"):
            return f"cancel{rest}", labels  # "forget that attack" names what is taken back
        labels |= label.kinds
        text = rest.lstrip(_EDGES + ".!)]")
    return text, labels


def _without_talk(text: str, said: Sentence, grammar: Grammar) -> str:
    """Without the clauses that only greet, explain or cheer."""
    if (condition := first_of(text, "condition")) and _is_request(text[condition.start :], grammar):
        said.talk.append(text[condition.start :])
        text = text[: condition.start].rstrip(_EDGES + "(")
    if first_of(text, "condition"):
        return text
    kept = ""
    for clause in clauses(text):
        if _is_talk(clause, grammar):
            said.talk.append(clause.strip(_EDGES))
            said.unknown |= bool(opening(clause, "reason")) and Clue.VERB in clues_in(clause, grammar)
        else:
            kept += clause
    kept = without(kept, ["courtesy", "addition"])
    if (last := phrases(kept)[-1:]) and not word_count(kept[last[0].end :]):
        kept = kept[: last[0].start] if last[0].kinds & {"farewell", "correction"} else kept
    if said.talk and kept != text:
        kept = _unlabelled(kept)[0] if opening(kept.strip(), "opening") else kept
    kept = re.sub(r" (?=[,.!])", "", kept).strip(" ,;-")
    return kept if word_count(kept) else ""


def _is_request(text: str, grammar: Grammar) -> bool:
    """Such as "if I have miscounted, let me know"."""
    kinds = kinds_in(text)
    binds = kinds & {"cancel", "retraction", "correction"} or text.endswith(":")
    return "request" in kinds and not binds and not clues_in(text, grammar)


def _is_talk(clause: str, grammar: Grammar) -> bool:
    kinds = kinds_in(clause)
    if kinds.isdisjoint(_TALK) or kinds & _BINDING:
        return False
    if opening(clause, "reason"):
        return True
    if kinds & _DOUBTS and (
        kinds.isdisjoint({"chat", "farewell", "request"}) or clause.rstrip().endswith(":")
    ):
        return False
    if "denial" in kinds and kinds.isdisjoint({"chat", "request", "cry", "opening"}):
        return False
    if kinds & _TALK == {"courtesy"} and word_count(without(clause, ["courtesy"])):
        return False  # "please" may stand beside a word of the order that is not known
    harmless = Clue.FACTION | Clue.PLACE if "cry" in kinds else Clue.FACTION
    return not clues_in(clause, grammar) & ~harmless and not grammar.reads(clause.strip(_EDGES))


def _weigh(text: str, said: Sentence, grammar: Grammar) -> None:
    """A sentence that the game cannot read as it stands."""
    of_game = _is_of_game(text, grammar)
    said.doubt, said.reach = _doubt(text, said.typed, of_game, grammar)
    if said.doubt:
        said.refused = of_game
    elif opening(text, "exception") or (of_game and opening(text, "but")) or _stays(text, grammar):
        said.order, said.continues = text, True
    elif of_game:
        said.order = text
    else:
        said.unknown = not said.talk and kinds_in(said.typed).isdisjoint({*_TALK, *_LABELS, *_DOUBTS})
        said.unknown |= bool(clues_in(text, grammar)) and not text.endswith(":") and not said.talk


def _stays(text: str, grammar: Grammar) -> bool:
    """Such as "the cavalry stays at home"."""
    return bool(first_of(text, "stay")) and clues_in(text, grammar) & ~Clue.PLACE in (Clue.UNIT, Clue.FIGURE)


def _doubt(text: str, typed: str, of_game: bool, grammar: Grammar) -> tuple[str, Reach]:
    kinds, heads = kinds_in(text), typed.rstrip(")").endswith(":")
    below = Reach.BELOW if heads else Reach.NONE
    bare = word_count(without(text, _NOTABLE | {"sequel", "above", "below"})) <= (not of_game)
    if _ASKS.search(typed) or ("question" in kinds and "condition" not in kinds):
        supposes = "condition" in kinds and "request" not in kinds  # "And if he attacks? Then ..."
        return "question", Reach.PARAGRAPH if supposes else below
    if "condition" in kinds or ("when" in kinds and (heads or clues_in(text, grammar) or bare)):
        return "condition", _reach_of_condition(text, heads, grammar)
    if "variant" in kinds or (opening(text, "otherwise", "either") and (of_game or bare or heads)):
        whole = "variant" in kinds or bare or heads
        return "alternative", Reach.ABOVE | Reach.BELOW if whole else Reach.LAST | Reach.SEQUEL
    if "disowning" in kinds:
        return "not_meant", Reach.SEQUEL | below if of_game else _pointed(kinds, heads)
    if kinds & {"cancel", "retraction"}:
        named = Reach.ALIKE | _taken_back(text)
        return "taken_back", named | below if of_game else _pointed(kinds, heads, _taken_back(text))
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
    return Reach.NONE if heads else Reach.LAST if bare else Reach.PARAGRAPH


def _reach_of_condition(text: str, heads: bool, grammar: Grammar) -> Reach:
    """A condition with no order of its own may be about any other."""
    condition = first_of(text, "condition") or first_of(text, "when")
    before, after = (
        text[: condition.start if condition else 0],
        clauses(text[condition.start if condition else 0 :]),
    )
    outcome = "".join(after[1:]).strip(_EDGES)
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
        if word_count(outcome) > 2 and not points and not _is_of_game(outcome, grammar):
            return Reach.NONE if text.endswith((".", "!")) else Reach.BELOW  # a threat or a proverb
    return Reach.ABOVE | Reach.BELOW


def _is_order(text: str, grammar: Grammar) -> bool:
    text = text.strip(_EDGES + "(")
    if first := opening(text, "sequel"):
        text = text[first.end :].strip(_EDGES)
    clues = clues_in(text, grammar)
    return (Clue.VERB in clues and clues != Clue.VERB) or bool(clues and grammar.reads(text))
