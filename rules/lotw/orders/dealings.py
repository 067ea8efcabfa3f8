"""Every order but a march, from phrases in any order."""

from collections.abc import Sequence

from rules.core.misread import misread
from rules.lotw.orders.drafts import Dealing, Draft, refuse_strays
from rules.lotw.orders.phrases import SAME, THERE
from rules.lotw.orders.tokens import Token

_PLACES = frozenset({"origin", "target", "place"})
_PERMITS = frozenset({"allow", "forbid", "allows", "forbids", "passage"})
_WHO = frozenset({"faction", "share", "rest", "except", "not", "also", "money", "territory"})
_EXPECTED = {
    "permission": _PERMITS
    | _WHO
    | _PLACES
    | {"give", "revoke", "move", "purpose", "reinforce", "everywhere"},
    "swap": _PLACES | {"swap", "give", "receive", "faction", "also", "territory", "to", "capital"},
    "give": _PLACES | {"give", "faction", "also", "territory", "purpose", "capital"},
    "protest": _PLACES | {"protest", "faction", "also", "money", "passage", "territory"},
    "plague": frozenset({"plague", "territory", "share", "everywhere", "also", "move", "faction"}),
    "capital": _PLACES | {"capital", "move", "keep", "take", "equals", "faction"},
    "no_counterattack": frozenset(
        {"counterattack", "not", "except", "revoke", "rest", "share", "also", "move"}
    ),
}


def kind_of(clause: Sequence[Token], kinds: set[str]) -> str:
    """Which of these orders the clause is, if any."""
    if "counterattack" in kinds:
        return "no_counterattack" if kinds & {"not", "except", "revoke"} and not kinds & _PLACES else ""
    for kind in ("swap", "protest", "plague"):
        if kind in kinds:
            return kind
    if kinds & _PERMITS or ("give" in kinds and "territory" in kinds and not kinds & _PLACES):
        return "permission"
    if ("give" in kinds and not ("amount" in kinds or "share" in kinds)) or (
        "give" in kinds and not kinds & _PLACES
    ):
        return "give"
    if "receive" in kinds:
        return "swap"
    if (
        "capital" in kinds
        and kinds & _PLACES
        and not kinds & {"amount", "share", "origin", "attack", "garrison"}
    ):
        return "capital"
    names_only = all(phrase.factions or phrase.kind in _WHO | {"dash", "purpose"} for phrase in clause)
    names_somebody = any(phrase.factions for phrase in clause) or {"rest", "not"} <= kinds
    return "permission" if names_only and names_somebody and not kinds & {"origin", "money"} else ""


def dealing(kind: str, clause: Sequence[Token]) -> Dealing:
    if kind == "give" and any(phrase.kind in ("amount", "share") for phrase in clause):
        raise misread("no_money_gifts" if any(phrase.factions for phrase in clause) else "form_give")
    refuse_strays(clause, _EXPECTED[kind])
    if several := next((phrase for phrase in clause if len(phrase.factions) > 1), None):
        raise misread("ambiguous_faction", name=several.text, meant=list(several.factions))
    if (
        kind == "no_counterattack"
        and sum(phrase.kind in ("not", "except", "revoke") for phrase in clause) > 1
    ):
        raise misread("denied")  # «не без контратак»
    if kind == "permission":
        return _permission(clause)
    named = [phrase for phrase in clause if phrase.places and not phrase.factions]
    either = [phrase for phrase in clause if phrase.places and phrase.factions]
    factions = [phrase for phrase in clause if phrase.kind == "faction"]
    # «Карфаген» is the city only where the order still lacks a place.
    cities = either[: max((2 if kind == "swap" else 1) - len(named), 0)]
    places = tuple(place for phrase in clause if phrase in named + cities for place in phrase.places)
    others = (*factions, *either[len(cities) :])
    marks = {phrase.kind for phrase in clause}
    return Dealing(kind, places, tuple(id_ for phrase in others for id_ in phrase.factions), marks)


def _permission(clause: Sequence[Token]) -> Dealing:
    kinds = [phrase.kind for phrase in clause]
    found = Dealing(_permission_verb(kinds), marks=set(kinds))
    for at, phrase in enumerate(clause):
        if phrase.factions and {"allows", "forbids"} & {*kinds[at:]} and not found.speaker:
            found.speaker = phrase.factions[0]
        elif phrase.factions and "except" in kinds[:at]:
            found.spared += phrase.factions
        elif phrase.factions:
            found.factions += phrase.factions
        elif phrase.places not in ((SAME,), (THERE,)):
            found.places += phrase.places
    found.name_first = bool(clause[0].factions) or kinds[0] in ("share", "rest")
    if not found.verb and "not" in kinds and not found.name_first:
        raise misread("denied")  # «а не Галлам» may forbid them, or only correct a slip
    return found


def _permission_verb(kinds: Sequence[str]) -> str:
    allows, forbids = ({verb, verb + "s"} & {*kinds} for verb in ("allow", "forbid"))
    if (
        kinds.count("not") > 1
        or (allows and forbids)
        or (forbids and "not" in kinds)
        or {"not", "revoke"} <= {*kinds}
    ):
        raise misread("denied")
    if not (allows or forbids or "passage" in kinds or "give" in kinds):
        return ""
    if "purpose" in kinds and not (allows or forbids or {"give", "not", "revoke"} & {*kinds}):
        raise misread("form_allow")  # «разрешение Сената есть»
    reversed_ = "not" in kinds or "revoke" in kinds
    return "forbid" if bool(forbids) != reversed_ else "allow"


def merged(first: Dealing, second: Dealing) -> bool:
    """Makes one order of two clauses: «отдаю 5 галлам, взамен 4», «всем можно, кроме галлов»."""
    verbs = first.verb, second.verb
    is_deal = {*verbs} <= {"give", "swap"} and "swap" in verbs and len(first.places + second.places) <= 2
    names_partner = (
        verbs in (("swap", ""), ("give", "")) and not first.factions and second.marks == {"faction"}
    )
    if is_deal or names_partner:
        first.verb = "swap" if is_deal else first.verb
        first.places += second.places
        first.factions += tuple(id_ for id_ in second.factions if id_ not in first.factions)
    elif not second.verb and not second.marks & {"not", "rest"} and (second.spared or first.spared):
        first.spared += second.spared + second.factions
    elif (
        not first.verb
        and "not" not in first.marks
        and first.marks & {"share", "rest", "purpose"}
        and second.verb in ("allow", "forbid")
        and not _has_whom(second)
    ):
        first.verb, first.places = second.verb, second.places  # «с Сенатом союз, проход открываю»
        first.marks |= second.marks
    else:
        return False
    return True


def _has_whom(permission: Dealing) -> bool:
    return bool(permission.factions or permission.marks & {"share", "rest"})


def share_verbs(drafts: Sequence[Draft]) -> None:
    """A faction that stands alone takes the permission of its list, which may come before or after it."""
    for at, draft in enumerate(drafts):
        if not isinstance(draft, Dealing) or draft.verb:
            continue
        before, after = _nearest(drafts[:at][::-1]), _nearest(drafts[at + 1 :])
        if "not" in draft.marks:
            draft.verb = "forbid" if before or after else ""
        elif after and after.name_first and "also" not in draft.marks and after.joint != "stop":
            if before and not before.name_first and (draft.joint, after.joint) != ("comma", "and"):
                if (draft.joint, after.joint) != ("and", "comma") and after.joint != "comma":
                    raise misread("ambiguous_permission", faction=(*draft.factions, "")[0])
                draft.verb = before.verb
            else:
                draft.verb = after.verb or "forbid"
        elif "purpose" in draft.marks:
            continue
        elif before and (draft.joint not in ("stop", "bracket") or "also" in draft.marks):
            draft.verb = before.verb


def _nearest(drafts: Sequence[Draft]) -> Dealing | None:
    """The first permission that says yes or no, if only factions stand before it."""
    for draft in drafts:
        if not isinstance(draft, Dealing) or draft.verb not in ("", "allow", "forbid"):
            break
        if draft.verb or "not" in draft.marks:
            return draft
    return None
