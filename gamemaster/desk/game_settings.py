"""A game's settings, house rules and edition."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from gamemaster.games import editions, gm
from gamemaster.games.access import for_gm, member, number_in, page, submitted
from gamemaster.games.forms import SettingsForm
from gamemaster.games.house_rules_form import HouseRulesForm
from gamemaster.games.models import Game
from gamemaster.games.roles import Role


@for_gm
def settings(request: HttpRequest, role: Role) -> HttpResponse:
    game, chosen = role.game, request.POST.get("form")
    form = SettingsForm(request.POST if chosen == "settings" else None, instance=Game.objects.get(pk=game.pk))
    rules = HouseRulesForm(request.POST if chosen == "rules" else None, game=game)
    if chosen == "edition":
        editions.move_on(game, member(role), number_in(request.POST, "edition"))
        messages.success(request, _("Saved."))
        return redirect("desk:settings", game.code)
    if submitted(form, lambda _values: gm.change_settings(game, member(role), form)) or submitted(
        rules, lambda _values: gm.change_house_rules(game, member(role), rules.plain(changed_only=True))
    ):
        messages.success(request, _("Saved."))
        return redirect("desk:settings", game.code)
    return page(
        request,
        role,
        "desk/settings.html",
        form=form,
        rules=rules,
        behind=editions.is_behind(game),
        edition_changes=editions.changes(game),
    )
