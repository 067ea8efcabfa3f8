"""Cutting a sentence into its orders. A comma may end an order or continue a list, so each cut is tried."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from rules.diplomacy3.orders.parse.free.clause import Token
from rules.diplomacy3.orders.parse.free.verbs import read_clause, verbs_of
from rules.diplomacy3.orders.parse.problems import Unreadable, form_of
from rules.diplomacy3.orders.parse.prose import Passage
from rules.diplomacy3.orders.parse.scan import Word, mentions
from rules.diplomacy3.orders.parse.situation import Situation

_ALWAYS = 4  # the strength of a pause that no clause spans
_PAUSES = (
    (_ALWAYS, re.compile(r"\b(?:а|while|докато)\b", re.IGNORECASE)),
    (3, re.compile(r"[.;!]|, a\b", re.IGNORECASE)),
    (2, re.compile(r"[,+|]")),
    (1, re.compile(r"[&/(:]|\b(?:и|and|i|но|but|като|then|a)\b", re.IGNORECASE)),
)
_SAYS_NOTHING = frozenset({"FILLER", "_STOP", "TITLE", "_NEW", "_WITHOUT", "_OCCUPY"})
_MOST_CUTS = 10  # that one clause may span
_LONGEST_UNMARKED = 14  # words of a sentence whose orders have no pause between them
_HEADING = frozenset({"TITLE", "_ECONOMY", "_TURNS", "FILLER"})


class _Reading(NamedTuple):
    rank: tuple[int, int]  # the fewest clauses, then the strongest pauses
    passage: Passage
    has_rival: bool = False


def tokens_of(text: str, scanned: Sequence[Word]) -> list[Token]:
    tokens: list[Token] = []
    end = scanned[0].start if scanned else 0
    for index, word in enumerate(scanned):
        meanings, typed = word.meanings, text[word.start : word.end]
        is_pronoun = "ORDINAL" in meanings and "FILLER" in meanings and not _beside_army(scanned, index)
        if is_pronoun or (meanings and meanings.keys() <= _SAYS_NOTHING and word.may_be("FILLER", "_STOP")):
            continue
        counts_new = "_FRESH" in meanings and tokens and "NUMBER" in tokens[-1].meanings
        if counts_new or ("_AFTERWARDS" in meanings and "FILLER" in meanings):
            continue
        gap = text[end : word.start]
        pause = next((strength for strength, mark in _PAUSES if mark.search(gap)), 0)
        if "_SOME_STAY" in meanings and mentions(scanned[index + 1 : index + 3], "_DEFEND", "_SUPPORT"):
            meanings = {"_STAY": ""}  # «остава и се отбранява» is not «остават и в изходните»
        if "_SUPPORTED_BY" in meanings:
            meanings, pause = {"_SUPPORT": ""}, _ALWAYS
        tokens.append(Token(meanings, typed, gap, pause))
        end = word.end
    return tokens


def _beside_army(scanned: Sequence[Word], index: int) -> bool:
    after, before = scanned[index + 1 : index + 2], scanned[max(index - 1, 0) : index]
    return any(word.may_be("_ARMY") for word in (*after, *before))


def read_sentence(text: str, scanned: Sequence[Word], passage: Passage, situation: Situation) -> Passage:
    tokens = _under_heading(tokens_of(text, scanned), passage, situation)
    if not tokens:
        raise Unreadable("ends_too_soon", form=form_of(""))
    cuts = [0, *(index for index, token in enumerate(tokens) if index and token.pause), len(tokens)]
    try:
        return _best(tokens, cuts, passage, situation)
    except Unreadable:
        if len(tokens) <= _LONGEST_UNMARKED and sum(bool(verbs_of(token)) for token in tokens) > 1:
            with suppress(Unreadable):
                unmarked = _best(tokens, range(len(tokens) + 1), passage, situation)
                unmarked.guess = "end"
                return unmarked
        raise


def _best(tokens: list[Token], cuts: Sequence[int], passage: Passage, situation: Situation) -> Passage:
    """The best way to make clauses of the words between these indexes."""
    label = tokens[:1] if len(tokens) > 1 and "PLACE" in tokens[0].meanings and ":" in tokens[1].gap else []
    best = {0: _Reading((0, 0), passage)}
    faults: list[Unreadable] = []
    for first, start in enumerate(cuts[:-1]):
        if start not in best:
            continue
        (clauses, weakness), before, has_rival = best[start]
        rank, faults = (clauses + 1, weakness - (tokens[start].pause if start else 0)), []
        for end in cuts[first + 1 : first + 1 + _MOST_CUTS]:
            if any(token.pause == _ALWAYS for token in tokens[start + 1 : end]):
                break
            if end in best and best[end].rank < rank:
                continue
            try:
                read = _clause(tokens[start:end], label if start else [], before, situation)
            except Unreadable as fault:
                faults.append(fault)
                if fault.cause.code == "part_repeated" and not _verb_follows(tokens, start, end):
                    break  # more words will not mend that
                continue
            rival = end in best and best[end].rank == rank and best[end].passage.orders != read.orders
            best[end] = _Reading(rank, read, has_rival or rival)
    if len(tokens) not in best:
        raise next((fault for fault in reversed(faults) if fault.is_telling), faults[-1])
    if best[len(tokens)].has_rival:
        raise Unreadable("ambiguous_orders")
    return best[len(tokens)].passage


def _verb_follows(tokens: list[Token], start: int, end: int) -> bool:
    return not any(map(verbs_of, tokens[start:end])) and any(map(verbs_of, tokens[end : end + _MOST_CUTS]))


def _clause(tokens: list[Token], label: list[Token], before: Passage, situation: Situation) -> Passage:
    """In "Paris: the cavalry to Lille, the infantry to Nancy" the place holds for both."""
    if before.orders and before.verb == "build" and all("PLACE" in token.meanings for token in tokens):
        raise Unreadable(
            "part_repeated", part="part_place", form=form_of("build")
        )  # another site, not a move
    if label and "PLACE" not in tokens[0].meanings and all("_FROM" not in token.meanings for token in tokens):
        with suppress(Unreadable):
            return read_clause([*label, tokens[0]._replace(gap=":", pause=0), *tokens[1:]], before, situation)
    return read_clause(tokens, before, situation)


def _under_heading(tokens: list[Token], passage: Passage, situation: Situation) -> list[Token]:
    """Without a label such as "Economy:", or the name of the writer's own nation."""
    colon = next((index for index, token in enumerate(tokens) if ":" in token.gap), 0)
    label = tokens[:colon]
    if any("_ECONOMY" in token.meanings for token in label):
        passage.verb = "build"
    is_label = all(
        token.meanings.keys() <= _HEADING
        or "_ECONOMY" in token.meanings
        or token.meanings.get("NATION") == situation.me
        for token in label
    )
    return tokens[colon:] if is_label else tokens
