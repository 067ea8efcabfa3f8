"""Posting a claimed report, part by part and in order. What may have arrived is not sent again."""

from collections.abc import Callable
from typing import NamedTuple

from django.db import transaction
from django.utils import translation

from gamemaster.games.models import Game, Report
from gamemaster.games.roles import gm_ids
from gamemaster.notify import notices, outbox, services
from gamemaster.notify.models import Fault, Outbox, Webhook
from gamemaster.notify.services import Answer
from gamemaster.reports import pictures, posts
from gamemaster.reports.short_post import chosen_sections

State = Outbox.State


class Poster(NamedTuple):
    """How a higher floor posts to a service of its own."""

    parts: Callable[[Report, Webhook], list[str]]
    post: Callable[[Webhook, str], Answer]


POSTERS: dict[str, Poster] = {}  # by service


def deliver(row: Outbox, webhook: Webhook) -> None:
    if webhook.off or row.report is None or row.report.superseded:
        outbox.finish(row, State.DROPPED)
        return
    poster = POSTERS.get(webhook.service)
    if not row.parts:
        row.parts = (poster.parts if poster else _parts)(row.report, webhook)
        outbox.hold(row)
    elif row.lapsed:  # its worker died with a part on the way
        _settle(row, webhook, Answer(Fault.SILENT))
    while row.state == State.SENDING:
        if poster:
            answer = poster.post(webhook, row.parts[0])
        else:
            answer = services.post(webhook, row.parts[0], "" if row.parts_done else _map(row.report))
        _settle(row, webhook, answer)


def _parts(report: Report, webhook: Webhook) -> list[str]:
    """Discourse has tables and pictures. Discord has neither, and gets the map beside the text."""
    rich = webhook.service == Webhook.Service.DISCOURSE
    with translation.override(report.game.language):
        return list(posts.parts(report, "markdown", services.LIMITS[webhook.service], rich, rich))


def _map(report: Report) -> str:
    if report.game.post_length == Game.PostLength.SHORT and "map" not in chosen_sections(report.game):
        return ""
    with translation.override(report.game.language):
        return pictures.url(report)


@transaction.atomic
def _settle(row: Outbox, webhook: Webhook, answer: Answer) -> None:
    """Writes down what became of the first of the row's parts."""
    row.fault, row.reason = answer.fault or "", answer.reason
    match answer.fault:
        case None:
            row.failures = 0
            _next_part(row)
            if row.parts and answer.pause:
                outbox.put_off(row, answer.pause)
        case Fault.HELD:
            row.failures, row.held = 0, True
            _tell_gm(row, webhook, off=False)
            _next_part(row)
        case Fault.BUSY:
            outbox.put_off(row, answer.wait)
        case Fault.SILENT:
            row.unconfirmed = True
            _tell_gm(row, webhook, off=False)
            _next_part(row)
            if row.parts:
                outbox.back_off(row)
        case Fault.UNREACHABLE:
            outbox.back_off(row)
        case _:
            outbox.finish(row, State.FAILED)
    if row.state == State.FAILED:
        _give_up(row, webhook)


def _next_part(row: Outbox) -> None:
    row.parts, row.parts_done = row.parts[1:], row.parts_done + 1
    if row.parts:
        outbox.hold(row)
    elif row.unconfirmed:
        outbox.finish(row, State.UNSURE)
    else:
        outbox.finish(row, State.HELD if row.held else State.SENT)


def _give_up(row: Outbox, webhook: Webhook) -> None:
    """A refused text fails one report. Any other fault would fail them all."""
    dead = row.fault != Fault.REJECTED
    if dead:
        Webhook.objects.filter(pk=webhook.pk).update(off=row.fault)
    _tell_gm(row, webhook, off=dead)


def _tell_gm(row: Outbox, webhook: Webhook, *, off: bool) -> None:
    values = {
        "webhook": webhook.host,
        "report": row.report and row.report.number,
        "fault": row.fault,
        "reason": row.reason,
        "off": off,
    }
    notices.mail(row.game, gm_ids(row.game), "webhook_fault", f"{row.pk} {row.fault} {off}", values=values)


@transaction.atomic
def post_again(webhook: Webhook, report: Report) -> None:
    """At the GM's wish, which also switches the webhook back on."""
    Webhook.objects.filter(pk=webhook.pk).update(off="")
    if not webhook.posts.filter(report=report, due_at__isnull=False).exists():
        notices.post(webhook, report, f"{report.number} {webhook.posts.count()}")
