"""The matters that players settle by acts, such as a battle that is fought elsewhere and reported here."""

from datetime import datetime
from typing import Any

import msgspec
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import NotFound

from gamemaster.api.access import ANYONE, GM, MEMBERS, PLAYERS
from gamemaster.api.bodies import Body, InPhase, filled, values_field
from gamemaster.api.documents import Blocks, blocks
from gamemaster.api.endpoints import endpoint
from gamemaster.api.json_io import LARGEST_BODY
from gamemaster.api.paging import Page, Pager
from gamemaster.api.resources.press import Base64
from gamemaster.battles import acting, attachments
from gamemaster.battles.attachments import Upload
from gamemaster.games import acts, matters
from gamemaster.games.locks import open_phase
from gamemaster.games.models import Game, Phase
from gamemaster.games.roles import Role, role_of
from rules.core.entry import Form
from rules.core.phase import Matter
from rules.core.records import Record

_FILES_MB = attachments.SCREENSHOTS * attachments.SCREENSHOT_MB + attachments.REPLAY_MB
WITH_FILES = _FILES_MB * attachments.MB * 4 // 3 + LARGEST_BODY


class BattleSummary(Record, frozen=True):
    turn: int
    id: str
    title: str
    status: str
    factions: tuple[str, ...]
    waiting_for: tuple[str, ...]
    settled: bool
    disputed: bool


class BattleFile(Record, frozen=True):
    """A screenshot or a replay. `act` is the kind of act that carried it."""

    number: int
    faction: str
    act: str
    name: str
    is_picture: bool
    size: int


class BattleFileContent(Record, frozen=True):
    name: str
    data: bytes


class Battle(BattleSummary, frozen=True):
    """`acts` are what your faction may do now, and `rulings` what you may do as the GM."""

    opening: int
    version: str
    blocks: Blocks
    acts: tuple[Form, ...]
    rulings: tuple[Form, ...]
    stands_at: datetime | None
    files: list[BattleFile]


class OfTurn(serializers.Serializer[Any]):
    turn = serializers.IntegerField(default=None, help_text="By default, the last turn that had battles.")


class Act(InPhase):
    version = serializers.CharField(
        default=None,
        help_text="The `version` of the battle that you read. If it has changed since, nothing is done.",
    )
    kind = serializers.CharField(help_text="Of one of the forms that the battle offers you.")
    values = values_field("By the names of that form's fields.")


class Replay(Body):
    name = serializers.CharField(max_length=255, help_text="Only its ending is kept.")
    data = Base64(help_text="The file, in Base64.")  # type: ignore[assignment]


class PlayersAct(Act):
    screenshots = serializers.ListField(child=Base64(), default=list, help_text="Files, in Base64.")
    replay = Replay(default=None, allow_null=True)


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


@endpoint("POST", PLAYERS, body=PlayersAct, largest_body=WITH_FILES)
def act_on_battle(
    role: Role, turn: int, battle: str, screenshots: list[bytes], replay: dict[str, Any] | None, **said: Any
) -> Battle:
    """Report a result, confirm or dispute one, or send another of the battle's `acts`."""
    named = [Upload(f"screenshots.{index}", data) for index, data in enumerate(screenshots)]
    return _act(
        role, turn, battle, as_gm=False, screenshots=named, replay=replay and Upload(**replay), **said
    )


@endpoint("GET", MEMBERS)
def read_battle_file(role: Role, turn: int, battle: str, number: int) -> BattleFileContent:
    """One of a battle's `files`, which only its sides, the GM and the officers may read."""
    shown = _find(role, turn, battle)
    file = get_object_or_404(attachments.readable(role, shown.phase, shown.matter), number=number)
    return BattleFileContent(attachments.file_name(file), bytes(file.data))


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
    **files: Any,
) -> Battle:
    shown = _find(role, turn, battle)
    # So that a late act is told that it is late, and not that it is unknown.
    open_phase(role.game, opening)
    acts.check_version(shown.phase, battle, version)
    values = filled(shown.rulings if as_gm else shown.acts, kind, values).values()
    acting.act(role, shown, kind, values, opening=opening, as_gm=as_gm, version=version, **files)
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
        files=[
            BattleFile(
                each.number, each.faction, each.act, attachments.file_name(each), each.is_picture, each.size
            )
            for each in attachments.readable(role, shown.phase, shown.matter)
        ],
    )


def _battle(phase: Phase, matter: Matter) -> BattleSummary:
    explain = phase.game.words.explain
    worded = {"title": explain(matter.title), "status": explain(matter.status)}
    return BattleSummary(turn=phase.turn, **msgspec.structs.asdict(matter) | worded)
