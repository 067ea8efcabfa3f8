from datetime import UTC, datetime, timedelta

from django.test import Client
from django.urls import reverse
from icalendar import Calendar

from gamemaster.games import gm
from gamemaster.games.models import Game
from gamemaster.notify import preferences
from tests.gamemaster.forum.games import replace
from tests.gamemaster.table import client_of, user


def address(name):
    return reverse("notify:calendar", args=[preferences.of(user(name)).calendar_token])


def events(name):
    return Calendar.from_ical(Client().get(address(name)).content).walk("VEVENT")


def test_an_extension_moves_the_event(game):
    phase, (before,) = game.current_phase(), events("france")
    gm.extend(game, game.gm, phase.opening, phase.deadline + timedelta(days=1))
    (after,) = events("france")
    assert after["uid"] == before["uid"]
    assert (before.start, after.start) == (phase.deadline, phase.deadline + timedelta(days=1))


def test_the_feed_has_only_running_games_that_one_plays_or_runs(game):
    replace(game, "italy", "heir")
    assert [len(events(name)) for name in ("gm", "heir", "italy", "outsider")] == [1, 1, 0, 0]
    gm.pause(game, game.gm)
    assert events("heir") == []


def test_a_title_stays_text_in_the_feed(game):
    Game.objects.update(title="Война; a, b\nEND:VEVENT")
    assert "Война; a, b\nEND:VEVENT" in events("france")[0]["summary"]


def test_a_new_address_shuts_the_old_one(game):
    old = address("france")
    client_of("france").post(reverse("notify:new_calendar"))
    assert Client().get(old).status_code == 404
    assert address("france") in client_of("france").get(reverse("notify:preferences")).text


def test_a_calendar_with_no_deadline_still_has_a_component(db):
    """RFC 5545, 3.6."""
    (zone,) = Calendar.from_ical(Client().get(address("outsider")).content).subcomponents
    assert zone.to_tz(lookup_tzid=False).utcoffset(datetime.now(UTC)) == timedelta(0)
