"""The home page: my games with what waits for me, the games to play now, and everybody's."""

from django.core.paginator import Paginator
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from gamemaster.accounts.models import User
from gamemaster.games import link_sessions
from gamemaster.games.models import Game
from gamemaster.games.opening import blank_game
from gamemaster.play import my_games
from gamemaster.practice import allowance
from gamemaster.practice.starting import USUAL_GAME
from rules import registry

MINE_A_PAGE, LISTED_A_PAGE = 12, 30


def home(request: HttpRequest) -> HttpResponse:
    account = request.user if isinstance(request.user, User) else None
    mine = my_games.cards(account, link_sessions.opened(request))
    context = {
        "mine": Paginator(mine, MINE_A_PAGE).get_page(request.GET.get("mine")),
        "games": Paginator(_listed(), LISTED_A_PAGE).get_page(request.GET.get("page")),
        "drafts": [blank_game(id_) for id_ in registry.IDS],
        "usual": USUAL_GAME,
        "practising": {
            role.game.ruleset_id for role, _tasks in mine if role.game.practice and role.game.in_play
        },
        "play_now": allowance.is_offered(to_guest=account is None),
    }
    return render(request, "play/home.html", context)


def _listed() -> QuerySet[Game]:
    seated = Count("players", filter=Q(players__left_at=None, players__substitute_turn=None))
    games = Game.objects.filter(listed=True).select_related("gm").defer("opening_case", "scenario")
    return games.annotate(seated=seated).order_by("-pk")
