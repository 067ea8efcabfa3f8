"""A user's deadlines and battles in iCalendar. Its library is large, so import this where it is used."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.db.models import Q
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from icalendar import Calendar, Event, Timezone, TimezoneStandard

from gamemaster.accounts.models import User
from gamemaster.battles.diary import Diary
from gamemaster.games.models import Game, Phase
from gamemaster.games.roles import role_of
from gamemaster.notify import battle_entries
from rules.core.phase import Ending


def _calendar() -> Calendar:
    calendar = Calendar()
    calendar.add("prodid", "-//Gamemaster//Deadlines//EN")
    calendar.add("version", "2.0")
    return calendar


def of_battle(found: Diary) -> bytes:
    calendar = _calendar()
    if event := battle_entries.entry(found):
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def feed(user: User) -> bytes:
    calendar = _calendar()
    calendar.add("refresh-interval", timedelta(hours=1), parameters={"VALUE": "DURATION"})
    calendar.add_component(_utc())
    with translation.override(user.language):
        calendar.add("x-wr-calname", _("Gamemaster deadlines"))
        for phase in _open_phases(user):
            calendar.add_component(_event(phase))
            for event in battle_entries.of_player(phase, user):
                calendar.add_component(event)
    return bytes(calendar.to_ical())


def _utc() -> Timezone:
    """A calendar needs a component even when it has no events (RFC 5545, 3.6)."""
    zone, offset = Timezone(), TimezoneStandard()
    offset.add("dtstart", datetime(1970, 1, 1))  # noqa: DTZ001 - a zone's own rules are in local time
    offset.add("tzoffsetfrom", timedelta(0))
    offset.add("tzoffsetto", timedelta(0))
    zone.add("tzid", "UTC")
    zone.add_component(offset)
    return zone


def _open_phases(user: User) -> Iterator[Phase]:
    """Of the games that they play or run; where players take turns, only their own."""
    theirs = Q(gm=user) | Q(deputy=user) | Q(pk__in=user.seats.filter(left_at=None).values("game"))
    for game in Game.objects.filter(theirs, status=Game.Status.RUNNING, practice=False).order_by("pk"):
        role = role_of(game, user)
        if role.phase and role.phase.is_open and (role.player or role.is_gm):
            awaiting = role.phase.awaiting
            if role.faction in awaiting.optional and not role.is_gm:
                continue
            if awaiting.ending is not Ending.SUBMISSION or role.faction in awaiting.awaited:
                yield role.phase


def _event(phase: Phase) -> Event:
    """Its id outlives an extension, so that a calendar moves the event."""
    game, event = phase.game, Event()
    event.add("uid", f"{game.code}-{phase.opening}@{urlsplit(settings.SITE_URL).hostname}")
    event.add("dtstamp", timezone.now())
    event.add("dtstart", phase.deadline)
    event.add("dtend", phase.deadline + timedelta(minutes=1))
    event.add("summary", _("Deadline in %(game)s: %(phase)s") % {"game": game.title, "phase": phase.name})
    event.add("url", settings.SITE_URL + game.get_absolute_url())
    event.add("transp", "TRANSPARENT")
    return event
