from typing import Any

import msgspec
from django.db import models


def as_text(value: Any) -> str:
    return msgspec.json.encode(value).decode()


class Plain(models.Field[Any, Any]):
    """JSON kept as text. `jsonb` would reorder keys, and a position must load exactly as it was saved."""

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *_: object) -> Any:
        return None if value is None else msgspec.json.decode(value)

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else as_text(value)


def amount() -> models.DecimalField[Any, Any]:
    return models.DecimalField(max_digits=15, decimal_places=2)  # SQLite keeps 15 digits


def key(**options: Any) -> models.CharField[str, str]:
    """The id of a faction, place, kind or matter."""
    return models.CharField(max_length=80, **options)
