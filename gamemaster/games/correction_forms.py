"""The forms by which a GM corrects a position, and a correction in the reader's language."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django.core.cache import cache
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from gamemaster.games import store
from gamemaster.games.models import LogEntry, Phase
from gamemaster.games.roles import Role
from rules.core import edits
from rules.core.correcting import Correcting
from rules.core.entry import Field, Form
from rules.core.events import GUEST
from rules.core.scenario import tables_of
from rules.core.tables import Edit

KEPT = 24 * 60 * 60  # seconds: a description costs a position and its forms


def correction_forms(phase: Phase) -> tuple[Form, ...]:
    """Built from the public view, since what is entered goes to the public log and the GM may be blind."""
    ruleset = phase.game.ruleset
    return ruleset.corrections(ruleset.assume(store.load_view(phase, GUEST)), phase.game.words)


def correcting(role: Role, phase: Phase) -> Correcting:
    """The position for the editor, with only the secrets that this GM may know."""
    ruleset = role.game.ruleset
    return Correcting(ruleset, ruleset.assume(store.load_view(phase, role.viewer)), role.blind)


def phases_around(entry: LogEntry) -> tuple[Phase, Phase]:
    """The phase that a logged correction was made in, and the one that it made."""
    phases = entry.game.phases
    if "serial" in entry.values:
        made = phases.get(serial=entry.values["serial"])
    else:  # version 1 logged no serial, but logged a correction just after making its phase
        amended = phases.filter(opened_at__lte=entry.at).exclude(amendment=None).reverse()
        made = next(phase for phase in amended if "correction" in phase.amendment)
    return phases.get(serial=made.serial - 1), made


def describe(entry: LogEntry) -> str:
    def make() -> str:
        before, made = phases_around(entry)
        kind, values = made.amendment["correction"], made.amendment["values"]
        if kind == edits.CORRECTION:
            return _edited(before, made)
        form = next((form for form in correction_forms(before) if form.kind == kind), Form(kind, kind))
        return summary(form, values)

    key = f"correction:{entry.game.code}:{entry.pk}:{entry.at.timestamp()}:{get_language()}"
    return str(cache.get_or_set(key, make, KEPT))


def _edited(before: Phase, made: Phase) -> str:
    """From the public view of each, so that it can tell no secret."""
    ruleset, words = made.game.ruleset, made.game.words
    old, new = (ruleset.assume(store.load_view(phase, GUEST)) for phase in (before, made))
    given = msgspec.convert(made.amendment["values"]["edits"], list[Edit])
    return "; ".join(edits.told_in_public(tables_of(ruleset, old.house_rules), old, new, given, words))


def summary(form: Form, values: Mapping[str, Any]) -> str:
    given = [f"{f.label}: {_spell(f, values[f.name])}" for f in form.fields if values.get(f.name) is not None]
    return f"{form.title} ({'; '.join(given)})" if given else form.title


def _spell(field: Field, value: Any) -> str:
    if field.secret:
        return _("secret")
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    return ", ".join(
        field.options.get(item, str(item)) for item in (value if isinstance(value, list) else [value])
    )
