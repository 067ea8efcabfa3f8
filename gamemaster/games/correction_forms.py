"""The forms by which a GM corrects a position, and a correction in the reader's language."""

from collections.abc import Mapping
from typing import Any

from django.core.cache import cache
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from gamemaster.games import store
from gamemaster.games.models import LogEntry, Phase
from rules.core.entry import Field, Form
from rules.core.events import GUEST

KEPT = 24 * 60 * 60  # seconds: a description costs a position and its forms


def correction_forms(phase: Phase) -> tuple[Form, ...]:
    """Built from the public view, since what is entered goes to the public log and the GM may be blind."""
    ruleset = phase.game.ruleset
    return ruleset.corrections(ruleset.assume(store.load_view(phase, GUEST)), phase.game.words)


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
        form = next((form for form in correction_forms(before) if form.kind == kind), Form(kind, kind))
        return summary(form, values)

    key = f"correction:{entry.game.code}:{entry.pk}:{entry.at.timestamp()}:{get_language()}"
    return str(cache.get_or_set(key, make, KEPT))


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
