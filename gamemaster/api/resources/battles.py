"""The matters that players settle by acts, such as a battle that is fought elsewhere and reported here."""

from datetime import datetime
from typing import Any

import msgspec
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import NotFound

from gamemaster.api.access import ANYONE, GM, PLAYERS
from gamemaster.api.bodies import InPhase, filled, values_field
from gamemaster.api.documents import Blocks, blocks
from gamemaster.api.endpoints import endpoint
from gamemaster.api.paging import Page, Pager
from gamemaster.games import acts, matters
from gamemaster.games.access import member
from gamemaster.games.locks import open_phase
from gamemaster.games.models import Game, Phase
from gamemaster.games.roles import Role, role_of
from rules.core.entry import Form
from rules.core.phase import Matter
from rules.core.records import Record


class BattleSummary(Record, frozen=True):
    turn: int
    id: str
    title: str
    status: str
    factions: tuple[str, ...]
    waiting_for: tuple[str, ...]
    settled: bool
    disputed: bool


class Battle(BattleSummary, frozen=True):
    """`acts` are what your faction may do now, and `rulings` what you may do as the GM."""

    opening: int
    version: str
    blocks: Blocks
    acts: tuple[Form, ...]
    rulings: tuple[Form, ...]
    stands_at: datetime | None


class OfTurn(serializers.Serializer[Any]):
    turn = serializers.IntegerField(default=None, help_text="By default, the last turn that had battles.")


class Act(InPhase):
    version = serializers.CharField(
        default=None,
        help_text="The `version` of the battle that you read. If it has changed since, nothing is done.",
    )
    kind = serializers.CharField(help_text="Of one of the forms that the battle offers you.")
    values = values_field("By the names of that form's fields.")


@endpoint("GET", ANYONE, query=OfTurn)
def list_battles(role: Role, pager: Pager, turn: int | None) -> Page[BattleSummary]:
    """One turn's battles. Games whose battles the server fights itself have none."""
    phases = acts.matter_phases(role.game)
    phase = next(iter(phases.values()), None) if turn is None else phases.get(turn)
    found = [_battle(phase, matter) for matter in acts.pending(phase).matters] if phase else []
    return pager(found, lambda battle: battle)


@endpoint("GET", ANYONE)
def read_battle(role: Role, turn: int, battle: str) -> Battle:
    """A battle, with the forms that you can send about it."""
    return _page(role, turn, battle)


@endpoint("POST", PLAYERS, body=Act)
def act_on_battle(role: Role, turn: int, battle: str, **said: Any) -> Battle:
    """Report a result, confirm or dispute one, or send another of the battle's `acts`."""
    return _act(role, turn, battle, as_gm=False, **said)


@endpoint("POST", GM, body=Act)
def rule_on_battle(role: Role, turn: int, battle: str, **said: Any) -> Battle:
    """Send one of the battle's `rulings`."""
    return _act(role, turn, battle, as_gm=True, **said)


def _act(
    role: Role,
    turn: int,
    battle: str,
    *,
    as_gm: bool,
    opening: int,
    version: str | None,
    kind: str,
    values: dict[str, Any],
) -> Battle:
    shown = _find(role, turn, battle)
    # So that a late act is told that it is late, and not that it is unknown.
    open_phase(role.game, opening)
    acts.check_version(shown.phase, battle, version)
    values = filled(shown.rulings if as_gm else shown.acts, kind, values).values()
    acts.act(role.game, member(role), kind, battle, values, opening=opening, as_gm=as_gm, version=version)
    return _page(role_of(Game.objects.get(pk=role.game.pk), role.user), turn, battle)


def _find(role: Role, turn: int, battle: str) -> matters.Shown:
    if shown := matters.find(role, turn, battle):
        return shown
    raise NotFound(_("There is no such battle."))


def _page(role: Role, turn: int, battle: str) -> Battle:
    shown = _find(role, turn, battle)
    return Battle(
        **msgspec.structs.asdict(_battle(shown.phase, shown.matter)),
        opening=shown.phase.opening,
        version=shown.version,
        blocks=blocks(shown.page.blocks),
        acts=shown.acts,
        rulings=shown.rulings,
        stands_at=shown.stands_at,
    )


def _battle(phase: Phase, matter: Matter) -> BattleSummary:
    explain = phase.game.words.explain
    worded = {"title": explain(matter.title), "status": explain(matter.status)}
    return BattleSummary(turn=phase.turn, **msgspec.structs.asdict(matter) | worded)
