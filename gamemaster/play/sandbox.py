"""A private copy of a turn as one viewer sees it, to be played on for every side."""

import secrets
from typing import Any

import msgspec
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from gamemaster.games import store
from gamemaster.games.access import for_members, number_in, page
from gamemaster.games.roles import Role
from gamemaster.play.assistance import Writer
from gamemaster.play.models import Sandbox
from gamemaster.play.surface import surface
from rules.core import position as positions
from rules.core.dice import Dice
from rules.core.events import Viewer
from rules.core.orders import past_limit
from rules.core.phase import Ending
from rules.core.play import play


def _find(role: Role) -> Sandbox | None:
    found = Sandbox.objects.filter(
        game=role.game, user=role.user, ruleset_version=role.game.ruleset.version
    ).first()
    return found if found and found.viewer == msgspec.to_builtins(role.viewer) else None


def _position(role: Role, box: Sandbox) -> Any:
    return positions.load(role.game.ruleset.position_type, box.position, role.game.board)


def _sides(role: Role, position: Any) -> list[str]:
    awaiting = role.game.ruleset.awaiting(position)
    if awaiting.ending is not Ending.READY:
        return list(awaiting.factions) if awaiting.ending is Ending.SUBMISSION else []
    return sorted((id_ for id_, f in position.factions.items() if f.alive), key=role.game.words.faction)


def _side(request: HttpRequest, role: Role, sides: list[str]) -> str | None:
    return next((id_ for id_ in (request.GET.get("side"), role.faction, *sides) if id_ in sides), None)


@require_POST
@for_members
def copy(request: HttpRequest, role: Role) -> HttpResponse:
    game, ruleset = role.game, role.game.ruleset
    phase = get_object_or_404(game.phases, serial=number_in(request.POST, "serial"))
    sent = phase.latest_sheets()
    Sandbox.objects.update_or_create(
        game=game,
        user=role.user,
        defaults={
            "viewer": msgspec.to_builtins(role.viewer),
            "ruleset_version": ruleset.version,
            "position": positions.dump(ruleset.assume(store.load_view(phase, role.viewer))),
            "sheets": {id_: sheet.text for id_, sheet in sent.items() if id_ == role.faction},
            "events": [],
        },
    )
    return redirect("play:sandbox", game.code)


@for_members
def sandbox(request: HttpRequest, role: Role) -> HttpResponse:
    game, ruleset, box = role.game, role.game.ruleset, _find(role)
    if box is None:
        return page(request, role, "play/sandbox_start.html")
    position = _position(role, box)
    sides = _sides(role, position)
    side = _side(request, role, sides)
    text = request.POST.get("text", box.sheets.get(side, ""))
    if limit := past_limit(text):
        messages.error(request, game.words.explain(limit))
    elif request.method == "POST":
        box.sheets |= {side: text} if side else {}
        if "step" in request.POST:
            _step(role, box, position)
        box.save()
        return redirect(
            reverse("play:sandbox", args=[game.code], query={"side": request.POST.get("side", "")})
        )
    view, events = ruleset.view(position, Viewer(side)), store.decode_events(game, box.events, Viewer(side))
    return page(
        request,
        role,
        "play/sandbox.html",
        sides=[(id_, game.words.faction(id_), bool(box.sheets.get(id_))) for id_ in sides],
        state={"saved": text, "revision": 0},
        show_news=True,
        assist_url=reverse("play:sandbox", args=[game.code]) + "help/",
        editor_url=reverse("play:sandbox_assist", args=[game.code, "editor"], query={"side": side or ""}),
        **surface(game, view, ruleset.awaiting(position), side, text if side else None, events),
    )


def _step(role: Role, box: Sandbox, position: Any) -> None:
    sent = {id_: text for id_, text in box.sheets.items() if text.strip()}
    resolution = play(
        role.game.ruleset, position, sent, (), Dice(secrets.token_hex())
    )  # never the game's dice
    box.position, box.sheets = positions.dump(resolution.position), {}
    box.events = msgspec.to_builtins(resolution.events)


@require_POST
@for_members
def assist(request: HttpRequest, role: Role, job: str) -> HttpResponse:
    box = _find(role)
    position = _position(role, box) if box else None
    side = _side(request, role, _sides(role, position)) if position else None
    if side is None:
        raise Http404
    return Writer(role.game, role.game.ruleset.view(position, Viewer(side))).answer(request, job)
