"""What is wrong where the grammar got stuck."""

import re
from collections.abc import Sequence
from itertools import pairwise

from rules.diplomacy3.orders.parse.lexicon import NAMESAKES, Lexicon, verbs
from rules.diplomacy3.orders.parse.problems import Unreadable, form_of
from rules.diplomacy3.orders.parse.scan import Word
from rules.diplomacy3.orders.parse.statements import Stuck, parse

_LONGEST_QUOTE = 40  # in characters
_PARTS = {"PLACE": "part_place", "NATION": "part_nation", "KIND": "part_kind", "NUMBER": "part_number"} | {
    "_ARMY": "part_army",
    "_NAVY": "part_navy",
}


def unknown_word(text: str, scanned: Sequence[Word], index: int, lexicon: Lexicon) -> Unreadable:
    """What the grammar expected there, if it gets that far."""
    try:
        parse(scanned[: index + 1])
    except Stuck as stuck:
        if stuck.index == index:
            return diagnose(text, scanned, stuck, lexicon)
    name = text[scanned[index].start : scanned[index].end][:_LONGEST_QUOTE]
    return Unreadable("unknown_word", name=name, form=form_of(_last_verb(scanned)))


def diagnose(text: str, scanned: Sequence[Word], stuck: Stuck, lexicon: Lexicon) -> Unreadable:
    verb = _last_verb(scanned[: stuck.index])
    form = form_of(verb)
    complete = "$END" in stuck.expected
    part = None if complete or not verb else next((_PARTS[t] for t in _PARTS if t in stuck.expected), None)
    if stuck.index == len(scanned) or scanned[stuck.index].may_be("_STOP"):
        return (
            Unreadable("expected_more", expected=part, form=form)
            if part
            else Unreadable("ends_too_soon", form=form)
        )
    word = scanned[stuck.index]
    name = text[word.start : word.end][:_LONGEST_QUOTE]
    if not word.meanings:
        return _unknown(name, stuck, part, form)
    if _counts_fighters(scanned, stuck.index):
        return Unreadable("corps_not_counted")
    if verb and word.may_be("_ARMY", "_GARRISON", *verbs()) and _last_verb(scanned[stuck.index :]):
        return Unreadable("another_order", name=name)
    if part:
        return Unreadable("expected_other", expected=part, name=name, form=form)
    return Unreadable("misplaced_word", name=name, form=form_of(verb or _last_verb(scanned)))


def _last_verb(scanned: Sequence[Word]) -> str:
    terminals = (terminal for word in reversed(scanned) for terminal in word.meanings)
    return next((terminal[1:].lower() for terminal in terminals if terminal in verbs()), "")


def _counts_fighters(scanned: Sequence[Word], index: int) -> bool:
    """As in "attack with 4 infantry"."""
    near = pairwise(scanned[max(index - 2, 0) : index + 2])
    counts = any(number.may_be("NUMBER") and kind.may_be("KIND") for number, kind in near)
    return counts and _last_verb(scanned) in ("attack", "defend", "support", "land")


def ambiguous(text: str, word: Word, lexicon: Lexicon) -> Unreadable:
    name, terminal = text[word.start : word.end][:_LONGEST_QUOTE], word.meanings[NAMESAKES]
    loose = "".join(lexicon.look_up(piece)[0] for piece in re.findall(r"\w+", text[word.start : word.end]))
    ids = {e.value for e in lexicon.names if e.terminal == terminal and lexicon.keys[e.spelling] == loose}
    code = "ambiguous_place" if terminal == "PLACE" else "ambiguous_faction"
    return Unreadable(code, name=name, meant=sorted(ids))


def _unknown(name: str, stuck: Stuck, part: str | None, form: str) -> Unreadable:
    if name.isalpha() and form != form_of(""):
        if "PLACE" in stuck.expected and form not in (form_of("allow"), form_of("forbid")):
            return Unreadable("unknown_place", name=name)
        if "NATION" in stuck.expected:
            return Unreadable("unknown_faction", name=name)
    if part:
        return Unreadable("expected_other", expected=part, name=name, form=form)
    return Unreadable("unknown_word", name=name, form=form)
