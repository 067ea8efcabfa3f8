"""The error that a user is meant to read."""


class NotDone(Exception):
    """Nothing was changed. The message says why, in the user's language.

    A ruleset has no language, so it raises `rules.core.records.Refusal`, which `locked` words as this.
    """
