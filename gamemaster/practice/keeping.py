"""What becomes of a guest's game: an account claims it, or it expires."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.contrib.auth import SESSION_KEY, user_logged_in
from django.contrib.sessions.backends.db import SessionStore
from django.db import transaction
from django.db.models import Exists, OuterRef
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.games import claiming, link_sessions
from gamemaster.games.models import Game, Player
from gamemaster.practice.erasing import erase_game
from gamemaster.practice.models import GuestGame
from gamemaster.practice.visitors import Guest

AT_A_GO = 10  # games that one sweep deletes


@receiver(user_logged_in)
def claim_all(request: HttpRequest, user: User, **_rest: Any) -> None:
    """Signing up signs in too."""
    if link_sessions.KEY not in request.session:
        return
    for game in Guest(request).games():
        if _claim(game, user):
            messages.success(request, _("“%(game)s” is now kept in your account.") % {"game": game.title})
        link_sessions.forget(request, game)


@contextmanager
def _still_unclaimed(game_id: int) -> Iterator[GuestGame | None]:
    """Under the game's lock, which a save takes too. None if it was claimed or deleted meanwhile."""
    with transaction.atomic():
        game = Game.objects.select_for_update(no_key=True).filter(pk=game_id).first()
        yield GuestGame.objects.filter(game=game).first() if game else None


def _claim(game: Game, account: User) -> bool:
    with _still_unclaimed(game.pk) as unclaimed:
        if unclaimed is None:
            return False
        guest = unclaimed.guest
        unclaimed.delete()
        claiming.claim(game, game.players.get(user=guest), account)
        for role in ("user", "subject"):
            game.log.filter(**{role: guest}).update(**{role: account})
        guest.delete()
    return True


def expire() -> None:
    now = timezone.now()
    for game_id in GuestGame.objects.filter(expires_at__lte=now).values_list("game", flat=True)[:AT_A_GO]:
        with _still_unclaimed(game_id) as unclaimed:
            if unclaimed and unclaimed.expires_at <= now:
                _leave_session(unclaimed)
                erase_game(unclaimed.game)


def _leave_session(unclaimed: GuestGame) -> None:
    """A session that holds no other seat and no account has nothing left to do."""
    session = SessionStore(unclaimed.session)
    codes = set(session.get(link_sessions.KEY, {})) - {unclaimed.game.code}
    if SESSION_KEY not in session and not Game.objects.filter(code__in=codes).exists():
        session.delete()


def clear_abandoned() -> None:
    """Those whose player has left the seat, or deleted their account."""
    player = Player.objects.filter(game=OuterRef("pk"), left_at=None, user__is_active=True)
    for game in Game.objects.filter(~Exists(player), practice=True)[:AT_A_GO]:
        erase_game(game)
