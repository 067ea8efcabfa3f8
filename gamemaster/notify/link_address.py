"""The mail address of a seat without an account. It is confirmed by a code, typed in at that seat.

A link to click would let a stranger, whose address was typed by mistake, confirm it and get the seat's mail.
"""

import logging

from django.core.cache import cache
from django.core.mail import send_mail
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from gamemaster.accounts.models import SeatLink, User
from gamemaster.errors import NotDone
from gamemaster.games import links
from gamemaster.games.locks import locked
from gamemaster.games.models import Player

log = logging.getLogger(__name__)
MAILS_AN_HOUR, TRIES_AN_HOUR = 4, 10


def ask(seat: Player, address: str) -> None:
    """Sends the code. An address that was confirmed before stays in use until this one is."""
    link = links.link_of(seat)
    link.unconfirmed_email = address.lower()
    _count(f"seat {seat.pk}", MAILS_AN_HOUR)
    _count(link.unconfirmed_email, MAILS_AN_HOUR)
    paragraphs = (
        _("To get the mail of your seat in “%(game)s”, type this code on the page “My seat”:")
        % {"game": seat.game.title},
        _code(link),
        _("If you did not ask for it, do nothing, and tell nobody the code."),
    )
    subject = _("Your code")
    try:
        send_mail(f"[Gamemaster] {subject}", "\n\n".join(paragraphs) + "\n", None, [address])
    except OSError as error:  # as every error of SMTP is
        log.warning("The code for an address was not sent: %s", error)
        why = _("The mail to %(address)s could not be sent. Try again in a few minutes.")
        raise NotDone(why % {"address": address}) from error
    SeatLink.objects.filter(pk=link.pk, digest=link.digest).update(unconfirmed_email=link.unconfirmed_email)


def confirm(seat: Player, typed: str) -> None:
    _count(f"code {seat.pk}", TRIES_AN_HOUR)
    with locked(seat.game) as game:
        link = links.link_of(links.still_held(game, seat))
        digits = "".join(filter(str.isdecimal, typed))
        if not (link.unconfirmed_email and constant_time_compare(digits, _code(link).replace(" ", ""))):
            raise NotDone(_("That is not the code in the mail."))
        _set(link, link.unconfirmed_email)


def remove(seat: Player) -> None:
    _set(links.link_of(seat), "")


def _set(link: SeatLink, address: str) -> None:
    User.objects.filter(pk=link.user_id).update(seat_email=address)
    SeatLink.objects.filter(pk=link.pk).update(unconfirmed_email="")


def _code(link: SeatLink) -> str:
    digits = f"{int(_keyed(f'{link.digest} {link.unconfirmed_email}'), 16) % 10**8:08}"
    return f"{digits[:4]} {digits[4:]}"


def _keyed(text: str) -> str:
    return salted_hmac("gamemaster.notify.link_address", text, algorithm="sha256").hexdigest()


def _count(what: str, most: int) -> None:
    key = f"link-address:{_keyed(what)}"
    if (tries := cache.get(key, 0)) >= most:
        raise NotDone(_("That has been tried too often. Try again in an hour."))
    cache.set(key, tries + 1, 3600)
