"""What a clause says of the troops after a victory (D5.2)."""

import copy
from collections.abc import Sequence

from rules.diplomacy3.model.orders import Attack, Kind
from rules.diplomacy3.orders.parse.free.clause import Token, misplaced
from rules.diplomacy3.orders.parse.phrases import Fields
from rules.diplomacy3.orders.parse.problems import Unreadable
from rules.diplomacy3.orders.parse.prose import Passage, amend

_OPENERS = frozenset({"_AFTERWARDS", "_SOME_STAY", "_OLD"})
_HOLDING = frozenset({"_KEEP", "_STAY", "_DEFEND"})
_ENTERING = frozenset({"_MOVE", "_HEAD_FOR", "_OCCUPY", "_ADVANCE", "_NEW"})
_WORDS = _OPENERS | _HOLDING | _ENTERING | {"_SPREAD", "_ABANDON", "_WITHOUT", "_TROOPS", "_ALL", "_FOLLOW"}
_WORDS |= {"_IN", "_ON", "_TO", "_WITH", "FILLER"}


def outcome(tokens: Sequence[Token], passage: Passage) -> tuple[Sequence[Token], Fields | None]:
    """A clause without the outcome that ends it, and what that outcome says."""
    if _keeps_origins(tokens, passage):
        return (), {"spread": True}
    start = next((index for index in range(len(tokens)) if _opens(tokens, index)), None)
    if start is None:
        return tokens, None
    if "_OLD" in tokens[start].meanings:
        while start and _is_outcome_word(tokens[start - 1]):
            start -= 1
    return tokens[:start], _said(_by_role(tokens[start:], passage))


def _said(tokens: Sequence[Token]) -> Fields:
    has = {terminal for token in tokens for terminal in token.meanings}
    with_hq = any(token.meanings.get("KIND") == Kind.HQ for token in tokens)
    denied, holds = "_WITHOUT" in has, not has.isdisjoint(_HOLDING)
    if with_hq and "_STAY" in has and not denied and has.isdisjoint(("_MOVE", "_SPREAD", "_TROOPS", "_NEW")):
        return {"with_hq": False}
    for token in tokens:
        if not _is_outcome_word(token) and token.meanings.get("KIND") != Kind.HQ:
            raise misplaced(token, "attack")
    if (denied and "_ABANDON" not in has) or (with_hq and (holds or denied)):
        raise Unreadable("denied")
    escort = {"with_hq": True} if with_hq else {}
    if denied or (holds and "_OLD" in has and "_ABANDON" not in has) or has & {"_SPREAD", "_SOME_STAY"}:
        return {"spread": True} | escort
    is_advance = ("_OLD" in has) == ("_ABANDON" in has) and has & {*_ENTERING, "_OLD"}
    if not is_advance or (holds and "_NEW" not in has):
        raise misplaced(tokens[-1], "attack")
    return escort or {"spread": False}


def _keeps_origins(tokens: Sequence[Token], passage: Passage) -> bool:
    """As in "..., keeping Berlin"."""
    attack = passage.subject.attack
    if not isinstance(attack, Attack) or "_KEEP" not in tokens[0].meanings or "_DEFEND" in tokens[0].meanings:
        return False
    return {token.meanings.get("PLACE") for token in tokens[1:]} == set(attack.origins)


def _by_role(tokens: Sequence[Token], passage: Passage) -> list[Token]:
    """The attack's target is the new province. Its origin is the old one, if it is kept, shared or left."""
    attack = passage.subject.attack
    roles = {attack.target: "_NEW"} if attack else {}
    if isinstance(attack, Attack) and any(
        token.meanings.keys() & {"_KEEP", "_SOME_STAY", "_ABANDON"} for token in tokens
    ):
        roles |= dict.fromkeys(attack.origins, "_OLD")
    return [
        token._replace(meanings={role: ""}) if (role := roles.get(token.meanings.get("PLACE", ""))) else token
        for token in tokens
    ]


def _opens(tokens: Sequence[Token], index: int) -> bool:
    meanings = tokens[index].meanings
    not_leaving = "_WITHOUT" in meanings and any(
        "_ABANDON" in each.meanings for each in tokens[index + 1 : index + 2]
    )
    return not_leaving or ("FILLER" not in meanings and not _OPENERS.isdisjoint(meanings))


def _is_outcome_word(token: Token) -> bool:
    return not _WORDS.isdisjoint(token.meanings)


def amend_attack(passage: Passage, fields: Fields) -> Passage:
    passage = copy.copy(passage)
    passage.amended = list(passage.amended)
    amend(passage, fields)
    return passage
