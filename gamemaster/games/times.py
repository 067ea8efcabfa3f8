"""Times as people read them: always with the date and the zone."""

from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

from babel.dates import format_datetime, get_day_names
from django.utils import timezone
from django.utils.translation import get_language, ngettext

from gamemaster.games.models import Game
from gamemaster.games.schedule import Schedule


def readers_zone(game: Game | None) -> tzinfo:
    """Their own or, if they have none, the game's."""
    zone = timezone.get_current_timezone()
    return ZoneInfo(game.schedule.time_zone) if game and zone is timezone.get_default_timezone() else zone


def spell_time(moment: datetime, game: Game | None = None) -> str:
    zone = readers_zone(game)
    return f"{format_datetime(moment, 'EEE d MMM y, HH:mm', tzinfo=zone, locale=get_language())} {zone}"


def day_names() -> dict[int, str]:
    return dict(sorted(get_day_names("wide", "stand-alone", get_language()).items()))


def spell_schedule(schedule: Schedule) -> str:
    if not schedule.days:
        return ngettext("%(n)s hour a turn", "%(n)s hours a turn", schedule.hours) % {"n": schedule.hours}
    return f"{', '.join(day_names()[day] for day in schedule.days)} {schedule.at:%H:%M} {schedule.time_zone}"
