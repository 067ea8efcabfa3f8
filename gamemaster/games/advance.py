"""A turn's life: open, closed, a draft if the GM reviews, published. Running it twice does no harm.

Bots think and turns are resolved with no lock held. It is taken to decide and to write, so saves go on.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.db.models import Max, QuerySet
from django.utils import timezone

from gamemaster.games import acts, arrivals, bot_sheets, chain, log, news, outages, publish, store, votes
from gamemaster.games.bot_sheets import write_bot_sheets as write_bot_sheets
from gamemaster.games.locks import closed_at, due_games, locked_if_due, sole_worker, with_people
from gamemaster.games.models import Game, Phase, Sheet
from gamemaster.limits.allowances import TooMuch
from rules.core.phase import Ending, Pending

PHASES_AT_A_GO = 25  # of bots taking turns, before other games get the worker
REMINDER = timedelta(hours=24)  # or a quarter of the time allowed, if that is less
# Asked before a phase is resolved. Each gives a time to look again if orders may yet be on their way.
LAST_CALLS: list[Callable[[Phase, datetime], datetime | None]] = []


def advance(game_id: int, most: int = PHASES_AT_A_GO, *, wait: bool = True) -> bool:
    """Does what is due, and tells whether more is left.

    A request `wait`s for its result. A worker leaves a game that another has, and lets people go first.
    """
    if wait:
        _go(game_id, most, give_way=lambda: False, patient=False)
    else:
        with sole_worker(game_id) as ours:
            if not ours:
                return False
            _go(game_id, most, give_way=partial(_people_wait, game_id, timezone.now()), patient=True)
    return due_games().filter(pk=game_id).exists()


def _people_wait(game_id: int, since: datetime) -> bool:
    return due_games().filter(with_people(), due_at__gt=since).exclude(pk=game_id).exists()


def _go(game_id: int, most: int, *, give_way: Callable[[], bool], patient: bool) -> None:
    for _ in range(most):
        if (game := due_games().filter(pk=game_id).first()) is None:
            return
        phase = game.current_phase()
        seats_are_settled = not (phase.is_open and (_nobody_plays(phase) or _empty_seat(phase)))
        if seats_are_settled and not _let_bots_write(phase, give_way):
            return
        if patient:
            arrivals.let_pass()
        if not _advance_once(game) or give_way():
            return


def _let_bots_write(phase: Phase, give_way: Callable[[], bool]) -> bool:
    try:
        return write_bot_sheets(phase, give_way)
    except TooMuch:
        with locked_if_due(phase.game_id) as game:
            if game:
                pause(game, "paused_bots")
        return False


def _advance_once(game: Game) -> bool:
    """Tells whether there may be more to do at once."""
    now = timezone.now()  # first, so that whatever arrived before it is either saved or found under way
    stands_at = min(filter(None, (arrivals.oldest(game.code), outages.since())), default=None)
    now = min(now, stands_at or now)
    with locked_if_due(game.pk) as fresh:
        if fresh is None:
            return False
        phase = fresh.current_phase()
        if due_at := _step(phase, now, stands_at):
            _look_again(fresh, due_at)
            return due_at <= now
        decided_on, logged = inputs(phase), _newest(fresh.log.all())
    resolution = publish.resolve(phase)
    with locked_if_due(game.pk) as fresh:
        if fresh is None or inputs(phase := fresh.current_phase()) != decided_on:
            return True
        # Players can add to the log at will, so a new entry only has the decision made again.
        if _newest(fresh.log.all()) == logged or not _step(phase, now, stands_at):
            publish.publish(phase, resolution)
            votes.judge(fresh)
            _look_again(fresh, timezone.now())
    return True


def _look_again(game: Game, at: datetime) -> None:
    game.due_at, game.failures = at if game.status == Game.Status.RUNNING else None, 0
    game.save(update_fields=["due_at", "failures"])


def inputs(phase: Phase) -> tuple[object, ...]:
    """It changes with whatever bears on a resolution. Sheets and acts are only ever added to."""
    newest = _newest(phase.sheets.all()), _newest(phase.acts.all())
    return phase.pk, phase.state, phase.deadline, phase.draft_until, *newest


def _newest(rows: QuerySet[Any]) -> object:
    return rows.aggregate(last=Max("pk"))["last"]


def _step(phase: Phase, now: datetime, stands_at: datetime | None) -> datetime | None:
    """When there is more to do, or none if it is to be published. Input since `stands_at` may be missing."""
    game = phase.game
    if phase.is_open and (wait_until := _tend(phase, now)):
        return wait_until
    if phase.state == Phase.State.CLOSED and bot_sheets.owed(phase):
        return now
    if stands_at and phase.state != Phase.State.DRAFT and stands_at < (end := _ended_at(phase, now)):
        return end
    for last_call in LAST_CALLS:
        if phase.state != Phase.State.DRAFT and (wait_until := last_call(phase, now)):
            return wait_until
    if phase.state != Phase.State.DRAFT and game.review and phase.awaiting.ending is not Ending.SUBMISSION:
        phase.state, phase.draft_until = Phase.State.DRAFT, now + timedelta(hours=game.review_hours)
        phase.save()
        news.draft_waiting(phase)
    return phase.draft_until if phase.draft_until and now < phase.draft_until else None


def _ended_at(phase: Phase, now: datetime) -> datetime:
    """What arrived before this still counts. A move that has been made waits for nothing."""
    if not phase.is_open or now >= phase.deadline:
        return closed_at(phase)
    if phase.awaiting.ending is Ending.SUBMISSION:
        return now
    last = (phase.sheets.aggregate(at=Max("saved_at")), phase.acts.aggregate(at=Max("at")))
    return max((newest["at"] for newest in last if newest["at"]), default=now)


def _tend(phase: Phase, now: datetime) -> datetime | None:
    """Looks after an open phase, and gives the time to look again, or none if it is over."""
    if _nobody_plays(phase):
        pause(phase.game, "paused_empty")
        return now
    if faction := _empty_seat(phase):
        chain.amend(phase, {"seat": faction, "played": False})
        log.record(phase.game, None, "passed_over", faction=faction)
        return now
    if bot_sheets.owed(phase):
        return now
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


def _empty_seat(phase: Phase) -> str | None:
    """One to pass over: where players take turns, nobody waits for an empty seat (I1.4, M2)."""
    if phase.awaiting.ending is not Ending.SUBMISSION:
        return None
    held, factions = _held(phase.game), store.load_position(phase).factions
    return next((id_ for id_, its in factions.items() if its.played and its.alive and id_ not in held), None)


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
    return set(phase.sheets.filter(Sheet.is_newest(), ready=True).values_list("faction", flat=True))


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
