"""What a line says before the position fills in the rest. Any part of an order may still be missing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from rules.core.misread import misread
from rules.lotw.orders.tokens import Token

Keep = int | Literal["garrison", "half"]


@dataclass(slots=True)
class March:
    """A move or a counterattack, from each origin to each target."""

    origins: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    amount: int | None = None
    share: Fraction | None = None  # 1 for "all"
    keep: Keep | None = None  # "except 3000"
    # Kinds of word that may stand anywhere in it: attack, counterattack, peace, move, each, rest and others.
    marks: set[str] = field(default_factory=set)
    factions: tuple[str, ...] = ()  # whose land the target is said to be
    city: str = ""  # «атакую Карфаген»: the target, unless another is named
    parts: tuple[str, ...] = ()  # origin, target, amount, share and attack, in the order typed
    joint: str = ""  # the kind of separator before it

    def has_sum(self) -> bool:
        return (
            self.amount is not None
            or bool(self.share)
            or self.keep is not None
            or not self.marks.isdisjoint(("rest", "as_much"))
        )

    def has_verb(self) -> bool:
        return not self.marks.isdisjoint(("move", "attack", "counterattack"))


@dataclass(slots=True)
class Kept:
    """«в 5 оставляю 3000» or «остальные стоят». It is no order, but it limits "all"."""

    places: tuple[str, ...] = ()
    keep: Keep | None = None


@dataclass(slots=True)
class Dealing:
    """Any other order: allow, forbid, protest, plague, capital, give, swap or no_counterattack."""

    verb: str  # none if it leans on another order, like the last word of "allow Gaul, Senate"
    places: tuple[str, ...] = ()
    factions: tuple[str, ...] = ()
    marks: set[str] = field(default_factory=set)
    speaker: str = ""  # the subject of "Gaul allows Spain"
    spared: tuple[str, ...] = ()  # "everyone except Gaul"
    name_first: bool = False  # «Брутам разрешаю»
    joint: str = ""


Draft = March | Kept | Dealing


def refuse_strays(clause: Sequence[Token], expected: frozenset[str]) -> None:
    """A word that has no part in this kind of order may be what changes its meaning."""
    for phrase in clause:
        if phrase.kind not in expected and phrase.kind != "dash":
            code = {"not": "denied", "if": "conditional"}.get(phrase.kind)
            raise misread(code) if code else misread("stray_word", word=phrase.text)
