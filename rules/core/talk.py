"""What one sentence is: an order, talk, or something that puts orders in doubt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rules.core.clues import Clue, Grammar
from rules.core.reach import (
    ASKS,
    BINDING,
    DOUBTS,
    EDGES,
    LABELS,
    NOTABLE,
    TALK,
    Reach,
    clues_in,
    doubt_of,
    is_of_game,
    taken_back,
    waits,
)
from rules.core.sentences import (
    clauses,
    first_of,
    kinds_in,
    opening,
    phrases,
    without,
    word_count,
)

_NO = re.compile(r"(?:no|не|нет|ne|net)(?:,| -) ", re.IGNORECASE)
_MOST_LABELS = 8


@dataclass
class Sentence:
    typed: str
    order: str = ""  # what the game is to read
    talk: list[str] = field(default_factory=list)
    doubt: str = ""  # the cause with which it, or what it reaches, is refused
    reach: Reach = Reach.NONE
    refused: bool = False
    unknown: bool = False  # talk only for want of anything of the game in it
    labels: frozenset[str] = frozenset()  # the kinds of what stands in front of it, such as "EDIT:"
    continues: bool = False  # it makes an exception to the order before it


def is_plain(text: str) -> bool:
    """Whether it has nothing but an order could have."""
    return not (text.endswith(":") or ASKS.search(text)) and NOTABLE.isdisjoint(kinds_in(text))


def understood(typed: str, grammar: Grammar) -> Iterator[Sentence]:
    """One sentence, or two where the writer changes their mind in the middle of it."""
    plain = is_plain(typed) and is_of_game(typed, grammar)
    if plain or (not ASKS.search(typed) and grammar.reads(typed)):
        yield Sentence(typed, typed)
    elif (turn := first_of(typed, "retraction", "correction")) and _turns_at(typed, turn.start, grammar):
        yield _sentence(typed[: turn.start].rstrip(EDGES + "("), grammar)
        second = _sentence(typed[turn.start :], grammar)
        second.reach = second.reach & ~Reach.ALIKE | Reach.LAST if second.doubt else second.reach
        yield second
    else:
        yield _sentence(typed, grammar)


def _turns_at(text: str, at: int, grammar: Grammar) -> bool:
    """As in "pay 40, actually 50", but not in "pay 50 instead"."""
    ends = word_count(without(text[at:], ["correction"])) == 0
    return not ends and not first_of(text, "condition") and is_of_game(text[:at], grammar)


def _sentence(typed: str, grammar: Grammar) -> Sentence:
    text, labels = _unlabelled(typed)
    if (no := _NO.match(text)) and is_of_game(text[no.end() :], grammar):
        text, more = _unlabelled(text[no.end() :])
        labels |= more | {"correction"}
    if opening(text, "sequel") and "edit" in labels and "correction" not in labels:
        labels.add("addition")
    said = Sentence(typed, labels=frozenset(labels))
    text = _without_flourish(_without_talk(text, said, grammar), said, grammar)
    if text and not ASKS.search(typed) and grammar.reads(text):
        said.order = text
    elif text:
        _weigh(text, said, grammar)
    if "retraction" in labels:
        said.doubt, said.reach = "taken_back", said.reach | taken_back(typed)
        if typed.endswith(":") and not word_count(without(typed, ["retraction", "courtesy"])):
            said.reach |= Reach.BELOW  # "ignore this:"
    else:
        correct(said, said.labels | (kinds_in(typed) & {"correction", "replacing"}), grammar)
    if not (said.order or said.refused):
        said.talk = [typed]
    return said


def correct(said: Sentence, labels: frozenset[str], grammar: Grammar) -> None:
    """An edit that is a whole order, and like none above it, only adds to them."""
    if said.doubt or not said.order or "addition" in labels | kinds_in(said.typed):
        return
    if labels & {"correction", "replacing"} or ("edit" in labels and not grammar.reads(said.order)):
        said.doubt, said.reach = "replaced", Reach.ALIKE | Reach.LAST
    elif "edit" in labels:
        said.doubt, said.reach = "replaced", Reach.ALIKE


def _unlabelled(text: str) -> tuple[str, set[str]]:
    """Without "EDIT:", "Hi," or "scratch that," in front; and the kinds of those."""
    labels: set[str] = set()
    if text.startswith("(") and text.find(")") in (-1, len(text) - 1):
        text = text.strip("()")
    for _ in range(_MOST_LABELS):
        label = opening(text, *LABELS, "opening", "retraction", "correction")
        if not label:
            break
        rest = text[label.end :]
        if "retraction" in label.kinds and re.match(r" \w", rest) and not opening(rest, "last", "correction"):
            return f"cancel{rest}", labels  # "forget that attack" names what is taken back
        labels |= label.kinds
        text = rest.lstrip(EDGES + ".!)]")
    return text, labels


def _without_talk(text: str, said: Sentence, grammar: Grammar) -> str:
    """Without the clauses that only greet, explain or cheer."""
    if (condition := first_of(text, "condition")) and _is_request(text[condition.start :], grammar):
        said.talk.append(text[condition.start :])
        text = text[: condition.start].rstrip(EDGES + "(")
    if first_of(text, "condition"):
        return text
    kept = ""
    for clause in clauses(text):
        if _is_talk(clause, grammar):
            said.talk.append(clause.strip(EDGES))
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


def _without_flourish(text: str, said: Sentence, grammar: Grammar) -> str:
    """Unknown words before an order, or an exclamation after it. Other words after it may limit it."""
    parts = clauses(text)
    if len(parts) < 2 or not kinds_in(text).isdisjoint(DOUBTS | {"when"}) or grammar.reads(text):
        return text
    for flourish, rest in ((parts[0], parts[1:]), (parts[-1] * text.endswith("!"), parts[:-1])):
        order = "".join(rest).strip(EDGES)
        harmless = word_count(flourish) > 1 and not first_of(flourish, "denial", "stay", "but")
        if (
            harmless
            and not clues_in(flourish, grammar)
            and is_of_game(order, grammar)
            and grammar.reads(order)
        ):
            said.talk.append(flourish.strip(EDGES))
            said.unknown = True
            return order
    return text


def _is_request(text: str, grammar: Grammar) -> bool:
    """Such as "if I have miscounted, let me know"."""
    kinds = kinds_in(text)
    binds = kinds & {"cancel", "retraction"} or text.endswith(":")
    return "request" in kinds and not binds and not clues_in(text, grammar)


def _is_talk(clause: str, grammar: Grammar) -> bool:
    kinds = kinds_in(clause)
    if kinds.isdisjoint(TALK) or kinds & BINDING or waits(clause):
        return False
    if opening(clause, "reason"):
        return True
    if kinds & DOUBTS and (
        kinds.isdisjoint({"chat", "farewell", "request"}) or clause.rstrip().endswith(":")
    ):
        return False
    if "denial" in kinds and kinds.isdisjoint({"chat", "request", "cry", "opening"}):
        return False
    if kinds & TALK == {"courtesy"} and word_count(without(clause, ["courtesy"])):
        return False  # "please" may stand beside a word of the order that is not known
    harmless = Clue.FACTION | Clue.PLACE if "cry" in kinds else Clue.FACTION
    return not clues_in(clause, grammar) & ~harmless and not grammar.reads(clause.strip(EDGES))


def _weigh(text: str, said: Sentence, grammar: Grammar) -> None:
    """A sentence that the game cannot read as it stands."""
    of_game = is_of_game(text, grammar)
    said.doubt, said.reach = doubt_of(text, said.typed, of_game, grammar)
    if said.doubt:
        said.refused = of_game
    elif opening(text, "exception") or (of_game and opening(text, "but")) or _stays(text, grammar):
        said.order, said.continues = text, True
    elif of_game:
        said.order = text
    else:
        said.unknown = not said.talk and kinds_in(said.typed).isdisjoint({*TALK, *LABELS, *DOUBTS})
        said.unknown |= bool(clues_in(text, grammar)) and not text.endswith(":") and not said.talk


def _stays(text: str, grammar: Grammar) -> bool:
    """Such as "the cavalry stays at home"."""
    return bool(first_of(text, "stay")) and clues_in(text, grammar) & ~Clue.PLACE in (Clue.UNIT, Clue.FIGURE)
