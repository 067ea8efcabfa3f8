"""The seats that a browser has opened by their links: one a game, beside any account that is signed in."""

import re
from collections.abc import Callable

from django.contrib.auth import get_user
from django.http import HttpRequest, HttpResponse

from gamemaster.accounts.models import SeatLink, User
from gamemaster.games import links
from gamemaster.games.models import Game, Player
from gamemaster.games.roles import role_of

KEY = "seat_links"  # in the session: a game's code, and the digest of the link that was opened
KEPT_FOR = 365 * 24 * 60 * 60  # seconds, or a weekly player would count as a new browser every fortnight
_IN_A_GAME = re.compile(r"/games/([-\w]+)/")
Handler = Callable[[HttpRequest], HttpResponse]


def as_link_holder(respond: Handler) -> Handler:
    """Inside its game a link makes its holder the user. Everywhere else it counts for nothing."""

    def middleware(request: HttpRequest) -> HttpResponse:
        inside = _IN_A_GAME.match(request.path_info)
        for seat in held(request, inside[1]) if inside else ():
            request.user = links.link_of(seat).user
        return respond(request)

    return middleware


def held(request: HttpRequest, code: str | None = None) -> list[Player]:
    """In one game or in all. Where the account that is signed in has a part, the account counts instead."""
    return [seat for seat in opened(request, code) if not has_part(seat.game, account_of(request))]


def opened(request: HttpRequest, code: str | None = None) -> list[Player]:
    """Whether or not they count."""
    digests = {c: digest for c, digest in request.session.get(KEY, {}).items() if code in (None, c)}
    if not digests:
        return []
    return list(links.held_by_link().filter(game__code__in=digests, user__link__digest__in=digests.values()))


def account_of(request: HttpRequest) -> User | None:
    """Who is signed in, even where `request.user` is a link's holder."""
    user = get_user(request)
    return user if isinstance(user, User) else None


def has_part(game: Game, account: User | None) -> bool:
    if account is None:
        return False
    role = role_of(game, account)
    return role.is_gm or role.player is not None


def hold(request: HttpRequest, game: Game, link: SeatLink) -> None:
    session = request.session
    if account_of(request) is None:
        if KEY not in session:
            session.cycle_key()  # as at a sign-in: somebody may know the key of a guest's session
        session.set_expiry(KEPT_FOR)
    session[KEY] = {**session.get(KEY, {}), game.code: link.digest}


def forget(request: HttpRequest, game: Game) -> None:
    request.session[KEY] = {c: d for c, d in request.session.get(KEY, {}).items() if c != game.code}
