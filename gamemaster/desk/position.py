"""Correcting a running game in the position's editor: any number of changes, with one reason."""

from typing import Any

import msgspec
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from gamemaster.errors import NotDone
from gamemaster.games import gm, log
from gamemaster.games.access import for_gm, member, number_in, page
from gamemaster.games.correction_forms import correcting
from gamemaster.games.locks import unpublished_phase
from gamemaster.games.roles import Role
from gamemaster.reports.maps import geometry_url
from gamemaster.workshop.position import editor
from gamemaster.workshop.spreadsheets.files import template
from rules.core.correcting import Correcting
from rules.core.edits import CORRECTION

LONGEST_REASON = 500


@for_gm
def edit(request: HttpRequest, role: Role) -> HttpResponse:
    game, words = role.game, role.game.words
    if game.ruleset.tables is None:
        raise Http404
    if request.method == "POST":
        return editor.answer(words, lambda: _act(request, role))
    phase = unpublished_phase(game)
    now = correcting(role, phase)
    if asked := request.GET.get("download"):
        return template(now.tables, now.rows, words, game.title, asked, started=True)
    context = editor.page_context(now, words, _shown(request, role, now, now))
    return page(request, role, "desk/position.html", phase=phase, **context)


def _act(request: HttpRequest, role: Role) -> dict[str, Any]:
    """The script keeps the `pending` edits, so nothing is stored until they are made."""
    action, opening = request.POST.get("action"), number_in(request.POST, "opening")
    now = correcting(role, unpublished_phase(role.game, opening))
    entered = now.after(editor.posted_edits(request, now, "pending"))
    if action == "edit":
        entered = entered.after(editor.posted_edits(request, now))
    elif action == "correct":
        return _correct(request, role, entered, opening)
    elif action in ("preview", "import"):
        given = editor.Import(request, entered)
        after, preview = given.outcome(entered, role.game.words)
        if action == "preview" or after is None:
            return preview
        given.remember()
        return _shown(request, role, now, after) | {"imported": True}
    return _shown(request, role, now, entered)


def _correct(request: HttpRequest, role: Role, entered: Correcting, opening: int) -> dict[str, Any]:
    game, user = role.game, member(role)
    reason = " ".join(request.POST.get("reason", "").replace("\0", "").split())
    if not entered.edits:
        raise NotDone(_("Nothing has been changed yet."))
    if not 0 < len(reason) <= LONGEST_REASON:
        raise NotDone(_("Give a reason for the public log, in at most 500 characters."))
    gm.correct(game, user, opening, CORRECTION, {"edits": msgspec.to_builtins(entered.edits)}, reason=reason)
    messages.success(request, log.sentence(game.log.filter(user=user, code="corrected").latest("pk")))
    return {"url": reverse("desk:desk", args=[game.code])}


def _shown(request: HttpRequest, role: Role, now: Correcting, entered: Correcting) -> dict[str, Any]:
    words = role.game.words
    status = {
        "faults": entered.faults(words),
        "changes": editor.changes(now, entered, words),
        "started": True,
    }
    shown = editor.parts(request, entered, words, geometry_url(role.game, words.language), **status)
    return shown | {"pending": msgspec.to_builtins(entered.edits)}
