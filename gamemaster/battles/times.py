"""Proposing, accepting and declining a time for a matter."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.battles import diary
from gamemaster.battles.diary import Diary
from gamemaster.battles.models import Appointment
from gamemaster.errors import NotDone
from gamemaster.games import news
from gamemaster.games.locks import locked, open_phase
from gamemaster.games.models import Game
from gamemaster.games.roles import role_of
from gamemaster.games.times import spell_time
from gamemaster.happenings import Happening

MOST_PROPOSALS = 20  # of one faction, for one matter
REMINDER = timedelta(hours=1)  # before the agreed time

changed = Happening[[Appointment, str]]()  # proposed, agreed or dropped, and by which faction


def propose(game: Game, user: User, turn: int, matter_id: str, at: datetime, seen: int | None = None) -> None:
    """`seen` is the number of the last proposal that the user read. To repeat an offer is to accept it."""
    at = at.replace(second=0, microsecond=0)
    with _arranging(game, user, turn, matter_id) as (times, faction):
        _check_time(times, at)
        offered, agreed = times.offered, times.agreed
        if offered and offered.at - at == timedelta():
            _accept(offered, faction)
            return
        if offered and offered.faction != faction and seen is not None and offered.number > seen:
            raise NotDone(
                _("Meanwhile %(faction)s has proposed %(time)s. Accept that, or send your time again.")
                % {"faction": game.words.faction(offered.faction), "time": spell_time(offered.at, game)}
            )
        if agreed and agreed.at - at == timedelta():
            if offered:
                _drop(offered, faction)
            return
        if sum(each.faction == faction for each in times.proposals) >= MOST_PROPOSALS:
            raise NotDone(_("You may propose at most %(limit)s times.") % {"limit": MOST_PROPOSALS})
        made = Appointment.objects.create(
            game=times.phase.game,
            turn=turn,
            matter=matter_id,
            number=Appointment.next_number(times.phase, matter_id),
            faction=faction,
            at=at,
            sides=times.sides,
            accepted=[faction],
        )
        changed(made, faction)


def answer(game: Game, user: User, turn: int, matter_id: str, number: int, *, accept: bool) -> None:
    """Its own proposer withdraws a time by declining it."""
    with _arranging(game, user, turn, matter_id) as (times, faction):
        named = next((each for each in times.proposals if each.number == number), None)
        if named and (named == times.agreed if accept else named.dropped_by):
            return  # as when it is sent twice
        if named and accept:
            _check_time(times, named.at)
        if named is None or named != times.offered:
            raise NotDone(_("That proposal is no longer open. Look at the times again."))
        (_accept if accept else _drop)(named, faction)


@contextmanager
def _arranging(game: Game, user: User, turn: int, matter_id: str) -> Iterator[tuple[Diary, str]]:
    with locked(game) as game:
        times, faction = diary.find(game, turn, matter_id), role_of(game, user).faction
        if times is None or times.phase != open_phase(game) or not times.sides:
            raise NotDone(_("This battle is not waiting to be played, so it needs no time."))
        if faction is None or faction not in times.sides:
            raise NotDone(_("Only those who fight this battle can agree on its time."))
        news.part_given(game, user, user)  # whoever arranges a battle wants its reminder
        yield times, faction


def _check_time(times: Diary, at: datetime) -> None:
    game, deadline = times.phase.game, times.phase.deadline
    if at <= timezone.now():
        raise NotDone(
            _("That time has passed: it is now %(time)s.") % {"time": spell_time(timezone.now(), game)}
        )
    if at >= deadline:
        raise NotDone(
            _("The battles end before then, on %(time)s. Choose an earlier time, or ask the GM for more.")
            % {"time": spell_time(deadline, game)}
        )


def _accept(offered: Appointment, faction: str) -> None:
    if faction in offered.accepted:
        return
    offered.accepted = [*offered.accepted, faction]
    if not offered.awaited:
        offered.agreed_at, soon = timezone.now(), offered.at - REMINDER
        offered.remind_at = soon if soon > offered.agreed_at else None
        changed(offered, faction)
    offered.save()


def _drop(offered: Appointment, faction: str) -> None:
    offered.dropped_by = faction
    offered.save()
    changed(offered, faction)
