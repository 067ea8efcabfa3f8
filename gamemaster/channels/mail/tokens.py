"""The reply address, which names a seat and a phase. It works only from the seat's own mail address."""

import re
import secrets
from typing import NamedTuple
from urllib.parse import urlsplit

from django.conf import settings
from django.utils.crypto import constant_time_compare, salted_hmac

from gamemaster.channels.models import Identity
from gamemaster.games.models import Player

KIND = "mail"
_TOKEN = re.compile(r"(?<![0-9a-z])([0-9]{1,9})-([0-9]{1,9})-([0-9a-f]{20})(?![0-9a-f])")


class Token(NamedTuple):
    player: int
    opening: int
    seal: str


def identity_of(player: Player) -> Identity:
    """Deleting it voids every reply address that was made with it."""
    fresh = {"sender": secrets.token_hex(16), "name": address_of(player)}
    identity, _new = player.identities.get_or_create(kind=KIND, defaults=fresh)
    if identity.name != fresh["name"]:  # a new mailbox gets no secret until it has answered
        identity.name, identity.tied_at = fresh["name"], None
        identity.save(update_fields=["name", "tied_at"])
    return identity


def address_of(player: Player) -> str:
    return player.user.mail_address.lower() if player.user and player.user.gets_mail else ""


def _seal(identity: Identity, opening: int) -> str:
    sealed = f"{identity.sender} {opening} {address_of(identity.player)}"
    return salted_hmac("gamemaster.channels.mail", sealed, algorithm="sha256").hexdigest()[:20]


def is_sealed(token: Token, identity: Identity) -> bool:
    return constant_time_compare(token.seal, _seal(identity, token.opening))


def found_in(header: str) -> list[Token]:
    return [
        Token(int(player), int(opening), seal) for player, opening, seal in _TOKEN.findall(header.lower())
    ]


def headers(identity: Identity, opening: int, mail_id: str) -> dict[str, str]:
    """A reply repeats the `Message-ID`, so the token comes back even where the address cannot hold it."""
    token, account = f"{identity.player_id}-{opening}-{_seal(identity, opening)}", settings.IMAP_ACCOUNT
    return {
        "Reply-To": account.address.replace("@", f"+{token}@") if account.plus else account.address,
        "Message-ID": f"<{token}.{mail_id}@{urlsplit(settings.SITE_URL).hostname}>",
    }
