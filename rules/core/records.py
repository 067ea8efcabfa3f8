"""The frozen record that positions, orders and events are made of, and the typed cause of a refusal."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any, Self

import msgspec
from msgspec.structs import replace

Number = int | Decimal


class Record(msgspec.Struct, frozen=True):
    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)


class Cause(Record, frozen=True):
    """A reason, question or label without its sentence: `Ruleset.causes[code]` words it."""

    code: str
    values: Mapping[str, Any] = {}


def cause(code: str, **values: Any) -> Cause:
    return Cause(code, values)


class Refusal(Exception):
    """An order, act or correction that the rules do not allow."""

    def __init__(self, code: str, **values: Any) -> None:
        super().__init__(code, values)
        self.cause = Cause(code, values)


class FileError(ValueError):
    """A case, map or set of house rules that cannot be used. The message names each fault.

    A page shows it with `phrases.in_language`.
    """
