"""Seats for people without accounts: the GM seats a forum name, and a secret link opens that seat."""

import re
import secrets
import unicodedata
from datetime import timedelta
from hashlib import sha256
from typing import NamedTuple

from django.conf import settings
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from gamemaster.accounts.models import LONGEST_FORUM_NAME, SeatLink, User, new_link_holder
from gamemaster.errors import NotDone
from gamemaster.games import anonymity, log, news, notes, seats
from gamemaster.games.locks import locked
from gamemaster.games.models import Game, Phase, Player
from gamemaster.games.roles import role_of

MAILED_FOR = timedelta(days=30)  # a link in a mail lapses, since old mail is forwarded and forgotten
ALWAYS_LOGGED = 10  # browsers. After them the log gets one entry a day, so that nobody can flood it.
_SECRET = re.compile(r"(?:(\d{1,12})x)?[0-9a-f]{32}")  # a mailed one begins with the time when it lapses


class Opening(NamedTuple):
    seat: Player
    link: SeatLink
    mailed: bool  # by a link that only the holder's confirmed address was sent


def seat_by_name(game: Game, gm: User, faction: str, name: str) -> Player:
    """In place of whoever is there. If that name has the seat already, nothing changes."""
    name = clean_name(name)
    with seats.locked_to_seat(game, faction) as game:
        anonymity.check_may_know(role_of(game, gm))
        for holder in game.holders().exclude(user=None):
            if holder.true_name.casefold() == name.casefold():
                if holder.faction == faction:
                    return holder
                raise NotDone(_("%(user)s already has a seat in this game.") % {"user": holder.true_name})
        return seats.give(game, gm, faction, new_holder(game, name))


def substitute_by_name(game: Game, gm: User, faction: str, name: str, turn: int) -> None:
    """With a link of their own, which opens the seat in that turn alone."""
    name = clean_name(name)
    with locked(game) as game:
        anonymity.check_may_know(role_of(game, gm))
        present = game.players.filter(Q(substitute_turn=None) | Q(substitute_turn=turn), left_at=None)
        for seat in present.exclude(user=None).select_related("user"):
            if seat.true_name.casefold() == name.casefold():
                if (seat.faction, seat.substitute_turn) == (faction, turn):
                    return
                raise NotDone(_("A substitute cannot be someone who plays or runs this game."))
        seats.name_substitute(game, gm, faction, new_holder(game, name), turn)


def new_holder(game: Game, name: str) -> User:
    user, secret = new_link_holder(name), _new_secret()
    user.language = game.language
    user.save()
    SeatLink.objects.create(user=user, secret=secret, digest=_digest(secret))
    return user


def clean_name(name: str) -> str:
    """Without invisible characters, which would let two names look alike."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    name = " ".join("".join(filter(str.isprintable, spaced)).split())
    if not 0 < len(name) <= LONGEST_FORUM_NAME:
        raise NotDone(_("A forum name has from 1 to %(most)s characters.") % {"most": LONGEST_FORUM_NAME})
    return name


def _new_secret() -> str:
    return secrets.token_hex(16)  # it has no sign that a forum could take for markup


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def held_by_link() -> QuerySet[Player]:
    """A link works only while its seat is held, so it works again if a rollback gives the seat back."""
    held = Player.objects.filter(left_at=None, user__is_active=True, user__link__isnull=False)
    over = Phase.objects.filter(game=OuterRef("game"), superseded=False, turn__gt=OuterRef("substitute_turn"))
    return held.filter(~Exists(over)).select_related("game", "user__link").order_by("pk")


def link_of(seat: Player) -> SeatLink:
    assert seat.user is not None
    return seat.user.link


def address(game: Game, secret: str, then: str = "") -> str:
    """The secret is the fragment, which a browser sends to no server, proxy or referrer."""
    path = reverse("play:link", args=[game.code], query={"next": then} if then else None)
    return f"{settings.SITE_URL}{path}#{secret}"


def ready_message(seat: Player) -> str:
    """For the GM to send in private, in the game's language. Empty once the link has been used."""
    game, secret = seat.game, link_of(seat).secret
    if not secret:
        return ""
    with translation.override(game.language):
        names = {"name": seat.true_name, "faction": game.words.faction(seat.faction), "game": game.title}
        greeting = (
            _("%(name)s, you play %(faction)s in “%(game)s”. This link opens your seat, with no sign-up:")
            if seat.substitute_turn is None
            else _(
                "%(name)s, you stand in for %(faction)s in turn %(turn)s of “%(game)s”. In that turn this "
                "link opens the seat:"
            )
        )
        paragraphs = (
            greeting % (names | {"turn": seat.substitute_turn}),
            address(game, secret),
            _("Keep it for every turn, and show it to nobody: whoever has it can read and give your orders."),
        )
    return "\n\n".join(paragraphs)


def mailed_secret(link: SeatLink, until: int | None = None) -> str:
    """It stops working when the link is replaced, or the holder's address is changed."""
    until = int((timezone.now() + MAILED_FOR).timestamp()) if until is None else until
    signed = f"{link.digest} {link.user.seat_email} {until}"
    return f"{until}x{salted_hmac('gamemaster.games.links', signed, algorithm='sha256').hexdigest()[:32]}"


def find(game: Game, typed: str) -> Opening:
    """The seat that a link opens, whether it comes whole, as its secret or in its message."""
    found = list(_SECRET.finditer(typed[-2000:].lower()))
    if not found:
        raise NotDone(_("This link is not whole. Copy all of it, with the part after “#”."))
    secret, until = found[-1][0], found[-1][1]
    if until and int(until) < timezone.now().timestamp():
        raise NotDone(_("The link in that mail has lapsed. Use a newer mail, or the link from your GM."))
    for seat in held_by_link().filter(game=game):
        link = link_of(seat)
        pair = (secret, mailed_secret(link, int(until))) if until else (_digest(secret), link.digest)
        if constant_time_compare(*pair):
            if (turn := seat.substitute_turn) is not None and turn > game.current_phase().turn:
                why = _("This link opens its seat in turn %(turn)s. Keep it until then.")
                raise NotDone(why % {"turn": turn})
            return Opening(seat, link, mailed=bool(until))
    raise NotDone(
        _(
            "This link opens no seat. It may have been replaced, or its seat given away or added to an "
            "account. Ask %(gm)s for a new one."
        )
        % {"gm": game.gm}
    )


def use(game: Game, typed: str) -> Opening:
    """In one more browser. Each is counted in public, since the GM may have kept a copy of the link."""
    with locked(game) as game:
        seat, link, mailed = opening = find(game, typed)
        if not mailed:
            now, last = timezone.now(), link.last_opened_at
            link.secret, link.browsers = "", link.browsers + 1
            link.first_opened_at, link.last_opened_at = link.first_opened_at or now, now
            link.save()
            if last is None or link.browsers <= ALWAYS_LOGGED or last.date() != now.date():
                code = "link_reopened" if last else "link_opened"
                log.record(game, None, code, subject=seat.user, faction=seat.faction)
        return opening


def replace(game: Game, by: User, seat: Player) -> str:
    """Ends all that the old link began, and gives the new secret. The GM never sees a holder's own."""
    with locked(game) as game:
        seat = still_held(game, seat)
        link, secret, now = link_of(seat), _new_secret(), timezone.now()
        own = by == link.user
        if not own:
            anonymity.check_may_know(role_of(game, by))
            notes.forget(link.user)  # or the GM could read them by the new link
        link.digest, link.secret = _digest(secret), "" if own else secret
        link.first_opened_at = link.last_opened_at = now if own else None
        link.browsers, link.replaced_at, link.unconfirmed_email = int(own), now, ""
        link.save()
        User.objects.filter(pk=link.user_id).update(seat_email="")
        log.record(
            game, by, "link_renewed" if own else "link_replaced", subject=link.user, faction=seat.faction
        )
        news.link_replaced(seat)
        return secret


def still_held(game: Game, seat: Player) -> Player:
    """The seat as it is now, if the link that it was read with still opens it."""
    fresh = held_by_link().filter(game=game, pk=seat.pk, user__link__digest=link_of(seat).digest).first()
    if fresh is None:
        raise NotDone(_("That seat's link has changed since this page was loaded."))
    return fresh
