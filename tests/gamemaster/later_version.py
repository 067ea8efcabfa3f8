"""Putting a later version of a ruleset in place of today's, as a deploy would."""

from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from unittest.mock import patch

from gamemaster.games import store
from rules import registry


@contextmanager
def deployed(ruleset_id, **changes):
    today = registry.get(ruleset_id)
    later = replace(today, **{"version": today.version + 1} | changes)
    store.forget_positions()
    with patch.object(import_module(f"rules.{ruleset_id}.ruleset"), "RULESET", later):
        yield later
    store.forget_positions()


def reading_as(ruleset_id, old, new):
    """Its reader takes the one text for the other."""
    read = registry.get(ruleset_id).read
    return deployed(ruleset_id, read=lambda view, text: read(view, text.replace(old, new)))


def understanding_nothing(ruleset_id):
    """Two versions on, its reader refuses or passes over every line, those of default orders too."""
    today = registry.get(ruleset_id)

    def read(view, text):
        return today.read(view, "zzz ?\n" * len(text.splitlines()))

    return deployed(ruleset_id, version=today.version + 2, read=read)
