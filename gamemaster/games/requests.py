"""Requests to the GM: a sheet's "GM:" lines, and their answers. Nothing waits for an answer."""

import hashlib
from collections.abc import Mapping
from typing import Any, NamedTuple

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import incidents
from gamemaster.games.locks import locked, unpublished_phase
from gamemaster.games.models import Game, Phase, Sheet
from gamemaster.games.roles import Role, role_of
from rules.core import readings
from rules.core.incidents import Effect, Incident
from rules.core.requests import requests_in

LONGEST_QUOTED = 500  # characters of a request, beside its answer


class Request(NamedTuple):
    id: str
    turn: int
    faction: str
    text: str
    answer: str = ""


def in_sheet(sheet: Sheet, game: Game) -> list[str]:
    return requests_in(readings.load(game.ruleset, readings.Stored(sheet.text, (), sheet.reading)))


def listed(role: Role) -> list[Request]:
    """Of this turn and the last, the newest first: a player's own, or all of them for the GM."""
    game, phase = role.game, role.phase
    if phase is None or game.ruleset.incidents is None:
        return []
    phases = game.phases.filter(superseded=False, turn__gte=phase.turn - 1)
    sheets = Sheet.objects.filter(Sheet.is_newest(), phase__in=phases.exclude(state=Phase.State.REPLACED))
    asked = [
        Request(_id(sheet, text), sheet.phase.turn, sheet.faction, text)
        for sheet in sheets.filter(text__contains=":").select_related("phase").order_by("-phase", "faction")
        if _may_read(role, sheet)
        for text in in_sheet(sheet, game)
    ]
    answers = {each.id: each.news for each in incidents.entered_in(phases)} if asked else {}
    return [request._replace(answer=answers.get(request.id, "")) for request in asked]


def _may_read(role: Role, sheet: Sheet) -> bool:
    """A GM who plays reads another's request only when their own orders can no longer profit by it."""
    played = sheet.phase.state == Phase.State.PUBLISHED
    return role.viewer.is_privy_to(sheet.faction) or (role.is_gm and played)


def _id(sheet: Sheet, text: str) -> str:
    """The same through every revision of a sheet, and after a rollback. Its answer has it too."""
    return hashlib.sha256(f"{sheet.phase.turn} {sheet.faction} {text}".encode()).hexdigest()[:16]


def waiting(role: Role) -> list[Request]:
    return [request for request in listed(role) if not request.answer]


def answer(
    game: Game, gm: User, opening: int, id_: str, text: str, event: Mapping[str, Any] | None = None
) -> Request:
    """Only its writer reads the words. Answering again replaces them, and adds any further `event`."""
    with locked(game) as game:
        if event:
            incidents.declare(game, gm, opening, **event)
        role, phase = role_of(game, gm), unpublished_phase(game, opening)
        request = next((each for each in listed(role) if each.id == id_), None)
        if request is None:
            raise NotDone(_("This request has been changed or withdrawn."))
        if text != request.answer:
            incidents.enter(phase, gm, _as_incident(request, text, incidents.first_turn(role, phase)))
        return request._replace(answer=text)


def _as_incident(request: Request, answer: str, turn: int) -> Incident:
    return Incident(
        id=request.id,
        effect=Effect.NEWS,
        start=turn,
        faction=request.faction,
        secret=True,
        foretold=True,
        news=answer,
        request=Truncator(request.text).chars(LONGEST_QUOTED),
    )
