from functools import lru_cache
from typing import Any

import msgspec
from django.db import models


def as_text(value: Any) -> str:
    return msgspec.json.encode(value).decode()


@lru_cache(maxsize=4)
def _decoded_once(text: str) -> Any:
    return msgspec.json.decode(text)


class Plain(models.Field[Any, Any]):
    """JSON kept as text. `jsonb` would reorder keys, and a position must load exactly as it was saved."""

    def __init__(self, *args: Any, shared: bool = False, **options: Any) -> None:
        """A large value may be `shared` by all who load it. Replace such a value, and never change it."""
        self.decode = _decoded_once if shared else msgspec.json.decode
        super().__init__(*args, **options)

    def get_internal_type(self) -> str:
        return "TextField"

    def from_db_value(self, value: str | None, *_: object) -> Any:
        return None if value is None else self.decode(value)

    def get_prep_value(self, value: Any) -> str | None:
        return None if value is None else as_text(value)


def amount() -> models.DecimalField[Any, Any]:
    return models.DecimalField(max_digits=15, decimal_places=2)  # SQLite keeps 15 digits


def key(**options: Any) -> models.CharField[str, str]:
    """The id of a faction, place, kind or matter."""
    return models.CharField(max_length=80, **options)
