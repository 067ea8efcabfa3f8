"""The HTTP API. `docs/api.md` describes it."""
