"""The third step: cutting a line's phrases into clauses, and putting those together as drafts of orders."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rules.core.misread import misread
from rules.lotw.orders import dealings, marches
from rules.lotw.orders.drafts import Dealing, Draft, Kept, March
from rules.lotw.orders.phrases import SAME, SEPARATORS
from rules.lotw.orders.tokens import Token

_CONDITION = frozenset({"if", "held", "assailed"})
_KEEPS = frozenset({"keep", "except"})


def drafts(phrases: Sequence[Token]) -> list[Draft]:
    found: list[Draft] = []
    condition: list[Token] = []
    governed = False  # whether an order has followed the condition
    for joint, clause in (*_clauses(phrases), ("stop", [])):
        if joint == "stop" and condition:
            if not governed:
                _put_under(condition, found[-1:])
            condition, governed = [], False
        kinds = {phrase.kind for phrase in clause}
        if kinds & _CONDITION:
            condition, governed = clause if governed else condition + clause, False
        elif clause:
            count = len(found)
            _add(found, joint, clause, kinds)
            if condition:
                _put_under(condition, found[count:] or found[-1:])
                governed = True
    if len(found) > 1:
        dealings.share_verbs(found)
        found = _with_named_factions(found)
        for following, march in pairwise(reversed(found)):
            if isinstance(march, March) and isinstance(following, March):
                marches.borrow_from_next(march, following)
    return found


def _with_named_factions(found: Sequence[Draft]) -> list[Draft]:
    """A faction with no verb beside a march is whose land it enters: «На галлов! Из 7 в 43 9000»."""
    kept: list[Draft] = []
    for at, draft in enumerate(found):
        march = next(
            (other for other in (*found[at + 1 : at + 2], *kept[-1:]) if isinstance(other, March)), None
        )
        is_bare = (
            isinstance(draft, Dealing)
            and not draft.verb
            and draft.marks <= {"faction", "target", "place", "dash", "purpose"}
        )
        if march and isinstance(draft, Dealing) and is_bare:
            march.factions += () if "purpose" in draft.marks else draft.factions
        else:
            kept.append(draft)
    return kept


def _clauses(phrases: Sequence[Token]) -> Iterator[tuple[str, list[Token]]]:
    """Each with the kind of separator before it."""
    joint, clause, kinds = "", list[Token](), set[str]()
    for phrase in phrases:
        kind = phrase.kind
        if kind in SEPARATORS or _begins_clause(kind, kinds):
            if clause:
                yield joint, clause
                joint, clause, kinds = "comma", [], set()
            if kind in ("stop", "bang") or (kind == "and" and joint != "stop"):
                joint = "and" if kind == "and" else "stop"
            elif phrase.text == "(":
                joint = "bracket"
        if kind not in SEPARATORS and (clause or kind != "dash"):
            clause.append(phrase)
            kinds.add(kind)
    if clause:
        yield joint, clause


def _begins_clause(kind: str, before: set[str]) -> bool:
    """Where the comma is often left out."""
    if kind in _KEEPS:
        return {"origin", "target"} <= before or bool(
            before & {"share", "rest"} and (kind == "except" or "target" in before)
        )
    if kind == "rest":
        return "amount" in before and bool(before & {"keep", "target"})
    if kind in ("origin", "target"):
        return "except" in before and bool(before & {"amount", "garrison"})
    if kind == "if":
        return bool(before)
    if kind == "counterattack":
        return bool(before & _CONDITION)
    return (
        kind in ("attack", "dash") and "held" in before and not (kind == "attack" and "target" not in before)
    )


def _put_under(condition: Sequence[Token], governed: Sequence[Draft]) -> None:
    if not governed:
        raise misread("conditional")
    for draft in governed:
        if not isinstance(draft, March):
            raise misread("conditional")
        marches.with_condition(draft, condition)


def _add(found: list[Draft], joint: str, clause: list[Token], kinds: set[str]) -> None:
    last = found[-1] if found else None
    if last and joint == "stop" and kinds == {"share"}:
        return  # «Всё!» as a sentence is "that is all"
    if isinstance(last, March) and "passage" in kinds and _is_about_the_host(joint, kinds):
        return
    if isinstance(last, March) and last.targets and _is_about_a_faction(clause):
        clause = [
            phrase._replace(kind="faction", places=()) if phrase.factions else phrase for phrase in clause
        ]
        _add_march(found, next(marches.marches(clause)), joint)
        return
    is_city = not found and clause[0].kind == "target" and len(clause) == 1  # «На Карфаген!»
    if not is_city and (kind := dealings.kind_of(clause, kinds)):
        dealing = dealings.dealing(kind, clause)
        dealing.joint = joint
        if isinstance(last, March) and dealing.spared and last.share == 1 and not last.parts[1:]:
            last = found[-1] = Dealing("", marks={"share"}, name_first=True)  # the "all" was of factions
        if not (isinstance(last, Dealing) and dealings.merged(last, dealing)):
            found.append(dealing)
    elif kinds & _KEEPS:
        _add_kept(found, marches.kept(clause), "except" in kinds)
    elif isinstance(last, Dealing) and kinds <= {"place", "target"} and last.verb in ("protest", "capital"):
        last.places += tuple(place for phrase in clause for place in phrase.places)
    else:
        for march in marches.marches(clause):
            _add_march(found, march, joint)


def _is_about_a_faction(clause: Sequence[Token]) -> bool:
    """«(для обороны от Карфагена)», where the name is not the city's."""
    others = {phrase.kind for phrase in clause if not phrase.factions}
    return others == {"purpose"}


def _is_about_the_host(joint: str, kinds: set[str]) -> bool:
    """«(проход разрешён)» and «разрешение Сената есть» only say why the move before them is no attack."""
    is_remark = "purpose" in kinds or (joint == "bracket" and "faction" not in kinds)
    return (
        is_remark
        and kinds <= {"passage", "purpose", "allow", "faction"}
        and not {"allow", "faction"} <= kinds
    )


def _add_kept(found: list[Draft], kept: Kept, is_exception: bool) -> None:
    last = found[-1] if found else None
    of_last = isinstance(last, March) and kept.places in ((), (SAME,), last.origins)
    if isinstance(last, March) and of_last and kept.keep is not None and last.keep is None:
        last.keep = kept.keep
        if is_exception and last.amount is not None:
            raise misread("ambiguous_exception")
    elif is_exception:
        raise misread("ambiguous_exception")
    else:
        found.append(kept)


def _add_march(found: list[Draft], march: March, joint: str) -> None:
    last = found[-1] if found else None
    march.joint = march.joint or joint
    if isinstance(last, Kept) and last.keep is not None and march.amount is None:
        is_same_place = not last.places or march.origins in ((), (SAME,), last.places)
        if is_same_place:  # «3000 оставляю, остальное в 7»
            march.origins, march.keep = last.places or march.origins, last.keep
            found.pop()
    is_remark = isinstance(last, Dealing) and not march.parts and march.marks <= {"purpose", "also"}
    is_part = isinstance(last, March) and march.joint != "run_on" and marches.merged(last, march)
    if not (is_remark or is_part):
        found.append(march)
