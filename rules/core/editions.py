"""Editions: how rulings and maps improve without changing any game that is under way.

A new ruling is a house rule whose default gives the old behaviour, so edition 1 has no values of its own.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from rules.core import house_rules
from rules.core.board import Board
from rules.core.house_rules import H
from rules.core.records import Record


class Edition(Record, frozen=True):
    number: int  # from 1, with no gaps
    summary: str = ""  # what it changes and why, marked with `N_`
    house_rules: Mapping[str, Any] = {}  # every value that is not the default, earlier editions' too
    map_version: int = 1
    recommended: tuple[str, ...] = ()  # the factions offered first, if not the ruleset's

    def rules(self, kind: type[H], chosen: Mapping[str, Any] | None = None) -> H:
        """Its house rules, with those that a GM or a case has chosen on top."""
        return house_rules.parse(kind, {**self.house_rules, **(chosen or {})})


def moved_on(rules: H, old: Edition, new: Edition, *, started: bool) -> H:
    """The new edition's values, except where the GM chose their own or it is too late to change."""
    kind = type(rules)
    usual, coming = old.rules(kind), new.rules(kind)
    changes = {
        rule.name: getattr(coming, rule.name)
        for rule in house_rules.listed(kind)
        if getattr(rules, rule.name) == getattr(usual, rule.name)
        and not (started and rule.setting.before_start)
    }
    return msgspec.structs.replace(rules, **changes)


def later_rulings(rules: house_rules.HouseRules, editions: Sequence[Edition]) -> dict[str, int | None]:
    """The house rules that are not at their defaults, each with the first edition that sets it, if any."""
    return {
        rule.name: next((each.number for each in editions if rule.name in each.house_rules), None)
        for rule in house_rules.listed(type(rules))
        if getattr(rules, rule.name) != rule.default
    }


def same_places(one: Board, other: Board) -> bool:
    """Whether a position on one map can be put on the other. Borders, names and shapes may differ."""
    return all(
        set(getattr(one, part)) == set(getattr(other, part)) for part in ("provinces", "seas", "factions")
    )
