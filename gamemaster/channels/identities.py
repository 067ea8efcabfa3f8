"""Tying somebody on a channel to a seat, by a code that works once. A name proves nothing."""

import re
from datetime import timedelta

from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext as _

from gamemaster.accounts.deletion import deleting
from gamemaster.accounts.models import User
from gamemaster.channels import briefings
from gamemaster.channels.models import Code, Connection, Identity
from gamemaster.channels.taking import is_seated
from gamemaster.errors import NotDone
from gamemaster.games import anonymity, log, news
from gamemaster.games.locks import locked
from gamemaster.games.models import Player
from gamemaster.games.roles import role_of
from rules.core.document import Article, Paragraph

LIFE = timedelta(days=14)
LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # no two look alike
_DASH = r"[\s\\‐-―−-]{0,3}"
_CODE = re.compile(rf"(?<![A-Z0-9])SEAT{_DASH}(\w{{4}}){_DASH}(\w{{4}}){_DASH}([A-Z0-9]{{4}})(?![A-Z0-9])")


def may_make_code(player: Player, user: User) -> bool:
    """Its holder may, and the GM may for somebody who has no account and might never open the site."""
    if player.user is None or player.left_at:
        return False
    if player.user == user:
        return True
    role = role_of(player.game, user)
    return role.is_gm and role.knows_names and not player.user.has_account


def make_code(connection: Connection, player: Player, user: User) -> Code:
    """While a code of theirs is unused, it is given again."""
    with locked(player.game_id):
        player.refresh_from_db()
        if not (connection.channel.by_code and may_make_code(player, user)):
            raise NotDone(_("This seat is not yours."))
        if connection.game_id:
            anonymity.check_may_use_forum(player.game)
        player.codes.filter(expires_at__lte=timezone.now()).delete()
        text = "-".join(["SEAT", *(get_random_string(4, LETTERS) for _group in range(3))])
        fresh = {"text": text, "expires_at": timezone.now() + LIFE}
        return player.codes.get_or_create(connection=connection, made_by=user, defaults=fresh)[0]


def codes_in(text: str) -> list[str]:
    return ["-".join(("SEAT", *groups)) for groups in _CODE.findall(text.upper())][:10]


def tie(connection: Connection, text: str, sender: str, name: str) -> Identity | None:
    """None if the text holds no code that works. The log tells everyone, so no GM can use a code unseen."""
    codes = connection.codes.filter(text__in=codes_in(text), expires_at__gt=timezone.now())
    if (found := codes.first()) is None:
        return None
    with locked(found.player.game_id) as game:
        code = codes.filter(pk=found.pk).first()
        if code is None or not may_make_code(player := code.player, code.made_by):
            return None
        player.codes.filter(connection=connection).delete()
        player.identities.filter(kind=connection.kind).delete()
        connection.identities().filter(sender=sender, player__game=game).delete()  # one seat for each
        event = "tied" if code.made_by == player.user else "tied_by_gm"
        log.record(game, code.made_by, event, faction=player.faction, channel=str(connection.channel.name))
        return player.identities.create(
            kind=connection.kind,
            connection=connection if connection.game_id else None,
            sender=sender,
            name=name[:100],
            tied_at=timezone.now(),
        )


def welcome(identity: Identity) -> Article:
    game, faction = identity.player.game, identity.player.faction
    status = briefings.status(game, faction)
    names = {"faction": game.words.faction(faction), "game": game.title}
    hello = _("You now play %(faction)s in “%(game)s” from here.") % names
    return status.but(blocks=(Paragraph(hello), *status.blocks))


def of_sender(connection: Connection, sender: str) -> list[Identity]:
    """Their seats: at most one in a game."""
    theirs = connection.identities().filter(sender=sender).select_related("player__game", "player__user")
    return [identity for identity in theirs if is_seated(identity.player)]


def untie(player: Player, kind: str | None = None) -> None:
    """From that channel, or from all."""
    player.identities.filter(**{"kind": kind} if kind else {}).delete()
    player.codes.filter(**{"connection__kind": kind} if kind else {}).delete()


news.link_replaced.listen(untie)


def untie_for(user: User, player: Player, kind: str) -> None:
    """At the wish of whoever may tie the seat."""
    with locked(player.game_id):
        if not may_make_code(player, user):
            raise NotDone(_("This seat is not yours."))
        untie(player, kind)


@deleting.listen
def forget(user: User) -> None:
    for player in user.seats.all():
        untie(player)
