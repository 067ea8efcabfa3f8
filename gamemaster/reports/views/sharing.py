"""What leaves the site: forum posts, pictures and the feed. All of it is the public copy."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import translation
from django.utils.feedgenerator import Atom1Feed
from django.utils.html import format_html

from gamemaster.games.access import for_anyone, page
from gamemaster.games.models import Game, Report
from gamemaster.games.roles import Role
from gamemaster.reports import copies, history, packed, pictures, posts, recruiting
from gamemaster.reports.cell_text import NOT_IN_XML
from gamemaster.reports.turn_names import turn_name
from gamemaster.reports.views.published import numbered
from rules.core.words import LANGUAGES

FEED_LENGTH = 12


@for_anyone
def post(request: HttpRequest, role: Role, number: int, forum: str) -> HttpResponse:
    game, report = role.game, numbered(role, number)
    if forum not in posts.FORUMS:
        raise Http404("There is no such markup.")
    length = request.GET.get("length", "").strip().lower() or game.post_length
    if length not in Game.PostLength.values:
        raise Http404("A post's length is short or full.")
    limit, extras = posts.limits(game, forum)
    parts = posts.parts(report, forum, limit, extras, length=length)
    return page(
        request,
        role,
        "reports/post.html",
        report=report,
        parts=parts,
        limit=limit,
        length=length,
        lengths=Game.PostLength.choices,
        forum=forum,
        forums=posts.FORUMS,
    )


@for_anyone
def picture(request: HttpRequest, role: Role, number: int, language: str, cut: str = "map") -> HttpResponse:
    report = numbered(role, number)
    if language not in LANGUAGES:
        raise Http404("There is no such language.")
    with translation.override(language):
        file = pictures.file(report, cut)
    if file is None:
        return pictures.try_again()
    keep = f"{packed.keepers(role.game)}, max-age=2592000" if report.published_at else "no-cache"
    return HttpResponse(
        file, "image/jpeg" if cut == "preview" else "image/png", headers={"Cache-Control": keep}
    )


@for_anyone
def owners_picture(request: HttpRequest, role: Role, language: str) -> HttpResponse:
    """The map of the recruiting post."""
    if language not in LANGUAGES or not role.game.board.places:
        raise Http404
    with translation.override(language):
        file = recruiting.picture(role.game)
    if file is None:
        return pictures.try_again()
    return HttpResponse(
        file, "image/png", headers={"Cache-Control": f"{packed.keepers(role.game)}, max-age=3600"}
    )


@for_anyone
def feed(request: HttpRequest, role: Role) -> HttpResponse:
    """In the game's language, so that every reader of one address gets the same entries."""
    game = role.game
    atom = Atom1Feed(
        NOT_IN_XML.sub("", game.title),
        settings.SITE_URL + reverse("reports:index", args=[game.code]),
        description=None,
        language=game.language,
        author_name="Gamemaster",
        feed_url=settings.SITE_URL + request.path,
    )
    with translation.override(game.language):
        for report in history.standing_reports(game).exclude(published_at=None).reverse()[:FEED_LENGTH]:
            _add_entry(atom, report)
    return HttpResponse(atom.writeString("utf-8"), content_type=atom.content_type)


def _add_entry(atom: Atom1Feed, report: Report) -> None:
    headline, lead = (NOT_IN_XML.sub("", text) for text in copies.teaser(report))
    atom.add_item(
        f"{turn_name(report.turn, report.game)}: {headline}",
        posts.address(report),
        format_html('<p>{}</p><p><img src="{}" alt=""></p>', lead, pictures.url(report)),
        unique_id=posts.address(report),
        pubdate=report.published_at,
        updateddate=report.published_at,
    )
