"""Bringing what an older version of a ruleset stored to the shape that it has today."""

from collections.abc import Mapping
from types import GenericAlias
from typing import Any

import msgspec

from rules.core.ruleset import AnyRuleset, Part


def upgraded(ruleset: AnyRuleset, part: Part, plain: Mapping[str, Any], version: int) -> Mapping[str, Any]:
    """`plain` was stored by that version. It is left as it is, and a verdict's order is upgraded too."""
    if ruleset.upgrade is None:
        return plain
    for old in range(version, ruleset.version):
        copy = msgspec.json.decode(msgspec.json.encode(plain))
        if part == "event" and isinstance(copy.get("order"), dict) and "verb" in copy["order"]:
            copy["order"] = ruleset.upgrade("order", copy["order"], old)
        plain = ruleset.upgrade(part, copy, old)
    return plain


def load_all(kind: Any, plain: list[Any]) -> list[Any]:
    """Events or orders in today's shape, as records of that union."""
    listed: Any = GenericAlias(list, kind)
    records: list[Any] = msgspec.convert(plain, listed, str_keys=True)
    return records
