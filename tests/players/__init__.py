"""Players to measure the bots against. Each game has the first release's bot, and scripts with one idea."""

from importlib import import_module


def first_bot(ruleset_id):
    return import_module(f"{__name__}.{ruleset_id}.first").bot


def scripts(ruleset_id, kind="SCRIPTS"):
    return getattr(import_module(f"{__name__}.{ruleset_id}.scripts"), kind, {})
