"""Who asks for a practice game: an account, or a browser whose session holds guests' seats."""

from dataclasses import dataclass

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import link_sessions, links
from gamemaster.games.models import Game
from gamemaster.limits.allowances import address_of
from gamemaster.practice import allowance
from gamemaster.practice.models import GuestGame


@dataclass(frozen=True)
class Member:
    account: User

    @property
    def counted_as(self) -> User:
        return self.account

    def games(self) -> QuerySet[Game]:
        return Game.objects.filter(practice=True, players__user=self.account, players__left_at=None)

    def check_room(self) -> None:
        _check_own(self.games(), allowance.MOST_AN_ACCOUNT)

    def player_for(self, _game: Game) -> User:
        return self.account


@dataclass(frozen=True)
class Guest:
    request: HttpRequest

    @property
    def counted_as(self) -> str:
        """A digest of their address, which is itself stored nowhere."""
        return salted_hmac("gamemaster.practice", address_of(self.request), algorithm="sha256").hexdigest()

    def games(self) -> QuerySet[Game]:
        digests = self.request.session.get(link_sessions.KEY, {}).values()
        return Game.objects.filter(unclaimed__guest__link__digest__in=digests)

    def check_room(self) -> None:
        _check_own(self.games(), allowance.MOST_A_GUEST)
        if GuestGame.objects.count() >= settings.GUEST_GAMES:
            raise NotDone(_("The server has no room for another guest's game. Sign in to start one."))
        if GuestGame.objects.filter(address=self.counted_as).count() >= allowance.MOST_AN_ADDRESS:
            raise NotDone(
                _("Guests at your address have as many games as they may. Sign in to start another.")
            )

    def player_for(self, game: Game) -> User:
        """A user who exists for this game alone, and whose seat this browser holds."""
        guest = links.new_holder(game, _("Guest"))
        link_sessions.hold(self.request, game, guest.link)
        self.request.session.save()  # now, since a second click may read it before this one is answered
        GuestGame.objects.create(
            game=game,
            guest=guest,
            address=self.counted_as,
            session=self.request.session.session_key or "",
            expires_at=timezone.now() + allowance.KEPT_UNPLAYED,
        )
        return guest


Visitor = Member | Guest


def visitor_of(request: HttpRequest) -> Visitor:
    account = link_sessions.account_of(request)
    return Member(account) if account else Guest(request)


def game_of(visitor: Visitor, code: str) -> Game | None:
    return next((game for game in visitor.games() if game.code == code), None)


def _check_own(games: QuerySet[Game], most: int) -> None:
    if not settings.PLAY_NOW:
        raise NotDone(_("Practice games are switched off."))
    if games.count() >= most:
        raise NotDone(_("You have as many practice games as you may. Delete one to start another."))
