"""The agreed time of a battle as a calendar's entry."""

from collections.abc import Iterator
from datetime import timedelta
from urllib.parse import urlsplit

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from icalendar import Event

from gamemaster.accounts.models import User
from gamemaster.battles import diary
from gamemaster.battles.diary import Diary
from gamemaster.games.models import Phase
from gamemaster.games.roles import role_of

LENGTH = timedelta(hours=1)


def of_player(phase: Phase, user: User) -> Iterator[Event]:
    for found in diary.with_times(phase) if phase.game.ruleset.matters else ():
        if role_of(phase.game, user).faction in found.sides and (event := entry(found)):
            yield event


def entry(found: Diary) -> Event | None:
    """Its id outlives a change of time, so that a calendar moves the event."""
    if (time := found.agreed) is None:
        return None
    game, event = found.phase.game, Event()
    address = settings.SITE_URL + reverse("play:matter_of_turn", args=[game.code, time.turn, time.matter])
    event.add("uid", f"{game.code}-{time.turn}-{time.matter}@{urlsplit(settings.SITE_URL).hostname}")
    event.add("sequence", time.number)
    event.add("dtstamp", timezone.now())
    event.add("dtstart", time.at)
    event.add("dtend", time.at + LENGTH)
    names = {"game": game.title, "battle": game.words.explain(found.matter.title)}
    event.add("summary", _("%(battle)s, in %(game)s") % names)
    event.add("description", f"{game.words.join(map(game.words.faction, time.sides))}\n{address}")
    event.add("url", address)
    return event
