"""A whole message: which orders its conditions, denials and second thoughts hold back."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from rules.core.clues import Clue, Grammar
from rules.core.names import key
from rules.core.phrasebook import WORD
from rules.core.reach import Reach
from rules.core.sentences import clauses, first_of, kinds_in, opening, sentences, word_count
from rules.core.talk import Sentence, correct, is_plain, understood

_ONE_SENTENCE = re.compile(r"[\w ,#>'-]+")
_FIGURE = re.compile(r"\d")
_NAMES = Clue.PLACE | Clue.FIGURE | Clue.FACTION
_STEM = 5  # letters by which two words are taken for the same
_LONGEST_LINE = 2000  # a longer one is left whole, for the game to refuse
_LONGEST_FRAGMENT = 5  # words
_MOST_DOUBTS = 20  # past that many, the whole message is in doubt


@dataclass
class Placed:
    """A sentence in its message."""

    line: int
    paragraph: int
    said: Sentence
    held_by: "Placed | None" = None
    holds: bool = False  # it changes how another sentence is read
    joined_to: int = 0  # the line whose order it is read as part of

    @property
    def stands(self) -> bool:
        return bool(self.said.order) and not self.held_by


def sifted(
    lines: Sequence[tuple[int, int, str]],
    grammar: Grammar,
    is_drawing: Callable[[str], object],
    signed_after: int,
) -> list[Placed]:
    """Each line comes with its number and its paragraph's. Below `signed_after` a signature may stand."""
    message = [
        Placed(number, paragraph, said)
        for number, paragraph, text in lines
        for said in ([Sentence(text, text)] if is_drawing(text) else _said(text, grammar))
    ]
    _pass_over_signature(message, grammar, signed_after)
    _join_exceptions(message, grammar)
    _pass_labels_on(message, grammar)
    doubts = [index for index, placed in enumerate(message) if placed.said.reach]
    for count, index in enumerate(doubts[:_MOST_DOUBTS], 1):
        reached = message if count == _MOST_DOUBTS else _reached(message, index, grammar)
        for other in reached:
            if other.stands and other is not message[index]:
                other.held_by, message[index].holds = message[index], True
    return message


def has_no_prose(texts: Iterable[str]) -> bool:
    """True of most sheets, which need no sifting: each line is one plain sentence with a figure in it."""
    return all(
        _ONE_SENTENCE.fullmatch(text)
        and _FIGURE.search(text)
        and is_plain(text)
        and not (text.isdigit() or opening(text, "qualifier"))  # these may be about the line above
        for text in texts
    )


def _said(text: str, grammar: Grammar) -> list[Sentence]:
    if _ONE_SENTENCE.fullmatch(text) and is_plain(text) and _is_surely_of_game(text, grammar):
        return [Sentence(text, text)]
    if len(text) > _LONGEST_LINE:
        doubt = "condition" if first_of(text, "condition", "cancel", "retraction") else ""
        return [Sentence(text, text, doubt=doubt, reach=Reach.ABOVE | Reach.BELOW if doubt else Reach.NONE)]
    parts = sentences(text)
    found = [said for part in parts for said in understood(part, grammar)]
    untouched = all(said.order == said.typed for said in found)
    if len(parts) > 1 and not untouched and "?" not in text and grammar.reads(text):
        return [Sentence(text, text)]  # its full stops were those of "St. Louis"
    return found


def _is_surely_of_game(text: str, grammar: Grammar) -> bool:
    """Most lines are, and this spares them a look at every word."""
    return bool(_FIGURE.search(text) or grammar.clues(text.partition(" ")[0]) & ~Clue.FACTION)


def _pass_over_signature(message: list[Placed], grammar: Grammar, signed_after: int) -> None:
    """A motto under "Regards" is no condition. A postscript is not part of the signature."""
    farewell = next((p.line for p in reversed(message) if first_of(p.said.typed, "farewell")), signed_after)
    below = [placed for placed in message if placed.line > min(farewell, signed_after)]
    signature = list(takewhile(lambda p: not opening(p.said.typed, "postscript", "edit"), below))
    if any(placed.said.order and grammar.reads(placed.said.order) for placed in signature):
        return
    for placed in signature:
        said = placed.said
        if said.unknown or (placed.line > signed_after and not said.order and _is_motto(said)):
            placed.said = Sentence(said.typed, talk=[said.typed])


def _is_motto(said: Sentence) -> bool:
    binds = kinds_in(said.typed) & {"cancel", "retraction", "disowning", "above", "exception", "but"}
    return not binds and (said.doubt != "condition" or "," in said.typed)


def _join_exceptions(message: list[Placed], grammar: Grammar) -> None:
    """A sentence such as "without the cavalry" is part of the order before it."""
    last = None
    for placed, following in zip(message, [*message[1:], None], strict=False):
        said = placed.said
        if last and (
            said.continues
            or said.doubt == "denied"
            or _is_fragment(placed, last, grammar)
            or _is_mark(placed, last, following, grammar)
        ):
            glue = ". " if said.doubt or first_of(said.typed, "stay") else " "
            joined = last.said.order.rstrip(".,;!") + glue + (said.order or said.typed)
            if len(joined) < _LONGEST_LINE and grammar.reads(joined):
                last.said.order, last.holds, placed.joined_to = joined, True, last.line
                placed.said = Sentence(said.typed)
                continue
        if last and (not _stands_alone(said, grammar) if said.continues else _limits(placed, last, grammar)):
            placed.said = Sentence(said.typed, doubt="unclear_exception", reach=Reach.LAST, refused=True)
        elif last and _is_new_figure(placed, last, grammar):
            said.doubt, said.reach = "replaced", Reach.LAST
        last = placed if placed.said.order else last


def _pass_labels_on(message: list[Placed], grammar: Grammar) -> None:
    """A correction may be announced on the line above it."""
    for before, placed in pairwise(message):
        if before.said.labels and not before.said.order:
            correct(placed.said, before.said.labels, grammar)


def _is_fragment(placed: Placed, last: Placed, grammar: Grammar) -> bool:
    """Such as "over the edge" on the next line. One word alone may be a heading, unless it is in brackets."""
    text = placed.said.order or (placed.said.typed if placed.said.unknown else "")
    if placed.line != last.line + 1 or not text or any(mark.isdigit() or mark == ":" for mark in text):
        return False
    short = 1 < word_count(text) <= _LONGEST_FRAGMENT and Clue.VERB not in grammar.clues(
        text.partition(" ")[0]
    )
    short = short or placed.said.typed.startswith("(")
    return short and not grammar.clues(text) & _NAMES and not grammar.reads(text)


def _is_mark(placed: Placed, last: Placed, following: Placed | None, grammar: Grammar) -> bool:
    """A verb alone, such as "attack", under an order. Above another order it may be a heading."""
    text = placed.said.order
    if placed.line != last.line + 1 or word_count(text) != 1 or text.endswith(":"):
        return False
    heads = following and following.paragraph == placed.paragraph and following.said.order
    return (text.endswith("!") or not heads) and grammar.clues(text) == Clue.VERB and not grammar.reads(text)


def _limits(placed: Placed, last: Placed, grammar: Grammar) -> bool:
    """Words that are not understood and go on from an order: "but he must sign first", "as a loan"."""
    said = placed.said
    if placed.line > last.line + 1 or said.doubt:
        return False
    if said.unknown and not said.order:
        objects = opening(said.typed, "but") and not opening(said.typed, "denial")  # "no" is also «но»
        return bool(objects or (opening(said.typed, "qualifier") and word_count(said.typed) <= 2))
    text = said.order
    if not opening(text, "qualifier") or word_count(text) > _LONGEST_FRAGMENT or text.endswith(":"):
        return False
    is_own_order = grammar.clues(text) & (Clue.PLACE | Clue.FACTION) or len(_FIGURE.findall(text)) > 1
    return not (is_own_order or grammar.reads(text))


def _is_new_figure(placed: Placed, last: Placed, grammar: Grammar) -> bool:
    """A figure alone under an order, as in "*200", is how a chat mends a slip."""
    text = placed.said.order
    return placed.line == last.line + 1 and text.isdigit() and not grammar.reads(text)


def _stands_alone(said: Sentence, grammar: Grammar) -> bool:
    """Such as "but Lyon attacks Geneva"."""
    but = opening(said.order, "but")
    rest = said.order[but.end :].lstrip(" ,") if but else ""
    if alone := bool(rest) and grammar.reads(rest):
        said.order = rest
    return alone


def _reached(message: list[Placed], index: int, grammar: Grammar) -> Iterator[Placed]:
    source = message[index]
    reach, below = source.said.reach, message[index + 1 :]
    above = [placed for placed in message[:index] if placed.said.order]
    alike = _alike(source, above, grammar) if Reach.ALIKE in reach else []
    if alike:
        yield from alike
    elif Reach.ABOVE in reach:
        yield from above
    elif Reach.LAST in reach:
        yield from _last(above)
    if Reach.NAMED in reach:
        yield from _named(source, above, grammar)
    if Reach.SEQUEL in reach:
        yield from takewhile(lambda p: p.line == source.line or opening(p.said.typed, "sequel"), below)
    ends = ("anyway",) if source.said.doubt in ("condition", "alternative") else ("anyway", "own")
    under = list(takewhile(lambda placed: not _begins_anew(placed, ends), below))
    if Reach.BELOW in reach:
        yield from under
    elif Reach.PARAGRAPH in reach and under:
        paragraph = under[0].paragraph if source.said.typed.endswith(":") else source.paragraph
        yield from (placed for placed in under if placed.paragraph == paragraph)


def _begins_anew(placed: Placed, kinds: tuple[str, ...]) -> bool:
    said = placed.said
    return not said.doubt and bool(first_of(said.typed.partition(":")[0], *kinds))


def _last(above: list[Placed]) -> list[Placed]:
    """The whole of the nearest line, whose sentences may be one order."""
    return [placed for placed in above if placed.line == above[-1].line]


def _stems(text: str) -> set[str]:
    return {_stem(word) for word in WORD.findall(text.lower())}


def _stem(word: str) -> str:
    return word if word.isdigit() else key(word)[:_STEM].rstrip("aeiouy")


def _telling(text: str, wanted: Clue, grammar: Grammar) -> set[str]:
    """The stems of its words that are such clues."""
    return {_stem(word) for word in WORD.findall(text.lower()) if grammar.clues(word) & wanted}


def _alike(source: Placed, above: list[Placed], grammar: Grammar) -> list[Placed]:
    telling = _telling(source.said.order or source.said.typed, ~Clue.NONE, grammar)
    shared = [len(telling & _stems(placed.said.order)) for placed in above]
    most = max(shared, default=0)
    return [placed for placed, count in zip(above, shared, strict=True) if most and count == most]


def _named(source: Placed, above: list[Placed], grammar: Grammar) -> list[Placed]:
    """A denial that names no place or figure is about the orders that share a word, or a unit of the last."""
    text = source.said.typed
    if source.said.doubt == "condition" and (condition := first_of(text, "condition", "when")):
        text = text[: condition.start]
    denied = " ".join(clause for clause in clauses(text) if first_of(clause, "denial"))  # "not 50, but 40"
    if names := _telling(denied, _NAMES, grammar) or _telling(text, _NAMES, grammar):
        return [placed for placed in above if names <= _stems(placed.said.order)]
    same_line = bool(above) and above[-1].line == source.line and word_count(text) > 1
    return _alike(source, above, grammar) or (
        _last(above) if same_line or Clue.UNIT in grammar.clues(text) else []
    )
