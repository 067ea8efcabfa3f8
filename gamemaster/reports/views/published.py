"""The reports themselves, the history that they make, and the log."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import prefetch_related_objects
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404

from gamemaster.atlas.drawing import overlay
from gamemaster.games import report_events, store
from gamemaster.games.access import current_phase, for_anyone, page
from gamemaster.games.models import Game, Report
from gamemaster.games.roles import Role
from gamemaster.reports import copies, history, maps, pictures, spreadsheets
from gamemaster.reports.guest_cache import copied_for_guests
from gamemaster.reports.posts import FORUMS, address
from rules.core.events import GUEST

REPORTS_A_PAGE, ENTRIES_A_PAGE = 12, 100


def numbered(role: Role, number: int) -> Report:
    return get_object_or_404(role.game.reports, number=number)


@copied_for_guests
@for_anyone
def report(request: HttpRequest, role: Role, number: int, public: bool = False) -> HttpResponse:
    shown = numbered(role, number)
    prefetch_related_objects([shown], "pieces")
    read = copies.of_report(shown, GUEST if public else role.viewer)
    if file := spreadsheets.asked_for(request.GET, read.blocks, f"{role.game.title} {number}"):
        return file
    standing = history.standing_reports(role.game)
    return page(
        request,
        role,
        "reports/report.html",
        report=shown,
        copy=read,
        has_own=role.viewer != GUEST,
        earlier=standing.filter(number__lt=number).last(),
        later=standing.filter(number__gt=number).first(),
        teaser=copies.teaser(shown),
        address=address(shown),
        picture=pictures.preview_url(shown),
        forums=FORUMS,
    )


@for_anyone
def arrows(request: HttpRequest, role: Role, number: int) -> HttpResponse:
    """For the orders page, as far as the reader may know them."""
    game = role.game
    events = report_events.load(numbered(role, number), role.viewer)
    trace = game.ruleset.trace(events, game.words).but(marks=(), counters=())
    return JsonResponse({"overlay": overlay(game.board, trace, game.words)})


@for_anyone
def index(request: HttpRequest, role: Role) -> HttpResponse:
    current_phase(role)
    last = history.standing_reports(role.game).count()
    asked = request.GET.get("at", "")
    step = int(asked) if asked in map(str, range(last)) else last
    reports = role.game.reports.prefetch_related("pieces").reverse()
    listed = Paginator(reports, REPORTS_A_PAGE).get_page(request.GET.get("page"))
    teasers = [(each, copies.teaser(each)) for each in listed]
    return page(
        request, role, "reports/index.html", listed=listed, teasers=teasers, **_frame(role.game, step)
    )


@for_anyone
def frame(request: HttpRequest, role: Role, step: int) -> HttpResponse:
    current_phase(role)
    return page(request, role, "reports/frame.html", **_frame(role.game, step))


def _frame(game: Game, step: int) -> dict[str, Any]:
    """The public map after that many reports."""
    standing = history.standing_reports(game)
    place = {"step": step, "last": (last := standing.count())}
    if step > last:
        raise Http404("The game has not come so far.")
    if step == 0:
        view = store.load_view(history.first_phase(game), GUEST)
        return {"map": maps.game_map(game, game.ruleset.scene(view, game.words)), **place}
    shown = copies.of_report(standing[step - 1], GUEST)
    return {"map": shown.map, "shown": shown, **place}


@for_anyone
def log(request: HttpRequest, role: Role) -> HttpResponse:
    entries = role.game.log.select_related("user", "subject", "report").reverse()
    listed = Paginator(entries, ENTRIES_A_PAGE).get_page(request.GET.get("page"))
    return page(request, role, "reports/log.html", listed=listed)
