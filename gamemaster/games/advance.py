"""A turn's life: open, closed, a draft if the GM reviews, published. Running it twice does no harm."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from gamemaster.games import acts, chain, log, news, sheets, store, votes
from gamemaster.games.bots import bot_text
from gamemaster.games.locks import locked_if_due
from gamemaster.games.models import Game, Phase
from gamemaster.games.publish import publish
from rules.core.phase import Ending, Pending

PHASES_AT_A_GO = 25  # of bots taking turns, before other games get the worker
REMINDER = timedelta(hours=24)  # or a quarter of the time allowed, if that is less
# Asked before a phase is resolved. Each gives a time to look again if orders may yet be on their way.
LAST_CALLS: list[Callable[[Phase, datetime], datetime | None]] = []


def advance(game_id: int, most: int = PHASES_AT_A_GO, *, wait: bool = True) -> bool:
    """Does what is due, each phase in a transaction of its own, and tells whether more may be left."""
    for _ in range(most):
        with locked_if_due(game_id, wait=wait) as game:
            if game is None:
                return False
            now = timezone.now()
            due_at = _step(game.current_phase(), now)
            game.due_at, game.failures = due_at if game.status == Game.Status.RUNNING else None, 0
            game.save(update_fields=["due_at", "failures"])
            if due_at > now:
                return False
    return True


def _step(phase: Phase, now: datetime) -> datetime:
    """Gives the time at which there is more to do."""
    game = phase.game
    if phase.is_open and (wait_until := _tend(phase, now)):
        return wait_until
    for last_call in LAST_CALLS:
        if phase.state != Phase.State.DRAFT and (wait_until := last_call(phase, now)):
            return wait_until
    if phase.state != Phase.State.DRAFT and game.review and phase.awaiting.ending is not Ending.SUBMISSION:
        phase.state, phase.draft_until = Phase.State.DRAFT, now + timedelta(hours=game.review_hours)
        phase.save()
        news.draft_waiting(phase)
    if phase.draft_until and now < phase.draft_until:
        return phase.draft_until
    publish(phase)
    votes.judge(game)
    return now


def _tend(phase: Phase, now: datetime) -> datetime | None:
    """Looks after an open phase, and gives the time to look again, or none if it is over."""
    if _nobody_plays(phase):
        pause(phase.game, "paused_empty")
        return now
    if _pass_over_empty_seat(phase):
        return now
    write_bot_sheets(phase)
    pending = acts.record_timers(phase, min(now, phase.deadline))
    if _hold(phase, pending, now):
        pending = acts.record_timers(phase, min(now, phase.deadline))
    if now >= phase.deadline or _all_in(phase, pending):
        return None
    news.matters_waiting(phase, pending.matters)
    remind_at = phase.deadline - min(REMINDER, (phase.deadline - phase.opened_at) / 4)
    if now >= remind_at:
        news.deadline_near(phase, waiting_for(phase, pending))
    times = (phase.deadline, remind_at, pending.timer.at if pending.timer else phase.deadline)
    return min(time for time in times if time > now)


def _nobody_plays(phase: Phase) -> bool:
    """Where players take turns, a game with only defeated players would pass over its seats for ever."""
    held = _held(phase.game)
    if phase.awaiting.ending is Ending.SUBMISSION:
        return not any(store.load_position(phase).factions[id_].alive for id_ in held)
    return not held


def _held(game: Game) -> set[str]:
    return set(game.holders().values_list("faction", flat=True))


def _pass_over_empty_seat(phase: Phase) -> bool:
    """Where players take turns, nobody waits for an empty seat (I1.4, M2). Tells whether it found one."""
    if phase.awaiting.ending is not Ending.SUBMISSION:
        return False
    game, held = phase.game, _held(phase.game)
    for id_, faction in store.load_position(phase).factions.items():
        if faction.played and faction.alive and id_ not in held:
            chain.amend(phase, {"seat": id_, "played": False})
            log.record(game, None, "passed_over", faction=id_)
            return True
    return False


def _hold(phase: Phase, pending: Pending, now: datetime) -> bool:
    """At the deadline, the rules may ask once for more time (L3.5)."""
    if phase.held or now < phase.deadline or not pending.hold_until or pending.hold_until <= phase.deadline:
        return False
    phase.held = True
    move_deadline(phase, pending.hold_until, "held")
    return True


def waiting_for(phase: Phase, pending: Pending | None = None) -> list[str]:
    """The factions that have yet to be ready, or to act. No sheet is awaited from an empty seat."""
    if phase.awaiting.ending is Ending.SETTLED:
        matters = (pending or acts.pending(phase)).matters
        return sorted({faction for matter in matters for faction in matter.waiting_for})
    unready = _held(phase.game) - _ready(phase)
    return [faction for faction in phase.awaiting.awaited if faction in unready]


def _ready(phase: Phase) -> set[str]:
    return {faction for faction, sheet in phase.latest_sheets().items() if sheet.ready}


def _all_in(phase: Phase, pending: Pending) -> bool:
    game, awaiting = phase.game, phase.awaiting
    if awaiting.ending is Ending.SUBMISSION:
        return not waiting_for(phase)
    if awaiting.ending is Ending.SETTLED:
        # A rollback brings back the acts that settled it, and the GM needs time to rule again.
        reopened = game.log.filter(code="rolled_back", at__gte=phase.opened_at)
        return game.early and all(matter.settled for matter in pending.matters) and not reopened.exists()
    people = {seat.faction for seat in game.holders() if seat.user} & set(awaiting.awaited)
    return game.early and bool(people) and people.isdisjoint(waiting_for(phase))  # nobody is not everybody


def write_bot_sheets(phase: Phase) -> None:
    """A sheet that the GM entered for a bot was accepted, so the bot leaves it alone."""
    ending = phase.awaiting.ending
    if ending is Ending.SETTLED:
        return
    unready = set(phase.awaiting.factions) - _ready(phase)
    for seat in phase.game.holders().filter(user=None, faction__in=unready):
        last = sheets.latest(phase, seat.faction)
        if ending is Ending.READY and last and last.entered_by_id and last.saved_at >= seat.joined_at:
            continue
        text = bot_text(phase, seat.faction)
        sheets.add_revision(phase, seat.faction, text, revision=last.revision + 1 if last else 1, ready=True)


def move_deadline(phase: Phase, deadline: datetime, why: str, **values: Any) -> None:
    """On the server's own account; `why` and `values` go to the log."""
    phase.deadline = deadline
    phase.save()
    news.logged_for_all(log.record(phase.game, None, why, deadline=deadline, **values))


def pause(game: Game, why: str) -> None:
    """On the server's own account, until the GM resumes."""
    game.status, game.due_at = Game.Status.PAUSED, None
    game.save()
    news.logged_for_gm(log.record(game, None, why))
