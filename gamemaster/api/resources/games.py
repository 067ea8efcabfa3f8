"""Finding, making and reading games."""

from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

import msgspec
from django.conf import settings
from django.db.models import Q
from django.forms import model_to_dict
from rest_framework import serializers
from rest_framework.exceptions import NotAuthenticated

from gamemaster.accounts.models import User
from gamemaster.api.access import ANYONE, GM, MEMBERS, NewGames, phase_of
from gamemaster.api.bodies import Body, check, posted, values_field
from gamemaster.api.endpoints import endpoint
from gamemaster.api.paging import Page, Pager
from gamemaster.api.wire import LARGEST_NEW_GAME
from gamemaster.games import gm, models, store
from gamemaster.games.access import member
from gamemaster.games.advance import waiting_for
from gamemaster.games.forms import HouseRulesForm, SettingsForm
from gamemaster.games.opening import blank_game, use_case, use_map
from gamemaster.games.roles import Role, role_of
from rules import registry
from rules.core import house_rules
from rules.core.board import MapFile
from rules.core.phase import Ending
from rules.core.records import FileError, Record
from rules.core.scene import Scene, Standing


class Phase(Record, frozen=True):
    """`opening` names it in whatever you send. `waiting_for` are the awaited factions that are not ready."""

    opening: int
    turn: int
    name: str
    state: str
    ending: Ending
    deadline: datetime
    awaited: tuple[str, ...]
    waiting_for: list[str]


class Listing(Record, frozen=True):
    code: str
    title: str
    ruleset: str
    status: str
    gm: str
    url: str


class You(Record, frozen=True):
    faction: str | None
    gm: bool


class Game(Listing, frozen=True):
    """`house_rules` are those from the next turn on. `phase` is null before the start."""

    you: You
    phase: Phase | None
    winners: list[str] | None
    seed_hash: str
    settings: Mapping[str, Any]
    house_rules: Mapping[str, Any]


class Position(Record, frozen=True):
    """`view` has the ruleset's own shape; the rest is the same in every game."""

    phase: Phase
    standings: tuple[Standing, ...]
    scene: Scene
    view: Mapping[str, Any]


class Search(serializers.Serializer[Any]):
    mine = serializers.BooleanField(default=False, help_text="Those that you play or run, listed or not.")
    status = serializers.ChoiceField(models.Game.Status.values, required=False)
    ruleset = serializers.ChoiceField(registry.IDS, required=False, source="ruleset_id")


class Settings(Body, serializers.ModelSerializer[models.Game]):
    days = serializers.ListField(
        child=serializers.IntegerField(), required=False, max_length=7, help_text="Of deadlines. Monday is 0."
    )
    at = serializers.TimeField(required=False, help_text="The time of day of deadlines, such as 21:00.")
    time_zone = serializers.CharField(required=False)
    hours = serializers.IntegerField(required=False, help_text="For a turn, if there are no `days`.")
    house_rules = values_field("By name, as the list of rulesets gives them.")

    class Meta:
        model = models.Game
        fields = [*SettingsForm.Meta.fields, "days", "at", "time_zone", "hours", "house_rules"]
        extra_kwargs = {"title": {"required": False}}


class NewGame(Settings):
    ruleset = serializers.ChoiceField(registry.IDS)
    map = serializers.CharField(default="", trim_whitespace=False, help_text="The text of a map file.")
    case = serializers.CharField(default="", trim_whitespace=False, help_text="The text of a case file.")

    class Meta:
        model = models.Game
        fields = ["ruleset", *Settings.Meta.fields, "map", "case"]


@endpoint("GET", ANYONE, query=Search)
def list_games(user: User | None, pager: Pager, mine: bool, **wanted: str) -> Page[Listing]:
    """The listed games or your own, the newest first."""
    if mine and user is None:
        raise NotAuthenticated
    seated = models.Player.objects.filter(user=user, left_at=None).values("game")
    shown = Q(gm=user) | Q(deputy=user) | Q(pk__in=seated) if mine else Q(listed=True)
    games = models.Game.objects.filter(shown, **wanted).defer("custom_map", "opening_case")
    return pager(games.select_related("gm").order_by("-pk"), _listing)


@endpoint("POST", MEMBERS, body=NewGame, status=201, largest_body=LARGEST_NEW_GAME, throttles=(NewGames,))
def create_game(
    user: User, ruleset: str, map: str, case: str, house_rules: dict[str, Any], **chosen: Any
) -> Game:
    """Make a game, with you as its GM."""
    game = blank_game(ruleset)
    game.gm = user
    _use_file("map", use_map, game, map)
    _use_file("case", use_case, game, case)
    _settings_form(game, chosen).apply_to(game)
    game.house_rules = game.house_rules | _house_rules_form(game, house_rules).plain()
    game.save()
    return game_for(user, game)


@endpoint("GET", ANYONE)
def read_game(role: Role) -> Game:
    """A game, its phase, and who you are in it."""
    return _game(role)


@endpoint("PATCH", GM, body=Settings)
def change_game(role: Role, house_rules: dict[str, Any] | None = None, **chosen: Any) -> Game:
    """Change the settings and house rules that you name. House rules apply from the next turn."""
    game, user = role.game, member(role)
    form, rules = _settings_form(game, chosen), _house_rules_form(game, house_rules or {})
    gm.change_house_rules(game, user, rules.plain(changed_only=True))  # first, since only it can refuse
    if chosen:
        gm.change_settings(game, user, form)
    return game_for(user, game)


@endpoint("GET", ANYONE)
def read_map(role: Role) -> MapFile:
    """The places, their neighbours and the factions, without the drawing."""
    return role.game.board.file.but(geometry=None)


@endpoint("GET", ANYONE)
def read_position(role: Role) -> Position:
    """The position as you may see it: a guest's, your faction's or, for a GM who does not play, all of it."""
    game, phase = role.game, phase_of(role)
    view = store.load_view(phase, role.viewer)
    plain = msgspec.to_builtins(view, enc_hook=lambda board: board.file.id)
    return Position(_phase(phase), game.ruleset.standings(view), game.ruleset.scene(view, game.words), plain)


def game_for(user: User, game: models.Game) -> Game:
    """As it stands after a change."""
    return _game(role_of(models.Game.objects.get(pk=game.pk), user))


def _listing(game: models.Game) -> Listing:
    url = settings.SITE_URL + game.get_absolute_url()
    return Listing(game.code, game.title, game.ruleset_id, str(game.status), str(game.gm), url)


def _game(role: Role) -> Game:
    game = role.game
    return Game(
        **msgspec.structs.asdict(_listing(game)),
        you=You(role.faction, role.is_gm),
        phase=_phase(role.phase) if role.phase else None,
        winners=game.outcome["winners"] if game.outcome else None,
        seed_hash=game.seed_hash,
        settings=_settings(game),
        house_rules=_house_rules(game),
    )


def _phase(phase: models.Phase) -> Phase:
    awaiting = phase.awaiting
    return Phase(
        phase.opening,
        phase.turn,
        phase.name,
        phase.state,
        awaiting.ending,
        phase.deadline,
        awaiting.factions,
        waiting_for(phase) if phase.is_open else [],
    )


def _settings(game: models.Game) -> dict[str, Any]:
    return model_to_dict(game, SettingsForm.Meta.fields) | msgspec.structs.asdict(game.schedule)


def _house_rules(game: models.Game) -> dict[str, Any]:
    return msgspec.structs.asdict(house_rules.parse(game.ruleset.house_rules_type, game.house_rules))


def _settings_form(game: models.Game, chosen: Mapping[str, Any]) -> SettingsForm:
    form = SettingsForm(posted({**_settings(game), **chosen}), instance=game)
    check(form, chosen)
    return form


def _house_rules_form(game: models.Game, chosen: Mapping[str, Any]) -> HouseRulesForm:
    form = HouseRulesForm(posted({**_house_rules(game), **chosen}, str(HouseRulesForm.prefix)), game)
    for field in form.fields.values():
        field.disabled = False  # a change that comes too late is to be refused, not passed over
    check(form, chosen, "house_rules")
    return form


def _use_file(name: str, use: Callable[[models.Game, bytes], None], game: models.Game, text: str) -> None:
    try:
        if text:
            use(game, text.encode())
    except FileError as error:
        raise serializers.ValidationError({name: str(error).splitlines()}) from error
