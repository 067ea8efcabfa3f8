"""Saving a faction's orders. A sheet that this module accepts is always used."""

from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import arrivals, log, news, readings, sheet_limits, store
from gamemaster.games.locks import locked, open_phase, wake
from gamemaster.games.models import Game, Phase, Sheet
from gamemaster.games.roles import role_of
from rules.core.orders import Reading, past_limit, split_lines
from rules.core.phase import Ending
from rules.core.readings import Stored, dump
from rules.core.records import Refusal


class Stale(NotDone):
    """The sheet was saved from somewhere else meanwhile."""

    def __init__(self, saved: Sheet) -> None:
        super().__init__(_("This sheet was saved from somewhere else after you opened it."))
        self.saved = saved


class AlreadySaved(NotDone):
    """A sheet was sent again too late, as after a lost answer, but it had arrived in time."""

    def __init__(self, refusal: NotDone, saved: Sheet) -> None:
        arrived = _("These orders had already arrived, so do not send them again.")
        super().__init__(f"{refusal} {arrived}")
        self.saved = saved


def read(phase: Phase, faction: str, text: str) -> Reading[Any]:
    return readings.read(phase, faction, text)


def refused_lines(phase: Phase, faction: str, text: str) -> int:
    """How many lines would not be played in full. It may tell a secret, so it is not for a blind GM."""
    return count_refused(read(phase, faction, text))


def count_refused(reading: Reading[Any]) -> int:
    return sum(any(problem.refuses for problem in line.problems) for line in reading.lines)


def latest(phase: Phase, faction: str) -> Sheet | None:
    return phase.sheets.filter(faction=faction).order_by("revision").last()


def last_sent(game: Game, faction: str, opening: int) -> Sheet | None:
    """The newest sheet of the phase that a form names, even if that phase is over."""
    sent = Sheet.objects.filter(phase__game=game, phase__opening=opening, faction=faction)
    return sent.order_by("pk").last()


def as_stored(phase: Phase, faction: str, text: str) -> Stored:
    return dump(read(phase, faction, text), text, phase.game.ruleset.version)


def add_revision(phase: Phase, faction: str, text: str, **fields: Any) -> Sheet:
    return readings.create(phase, faction, as_stored(phase, faction, text), **fields)


def read_ahead(game: Game, faction: str, text: str) -> Reading[Any] | None:
    """For `readings.remembered`, before the lock is taken. None if the game would take no such sheet."""
    phase = game.phases.last()
    return read(phase, faction, text) if phase and takes_sheet(phase, faction) and "\0" not in text else None


@readings.remembered()
def save(
    game: Game,
    user: User,
    faction: str,
    text: str,
    *,
    opening: int,
    revision: int | None,
    ready: bool = False,
    most_refused: int | None = None,
    arrived_at: datetime | None = None,
) -> Sheet:
    """`opening` and `revision` are those that the writer last saw. With no revision it replaces any.

    A sheet with more than `most_refused` refused lines is saved, but does not become ready.
    `arrived_at` is for a message that lay in a mailbox. A request is judged by its own arrival.
    """
    text, arrived_at = "\n".join(split_lines(text)), arrived_at or arrivals.of_request()
    read_ahead(game, faction, text)
    with locked(game) as game:
        role = role_of(game, user)
        if role.faction != faction and not role.is_gm:
            raise NotDone(_("This seat is not yours."))
        privy = role.viewer.is_privy_to(faction)
        phase = _phase_that_takes(game, faction, text, opening, arrived_at, privy=privy)
        last = latest(phase, faction)
        unchanged = privy and last is not None and last.text == text  # or a blind GM could test guesses
        # A plain save that was held up on its way must not undo a Ready that overtook it.
        if last and revision not in (None, last.revision) and (not unchanged or (last.ready and not ready)):
            raise Stale(last)
        if last and unchanged and readings.differences(last):
            unchanged = False  # the same text now gives other orders
        if ready and privy:
            agreed = last is not None and unchanged and last.ready
            ready = _fit_to_be_ready(read(phase, faction, text), None if agreed else most_refused)
        ready = ready or phase.awaiting.ending is Ending.SUBMISSION
        if ready or (last and last.ready):  # a draft changes nothing that the turn waits for
            wake(game)
        if last and unchanged and last.ready == ready:
            return last
        sheet_limits.spend(user, phase, text, first=last is None)
        if role.faction != faction:
            log.record(game, user, "sheet_entered", faction=faction)
        sheet = add_revision(
            phase,
            faction,
            text,
            revision=last.revision + 1 if last else 1,
            ready=ready,
            entered_by=user,
            changed_at=last.changed_at if last and unchanged else arrived_at or timezone.now(),
        )
        news.sheet_saved(sheet)
        return sheet


def takes_sheet(phase: Phase, faction: str) -> bool:
    """From an awaited faction or, where all move at once, from the GM for an unplayed one."""
    awaiting, state = phase.awaiting, store.load_position(phase).factions.get(faction)
    if awaiting.ending is Ending.SETTLED or state is None:
        return False
    unplayed = state.alive and not state.played
    return faction in awaiting.factions or (unplayed and awaiting.ending is Ending.READY)


def _phase_that_takes(
    game: Game, faction: str, text: str, opening: int, arrived_at: datetime | None, *, privy: bool
) -> Phase:
    try:
        phase = open_phase(game, opening, arrived_at)
        _check(phase, faction, text)
        if phase.awaiting.ending is Ending.SUBMISSION:
            _check_move(phase, faction, text, privy=privy)
    except NotDone as refusal:
        sent = last_sent(game, faction, opening) if privy else None
        if sent and sent.text == text and _counts(sent):
            raise AlreadySaved(refusal, sent) from refusal
        raise
    return phase


def _counts(sheet: Sheet) -> bool:
    """Whether it was played or will be: not if a rollback or a correction gave it back."""
    phase = sheet.phase
    given_back = phase.superseded or phase.state == Phase.State.REPLACED
    return not given_back and (sheet.ready or phase.awaiting.ending is Ending.READY)


def _fit_to_be_ready(reading: Reading[Any], most_refused: int | None) -> bool:
    if any(problem.refuses for problem in reading.advice):
        return False  # the whole sheet would be set aside, perhaps at once
    return most_refused is None or count_refused(reading) <= most_refused


def _check(phase: Phase, faction: str, text: str) -> None:
    if not takes_sheet(phase, faction):
        raise NotDone(_("No orders are awaited from this faction now."))
    if limit := past_limit(text):
        raise Refusal(limit.code, **limit.values)
    if "\0" in text:
        raise NotDone(_("The sheet holds a null character, so it is not plain text."))


def _check_move(phase: Phase, faction: str, text: str, *, privy: bool) -> None:
    """A move is played at once and cannot be taken back, so all of it must be right."""
    if phase.game.status == Game.Status.PAUSED:
        raise NotDone(_("The game is paused."))
    if (last := latest(phase, faction)) and last.ready:
        raise NotDone(_("Your last orders are still being played."))
    if not privy:
        return  # a refusal would tell a blind GM what is in the player's hand
    reading = read(phase, faction, text)
    for problem in (problem for line in reading.lines for problem in line.problems if problem.refuses):
        raise Refusal(problem.cause.code, **problem.cause.values)
    if not reading.orders:
        raise NotDone(_("There is no order to play."))
