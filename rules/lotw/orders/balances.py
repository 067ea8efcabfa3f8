"""The figures that a sheet states (L2.5): balances and the grand total."""

from collections.abc import Sequence
from typing import Literal

from rules.core.misread import misread
from rules.core.records import Record
from rules.lotw.orders.phrases import amount_at
from rules.lotw.orders.tokens import END, Token

EVERYWHERE = "<everywhere>"


class Balance(Record, frozen=True):
    """`7 - 7500+!4500!= 12000`: what is unmarked, what is marked as spent, and the sum if it is given."""

    place: str
    fresh: int
    spent: int | None
    total: int | None
    section: Literal["closing"] | None  # only a closing balance has sums or marks


class Total(Record, frozen=True):
    amount: int


def stated_figure(tokens: Sequence[Token]) -> Balance | Total | None:
    """What the tokens state, if they are nothing but a balance or a total."""
    if not tokens or not (tokens[0].places or tokens[0].kind in ("total", "everywhere")):
        return None
    first, *rest = (token for token in tokens if token.kind not in ("money", "comma", "capital", "by"))
    attack = [at for at, token in enumerate(rest) if token.kind == "attack"]
    has_dash = bool(rest) and rest[0].kind in ("dash", "equals")
    if attack and any(token.kind != "bang" for token in rest[attack[0] + 1 :]):
        return None
    terms = rest[has_dash : attack[0] if attack else None]
    if not terms or any(
        token.kind not in ("figure", "sum", "plus", "dash", "bang", "equals") for token in terms
    ):
        return None
    if first.kind == "total":
        amount, end = amount_at(terms, 0) if terms[0].kind in ("figure", "sum") else (END, 0)
        return Total(int(amount.value or 0)) if end and all(t.kind == "bang" for t in terms[end:]) else None
    is_two_cells = len(terms) == 1 and not attack and (terms[0].text.endswith("00") or not terms[0].places)
    if _is_bare_move(terms) or not (has_dash or is_two_cells or first.kind == "everywhere"):
        return None
    if len(first.places) > 1:
        raise misread("ambiguous_place", name=first.text, meant=list(first.places))
    return _balance(first.places[0] if first.places else EVERYWHERE, terms, bool(attack))


def _is_bare_move(terms: Sequence[Token]) -> bool:
    """`8 - 9 - 5000` is no balance of 9 less 5,000, and `8 - 9 5000` none of 95,000."""
    if not terms[0].places or len(terms) < 2:
        return False
    return terms[1].kind in ("dash", "sum") or (terms[1].kind == "figure" and len(terms[1].text) != 3)


def _balance(place: str, terms: Sequence[Token], attack: bool) -> Balance | None:
    fresh, spent, total = list[int](), list[int](), None
    at, sign = 0, "plus"
    while at < len(terms):
        opens = terms[at].kind == "bang"
        at += opens
        if at == len(terms) or terms[at].kind not in ("figure", "sum") or total is not None:
            return None
        amount, at = amount_at(terms, at)
        value = int(amount.value or 0)
        closes = at < len(terms) and terms[at].kind == "bang"
        if sign == "equals":
            total = value
        else:
            (spent if opens or closes else fresh).append(-value if sign == "dash" else value)
        at += closes
        sign = terms[at].kind if at < len(terms) else ""
        if sign and (sign not in ("plus", "dash", "equals") or at + 1 == len(terms)):
            return None
        at += 1
    is_closing = attack or spent or total is not None or len(fresh) > 1
    return Balance(place, sum(fresh), sum(spent) if spent else None, total, "closing" if is_closing else None)
