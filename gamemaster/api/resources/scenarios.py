"""The library, your own scenarios, and a running game's position as tables."""

from collections.abc import Mapping
from typing import Any

import msgspec
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import serializers

from gamemaster.accounts.models import User
from gamemaster.api.access import ANYONE, GM, MEMBERS
from gamemaster.api.bodies import Body, InPhase, reason_field, text_field
from gamemaster.api.endpoints import endpoint
from gamemaster.api.paging import Page, Pager
from gamemaster.api.resources.games import Game, game_for
from gamemaster.errors import NotDone
from gamemaster.games import gm
from gamemaster.games.access import member
from gamemaster.games.correction_forms import correcting
from gamemaster.games.locks import unpublished_phase
from gamemaster.games.roles import Role
from gamemaster.workshop import models
from gamemaster.workshop.library import files, shelf, trials
from gamemaster.workshop.library.drafts import about_of, problems, words_of
from rules.core.correcting import Correcting
from rules.core.edits import CORRECTION, MAX_EDITS, is_editable, read_edit
from rules.core.misread import Misread
from rules.core.records import FileError, Record, Refusal
from rules.core.tables import Edit


class ScenarioSummary(Record, frozen=True):
    """`key` is what `scenario` takes when you make a game."""

    key: str
    ruleset: str
    title: str
    description: str
    author: str
    credit: str


class ScenarioTrial(Record, frozen=True):
    """`state` is `playing`, `done` or `failed`."""

    state: str
    percent: int
    games: list[trials.Result]


class Scenario(ScenarioSummary, frozen=True):
    """It can be played once it has no `faults`. `file` is the text that the workshop downloads."""

    faults: list[str]
    left_out: list[str]
    defaulted: list[str]
    trial: ScenarioTrial | None
    library_key: str | None
    file: str


class TableColumn(Record, frozen=True):
    id: str
    label: str
    type: str
    key: bool
    editable: bool


class PositionTable(Record, frozen=True):
    """Every cell is text. A secret is blank for a GM who plays."""

    id: str
    title: str
    columns: list[TableColumn]
    rows: list[Mapping[str, str]]


class PositionTables(Record, frozen=True):
    opening: int
    tables: list[PositionTable]


class Whose(serializers.Serializer[Any]):
    mine = serializers.BooleanField(default=False, help_text="Those in your workshop, not the library's.")


class NewScenario(Body):
    file = text_field(help_text="The text of a scenario's file.")


class Publication(Body):
    published = serializers.BooleanField(help_text="True puts it in the library as it is now.")


class TableEdit(Body):
    table = serializers.CharField()
    row = serializers.DictField(
        child=serializers.CharField(allow_blank=True), help_text="Its keys, and the cells to set."
    )
    remove = serializers.BooleanField(default=False, help_text="Removes every row that has these cells.")


class TableEdits(InPhase):
    edits = serializers.ListField(child=TableEdit(), min_length=1, max_length=MAX_EDITS)
    reason = reason_field()


def _summary(key: str, ruleset: str, about: Any) -> ScenarioSummary:
    return ScenarioSummary(
        key, ruleset, about.texts.title, about.texts.description, about.author, about.credit
    )


def _own(user: User | None, key: str) -> models.Scenario:
    return get_object_or_404(models.Scenario, code=key, owner=user and user.pk)


def _described(user: User | None, key: str) -> Scenario:
    file, mine = shelf.find_for(user, key), {"scenario__code": key, "scenario__owner": user and user.pk}
    start, trial = file.start(), models.Trial.objects.filter(**mine).first()
    return Scenario(
        **msgspec.structs.asdict(_summary(key, file.ruleset, file.about)),
        faults=problems(start),
        left_out=start.left_out(words_of(start)),
        defaulted=start.defaulted(words_of(start)),
        trial=ScenarioTrial(trial.state, trials.percent(trial), trials.results(trial)) if trial else None,
        library_key=models.Published.objects.filter(**mine).values_list("key", flat=True).first(),
        file=msgspec.json.encode(files.with_pictures(file)).decode(),
    )


@endpoint("GET", ANYONE, query=Whose)
def list_scenarios(user: User | None, pager: Pager, mine: bool) -> Page[ScenarioSummary]:
    """The library's scenarios, or your own."""
    if mine:
        own = models.Scenario.objects.filter(owner=user and user.pk).defer("map").order_by("-pk")
        return pager(own, lambda each: _summary(each.code, each.ruleset_id, about_of(each)))
    return pager(shelf.entries(), lambda entry: _summary(entry.key, entry.ruleset, entry.about))


@endpoint("POST", MEMBERS, body=NewScenario, status=201, largest_body=files.MAX_BYTES)
def upload_scenario(user: User, file: str) -> Scenario:
    """Put a scenario in your workshop."""
    try:
        return _described(user, files.upload(user, file.encode()).code)
    except FileError as error:
        raise serializers.ValidationError({"file": str(error).splitlines()}) from error


@endpoint("GET", ANYONE)
def read_scenario(user: User | None, key: str) -> Scenario:
    """One of the library's or of your own, with what it leaves out and what it takes by default."""
    return _described(user, key)


@endpoint("PATCH", MEMBERS, body=Publication)
def publish_scenario(user: User, key: str, published: bool) -> Scenario:
    """Put your scenario in the library, or take it out."""
    (shelf.publish if published else shelf.withdraw)(_own(user, key))
    return _described(user, key)


@endpoint("POST", MEMBERS, status=202)
def try_scenario(user: User, key: str) -> Scenario:
    """Let bots try your scenario. Read it again to see how far they are."""
    trials.begin(_own(user, key))
    return _described(user, key)


def _correcting(role: Role, opening: int | None = None) -> tuple[int, Correcting]:
    if role.game.ruleset.tables is None:
        raise Http404
    phase = unpublished_phase(role.game, opening)
    return phase.opening, correcting(role, phase)


@endpoint("GET", GM)
def read_tables(role: Role) -> PositionTables:
    """The position as the tables that you can edit."""
    (opening, now), words = _correcting(role), role.game.words
    found = [
        PositionTable(
            table.id,
            words(table.title),
            [
                TableColumn(c.id, words(c.label), c.type, c in table.keys, is_editable(c, started=True))
                for c in table.columns
            ],
            list(now.rows[table.id].values()),
        )
        for table in now.tables.tables
    ]
    return PositionTables(opening, found)


@endpoint("POST", GM, body=TableEdits)
def edit_tables(role: Role, opening: int, edits: list[dict[str, Any]], reason: str) -> Game:
    """Make several corrections at once, all or none. Names are read as in orders."""
    now, words, read = _correcting(role, opening)[1], role.game.words, []
    for number, edit in enumerate(edits):
        try:
            read.append(read_edit(now.tables, now.board, Edit(**edit), started=True))
        except Misread as error:
            raise serializers.ValidationError(
                {"edits": {str(number): [words.explain(error.cause)]}}
            ) from error
    try:
        net = now.after(read).edits
    except Refusal as refusal:
        raise NotDone(words.explain(refusal.cause)) from refusal
    if not net:
        raise NotDone(_("Nothing has been changed yet."))
    gm.correct(
        role.game, member(role), opening, CORRECTION, {"edits": msgspec.to_builtins(net)}, reason=reason
    )
    return game_for(member(role), role.game)
