"""The library's pages, which anybody may read."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import override
from django.views.decorators.http import require_POST

from gamemaster.accounts.models import User
from gamemaster.atlas import drawing
from gamemaster.errors import NotDone
from gamemaster.games.opening import blank_game
from gamemaster.games.scenarios import factions_table
from gamemaster.play.new_game import host_page
from gamemaster.reports import maps, pictures
from gamemaster.workshop.library import files, shelf
from gamemaster.workshop.library.drafts import problems, words_of
from gamemaster.workshop.library.files import ScenarioFile
from gamemaster.workshop.models import Published
from gamemaster.workshop.position.panels import scene
from gamemaster.workshop.starts import game_name
from rules import registry
from rules.core import house_rules
from rules.core.words import LANGUAGES

A_PAGE = 12


def library(request: HttpRequest) -> HttpResponse:
    found = Paginator(shelf.entries(), A_PAGE).get_page(request.GET.get("page"))
    shown = [(entry, game_name(registry.get(entry.ruleset))) for entry in found]
    return render(request, "workshop/library.html", {"entries": shown, "page": found})


def summary(file: ScenarioFile) -> dict[str, Any]:
    """For `summary.html` and `position/status.html`."""
    start = file.start()
    ruleset, words, faults = start.ruleset, words_of(start), problems(start)
    changed = (rule for rule in house_rules.listed(ruleset.house_rules_type) if rule.name in file.house_rules)
    return {
        "about": file.about,
        "game_name": words(ruleset.name),
        "draft": blank_game(file.ruleset),
        "factions": (factions_table(ruleset, start.position, words),) if start.is_laid_out else (),
        "house_rules": [
            (house_rules.label(r, words), house_rules.spell(r, start.house_rules, words)) for r in changed
        ],
        "faults": faults,
        "left_out": start.left_out(words),
        "defaulted": start.defaulted(words),
    }


def entry(request: HttpRequest, key: str) -> HttpResponse:
    file = shelf.find(key)
    if "download" in request.GET:
        return files.download(file)
    start = file.start()
    words = words_of(start)
    url = reverse(
        "workshop:library_geometry", args=[key, words.language, maps.digest_of(start.board, words.language)]
    )
    drawn = drawing.page_map(start.board, scene(start, words), words, geometry_url=url)
    context = {"key": key, "map": drawn, "shipped": key in shelf.shipped()}
    return render(request, "workshop/entry.html", context | summary(file))


def geometry(request: HttpRequest, key: str, language: str, digest: str) -> HttpResponse:
    return maps.served(request, shelf.find(key).start().board, language, digest)


def picture(request: HttpRequest, key: str, language: str) -> HttpResponse:
    with override(language if language in LANGUAGES else "en"):
        png = shelf.picture(key)
    if png is None:
        return pictures.try_again()
    return HttpResponse(png, "image/png", headers={"Cache-Control": "max-age=600"})


@login_required
def host(request: HttpRequest, key: str) -> HttpResponse:
    return hosting(request, shelf.find(key))


def hosting(request: HttpRequest, file: ScenarioFile) -> HttpResponse:
    start = file.start()
    game, words = files.game_from(file, gm=request.user, language=request.LANGUAGE_CODE), words_of(start)
    return host_page(request, game, [*start.left_out(words), *start.defaulted(words)])


@login_required
@require_POST
def copy(request: HttpRequest, key: str) -> HttpResponse:
    return copied(request, shelf.find(key))


def copied(request: HttpRequest, file: ScenarioFile) -> HttpResponse:
    assert isinstance(request.user, User)
    try:
        scenario = files.keep(request.user, file)
    except NotDone as refusal:
        messages.error(request, str(refusal))
        return redirect("workshop:home")
    messages.success(request, _("This is your own copy. Change it as you like."))
    return redirect("workshop:position", scenario.code)


@login_required
@require_POST
def remove(request: HttpRequest, key: str) -> HttpResponse:
    """For those who run the server."""
    if not request.user.is_staff:
        raise PermissionDenied
    Published.objects.filter(key=key).delete()
    messages.success(request, _("The scenario is out of the library. Its games go on."))
    return redirect("workshop:library")
