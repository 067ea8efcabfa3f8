"""Seats for people without accounts: the GM seats a forum name, and a secret link opens that seat."""

import secrets
import unicodedata
from hashlib import sha256

from django.utils.translation import gettext as _

from gamemaster.accounts.models import LONGEST_FORUM_NAME, SeatLink, User, new_link_holder
from gamemaster.games import seats
from gamemaster.games.locks import Refused, locked
from gamemaster.games.models import Game, Player


def seat_by_name(game: Game, gm: User, faction: str, name: str) -> Player:
    """In place of whoever is there. If that name has the seat already, nothing changes."""
    name = clean_name(name)
    with locked(game) as game:
        for holder in game.holders().exclude(user=None):
            if holder.name.casefold() == name.casefold():
                if holder.faction == faction:
                    return holder
                raise Refused(_("%(user)s already has a seat in this game.") % {"user": holder.name})
        user = new_link_holder(name)
        user.language = game.language
        user.save()
        secret = secrets.token_hex(16)  # no sign in it that a forum could take for markup
        SeatLink.objects.create(user=user, secret=secret, digest=digest_of(secret))
        return seats.give(game, gm, faction, user)


def clean_name(name: str) -> str:
    """Without invisible characters, which would let two names look alike."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    name = " ".join("".join(filter(str.isprintable, spaced)).split())
    if not 0 < len(name) <= LONGEST_FORUM_NAME:
        raise Refused(_("A forum name has from 1 to %(most)s characters.") % {"most": LONGEST_FORUM_NAME})
    return name


def digest_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
