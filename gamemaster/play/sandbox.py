"""A private copy of a turn as one viewer sees it, to be played on for every side."""

import secrets
from typing import Any

import msgspec
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from gamemaster.atlas.drawing import overlay
from gamemaster.games import store
from gamemaster.games.access import for_members, member, number_in, page
from gamemaster.games.roles import Role
from gamemaster.limits import usual
from gamemaster.limits.allowances import TooMuch
from gamemaster.limits.middleware import refused
from gamemaster.play.assistance import Writer
from gamemaster.play.models import Sandbox
from gamemaster.play.position_page import may_write, position_context
from rules.core import position as positions
from rules.core.dice import Dice
from rules.core.events import Viewer
from rules.core.orders import past_limit, split_lines
from rules.core.phase import Ending
from rules.core.play import play

MOST_STEPS = 12  # that can be taken back one by one
STEP_FIELDS = ("position", "sheets", "events")


def _find(role: Role, among: QuerySet[Sandbox] | None = None) -> Sandbox | None:
    boxes = Sandbox.objects.all() if among is None else among
    found = boxes.filter(game=role.game, user=role.user, ruleset_version=role.game.ruleset.version).first()
    return found if found and found.viewer == msgspec.to_builtins(role.viewer) else None


def _is_current(role: Role, box: Sandbox) -> bool:
    return box.source is not None and role.phase is not None and box.source.opening == role.phase.opening


def plan_of(role: Role) -> str | None:
    """The player's own orders in a copy of the phase that is open, if they may send them."""
    box = _find(role) if may_write(role) else None
    return box.first_sheets.get(role.faction or "", "") if box and _is_current(role, box) else None


def _position(role: Role, box: Sandbox) -> Any:
    return positions.load(role.game.ruleset.position_type, box.position, role.game.board)


def _sides(role: Role, position: Any) -> list[str]:
    awaiting = role.game.ruleset.awaiting(position)
    if awaiting.ending is not Ending.READY:
        return list(awaiting.factions) if awaiting.ending is Ending.SUBMISSION else []
    return sorted((id_ for id_, f in position.factions.items() if f.alive), key=role.game.words.faction)


def _side(request: HttpRequest, role: Role, sides: list[str]) -> str | None:
    return next((id_ for id_ in (request.GET.get("side"), role.faction, *sides) if id_ in sides), None)


def _typed(request: HttpRequest) -> str:
    return "\n".join(split_lines(request.POST.get("text", "")))


@require_POST
@for_members
def copy(request: HttpRequest, role: Role) -> HttpResponse:
    """It brings the orders page's unsaved sheet, and keeps what was written for other sides in that turn."""
    game, ruleset, old = role.game, role.game.ruleset, _find(role)
    phase = get_object_or_404(game.phases, serial=number_in(request.POST, "serial"))
    written = {id_: sheet.text for id_, sheet in phase.latest_sheets().items() if id_ == role.faction}
    if role.faction and request.POST.get("seat") == role.faction:
        same_turn = old and old.source and old.source.opening == phase.opening
        written = (old.first_sheets if old and same_turn else {}) | {role.faction: _typed(request)}
    try:
        usual.SANDBOX.spend(member(role))
    except TooMuch as refusal:
        return refused(request, refusal)
    Sandbox.objects.update_or_create(
        game=game,
        user=role.user,
        defaults={
            "viewer": msgspec.to_builtins(role.viewer),
            "ruleset_version": ruleset.version,
            "position": positions.dump(ruleset.assume(store.load_view(phase, role.viewer))),
            "sheets": written,
            "events": [],
            "source": phase,
            "earlier": [],
            "stamp": old.stamp + 1 if old else 1,
        },
    )
    return redirect("play:sandbox", game.code)


@for_members
def sandbox(request: HttpRequest, role: Role) -> HttpResponse:
    if request.method == "POST":
        return _act(request, role)
    return _show(request, role, _find(role))


def _show(request: HttpRequest, role: Role, box: Sandbox | None, refusal: str = "") -> HttpResponse:
    """With a refusal, the text that was sent stays in the form."""
    if box is None:
        return page(request, role, "play/sandbox_start.html")
    game, ruleset, position = role.game, role.game.ruleset, _position(role, box)
    sides = _sides(role, position)
    side = _side(request, role, sides)
    kept = box.sheets.get(side, "")
    text = _typed(request) if refusal else kept
    view, events = ruleset.view(position, Viewer(side)), store.decode_events(game, box.events, Viewer(side))
    drafts = f"sandbox {game.code} {box.user_id} "
    return page(
        request,
        role,
        "play/sandbox.html",
        box=box,
        refusal=refusal,
        current=_is_current(role, box),
        has_plan=_is_current(role, box) and may_write(role),
        stand_ins=not all(map(role.viewer.is_privy_to, position.factions)),
        foreign=side is not None and not role.viewer.is_privy_to(side),
        sides=[(id_, bool(box.sheets.get(id_))) for id_ in sides],
        state={
            "saved": kept,
            "revision": 0,
            "drafts": drafts,
            "draftKey": f"{drafts}{box.stamp} {side}",
            "traced": overlay(game.board, ruleset.trace(events, game.words), game.words) if side else "",
        },
        show_news=True,
        assist_url=reverse("play:sandbox", args=[game.code]) + "help/",
        editor_url=reverse("play:sandbox_assist", args=[game.code, "editor"], query={"side": side or ""}),
        **position_context(game, view, ruleset.awaiting(position), side, text if side else None, events),
    )


def _act(request: HttpRequest, role: Role) -> HttpResponse:
    """Keeps the text for the side that the page showed, then does what the pressed button says."""
    box, text = _find(role), _typed(request)
    if box is None:
        return _show(request, role, box)
    if "stamp" in request.POST and number_in(request.POST, "stamp") != box.stamp:
        return _from_stale_page(request, role, box)
    if limit := past_limit(text):
        return _show(request, role, box, role.game.words.explain(limit))
    position, as_found = _position(role, box), Sandbox.objects.filter(pk=box.pk, stamp=box.stamp)
    if side := _side(request, role, _sides(role, position)):
        box.sheets |= {side: text}
    if "step" in request.POST:
        try:
            usual.SANDBOX.spend(member(role))
        except TooMuch as refusal:
            return _show(request, role, box, str(refusal))
        _step(role, box, position)
    elif "back" in request.POST:
        _step_back(box)
    # No lock is held while a turn is played: on SQLite it would hold up every game's saves.
    if not as_found.update(**{name: getattr(box, name) for name in (*STEP_FIELDS, "earlier", "stamp")}):
        return _from_stale_page(request, role, _find(role) or box)
    if "plan" in request.POST:
        return redirect(reverse("play:table", args=[role.game.code], query={"plan": 1}))
    return _reopen(request, role)


def _from_stale_page(request: HttpRequest, role: Role, box: Sandbox) -> HttpResponse:
    """The second half of a double click does nothing, and an old tab gets its text back."""
    played = box.earlier[-1]["sheets"].values() if box.earlier else ()
    if "back" in request.POST or _typed(request) in ("", *played):
        return _reopen(request, role)
    return _show(request, role, box, _("The sandbox has changed since this page was loaded: look again."))


def _reopen(request: HttpRequest, role: Role) -> HttpResponse:
    query = {"side": request.POST.get("side", "")}
    return redirect(reverse("play:sandbox", args=[role.game.code], query=query))


def _step(role: Role, box: Sandbox, position: Any) -> None:
    sent = {id_: text for id_, text in box.sheets.items() if text.strip()}
    dice = Dice(secrets.token_hex())  # never the game's
    resolution = play(role.game.ruleset, position, sent, (), dice)
    box.earlier.append({name: getattr(box, name) for name in STEP_FIELDS})
    del box.earlier[1:-MOST_STEPS]
    box.position, box.sheets = positions.dump(resolution.position), {}
    box.events = msgspec.to_builtins(resolution.events)
    box.stamp += 1


def _step_back(box: Sandbox) -> None:
    if box.earlier:
        step = box.earlier.pop()
        box.position, box.sheets, box.events = (step[name] for name in STEP_FIELDS)
        box.stamp += 1


@require_POST
@for_members
def assist(request: HttpRequest, role: Role, job: str) -> HttpResponse:
    box = _find(role, Sandbox.objects.defer("earlier"))
    position = _position(role, box) if box else None
    side = _side(request, role, _sides(role, position)) if position else None
    if side is None:
        raise Http404
    return Writer(role.game, role.game.ruleset.view(position, Viewer(side))).answer(request, job)
