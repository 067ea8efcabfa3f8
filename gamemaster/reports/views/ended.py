"""An ended game's chronicle. It is the same for every reader."""

from django.http import Http404, HttpRequest, HttpResponse

from gamemaster.games.access import for_anyone, page
from gamemaster.games.models import Report
from gamemaster.games.roles import Role
from gamemaster.press.models import Film
from gamemaster.reports import charts, chronicle, copies, history, pictures, posts
from gamemaster.reports import film as films
from rules.core.events import GUEST


def _last(role: Role) -> Report:
    if (last := chronicle.last_report(role.game)) is None:
        raise Http404("Only a game that was played and has ended has a chronicle.")
    return last


@for_anyone
def page_of_chronicle(request: HttpRequest, role: Role, forum: str = "") -> HttpResponse:
    game, last = role.game, _last(role)
    if forum and forum not in posts.FORUMS:
        raise Http404("There is no such markup.")
    series = history.series(game)
    return page(
        request,
        role,
        "reports/chronicle.html",
        last=last,
        ending=copies.of_report(last, GUEST).ending,
        film=films.ask_for(last),
        picture=pictures.preview_url(last),
        points=chronicle.turning_points(game, series),
        charts=charts.charts(game, series),
        forums=posts.FORUMS,
        parts=chronicle.parts(last, series, forum, posts.limits(game, forum)[0]) if forum else [],
    )


@for_anyone
def film(request: HttpRequest, role: Role, number: int) -> HttpResponse:
    """One that was posted stays, like its report, if the end is rolled back."""
    drawn = Film.objects.filter(report__game=role.game, report__number=number).exclude(data=None).first()
    if drawn is None or drawn.data is None:
        last = _last(role)
        if last.number != number or films.ask_for(last).due_at is None:
            raise Http404("There is no such picture.")
        return HttpResponse(status=503, headers={"Retry-After": "30", "Cache-Control": "no-store"})
    headers = {"Cache-Control": "public, max-age=2592000", "Content-Encoding": "identity"}
    return HttpResponse(bytes(drawn.data), content_type="image/gif", headers=headers)
