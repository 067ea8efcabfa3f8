"""What a clause is read against, and what is made of it."""

from collections.abc import Collection, Iterable
from typing import Any, TypeVar

import msgspec

from rules.diplomacy3.model.orders import AnyOrder, Kind
from rules.diplomacy3.orders.parse.free.clause import Clause
from rules.diplomacy3.orders.parse.phrases import fault
from rules.diplomacy3.orders.parse.problems import Unreadable, form_of
from rules.diplomacy3.orders.parse.prose import Passage
from rules.diplomacy3.orders.parse.situation import Situation

T = TypeVar("T")


class Draft(msgspec.Struct):
    """`passage` is the line so far, to which the clause adds."""

    clause: Clause
    passage: Passage
    situation: Situation

    def give(self, orders: Iterable[AnyOrder]) -> None:
        self.passage.orders += orders

    def guess(self, part: str) -> None:
        self.passage.guess = self.passage.guess or part

    def missing(self, part: str) -> Unreadable:
        """With what was understood, if the clause named any place."""
        verb = self.clause.verb
        places = [place for named in self.clause.places for place in named.values]
        if places and verb in NAMED_ORDERS:
            values: dict[str, Any] = {"order": f"order_{verb}", "places": places[:8], "form": form_of(verb)}
            return Unreadable("understood_but_missing", part=f"part_{part}", **values)
        return fault("part_missing", part, verb)

    def unwanted(self, part: str) -> Unreadable:
        return fault("part_unwanted", part, self.clause.verb)

    def repeated(self, part: str) -> Unreadable:
        return fault("part_repeated", part, self.clause.verb)

    def one(self, candidates: Collection[T], part: str) -> T:
        """The only one that fits."""
        if len(set(candidates)) != 1:
            raise self.missing(part)
        return next(iter(candidates))

    def army(self) -> int | None:
        """The one that the clause names, or else the one that was named last."""
        named = {number for _, number in self.clause.armies if number}
        if len(named) > 1:
            raise self.repeated("army")
        subject = self.passage.subject
        return named.pop() if named else subject.name["army"] if subject.unit == "army" else None

    def only_army(self) -> int:
        return self.army() or self.one([unit.army for unit in self.situation.of_kind(Kind.HQ)], "army")


NAMED_ORDERS = ("attack", "defend", "support", "move", "transport", "land", "bombard")
