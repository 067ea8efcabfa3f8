"""Members' games, results and punctuality."""

from datetime import datetime
from typing import Any

from gamemaster.accounts.models import User
from gamemaster.api.access import ANYONE
from gamemaster.api.endpoints import endpoint
from gamemaster.api.paging import Page, Pager
from gamemaster.games import profiles
from rules.core.records import Record


class Totals(Record, frozen=True):
    """Without games against bots alone, and anonymous games that have not ended.

    `results` counts seats by their result. `percent_in_time` is rounded down, and null before the first turn.
    """

    results: dict[str, int]
    turns: int
    turns_in_time: int
    percent_in_time: int | None


class Profile(Record, frozen=True):
    username: str
    totals: Totals


class PlayedGame(Record, frozen=True):
    code: str
    title: str
    ruleset: str
    faction: str
    since: datetime
    result: profiles.SeatResult
    turns: int
    turns_in_time: int


@endpoint("GET", ANYONE)
def read_profile(reader: User | None, username: str) -> Profile:
    """A member's results, and the share of their turns that were sent in time."""
    user = profiles.member_named(username)
    return Profile(user.username, plain_totals(profiles.totals_of([user])[user.pk]))


@endpoint("GET", ANYONE)
def list_profile_games(reader: User | None, username: str, pager: Pager) -> Page[PlayedGame]:
    """A member's games, the newest first. An unlisted one is shown only to those who have a part in it."""
    return pager(profiles.seats_of(profiles.member_named(username), reader), _played)


def plain_totals(totals: profiles.Totals) -> Totals:
    results = {result.value: totals.results[result] for result in profiles.SeatResult}
    return Totals(results, totals.turns, totals.in_time, totals.percent)


def _played(seat: Any) -> PlayedGame:
    game, result = seat.game, profiles.result_of(seat)
    return PlayedGame(
        game.code, game.title, game.ruleset_id, seat.faction, seat.joined_at, result, seat.turns, seat.in_time
    )
