"""The map editor's page, and the requests of its script."""

from typing import Any, Literal

import msgspec
from django.contrib.auth.decorators import login_required
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from gamemaster.limits import usual
from gamemaster.limits.allowances import TooMuch
from gamemaster.uploads.models import address_of
from gamemaster.workshop import changes, map_edits, points, starts
from gamemaster.workshop.access import own_scenario
from gamemaster.workshop.faults import faults_of, name_of
from gamemaster.workshop.models import Scenario
from rules.core.board import MapFile
from rules.core.records import FileError, Record


class Asked(Record, frozen=True):
    revision: int
    token: str  # the same when a request is sent again because its answer was lost
    change: map_edits.AnyEdit | Literal["undo", "redo"]


@login_required
@never_cache
def page(request: HttpRequest, code: str) -> HttpResponse:
    scenario = own_scenario(request, code)
    own = scenario.ruleset.board().places.values()
    context = {
        "scenario": scenario,
        "step": "map",
        "state": _state(scenario),
        "picture": scenario.picture_id and address_of(scenario.picture_id),
        "fixed": starts.needs_own_map(scenario.ruleset),
        "dealt": starts.deals_land(scenario.ruleset),
        "overseas": any(place.overseas for place in own),
    }
    return render(request, "workshop/map.html", context)


@login_required
@require_POST
def edit(request: HttpRequest, code: str) -> HttpResponse:
    """Whatever happens, the answer has the map as it now is."""
    scenario = own_scenario(request, code)
    shapes_shown = scenario.map.get("geometry")
    try:
        asked = msgspec.json.decode(request.body, type=Asked)
    except msgspec.DecodeError as error:
        return JsonResponse(_state(scenario) | {"refused": str(error)}, status=400)
    last = f"workshop:edit:{scenario.code}"
    if cache.get(last) == (asked.token, scenario.revision):
        return JsonResponse(_state(scenario))
    try:
        _carry_out(scenario, asked)
    except changes.Stale as error:
        scenario.refresh_from_db()
        return JsonResponse(_state(scenario) | {"refused": str(error), "stale": True}, status=409)
    except (FileError, TooMuch) as error:
        return JsonResponse(_state(scenario, shapes=False) | {"refused": str(error)}, status=400)
    cache.set(last, (asked.token, scenario.revision), 3600)
    return JsonResponse(_state(scenario, shapes=scenario.map.get("geometry") != shapes_shown))


def _carry_out(scenario: Scenario, asked: Asked) -> None:
    if asked.revision != scenario.revision:
        raise changes.Stale
    usual.MAP_EDITS.spend(scenario.owner)
    if isinstance(asked.change, str):
        (changes.undo if asked.change == "undo" else changes.redo)(scenario, asked.revision)
        return
    if starts.needs_own_map(scenario.ruleset) and not isinstance(
        asked.change, map_edits.Name | map_edits.Border
    ):
        raise FileError(_("This game's rules depend on its own map, so only names and borders can change."))
    file, label = map_edits.apply(starts.drawable(scenario.draft), asked.change, scenario.picture_id or "")
    changes.save(scenario, asked.revision, label, map=file)


def _state(scenario: Scenario, shapes: bool = True) -> dict[str, Any]:
    file = starts.drawable(scenario.draft)
    undo, redo = changes.to_undo(scenario), changes.to_redo(scenario)
    state = {
        "revision": scenario.revision,
        "places": [_place(file, id_) for id_ in file.places],
        "banners": {
            kind: [
                {"id": id_, "name": name_of(b), "colour": b.colour, "bonus": b.bonus}
                for id_, b in known.items()
            ]
            for kind, known in (("faction", file.factions), ("region", file.regions))
        },
        "links": file.links,
        "faults": [fault._asdict() for fault in faults_of(file)],
        "undo": undo and undo.label,
        "redo": redo and redo.label,
    }
    return state | ({"geometry": msgspec.to_builtins(file.geometry)} if shapes else {})


def _place(file: MapFile, id_: str) -> dict[str, Any]:
    place = file.places[id_]
    marks = {name: getattr(place, name) for name in ("neighbours", "sea", "capital", "overseas", "region")}
    return {"id": id_, "name": name_of(place), "faction": place.owner, "point": points.is_point(id_), **marks}
