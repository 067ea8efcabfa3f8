"""Creating a game."""

from collections.abc import Sequence
from typing import Any

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from gamemaster.games.access import submitted
from gamemaster.games.forms import SettingsForm
from gamemaster.games.house_rules_form import HouseRulesForm
from gamemaster.games.models import Game
from gamemaster.games.opening import blank_game
from gamemaster.limits import usual
from gamemaster.play.opening_files import FilesForm
from rules import registry

SCHEDULE = ("days", "at", "time_zone", "hours")  # with the title, all that a GM is asked at first


def choose_ruleset(request: HttpRequest) -> HttpResponse:
    games = [blank_game(id_) for id_ in registry.IDS]
    return render(request, "play/choose_ruleset.html", {"games": games})


@login_required
def new_game(request: HttpRequest, ruleset_id: str) -> HttpResponse:
    if ruleset_id not in registry.IDS:
        raise Http404
    return host_page(request, blank_game(ruleset_id, gm=request.user, language=request.LANGUAGE_CODE))


def host_page(request: HttpRequest, game: Game, notes: Sequence[str] = ()) -> HttpResponse:
    """For an unsaved game. `notes` say what its scenario leaves out, and what the rules fill in."""
    posted, title = request.POST or None, game.title
    form, rules = SettingsForm(posted, instance=game), HouseRulesForm(posted, game=game)
    if request.FILES or any(request.POST.get(f"kept_{name}") for name in FilesForm.base_fields):
        usual.IMPORTS.spend(game.gm)
    files = None if game.scenario else FilesForm(posted, request.FILES or None, game=game)
    sound = all([form.is_valid(), rules.is_valid(), not files or files.is_valid()])
    reviewed = sound and not (files and files.is_unreviewed)
    if reviewed and submitted(form, lambda _: usual.NEW_GAMES.spend(game.gm)):
        form.apply_to(game)
        game.house_rules = game.house_rules | rules.plain(changed_only=bool(game.opening_case))
        game.save()
        return redirect(game)
    context = {"draft": game, "form": form, "rules": rules, "files": files, "sound": sound, "scenario": title}
    context |= _layout(form)
    return render(request, "play/new_game.html", context | {"notes": files.notes() if files else notes})


def _layout(form: SettingsForm) -> dict[str, Any]:
    folded = [(title, [f for f in fields if f.name not in SCHEDULE]) for title, fields in form.groups()]
    return {
        "schedule": [form[name] for name in SCHEDULE],
        "folded": folded,
        "folded_errors": form.errors.keys() - {"title", *SCHEDULE},
    }
