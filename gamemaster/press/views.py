from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from gamemaster.errors import NotDone
from gamemaster.games import silence
from gamemaster.games.access import (
    back,
    current_phase,
    for_anyone,
    for_gm,
    for_members,
    for_players,
    member,
    number_in,
    page,
    submitted,
)
from gamemaster.games.models import Report
from gamemaster.games.roles import Role
from gamemaster.press import pieces, printing
from gamemaster.press.forms import FrontPageForm, ProclamationForm
from gamemaster.press.models import Piece
from gamemaster.uploads import store as uploads

KEPT_BY_CACHES = 300  # seconds for which a picture may still be shown after it is hidden


def visible(role: Role, slug: str) -> Piece:
    piece = role.game.pieces.filter(slug=slug).first()
    if piece is None or not printing.may_see(role, piece):
        raise Http404
    return piece


def _published(role: Role) -> QuerySet[Report]:
    return role.game.reports.filter(superseded=False).exclude(published_at=None)


def _last_number(role: Role) -> int:
    return _published(role).values_list("number", flat=True).last() or 0


def _check_not_overtaken(request: HttpRequest, role: Role) -> None:
    """The page is drawn again with the new number, so sending it a second time goes through."""
    if number_in(request.POST, "after") != _last_number(role):
        raise NotDone(_("The game has moved on since you opened this page. Save again for the next report."))


@for_gm
def front_page(request: HttpRequest, role: Role, number: int | None = None) -> HttpResponse:
    game, phase = role.game, current_phase(role)
    report: Report | None = None if number is None else get_object_or_404(_published(role), number=number)
    shown = printing.seen_by(role, report)
    headline = next((piece.text for piece in reversed(shown) if piece.kind == Piece.Kind.HEADLINE), "")
    form = FrontPageForm(request.POST or None, request.FILES or None, initial={"headline": headline})

    def save(values: dict[str, Any]) -> None:
        if report is None:
            _check_not_overtaken(request, role)
        if values["picture"]:
            pieces.add_picture(game, member(role), report, values["picture"].read(), values["caption"])
        pieces.write_headline(game, member(role), report, values["headline"])

    if submitted(form, save):
        messages.success(request, _("Saved."))
        return redirect(request.path)
    return page(
        request,
        role,
        "press/front_page.html",
        status=400 if form.errors else 200,
        form=form,
        report=report,
        turn=report.turn if report else phase.turn,
        after=_last_number(role),
        pieces=[piece for piece in shown if piece.kind != Piece.Kind.HEADLINE],
    )


@for_players
def proclamation(request: HttpRequest, role: Role) -> HttpResponse:
    silence.check_may_talk(role.game)
    phase, own = current_phase(role), pieces.own_proclamation(role)
    form = ProclamationForm(request.POST or None, request.FILES or None, initial={"text": own and own.text})

    def save(values: dict[str, Any]) -> None:
        _check_not_overtaken(request, role)
        data = values["picture"].read() if values["picture"] else None
        pieces.proclaim(role, values["text"], data, keep_picture=not values["drop_picture"])

    if submitted(form, save):
        messages.success(request, _("Handed in. It will be printed in the next report."))
        return redirect(request.path)
    return page(
        request,
        role,
        "press/proclamation.html",
        status=400 if form.errors else 200,
        form=form,
        piece=own,
        turn=phase.turn,
        after=_last_number(role),
    )


@require_POST
@for_members
def step(request: HttpRequest, role: Role, slug: str) -> HttpResponse:
    piece, asked = visible(role, slug), request.POST.get("step")
    if asked == "remove":
        pieces.remove(role, piece)
    elif asked in ("hide", "show") and role.is_gm:
        pieces.hide(role.game, member(role), piece, asked == "hide")
    return back(request, role)


@require_safe
@for_anyone
def picture(request: HttpRequest, role: Role, slug: str, version: str) -> HttpResponse:
    """A hidden picture is served to nobody, the GM included, so that no cache can keep it."""
    piece = visible(role, slug)
    if piece.hidden or version != piece.picture[:8]:
        raise Http404
    response = uploads.response(piece.picture)
    response["Cache-Control"] = (
        f"public, max-age={KEPT_BY_CACHES}" if piece.report_id else "private, no-cache"
    )
    return response
