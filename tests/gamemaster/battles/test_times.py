"""L3.3, L3.5: agreeing on when a battle is played, and what a no-show then points to."""

import re
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.core import mail
from icalendar import Calendar

from gamemaster.accounts.models import User
from gamemaster.battles import diary, times
from gamemaster.errors import NotDone
from gamemaster.games import gm, heartbeat, seats
from gamemaster.games.schedule import Schedule
from gamemaster.notify import calendar
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.by_link import opened, seated
from tests.gamemaster.notify.test_notices import mail_to, told
from tests.gamemaster.play.test_battle_pages import BATTLE, WAR, act
from tests.gamemaster.table import client_of, resolve, started, sweep, user

pytestmark = pytest.mark.django_db
NOON = datetime(2027, 3, 27, 12, tzinfo=UTC)  # a Saturday; Europe's clocks go forward that night
EVENING = NOON + timedelta(hours=6)
ATTACK = "from 1 to 2 15000 attack"
ZONES = {"julii": "Europe/Sofia", "gaul": "America/New_York"}


@pytest.fixture
def clock():
    with time_machine.travel(NOON, tick=False) as traveller:
        yield traveller


@pytest.fixture
def game(clock):
    """Its battles end on Friday."""
    game = started(
        "julii", "gaul", ruleset="lotw", case=WAR, early=False, schedule=Schedule("UTC", days=(4,))
    )
    for name, zone in ZONES.items():
        User.objects.filter(username=name).update(time_zone=zone)
    told(resolve(game, julii=ATTACK))
    return game


class Tab:
    def __init__(self, client, game):
        self.client, self.address = client, game.get_absolute_url() + BATTLE
        self.text = client.get(self.address).text

    def press(self, form, **typed):
        hidden = dict(
            re.findall(r'type="hidden" name="(seen|zone|number|opening)" value="([^"]*)"', self.text)
        )
        self.text = self.client.post(self.address, hidden | {"form": form} | typed, follow=True).text
        return self.text

    def propose(self, at):
        return self.press("time-propose", at=at)


def tab(name, game):
    return Tab(client_of(name), game)


def agreed(game):
    found = diary.find(game, 1, "2").agreed
    return found and found.at


def agree(game, at=EVENING):
    for name in ("julii", "gaul"):
        times.propose(game, user(name), 1, "2", at)


def entries(text):
    return [event for event in Calendar.from_ical(text).walk("VEVENT") if "sequence" in event]


def test_each_types_and_reads_the_time_in_their_own_zone(game):
    assert "20:00 Europe/Sofia" in tab("julii", game).propose("2027-03-27T20:00")
    assert "Julii proposes to play on Sat 27 Mar 2027, 14:00 America/New_York." in mail_to_after(game, "gaul")
    gaul = tab("gaul", game)
    assert "14:00 America/New_York" in gaul.text and "Sofia" not in gaul.text
    assert agreed(game) is None
    gaul.press("time-accept")
    assert agreed(game) == EVENING
    assert told(game, "The time is agreed") == ["gaul", "julii"]
    assert "18:00 UTC" in client_of(None).get(game.get_absolute_url() + "battles/").text


def mail_to_after(game, name):
    sweep(game)
    body = mail_to(name).body
    mail.outbox.clear()
    return body


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("2027-03-27T13:59", "That time has passed: it is now Sat 27 Mar 2027, 14:00 Europe/Sofia."),
        ("0001-01-01T00:00", "That time has passed"),
        ("2027-04-09T20:00", "The battles end before then"),
        ("9999-12-31T23:59", "The battles end before then"),
        ("2027-03-28T03:30", "The clocks change then"),
        ("2027-10-31T03:30", "The clocks change then"),
        ("after dinner", "Enter a valid date/time."),
    ],
)
def test_a_time_that_cannot_be_is_refused_and_stays_in_the_form(game, typed, said):
    text = tab("julii", game).propose(typed)
    assert said in text and f'value="{typed}"' in text
    assert diary.find(game, 1, "2").proposals == []


def test_a_time_after_the_clocks_change_has_the_summer_offset(game):
    tab("julii", game).propose("2027-03-28T20:00")
    assert diary.find(game, 1, "2").offered.at == datetime(2027, 3, 28, 17, tzinfo=UTC)


def test_a_time_is_read_in_the_zone_that_the_page_showed(game):
    julii = tab("julii", game)
    User.objects.filter(username="julii").update(time_zone="Asia/Tokyo")
    julii.propose("2027-03-27T20:00")
    assert diary.find(game, 1, "2").offered.at == EVENING


def test_proposals_that_cross_do_not_replace_each_other_unseen(game):
    julii, gaul = tab("julii", game), tab("gaul", game)
    julii.propose("2027-03-27T20:00")
    assert "Meanwhile Julii has proposed Sat 27 Mar 2027, 14:00" in gaul.propose("2027-03-27T15:00")
    gaul.propose("2027-03-27T15:00")
    assert diary.find(game, 1, "2").offered.at == EVENING + timedelta(hours=1)


def test_crossing_proposals_of_one_time_agree_on_it(game):
    julii, gaul = tab("julii", game), tab("gaul", game)
    julii.propose("2027-03-27T20:00")
    gaul.propose("2027-03-27T14:00")
    assert agreed(game) == EVENING


def test_a_stale_tab_accepts_neither_a_replaced_time_nor_a_past_one(game, clock):
    times.propose(game, user("julii"), 1, "2", EVENING)
    gaul = tab("gaul", game)
    times.propose(game, user("julii"), 1, "2", EVENING + timedelta(hours=1))
    assert "no longer open" in gaul.press("time-accept")
    clock.shift(timedelta(hours=8))
    assert "That time has passed" in gaul.press("time-accept")
    assert agreed(game) is None


def test_an_agreed_time_holds_until_another_is_accepted(game):
    agree(game)
    tab("gaul", game).propose("2027-03-27T16:00")
    told(game)
    tab("julii", game).press("time-decline")
    assert "Julii cannot play on" in mail_to_after(game, "gaul")
    assert agreed(game) == EVENING


def test_only_the_sides_propose_and_only_while_the_battle_is_to_be_played(game):
    assert "Only those who fight" in tab("gm", game).propose("2027-03-27T20:00")
    assert "You are signed out." in tab(None, game).propose("2027-03-27T20:00")
    julii = tab("julii", game)
    act(game, "gaul", "report", winners=["gaul"])
    assert "needs no time" in julii.propose("2027-03-27T20:00")


def test_nobody_is_asked_to_meet_a_bot(game):
    seats.give(game, game.gm, "gaul", None)
    assert "When to play" not in tab("julii", game).text


def test_proposals_are_limited(game):
    for minutes in range(times.MOST_PROPOSALS):
        times.propose(game, user("julii"), 1, "2", EVENING + timedelta(minutes=minutes))
    with pytest.raises(NotDone, match="at most 20"):
        times.propose(game, user("julii"), 1, "2", EVENING + timedelta(hours=2))
    assert told(game) == ["gaul"]


def test_a_seat_without_an_account_uses_its_browsers_zone(game):
    browser = opened(seated(game, "gaul"))
    browser.cookies["time_zone"] = "Asia/Tokyo"
    assert "Asia/Tokyo" in Tab(browser, game).propose("2027-03-28T03:00")
    tab("julii", game).press("time-accept")
    assert agreed(game) == EVENING


def test_the_reminder_comes_once_for_the_time_that_holds_and_reaches_a_substitute(game, clock):
    agree(game, EVENING - timedelta(hours=2))
    agree(game)
    seats.name_substitute(game, game.gm, "gaul", user("friend"), 1)
    tab("friend", game).propose("2027-03-27T18:00")
    clock.move_to(EVENING - timedelta(minutes=150))
    assert told(game, "is soon") == []
    clock.move_to(EVENING - timedelta(minutes=60))
    assert told(game, "is soon") == ["friend", "gaul", "julii"]
    assert told(game, "is soon") == []


def test_a_battle_that_was_played_early_has_no_reminder(game, clock):
    agree(game)
    act(game, "julii", "report", winners=["julii"])
    clock.move_to(EVENING - timedelta(minutes=30))
    assert told(game, "is soon") == []


def test_the_calendar_moves_its_entry_and_names_no_player_or_zone(game):
    feed, file = calendar.address(user("gaul")), game.get_absolute_url() + BATTLE + "time.ics"
    assert client_of(None).get(file).status_code == 404
    agree(game)
    [first] = entries(client_of(None).get(feed).text)
    agree(game, EVENING + timedelta(days=1))
    text = client_of("julii").get(file).text
    [second] = entries(text)
    assert (first.start, second.start) == (EVENING, EVENING + timedelta(days=1))
    assert first["uid"] == second["uid"] and first["sequence"] < second["sequence"]
    assert not any(word in text for word in (*ZONES, *ZONES.values()))


def test_a_no_show_is_claimed_only_after_the_agreed_time_and_points_to_it(game, clock):
    agree(game)
    claim = {"claim_no_show-absent": "gaul"}
    assert "has not come yet" in tab("julii", game).press("claim_no_show", **claim)
    told(game)
    clock.move_to(EVENING + timedelta(minutes=30))
    tab("julii", game).press("claim_no_show", **claim)
    pointed = (
        "Julii claimed a no-show on Sat 27 Mar 2027, 18:30 UTC. The agreed time was Sat 27 Mar 2027, 18:00"
    )
    assert pointed in mail_to_after(game, "gm")
    clock.shift(60)
    agree(game, EVENING + timedelta(days=1))
    assert pointed in tab("gm", game).text


def test_a_claim_without_an_agreed_time_says_so(game):
    act(game, "julii", "claim_no_show", absent=["gaul"])
    assert "No time had been agreed" in tab("gm", game).text


def test_the_time_outlives_a_rollback_of_the_battles_but_not_of_the_manoeuvres(game, clock):
    agree(game)
    resolve(game)
    gm.roll_back(game, game.gm, 2, "too soon")
    assert agreed(game) == EVENING
    gm.roll_back(game, game.gm, 1, "a wrong order")
    resolve(game, julii=ATTACK)
    assert agreed(game) is None
    clock.move_to(EVENING - timedelta(minutes=30))
    assert told(game, "is soon") == []


def test_the_api(game):
    julii, gaul, path = Caller("julii", game), Caller("gaul", game), BATTLE + "times/"
    assert "offset" in julii.fails(400, "POST", path, at="2027-03-27T20:00")["message"]
    offered = julii("POST", path, at="2027-03-27T20:00+02:00")["offered"]
    assert offered == {"number": 1, "at": "2027-03-27T18:00:00Z", "proposed_by": "julii", "awaited": ["gaul"]}
    gaul.fails(409, "POST", path, at="2027-03-27T21:00Z", seen=0)
    for _again in range(2):
        assert gaul("PATCH", path, number=1, accept=True)["agreed"]["at"] == offered["at"]


def test_an_agreed_time_stays_when_the_servers_clock_leaps_and_comes_back(game, clock):
    agree(game)
    for seconds in (0, 3600, -3540):
        clock.shift(seconds)
        heartbeat.beat()
    appointment = diary.find(game, 1, "2").agreed
    assert (appointment.at, appointment.remind_at) == (EVENING, EVENING - times.REMINDER)
