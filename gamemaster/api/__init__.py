"""The HTTP API. `docs/api.md` describes it."""

from gamemaster.lean_imports import without

with without("psycopg"):  # for fields that the API does not use, even on SQLite
    import rest_framework.compat  # noqa: F401
