"""The "Suggest orders" button, which fills a player's sheet with the bot's and saves nothing."""

from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from gamemaster.errors import NotDone
from gamemaster.games import bots
from gamemaster.games.access import current_phase, for_players, member, number_in, seat_of
from gamemaster.games.roles import Role


@require_POST
@for_players
def suggest(request: HttpRequest, role: Role) -> JsonResponse:
    phase, faction = current_phase(role), seat_of(role).faction
    try:
        if (request.POST.get("seat"), number_in(request.POST, "opening")) != (faction, phase.opening):
            raise NotDone(_("The game has moved on since this page was loaded."))
        return JsonResponse({"text": bots.suggestion(phase, faction, member(role))})
    except NotDone as refusal:
        return JsonResponse({"refusal": str(refusal)}, status=409)
