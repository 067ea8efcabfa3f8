"""Sending a claimed row by mail, in its reader's language and time zone."""

import logging
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User, chosen_zone
from gamemaster.games import links
from gamemaster.games.roles import Role, role_of
from gamemaster.happenings import Happening
from gamemaster.limits import usual
from gamemaster.notify import invitations, outbox, preferences, smtp
from gamemaster.notify.models import Outbox, Topic
from gamemaster.notify.wording import KINDS, Notice

log = logging.getLogger(__name__)
composed = Happening[[Outbox, Role, EmailMessage]]()  # a listener may add to the mail


def deliver(row: Outbox, user: User) -> None:
    if (message := _compose(row, user)) is None:
        outbox.finish(row, Outbox.State.DROPPED)
        return
    try:
        message.send()
    except OSError as error:  # as every error of SMTP is
        log.warning("Mail %s was not sent: %s", row.pk, error)
        if smtp.refused_for_good(error):
            outbox.finish(row, Outbox.State.FAILED)
        else:
            outbox.back_off(row)
    else:
        outbox.finish(row, Outbox.State.SENT)


def _compose(row: Outbox, user: User) -> EmailMessage | None:
    topic, word = KINDS[row.kind]
    if not user.gets_mail or topic in preferences.of(user).muted:
        return None
    if row.kind != invitations.KIND and invitations.is_pending(row.game, user):
        return None
    with translation.override(user.language), timezone.override(chosen_zone(user.time_zone)):
        role = role_of(row.game, user)
        if (notice := word(row, role)) is None:
            return None
        counts = topic == Topic.NEWS and not row.failures  # at its first try only
        if counts and usual.NEWS_MAIL.try_to_spend(f"{row.game_id} {user.pk}"):
            return None
        composed(row, role, message := _message(row, user, topic, notice))
        return message


def _message(row: Outbox, user: User, topic: Topic, notice: Notice) -> EmailMessage:
    site = settings.SITE_URL
    unsubscribe = site + reverse("notify:unsubscribe", args=[preferences.unsubscribe_token(user, topic)])
    act_at, choose_at = _addresses(row, user, notice.path)
    footer = (
        "-- ",
        _("Stop mail of this kind: %(address)s") % {"address": unsubscribe},
        _("Choose which mail you get: %(address)s") % {"address": choose_at},
    )
    # If a worker dies between sending and saying so, mail programs know the second copy by this.
    identity = salted_hmac("gamemaster.notify.mail", f"{row.game.code} {row.pk}").hexdigest()
    return EmailMessage(
        subject=" ".join(f"[{row.game.title}] {notice.subject}".split()),
        body="\n\n".join([*notice.paragraphs, act_at, "\n".join(footer)]) + "\n",
        to=[user.mail_address],
        headers={
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",  # RFC 8058
            "Auto-Submitted": "auto-generated",
            "Message-ID": f"<{identity}@{urlsplit(site).hostname}>",
        },
    )


def _addresses(row: Outbox, user: User, path: str) -> tuple[str, str]:
    """Where to act, and where to choose mail. A link's holder may read this on a device that is new to us."""
    site, game = settings.SITE_URL, row.game
    if user.has_account:
        return site + path, site + reverse("notify:preferences")
    choices = reverse("play:my_seat", args=[game.code])
    seat = links.held_by_link().filter(game=game, user=user, user__seat_email=user.seat_email).first()
    if seat is None:
        return site + path, site + choices
    secret = links.mailed_secret(links.link_of(seat))
    warning = _("This link opens your seat, so do not forward this mail.")
    return f"{links.address(game, secret, path)}\n{warning}", links.address(game, secret, choices)
