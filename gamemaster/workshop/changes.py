"""Saving a change to a scenario, undoing it and doing it again."""

from typing import Any

import msgspec
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster.workshop import patches
from gamemaster.workshop.models import Scenario, Step

UNDOABLE = ("title", "map", "position", "house_rules", "about", "picture_id")
STEPS_KEPT = 300


class Stale(Exception):
    """The page from which a change came did not show the scenario as it is now."""

    def __init__(self) -> None:
        super().__init__(_("This scenario was changed in another tab, so your last change was not made."))


@transaction.atomic
def save(scenario: Scenario, revision: int, label: str, **fields: Any) -> None:
    """Sets `UNDOABLE` fields, from records or plain data. `revision` is the one that the page showed."""
    before = _current(scenario, revision)
    after = before | msgspec.json.decode(msgspec.json.encode(fields))
    if after == before:
        return
    scenario.steps.filter(undone=True).delete()
    scenario.steps.create(label=label[:200], patch=patches.between(after, before))
    if oldest := scenario.steps.order_by("-id").values_list("id", flat=True)[STEPS_KEPT:].first():
        scenario.steps.filter(id__lte=oldest).delete()
    _write(scenario, after)


def to_undo(scenario: Scenario) -> Step | None:
    return scenario.steps.filter(undone=False).order_by("id").last()


def to_redo(scenario: Scenario) -> Step | None:
    return scenario.steps.filter(undone=True).order_by("id").first()


@transaction.atomic
def undo(scenario: Scenario, revision: int) -> Step | None:
    return _reverse(scenario, _current(scenario, revision), to_undo(scenario))


@transaction.atomic
def redo(scenario: Scenario, revision: int) -> Step | None:
    return _reverse(scenario, _current(scenario, revision), to_redo(scenario))


def _reverse(scenario: Scenario, before: dict[str, Any], step: Step | None) -> Step | None:
    if step:
        after = patches.applied(before, step.patch)
        step.patch, step.undone = patches.between(after, before), not step.undone
        step.save()
        _write(scenario, after)
    return step


def _current(scenario: Scenario, revision: int) -> dict[str, Any]:
    """Locks the row. It is read again, since the caller may have edited its copy in place."""
    rows = Scenario.objects.select_for_update().filter(pk=scenario.pk, revision=revision)
    if scenario.revision != revision or (stored := rows.values(*UNDOABLE).first()) is None:
        raise Stale
    return dict(stored)


def _write(scenario: Scenario, values: dict[str, Any]) -> None:
    for name, value in values.items():
        setattr(scenario, name, value)
    scenario.revision, scenario.changed_at = scenario.revision + 1, timezone.now()
    scenario.save(update_fields=[*values, "revision", "changed_at"])
