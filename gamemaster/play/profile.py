"""A member's public profile."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control

from gamemaster.accounts.models import User
from gamemaster.games import profiles
from gamemaster.games.models import Player
from rules.core.house_rules import parse
from rules.core.words import Words

GAMES_A_PAGE = 30


def profile(request: HttpRequest, username: str) -> HttpResponse:
    user, reader = profiles.member_named(username), request.user if isinstance(request.user, User) else None
    seats = Paginator(profiles.seats_of(user, reader), GAMES_A_PAGE).get_page(request.GET.get("page"))
    rows = [_row(seat, request.LANGUAGE_CODE) for seat in seats]
    totals = profiles.totals_of([user])[user.pk]
    response = render(
        request, "play/profile.html", {"member": user, "totals": totals, "seats": seats, "rows": rows}
    )
    patch_cache_control(response, private=True, no_cache=True)  # it may name unlisted games
    return response


def _row(seat: Player, language: str) -> tuple[Player, str, str, profiles.SeatResult]:
    words = _words(seat, language)
    return seat, words(seat.game.ruleset.name), words.faction(seat.faction), profiles.result_of(seat)


def _words(seat: Player, language: str) -> Words:
    """Not `game.words`, which may ask the database for the rules in force."""
    game, ruleset = seat.game, seat.game.ruleset
    return ruleset.words(language, game.board, lambda: [parse(ruleset.house_rules_type, game.house_rules)])
