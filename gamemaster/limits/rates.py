"""A rate as the operator writes it, such as `30/hour`. The settings read this module."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from django.core.exceptions import ImproperlyConfigured

PREFIX = "LIMIT_"
_SECONDS = {"s": 1, "m": 60, "h": 60 * 60, "d": 24 * 60 * 60}
_RATE = re.compile(r"([1-9]\d*) */ *(s|sec|second|m|min|minute|h|hr|hour|d|day)s?")


class Rate(NamedTuple):
    most: int
    seconds: int


def parse(text: str, variable: str = "A limit") -> Rate:
    found = _RATE.fullmatch(text.strip().lower())
    if found is None:
        advice = "Write one such as 30/hour or 500/day."
        raise ImproperlyConfigured(f"{variable}: {text!r} is not a rate. {advice}")
    return Rate(int(found[1]), _SECONDS[found[2][0]])


def chosen(environment: Mapping[str, str]) -> dict[str, Rate]:
    """By the limit's name, from variables such as `LIMIT_NEW_GAMES`."""
    given = {PREFIX + "NEW_GAMES": environment.get("API_NEW_GAME_RATE", ""), **environment}
    return {
        name.removeprefix(PREFIX).lower(): parse(text, name)
        for name, text in given.items()
        if name.startswith(PREFIX) and text
    }
