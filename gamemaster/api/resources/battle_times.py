"""Agreeing on when a battle is played."""

from datetime import datetime
from typing import Any

from django.utils.dateparse import parse_datetime
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import NotFound

from gamemaster.api.access import ANYONE, PLAYERS
from gamemaster.api.bodies import Body
from gamemaster.api.endpoints import endpoint
from gamemaster.battles import diary, times
from gamemaster.battles.models import Appointment
from gamemaster.games.access import member
from gamemaster.games.roles import Role
from rules.core.records import Record


class BattleTime(Record, frozen=True):
    number: int
    at: datetime
    proposed_by: str
    awaited: list[str]


class NoShowClaim(Record, frozen=True):
    """`agreed` is the time that held when it was made."""

    faction: str
    at: datetime
    agreed: datetime | None


class BattleTimes(Record, frozen=True):
    """`sides` may propose a time now. `agreed` holds until all of them accept the one that is `offered`."""

    sides: list[str]
    agreed: BattleTime | None
    offered: BattleTime | None
    claims: list[NoShowClaim]


class Moment(serializers.DateTimeField):
    def to_internal_value(self, value: Any) -> datetime:
        """A time without an offset would quietly be taken for UTC."""
        moment = super().to_internal_value(value)
        if (given := parse_datetime(value)) is None or given.tzinfo is None:
            raise serializers.ValidationError(_("Give the time with its offset, such as +02:00 or Z."))
        return moment


class NewBattleTime(Body):
    at = Moment(help_text="With its offset from UTC. To name the time that is offered is to accept it.")
    seen = serializers.IntegerField(
        default=None,
        help_text="The last `number` that you read, or 0. If a later one is offered, nothing is done.",
    )


class BattleTimeAnswer(Body):
    number = serializers.IntegerField(help_text="Of the time that is offered.")
    accept = serializers.BooleanField(help_text="False declines it, or withdraws your own.")


@endpoint("GET", ANYONE)
def read_battle_times(role: Role, turn: int, battle: str) -> BattleTimes:
    """When a battle is to be played."""
    return _times(role, turn, battle)


@endpoint("POST", PLAYERS, body=NewBattleTime)
def propose_battle_time(role: Role, turn: int, battle: str, at: datetime, seen: int | None) -> BattleTimes:
    """Propose a time for your battle."""
    times.propose(role.game, member(role), turn, battle, at, seen)
    return _times(role, turn, battle)


@endpoint("PATCH", PLAYERS, body=BattleTimeAnswer)
def answer_battle_time(role: Role, turn: int, battle: str, number: int, accept: bool) -> BattleTimes:
    """Accept or decline the time that is offered."""
    times.answer(role.game, member(role), turn, battle, number, accept=accept)
    return _times(role, turn, battle)


def _times(role: Role, turn: int, battle: str) -> BattleTimes:
    if (found := diary.find(role.game, turn, battle)) is None:
        raise NotFound(_("There is no such battle."))
    claims = [NoShowClaim(*claim) for claim in found.claims]
    return BattleTimes(found.sides, _time(found.agreed), _time(found.offered), claims)


def _time(row: Appointment | None) -> BattleTime | None:
    return BattleTime(row.number, row.at, row.faction, row.awaited) if row else None
