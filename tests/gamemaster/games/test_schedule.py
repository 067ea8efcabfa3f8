from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from gamemaster.games.schedule import Schedule

SOFIA = ZoneInfo("Europe/Sofia")


def deadlines(schedule, start, count):
    found = [start.astimezone(UTC)]
    for _ in range(count):
        found.append(schedule.next_deadline(found[-1]))
    return [moment.astimezone(SOFIA) for moment in found[1:]]


def test_a_weekly_deadline_keeps_its_hour_when_the_clocks_change():
    found = deadlines(Schedule("Europe/Sofia", (6,)), datetime(2027, 10, 17, 21, tzinfo=SOFIA), 3)
    assert [f"{moment:%m-%d %H:%M %z}" for moment in found] == [
        "10-24 21:00 +0300",
        "10-31 21:00 +0200",
        "11-07 21:00 +0200",
    ]


@pytest.mark.parametrize(("month", "day"), [(3, 28), (10, 31)])
def test_the_missing_and_the_doubled_hour_each_give_one_deadline(month, day):
    change = datetime(2027, month, day, tzinfo=SOFIA)
    daily = Schedule("Europe/Sofia", tuple(range(7)), time(3, 30))
    found = deadlines(daily, change - timedelta(days=2), 3)
    assert [moment.date() for moment in found] == [(change + timedelta(days=n)).date() for n in (-1, 0, 1)]


def test_a_slot_less_than_half_a_period_away_is_skipped():
    sundays = Schedule("Europe/Sofia", (6,))
    assert deadlines(sundays, datetime(2027, 1, 7, 8, tzinfo=SOFIA), 1)[0].day == 10
    assert deadlines(sundays, datetime(2027, 1, 7, 10, tzinfo=SOFIA), 1)[0].day == 17


def test_a_duration_counts_from_now():
    now = datetime(2027, 1, 1, tzinfo=UTC)
    assert Schedule(hours=36).next_deadline(now) == now + timedelta(hours=36)
