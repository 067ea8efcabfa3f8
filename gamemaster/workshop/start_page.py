"""The workshop's front page, and the four ways to a map.

A script sends the form and shows any error beside it, so a chosen file is never dropped.
"""

from functools import cache
from pathlib import PurePath
from typing import Annotated, Any

import msgspec
from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.language import active_language
from gamemaster.mapmaking import make, world
from gamemaster.mapmaking.drafts import MAX_UPLOAD, Draft, Spot
from gamemaster.workshop import banners, starts, storage
from gamemaster.workshop.access import own_scenario
from gamemaster.workshop.library import files
from gamemaster.workshop.models import Scenario
from rules import registry
from rules.core.map_check import MAX_PLACES
from rules.core.phrases import in_language
from rules.core.records import FileError, Record

WAYS = ("picture", "world", "bundled", "file")


class Region(Record, frozen=True):
    frame: tuple[float, float, float, float]  # west, south, east, north
    spots: Annotated[list[tuple[str, float, float, bool]], msgspec.Meta(max_length=MAX_PLACES)]


def _rulesets() -> list[tuple[str, str]]:
    return [(each.id, starts.game_name(each)) for each in starts.rulesets()]


class StartForm(forms.Form):
    ruleset = forms.ChoiceField(choices=_rulesets)
    way = forms.ChoiceField(choices=[(way, way) for way in WAYS])
    title = forms.CharField(max_length=100, required=False)
    bundled = forms.ChoiceField(choices=_rulesets, required=False)
    part = forms.BooleanField(required=False)
    region = forms.CharField(required=False)


@login_required
def home(request: HttpRequest) -> HttpResponse:
    mine = Scenario.objects.filter(owner=request.user.pk).defer("map", "position").order_by("-changed_at")
    return render(
        request, "workshop/home.html", {"mine": [(each, starts.game_name(each.ruleset)) for each in mine]}
    )


@login_required
@require_POST
def delete(request: HttpRequest, code: str) -> HttpResponse:
    storage.discard(Scenario.objects.filter(pk=own_scenario(request, code).pk))
    return redirect("workshop:home")


@login_required
def new(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        offered = [
            (each.id, starts.game_name(each), starts.needs_own_map(each)) for each in starts.rulesets()
        ]
        return render(
            request, "workshop/new.html", {"rulesets": offered, "largest": MAX_UPLOAD, "credit": world.CREDIT}
        )
    form = StartForm(request.POST)
    try:
        if not form.is_valid():
            raise FileError(" ".join(str(error) for errors in form.errors.values() for error in errors))
        scenario = _begin(request, form.cleaned_data)
    except (FileError, NotDone) as error:
        return JsonResponse({"refused": in_language(error, get_language())}, status=400)
    part = form.cleaned_data["way"] == "bundled" and form.cleaned_data["part"]
    return JsonResponse({"url": scenario.get_absolute_url() + ("#keep" if part else "")})


def _begin(request: HttpRequest, chosen: dict[str, Any]) -> Scenario:
    assert isinstance(request.user, User)
    ruleset, upload = registry.get(chosen["ruleset"]), request.FILES.get("upload")
    data = upload.read() if upload and chosen["way"] in ("picture", "file") else b""
    if files.is_scenario_file(data):
        return files.upload(request.user, data)
    storage.make_room(request.user)
    if starts.needs_own_map(ruleset) and (chosen["way"], chosen["bundled"]) != ("bundled", ruleset.id):
        raise FileError(_("This game's rules depend on its own map, so only names and borders can change."))
    if chosen["way"] == "bundled":
        source = registry.get(chosen["bundled"] or ruleset.id)
        draft, title = make.from_bundled(source.boards()[0].file), starts.game_name(source)
    elif chosen["way"] == "world":
        draft, title = _grown(chosen["region"]), _("The real world")
    elif upload:
        draft = make.from_file(data, language=active_language())
        title = PurePath(upload.name or "").stem[:100]
    else:
        raise FileError(_("Choose a file."))
    scenario = starts.begin(request.user, chosen["title"] or title, ruleset, draft)
    for note in draft.notes:
        messages.info(request, note)
    return scenario


def _grown(sent: str) -> Draft:
    try:
        region = msgspec.json.decode(sent, type=Region)
    except msgspec.DecodeError as error:
        raise FileError(_("Click at least two cities on the map.")) from error
    if sum(not sea for *_rest, sea in region.spots) < 2:
        raise FileError(_("Click at least two cities on the map."))
    spots = [Spot(banners.names(name).get("en", ""), x, y, sea) for name, x, y, sea in region.spots]
    return make.from_world(region.frame, spots, active_language())


@login_required
@cache_control(max_age=24 * 60 * 60, private=True)
def real_world(request: HttpRequest) -> HttpResponse:
    """The coasts and cities on which a region is framed."""
    return HttpResponse(_coasts_and_cities(), content_type="application/json")


@cache
def _coasts_and_cities() -> bytes:
    cities = [(city.names, city.lon, city.lat) for city in world.cities()]
    return msgspec.json.encode({"land": world.outline(detailed=True), "cities": cities})
