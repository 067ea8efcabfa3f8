"""The step of a scenario in which its position is set. Every change is saved at once, and can be undone."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from gamemaster.errors import NotDone
from gamemaster.games.access import number_in
from gamemaster.reports import maps
from gamemaster.workshop import banners, changes
from gamemaster.workshop.access import own_scenario
from gamemaster.workshop.library.drafts import problems, save_start, start_of, words_of
from gamemaster.workshop.models import Scenario
from gamemaster.workshop.position import editor
from gamemaster.workshop.spreadsheets.files import template
from rules.core.board import MapFile
from rules.core.map_check import MAX_FACTIONS


@login_required
def page(request: HttpRequest, code: str) -> HttpResponse:
    scenario = own_scenario(request, code)
    start = start_of(scenario)
    words = words_of(start)
    if not start.board.provinces:
        return redirect(scenario)
    if request.method == "POST":
        return editor.answer(words, lambda: _act(request, scenario))
    if asked := request.GET.get("download"):
        return template(start.tables, start.rows, words, scenario.title, asked, started=False)
    context = editor.page_context(start, words, _shown(request, scenario))
    return render(request, "workshop/position.html", {"scenario": scenario, "step": "position", **context})


@login_required
def geometry(request: HttpRequest, code: str, language: str, digest: str) -> HttpResponse:
    return maps.served(request, start_of(own_scenario(request, code)).board, language, digest, "private")


def _act(request: HttpRequest, scenario: Scenario) -> dict[str, Any]:
    revision, action = number_in(request.POST, "revision"), request.POST.get("action")
    try:
        if action == "edit":
            start = start_of(scenario)
            after = start.after(editor.posted_edits(request, start))
            label = next(iter(editor.changes(start, after, words_of(start))), _("Position"))
            save_start(scenario, revision, label, scenario.draft, after)
        elif action == "faction":
            name = request.POST.get("name", "")
            changes.save(scenario, revision, name, map=_with_factions(scenario.draft, [name]))
            return _shown(request, scenario) | {"brush": [*start_of(scenario).file.factions][-1]}
        elif action in ("undo", "redo"):
            (changes.undo if action == "undo" else changes.redo)(scenario, revision)
        elif action in ("preview", "import"):
            return _import(request, scenario, revision if action == "import" else None)
    except changes.Stale as stale:
        return _shown(request, Scenario.objects.get(pk=scenario.pk)) | {"refused": str(stale)}
    return _shown(request, scenario)


def _with_factions(draft: MapFile, names: list[str]) -> MapFile:
    if len(draft.factions) + len(names) > MAX_FACTIONS:
        raise NotDone(_("A map may have at most %(n)s factions.") % {"n": MAX_FACTIONS})
    for name in names:
        draft = banners.changed(draft, "faction", None, name)
    return draft


def _import(request: HttpRequest, scenario: Scenario, revision: int | None) -> dict[str, Any]:
    """Without a revision it is only a preview."""
    given = editor.Import(request, start_of(scenario))
    added = given.unknown_owners() if "adding" in request.POST else []
    draft = _with_factions(scenario.draft, added)
    base = start_of(scenario, draft)
    after, preview = given.outcome(base, words_of(base), added)
    if revision is None or after is None:
        return preview
    save_start(scenario, revision, _("A spreadsheet"), draft, after)
    given.remember()
    return _shown(request, scenario) | {"imported": True}


def _shown(request: HttpRequest, scenario: Scenario) -> dict[str, Any]:
    start = start_of(scenario)
    words = words_of(start)
    url = reverse(
        "workshop:shapes", args=[scenario.code, words.language, maps.digest_of(start.board, words.language)]
    )
    notes = {
        "faults": problems(start),
        "left_out": start.left_out(words),
        "defaulted": start.defaulted(words),
    }
    return editor.parts(request, start, words, url, **notes) | {
        "revision": scenario.revision,
        "undo": changes.to_undo(scenario) is not None,
        "redo": changes.to_redo(scenario) is not None,
    }
