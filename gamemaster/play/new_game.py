"""Creating a game."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from gamemaster.games.forms import HouseRulesForm, SettingsForm
from gamemaster.games.models import Game
from gamemaster.games.opening import blank_game, use_case, use_map
from rules import registry
from rules.core.files import MAX_FILE_BYTES
from rules.core.records import FileError


class FilesForm(forms.Form):
    map = forms.FileField(
        label=_("Map file"), help_text=_("A custom map, in place of the usual one."), required=False
    )
    case = forms.FileField(
        label=_("Case file"), help_text=_("The position to start from, with its house rules."), required=False
    )

    def __init__(self, *args: Any, game: Game) -> None:
        super().__init__(*args)
        self.game = game

    def clean_map(self) -> None:
        self._load("map", lambda data: use_map(self.game, data))

    def clean_case(self) -> None:
        self._load("case", lambda data: use_case(self.game, data))

    def _load(self, name: str, use: Callable[[bytes], None]) -> None:
        try:
            if file := self.cleaned_data[name]:
                use(file.read(MAX_FILE_BYTES + 1))
        except FileError as error:
            raise forms.ValidationError(str(error)) from error


def choose_ruleset(request: HttpRequest) -> HttpResponse:
    games = [blank_game(id_) for id_ in registry.IDS]
    return render(request, "play/choose_ruleset.html", {"games": games})


@login_required
def new_game(request: HttpRequest, ruleset_id: str) -> HttpResponse:
    if ruleset_id not in registry.IDS:
        raise Http404
    game = blank_game(ruleset_id, gm=request.user, language=request.LANGUAGE_CODE)
    posted = request.POST or None
    form, rules = SettingsForm(posted, instance=game), HouseRulesForm(posted, game=game)
    files = FilesForm(posted, request.FILES or None, game=game)
    if all([form.is_valid(), rules.is_valid(), files.is_valid()]):
        form.apply_to(game)
        game.house_rules = game.house_rules | rules.plain(changed_only=bool(game.opening_case))
        game.save()
        return redirect(game)
    return render(
        request, "play/new_game.html", {"draft": game, "form": form, "rules": rules, "files": files}
    )
