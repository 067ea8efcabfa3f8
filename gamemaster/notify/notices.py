"""Who is mailed about what happens in a game. These only add outbox rows, and a repeat adds none."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any

from django.utils import timezone

from gamemaster import jobs
from gamemaster.games import news
from gamemaster.games.models import Application, Game, LogEntry, Phase, Player, Report
from gamemaster.games.roles import gm_ids, player_ids
from gamemaster.notify.models import Outbox, Webhook
from rules.core.phase import Act, Ending, Matter

SWEEP = "gamemaster.notify.tasks.sweep"
STILL_ONLINE = timedelta(minutes=5)  # whoever moves as soon as this needs no mail about it


def mail(game: Game, users: Iterable[int], kind: str, key: object, **fields: Any) -> None:
    """`kind` names the wording in `wording.py`, and `key` the occasion."""
    add(_mails(game, users, kind, key, **fields))


def _mails(game: Game, users: Iterable[int], kind: str, key: object, **fields: Any) -> list[Outbox]:
    return [Outbox(game=game, user_id=user, kind=kind, key=str(key), **fields) for user in sorted(users)]


def post(webhook: Webhook, report: Report, key: object) -> None:
    add([Outbox(game=report.game, webhook=webhook, kind="report", key=str(key), report=report)])


def add(rows: list[Outbox]) -> None:
    if rows := [row for row in rows if not row.game.practice]:
        Outbox.objects.bulk_create(rows, ignore_conflicts=True)
        jobs.hasten(SWEEP)


@news.phase_opened.listen
def phase_opened(phase: Phase) -> None:
    game, awaiting = phase.game, phase.awaiting
    users, values = player_ids(game, awaiting.factions), {"opening": phase.opening}
    if awaiting.ending is Ending.SUBMISSION:
        mail(game, users, "move", phase.opening, values=values, due_at=timezone.now() + STILL_ONLINE)
    elif awaiting.ending is Ending.READY:
        mail(game, users, "turn", phase.opening, values=values)


@news.report_published.listen
def report_published(report: Report) -> None:
    """Its mail has the key of the phase that follows, so the two come as one."""
    game, after = report.game, report.after
    for webhook in game.webhooks.filter(off=""):
        post(webhook, report, report.number)
    if game.status == Game.Status.ENDED or after.awaiting.ending is not Ending.SUBMISSION:
        mail(game, player_ids(game), "turn", after.opening, report=report, values={"opening": after.opening})


@news.deadline_near.listen
def remind(phase: Phase, factions: Iterable[str]) -> None:
    """Once for each deadline, which the throws of one player's turn share."""
    deadline = phase.deadline.timestamp()
    key = f"{phase.turn} {phase.awaiting.clock or phase.opening} {deadline}"
    mail(phase.game, player_ids(phase.game, factions), "reminder", key, values={"deadline": deadline})


@news.matters_waiting.listen
def matters_waiting(phase: Phase, matters: Iterable[Matter]) -> None:
    game, rows = phase.game, []
    for matter in (matter for matter in matters if not matter.settled):
        key, values = _standing(phase, matter)
        rows += _mails(game, player_ids(game, matter.waiting_for), "matter", key, values=values)
        if matter.disputed:
            officers = set(game.officers.values_list("pk", flat=True))
            rows += _mails(game, gm_ids(game) | officers, "dispute", key, values=values)
    add(rows)


@news.acted.listen
def acted(phase: Phase, act: Act, before: Matter, matters: Iterable[Matter]) -> None:
    """Tells the other sides of a ruling or a new status. An act that changes no status may be a secret."""
    game, ruling = phase.game, act.faction is None
    after = next((matter for matter in matters if matter.id == before.id), before)
    if ruling or after.status != before.status:
        key, values = _standing(phase, after)
        # A status that comes round again, as with a corrected result, is a new occasion.
        game.outbox.filter(kind__in=("matter", "dispute"), key=key).delete()
        others = player_ids(game, set(after.factions) - {act.faction or ""})
        mail(game, others, "matter", key, values=values | {"news": "ruling" if ruling else "status"})


def _standing(phase: Phase, matter: Matter) -> tuple[str, dict[str, Any]]:
    """The key and the values of mail about a matter in its present status."""
    values = {"opening": phase.opening, "matter": matter.id, "status": matter.status.code}
    return f"{phase.opening} {matter.id} {matter.status.code}", values


@news.draft_waiting.listen
def draft_waiting(phase: Phase) -> None:
    mail(phase.game, gm_ids(phase.game), "draft", phase.opening, values={"opening": phase.opening})


@news.logged_for_all.listen
def announce(entry: LogEntry) -> None:
    """To all but whoever did it."""
    users = player_ids(entry.game) | gm_ids(entry.game)
    mail(entry.game, (user for user in users if user != entry.user_id), "news", entry.pk, entry=entry)


@news.logged_for_gm.listen
def tell_gm(entry: LogEntry) -> None:
    users = gm_ids(entry.game)
    mail(entry.game, (user for user in users if user != entry.user_id), "gm_news", entry.pk, entry=entry)


def seat_changed(player: Player, entry: LogEntry | None = None) -> None:
    """`entry` makes a new occasion of a seat that was held before, as when a rollback gives it back."""
    if player.user_id:
        values = {"faction": player.faction, "turn": player.substitute_turn}
        kind = "unseated" if player.left_at else "seated"
        key = f"{player.pk} {player.left_at}" + (f" {entry.pk}" if entry else "")
        mail(player.game, [player.user_id], kind, key, values=values)


news.seat_changed.listen(seat_changed)
news.seat_restored.listen(seat_changed)


@news.application_made.listen
def application_made(application: Application) -> None:
    """Once for each applicant, however often they change their mind."""
    game = application.game
    mail(game, gm_ids(game), "application", application.pk, values={"application": application.pk})


@news.application_declined.listen
def application_declined(application: Application) -> None:
    values = {"faction": application.faction}
    mail(application.game, [application.user_id], "declined", application.pk, values=values)
