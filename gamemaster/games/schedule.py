"""When deadlines fall."""

from datetime import UTC, datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from rules.core.records import Record


class Schedule(Record, frozen=True):
    """Wall-clock slots on `days` (Monday is 0) in the game's time zone or, with no days, `hours` a turn."""

    time_zone: str = "UTC"
    days: tuple[int, ...] = ()
    at: time = time(21)
    hours: int = 24

    @property
    def period(self) -> timedelta:
        return timedelta(weeks=1) / len(self.days) if self.days else timedelta(hours=self.hours)

    def next_deadline(self, now: datetime) -> datetime:
        """The first slot at least half a period away. It is never a sum on the last deadline."""
        if not self.days:
            return now + self.period
        zone, earliest = ZoneInfo(self.time_zone), now + self.period / 2
        days = (earliest.astimezone(zone).date() + timedelta(days=n) for n in count())
        # One slot a day, so a missing or doubled hour gives one deadline.
        slots = (datetime.combine(d, self.at, zone).astimezone(UTC) for d in days if d.weekday() in self.days)
        return next(slot for slot in slots if slot >= earliest)


USUAL = {"weekly": Schedule(days=(6,)), "twice-weekly": Schedule(days=(2, 6)), "clock": Schedule()}
