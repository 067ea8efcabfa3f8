"""Finding, making and reading games."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

import msgspec
from django.conf import settings as site
from django.db.models import Q
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import NotAuthenticated

from gamemaster.accounts.models import User
from gamemaster.api import game_settings
from gamemaster.api.access import ANYONE, GM, MEMBERS
from gamemaster.api.bodies import Body, text_field, values_field
from gamemaster.api.endpoints import endpoint
from gamemaster.api.json_io import LARGEST_NEW_GAME
from gamemaster.api.paging import Page, Pager
from gamemaster.games import gm, models
from gamemaster.games.access import member
from gamemaster.games.advance import waiting_for
from gamemaster.games.locks import locked
from gamemaster.games.opening import blank_game, case_notes, use_case, use_map
from gamemaster.games.roles import Role, role_of
from gamemaster.limits import usual
from gamemaster.workshop.library.files import game_from
from gamemaster.workshop.library.shelf import find_for
from rules import registry
from rules.core.phase import Ending
from rules.core.records import FileError, Record


class Phase(Record, frozen=True):
    """`opening` names it in whatever you send. `awaited` are the factions that may send a sheet,
    and `waiting_for` those that the phase still waits for.
    """

    opening: int
    turn: int
    name: str
    state: models.Phase.State
    ending: Ending
    deadline: datetime
    awaited: tuple[str, ...]
    waiting_for: list[str]


class GameSummary(Record, frozen=True):
    code: str
    title: str
    ruleset: str
    status: models.Game.Status
    gm: str
    url: str


class You(Record, frozen=True):
    faction: str | None
    gm: bool


class Game(GameSummary, frozen=True):
    """`edition` and `house_rules` are those from the next turn on. `phase` is null before the start,
    and `winners` before the end.
    """

    description: str
    you: You
    phase: Phase | None
    winners: list[str] | None
    seed_hash: str
    settings: game_settings.Settings
    house_rules: Mapping[str, Any]
    edition: int


class CaseNotes(Record, frozen=True):
    notes: list[str]


class Search(serializers.Serializer[Any]):
    mine = serializers.BooleanField(default=False, help_text="Those that you play or run, listed or not.")
    status = serializers.ChoiceField(models.Game.Status.values, required=False)
    ruleset = serializers.ChoiceField(registry.IDS, required=False, source="ruleset_id")


class GameChange(Body):
    title = serializers.CharField(required=False, max_length=100)
    description = serializers.CharField(required=False, allow_blank=True, max_length=2000)
    settings = game_settings.SettingsBody(required=False)
    house_rules = values_field("By name, as the list of rulesets gives them.")


class NewGame(GameChange):
    ruleset = serializers.ChoiceField(registry.IDS)
    title = serializers.CharField(max_length=100)
    map = text_field(default="", help_text="The text of a map file.")
    case = text_field(default="", help_text="The text of a case file, to start from its position.")
    scenario = serializers.SlugField(required=False, help_text="The key of a scenario, in place of both.")


@endpoint("GET", ANYONE, query=Search)
def list_games(user: User | None, pager: Pager, mine: bool, **wanted: str) -> Page[GameSummary]:
    """The listed games or your own, the newest first."""
    if mine and user is None:
        raise NotAuthenticated
    seated = models.Player.objects.filter(user=user, left_at=None).values("game")
    shown = Q(gm=user) | Q(deputy=user) | Q(pk__in=seated) if mine else Q(listed=True)
    games = models.Game.objects.filter(shown, **wanted).defer("custom_map", "opening_case")
    return pager(games.select_related("gm").order_by("-pk"), _summary)


@endpoint("POST", MEMBERS, body=NewGame, status=201, largest_body=LARGEST_NEW_GAME)
def create_game(user: User, ruleset: str, map: str, case: str, **chosen: Any) -> Game:
    """Make a game, with you as its GM."""
    game = blank_game(ruleset)
    if key := chosen.pop("scenario", None):
        game = game_from(find_for(user, key))
        if map or case or game.ruleset_id != ruleset:
            raise serializers.ValidationError({"scenario": _("It has its own ruleset, map and position.")})
    game.gm = user
    if map or case:
        usual.IMPORTS.spend(user)
    _use_file("map", use_map, game, map)
    _use_file("case", use_case, game, case)
    game.house_rules |= game_settings.house_rules_form(game, chosen.pop("house_rules")).plain()
    game_settings.settings_form(game, chosen.pop("settings", {}) | chosen).apply_to(game)
    usual.NEW_GAMES.spend(user)
    game.save()
    return game_for(user, game)


class OpeningFiles(Body):
    ruleset = serializers.ChoiceField(registry.IDS)
    map = text_field(default="", help_text="The text of a map file.")
    case = text_field(help_text="The text of a case file.")


@endpoint("POST", MEMBERS, body=OpeningFiles, largest_body=LARGEST_NEW_GAME)
def check_case(user: User, ruleset: str, map: str, case: str) -> CaseNotes:
    """What a case would leave out of a new game, and what the rules would fill in. It makes no game."""
    usual.IMPORTS.spend(user)
    game = blank_game(ruleset)
    _use_file("map", use_map, game, map)
    _use_file("case", use_case, game, case)
    return CaseNotes(case_notes(game))


@endpoint("GET", ANYONE)
def read_game(role: Role) -> Game:
    """A game, its phase, and who you are in it."""
    return _game(role)


@endpoint("PATCH", GM, body=GameChange)
def change_game(role: Role, **chosen: Any) -> Game:
    """Change what you name, and nothing else. House rules apply from the next turn."""
    user = member(role)
    with locked(role.game) as game:  # so that what is not named is not written back stale
        rules = game_settings.house_rules_form(game, chosen.pop("house_rules"))
        gm.change_house_rules(game, user, rules.plain(changed_only=True))
        gm.change_settings(game, user, game_settings.settings_form(game, chosen.pop("settings", {}) | chosen))
    return game_for(user, game)


def game_for(user: User, game: models.Game) -> Game:
    """As it stands after a change."""
    return _game(role_of(models.Game.objects.get(pk=game.pk), user))


def _summary(game: models.Game) -> GameSummary:
    url = site.SITE_URL + game.get_absolute_url()
    return GameSummary(
        game.code, game.title, game.ruleset_id, models.Game.Status(game.status), str(game.gm), url
    )


def _game(role: Role) -> Game:
    game = role.game
    return Game(
        **msgspec.structs.asdict(_summary(game)),
        description=game.description,
        you=You(role.faction, role.is_gm),
        phase=plain_phase(role.phase) if role.phase else None,
        winners=game.outcome["winners"] if game.outcome else None,
        seed_hash=game.seed_hash,
        settings=game_settings.settings_of(game),
        house_rules=game_settings.house_rules_of(game),
        edition=game.edition,
    )


def plain_phase(phase: models.Phase) -> Phase:
    awaiting = phase.awaiting
    return Phase(
        phase.opening,
        phase.turn,
        phase.name,
        models.Phase.State(phase.state),
        awaiting.ending,
        phase.deadline,
        awaiting.factions,
        waiting_for(phase) if phase.is_open else [],
    )


def _use_file(name: str, use: Callable[[models.Game, bytes], None], game: models.Game, text: str) -> None:
    try:
        if text:
            use(game, text.encode())
    except FileError as error:
        raise serializers.ValidationError({name: str(error).splitlines()}) from error
