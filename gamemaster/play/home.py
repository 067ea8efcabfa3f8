"""The home page: my games with what waits for me, and everybody's."""

from typing import NamedTuple

from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.forum import unread
from gamemaster.games import acts, link_sessions, sheets
from gamemaster.games.advance import waiting_for
from gamemaster.games.models import Game, Phase
from gamemaster.games.roles import Role, role_of
from rules.core.phase import Ending


class Task(NamedTuple):
    label: str
    url: str


def home(request: HttpRequest) -> HttpResponse:
    seated = Count("players", filter=Q(players__left_at=None, players__substitute_turn=None))
    listed = Game.objects.filter(listed=True).select_related("gm").annotate(seated=seated).order_by("-pk")
    by_link = [role_of(seat.game, seat.user) for seat in link_sessions.held(request)]
    mine = [(role, tasks(role)) for role in by_link]
    mine += my_games(request.user) if isinstance(request.user, User) else []
    return render(
        request,
        "play/home.html",
        {"mine": mine, "games": Paginator(listed, 30).get_page(request.GET.get("page"))},
    )


def my_games(user: User) -> list[tuple[Role, list[Task]]]:
    """Those that wait for the user come first, then by deadline."""
    games = Game.objects.filter(Q(gm=user) | Q(deputy=user) | Q(players__user=user, players__left_at=None))
    roles = [role_of(game, user) for game in games.distinct()]
    found = [(role, tasks(role)) for role in roles if role.is_gm or role.player]
    return sorted(
        found,
        key=lambda pair: (
            not pair[1],
            not pair[0].game.in_play,
            pair[0].phase.deadline if pair[0].phase else pair[0].game.created_at,
        ),
    )


def tasks(role: Role) -> list[Task]:
    game, phase = role.game, role.phase
    found = []
    if role.faction and phase and phase.is_open and role.faction in waiting_for(phase):
        found.append(_player_task(phase, role.faction))
    if role.is_gm:
        found += [Task(label, reverse(name, args=[game.code])) for label, name in _gm_tasks(role)]
    return found + [Task(*pair) for pair in unread.waiting(role)]


def _player_task(phase: Phase, faction: str) -> Task:
    code = [phase.game.code]
    if phase.awaiting.ending is Ending.SETTLED:
        return Task(_("A battle waits for you"), reverse("play:matters", args=code))
    if phase.awaiting.ending is Ending.SUBMISSION:
        return Task(_("It is your turn"), reverse("play:table", args=code))
    label = _("Saved, but not ready") if sheets.latest(phase, faction) else _("Give your orders")
    return Task(label, reverse("play:table", args=code))


def _gm_tasks(role: Role) -> list[tuple[str, str]]:
    game, phase = role.game, role.phase
    disputed = phase is not None and phase.is_open and any(m.disputed for m in acts.pending(phase).matters)
    possible = [
        (_("Start the game"), "desk:desk", game.status == Game.Status.LOBBY),
        (_("Resume the game"), "desk:desk", game.status == Game.Status.PAUSED),
        (_("Review the draft"), "desk:draft", phase is not None and phase.state == Phase.State.DRAFT),
        (_("Rule on a dispute"), "play:matters", disputed),
        (_("Answer an application"), "desk:seats", game.applications.exists()),
    ]
    return [(label, name) for label, name, due in possible if due]
