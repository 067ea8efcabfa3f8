"""Moves and counterattacks from phrases in any order, and what one of them borrows from the next."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import pairwise

from rules.core.misread import misread
from rules.lotw.orders.drafts import Keep, Kept, March, refuse_strays
from rules.lotw.orders.phrases import SAME
from rules.lotw.orders.tokens import END, Token

_MARKS = frozenset(
    {"attack", "counterattack", "peace", "move", "each", "evenly", "rest", "purpose", "also", "as_much"}
)
_PARTS = frozenset({"origin", "target", "place", "amount", "share", "faction"})
_IDLE = frozenset({"money", "territory", "equals", "capital"})
_IN_A_MARCH = _MARKS | _PARTS | _IDLE | {"take", "reinforce", "give", "garrison", "sea", "spare"}
_IN_A_KEEP = _PARTS | _IDLE | {"keep", "except", "garrison", "rest", "each", "purpose", "also", "everywhere"}
_IN_A_CONDITION = (_PARTS | {"if", "me", "held", "assailed", "attack", "purpose", "move"}) - {
    "amount",
    "share",
}


def marches(clause: Sequence[Token]) -> Iterator[March]:
    """More than one where orders run together: «из 5 в 7 3000 в 8 2000»."""
    refuse_strays(clause, _IN_A_MARCH)
    march, lone = March(), list[Token]()
    for at, (before, phrase) in enumerate(pairwise((END, *clause)), 1):
        if phrase.kind == "target" and phrase.places == march.targets and _restates(march, clause[at:]):
            continue  # «из 5 в 4 3000 - беру Массилию»
        is_foe = before.kind == "attack" and phrase.factions
        if phrase.kind == "capital" and before.kind == "move":
            raise misread("form_capital")
        if phrase.factions and march.targets and before.kind == "purpose":
            phrase = phrase._replace(kind="faction")  # «на помощь Карфагену»
        if phrase.kind in march.parts and phrase.kind != "attack" and not is_foe:
            yield _with_lone_places(march, lone)
            march, lone = March(joint="run_on"), []
        if phrase.kind == "place":
            lone.append(phrase)
        elif is_foe and phrase.kind == "target":
            march.city, march.factions = phrase.places[0], march.factions + phrase.factions
        else:
            _take(march, phrase, before)
    yield _with_lone_places(march, lone)


def _restates(march: March, rest: Sequence[Token]) -> bool:
    """Whether a target that is named again is still the same order's."""
    return not march.has_sum() or not any(phrase.kind in ("origin", "amount", "share") for phrase in rest)


def _take(march: March, phrase: Token, before: Token) -> None:
    match phrase.kind:
        case "origin":
            march.origins = phrase.places
        case "target":
            march.targets = phrase.places
            if before.kind == "take":
                march.marks.add("attack")
        case "amount":
            march.amount = int(phrase.value or 0)
        case "share":
            march.share = phrase.value
        case "spare":
            march.share, march.keep = Fraction(1), "garrison"
        case "faction" if len(phrase.factions) == 1:  # «римляне» tells nothing that could be checked
            march.factions += phrase.factions
        case "take" | "reinforce" | "give":
            march.marks.add("move")
        case "garrison":
            march.marks.update(("purpose", "garrison"))
        case kind if kind in _MARKS:
            march.marks.add(kind)
    if phrase.kind in ("origin", "target", "amount", "share", "attack"):
        march.parts += (phrase.kind,)


def _with_lone_places(march: March, lone: Sequence[Token]) -> March:
    """A place with no preposition is whichever end is missing."""
    for place in lone:
        attacks = not march.marks.isdisjoint(("attack", "counterattack"))
        if place.factions and (march.targets or len(lone) > 1 or not attacks):
            march.factions += place.factions
        elif march.targets and not march.origins:
            march.origins, march.parts = place.places, ("origin", *march.parts)
        elif not march.targets and (march.origins or (attacks and len(lone) == 1)):
            march.targets, march.parts = place.places, (*march.parts, "target")
        elif place.text == "100" and not march.has_sum():
            march.amount = 100  # a round sum, unlike the other numbers of provinces
        else:
            raise misread("ambiguous_role", name=place.text)
    return march


def kept(clause: Sequence[Token]) -> Kept:
    refuse_strays(clause, _IN_A_KEEP)
    kinds = [phrase.kind for phrase in clause]
    named = [phrase for phrase in clause if phrase.kind in ("origin", "target", "place")]
    amounts = [int(phrase.value or 0) for phrase in clause if phrase.kind == "amount"]
    is_part = any(phrase.kind == "share" and phrase.value != 1 for phrase in clause)
    keep: Keep | None = amounts[0] if amounts else "garrison" if "garrison" in kinds else None
    if is_part and not amounts:
        keep = "half"
    if len(named) > 1 or len(amounts) > 1 or ("except" in kinds and (keep is None or named[1:])):
        raise misread("stray_word", word=next(p.text for p in clause if p.kind in ("keep", "except")))
    return Kept(named[0].places if named else (), keep)


def with_condition(march: March, condition: Sequence[Token]) -> None:
    """L3.7: «если отобьюсь в 29» says only what is true of every counterattack, and may name its origin."""
    refuse_strays(condition, _IN_A_CONDITION)
    kinds = {phrase.kind for phrase in condition}
    counters = "counterattack" in march.marks or ("held" in kinds and "attack" in march.marks)
    if not counters or kinds.isdisjoint(("held", "assailed", "attack", "purpose")):
        raise misread("conditional")
    march.marks.add("counterattack")
    for phrase in condition:
        if phrase.factions:
            march.factions += phrase.factions
        elif phrase.kind == "origin":  # of the enemy's attack
            march.targets = _agreed(march.targets, phrase.places)
        elif phrase.places and phrase.places != march.targets:
            march.origins = _agreed(march.origins, phrase.places)


def _agreed(ordered: tuple[str, ...], in_condition: tuple[str, ...]) -> tuple[str, ...]:
    if ordered not in ((), (SAME,), in_condition):
        raise misread("conditional")
    return in_condition


def merged(first: March, second: March) -> bool:
    """Makes one order of two clauses, «атакую Бетику, 8000», unless both name the same part."""
    restates = first.targets == second.targets and not (first.has_sum() and second.has_sum())
    both = {*first.parts} & {*second.parts} - {"attack", "target" if restates else ""}
    is_whole = first.origins and first.targets and first.has_sum()
    names_a_place = second.origins or (second.targets and not restates)
    follows_whole = (
        first.has_sum() and (first.targets or first.factions) and names_a_place and second.has_sum()
    )
    if both or follows_whole or (is_whole and names_a_place) or (first.city and second.city):
        return False
    first.origins, first.targets = first.origins or second.origins, first.targets or second.targets
    first.amount = second.amount if first.amount is None else first.amount
    first.share, first.city = first.share or second.share, first.city or second.city
    first.keep = second.keep if first.keep is None else first.keep
    first.marks |= second.marks
    first.factions += second.factions
    first.parts += second.parts
    return True


def borrow_from_next(march: March, following: March) -> None:
    """What closes a list belongs to all of it: «из 5 3000 и из 6 2000 в 7», «в 7 и в 8 по 3000»."""
    if following.joint == "stop" or (following.has_verb() and march.has_verb()):
        return
    listed = not march.has_sum() and not (march.origins and march.targets)
    if not march.has_sum() and ("each" in following.marks or (following.share == 1 and listed)):
        march.amount, march.share = following.amount, following.share
        march.marks |= following.marks & {"each"}
        if "attack" in following.marks and following.parts[-1] == "attack":
            march.marks.add("attack_if_foreign")
    last = next((part for part in reversed(following.parts) if part != "attack"), "")
    if not (march.targets or march.factions) and march.origins and (last == "target" or listed):
        march.targets, march.city, march.factions = following.targets, following.city, following.factions
        march.marks |= following.marks & {"attack", "counterattack", "peace"}
    elif not march.origins and following.joint == "and" and last == "origin":
        march.origins = following.origins
