"""Seeing a turn before it is published: the draft with its GM calls, and the dry run."""

from collections.abc import Mapping
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import serializers

from gamemaster.api.access import GM, phase_of
from gamemaster.api.bodies import Body, InPhase
from gamemaster.api.endpoints import endpoint
from gamemaster.api.resources.games import Game, game_for
from gamemaster.api.resources.reports import Edition, plain_edition
from gamemaster.games import gm
from gamemaster.games.access import member
from gamemaster.games.commentary import MAX_COMMENTARY, joined, mend, phases_of
from gamemaster.games.locks import unpublished_phase
from gamemaster.games.models import Phase
from gamemaster.games.roles import Role
from gamemaster.reports import copies, drafts
from rules.core import phase as rules
from rules.core.records import Record


class Call(Record, frozen=True):
    """A GM call. `options` gives each answer's label."""

    id: str
    clause: str
    question: str
    options: Mapping[str, str]
    answer: str


class Draft(Record, frozen=True):
    """Until the phase is a draft there is only the commentary: the real dice stay unseen."""

    opening: int
    commentary: str
    calls: list[Call]
    edition: Edition | None


class DraftChange(InPhase):
    answers = serializers.DictField(
        child=serializers.CharField(), default=dict, help_text="By the call's id."
    )
    commentary = serializers.CharField(
        default=None, allow_blank=True, max_length=MAX_COMMENTARY, help_text="In Markdown. Kept if unsaid."
    )


class Commentary(Record, frozen=True):
    """In Markdown, as it was written."""

    text: str


class NewCommentary(Body):
    text = serializers.CharField(allow_blank=True, max_length=MAX_COMMENTARY, help_text="In Markdown.")


@endpoint("GET", GM)
def read_commentary(role: Role, number: int) -> Commentary:
    """The commentary of a published report."""
    return Commentary(joined(phases_of(get_object_or_404(role.game.reports, number=number))))


@endpoint("PUT", GM, body=NewCommentary)
def mend_commentary(role: Role, number: int, text: str) -> Commentary:
    """Replace the commentary of a published report. The log says that you did."""
    mend(get_object_or_404(role.game.reports, number=number), member(role), text)
    return Commentary(text)


@endpoint("GET", GM)
def read_draft(role: Role) -> Draft:
    """The report as it would be published now, and the GM calls in it."""
    return _draft(role, phase_of(role))


@endpoint("PATCH", GM, body=DraftChange)
def change_draft(role: Role, opening: int, answers: dict[str, str], commentary: str | None) -> Draft:
    """Answer GM calls and write the commentary. The draft is resolved again, with the same dice."""
    draft = _draft(role, unpublished_phase(role.game, opening))
    options = {call.id: call.options for call in draft.calls}
    if wrong := [id_ for id_, answer in answers.items() if answer not in options.get(id_, ())]:
        faults: dict[str, Any] = dict.fromkeys(
            wrong, _("The draft has no such call, or no such answer to it.")
        )
        raise serializers.ValidationError({"answers": faults})
    gm.answer(role.game, member(role), opening, answers, commentary)
    return _draft(role, role.game.current_phase())


@endpoint("POST", GM, body=InPhase, status=202)
def publish_draft(role: Role, opening: int) -> Game:
    """Have a worker publish the draft."""
    gm.publish_draft(role.game, opening)
    return game_for(member(role), role.game)


@endpoint("POST", GM)
def dry_run(role: Role) -> Edition:
    """Resolve the open phase with other dice, and keep nothing. It is logged, and not for a GM who plays."""
    return plain_edition(copies.of_resolution(phase_of(role), gm.dry_run(role), role.viewer))


def _draft(role: Role, phase: Phase) -> Draft:
    draft = drafts.Draft(role, phase)
    calls = [_call(phase, call, answer) for call, answer in draft.calls]
    return Draft(phase.opening, phase.commentary, calls, plain_edition(draft.copy) if draft.copy else None)


def _call(phase: Phase, call: rules.Call, answer: str) -> Call:
    explain = phase.game.words.explain
    options = {option: explain(label) for option, label in call.options.items()}
    return Call(call.id, call.clause, explain(call.question), options, answer)
