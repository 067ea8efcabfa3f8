"""A scenario's last two steps: its house rules and words, and trying, publishing and hosting it."""

import statistics
from typing import Any

import msgspec
from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from gamemaster.errors import NotDone
from gamemaster.games.access import number_in
from gamemaster.games.house_rules_form import HouseRulesForm
from gamemaster.games.opening import blank_game
from gamemaster.workshop import changes
from gamemaster.workshop.access import own_scenario
from gamemaster.workshop.library import files, pages, shelf, trials
from gamemaster.workshop.library.drafts import about_of, start_of, words_of
from gamemaster.workshop.library.files import ScenarioFile
from gamemaster.workshop.models import Published, Scenario, Trial


def _text(label: Any, help_text: Any, rows: int) -> forms.CharField:
    widget = forms.Textarea({"rows": rows})
    return forms.CharField(label=label, help_text=help_text, required=False, max_length=2000, widget=widget)


class AboutForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=100)
    description = _text(_("Description"), _("It heads the Rules page, and is shown in the library."), 3)
    first_steps = _text(_("First steps"), _("Advice for a new player, one piece a line."), 3)
    author = forms.CharField(label=_("Author"), max_length=200, required=False)
    credit = _text(_("Credit"), _("Who made the map or the picture, and under what licence."), 2)


@login_required
def rules(request: HttpRequest, code: str) -> HttpResponse:
    scenario = own_scenario(request, code)
    about, posted = about_of(scenario), request.POST or None
    shown = msgspec.structs.asdict(about) | msgspec.structs.asdict(about.texts)
    form = AboutForm(posted, initial=shown)
    game = blank_game(scenario.ruleset_id, house_rules=scenario.house_rules)
    if posted and (board := start_of(scenario).board).provinces:
        game.board = board  # a unit's name is checked against this map's places
    house = HouseRulesForm(posted, game=game)
    if form.is_valid() and house.is_valid():
        usual = HouseRulesForm(None, game=blank_game(scenario.ruleset_id)).initial
        chosen = {
            name: value for name, value in house.plain().items() if house.cleaned_data[name] != usual[name]
        }
        words = dict(form.cleaned_data)
        if not {"title", "description", "first_steps"}.intersection(form.changed_data):
            # Its translations hold for as long as its texts are left alone.
            words = msgspec.to_builtins(about.but(author=words["author"], credit=words["credit"]))
        try:
            revision, title = number_in(request.POST, "revision"), words.pop("title")
            changes.save(scenario, revision, gettext("Rules"), title=title, about=words, house_rules=chosen)
            return redirect("workshop:publish", code)
        except changes.Stale as stale:
            form.add_error(None, f"{stale} {gettext('Save again to keep what is on this page.')}")
    context = {"scenario": scenario, "step": "rules", "form": form, "rules": house}
    return render(request, "workshop/rules.html", context)


@login_required
def publish(request: HttpRequest, code: str) -> HttpResponse:
    scenario = own_scenario(request, code)
    if request.method == "POST":
        try:
            return _act(request, scenario)
        except NotDone as refusal:
            messages.error(request, str(refusal))
            return redirect("workshop:publish", code)
    file = files.file_of(scenario)
    if "download" in request.GET:
        return files.download(file)
    if "trial" in request.GET:
        return render(request, "workshop/trial.html", {"scenario": scenario, **_trial(scenario, file)})
    published = Published.objects.filter(scenario=scenario).first()
    context = {
        "scenario": scenario,
        "step": "publish",
        "published": published,
        "changed_since": published and msgspec.convert(published.file, ScenarioFile) != file,
    }
    return render(request, "workshop/publish.html", context | pages.summary(file) | _trial(scenario, file))


def _act(request: HttpRequest, scenario: Scenario) -> HttpResponse:
    match request.POST.get("action"):
        case "try":
            trials.begin(scenario)
        case "stop":
            Trial.objects.filter(scenario=scenario, state=Trial.State.PLAYING).update(state=Trial.State.DONE)
        case "publish":
            shelf.publish(scenario)
            messages.success(request, gettext("The scenario is in the library."))
        case "withdraw":
            shelf.withdraw(scenario)
            messages.success(request, gettext("The scenario is out of the library. Its games go on."))
        case "copy":
            return pages.copied(request, files.file_of(scenario))
    return redirect("workshop:publish", scenario.code)


def _trial(scenario: Scenario, now: ScenarioFile) -> dict[str, Any]:
    context: dict[str, Any] = {"games": trials.GAMES, "turns": trials.TURNS}
    if (trial := Trial.objects.filter(scenario=scenario).defer("position").first()) is None:
        return context
    file, played = msgspec.convert(trial.file, ScenarioFile), trials.results(trial)
    start = file.start()
    words, lengths = words_of(start), [game.turns for game in played if game.winners]
    return context | {
        "trial": trial,
        "percent": trials.percent(trial),
        "outdated": file.but(about=now.about) != now,
        "played": len(played),
        "won": len(lengths),
        "soon": lengths and (min(lengths), statistics.median_low(lengths), max(lengths)),
        "tallies": [
            (words.faction(tally.faction), start.board.factions[tally.faction].colour, tally)
            for tally in trials.tallies(played, start.options.played)
        ],
    }


@login_required
def host(request: HttpRequest, code: str) -> HttpResponse:
    try:
        return pages.hosting(request, files.file_of(own_scenario(request, code)))
    except NotDone as refusal:
        messages.error(request, str(refusal))
        return redirect("workshop:publish", code)
