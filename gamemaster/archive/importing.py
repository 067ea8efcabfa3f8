from collections.abc import Callable, Mapping
from typing import Any
from zoneinfo import ZoneInfo

from django.core.exceptions import ValidationError
from django.core.validators import validate_slug
from django.db import DatabaseError, transaction
from django.db.models import Model
from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.archive.people import identify, saved
from gamemaster.archive.tables import TABLES, Export, Row, columns
from gamemaster.battles import attachments
from gamemaster.battles.models import Attachment
from gamemaster.errors import NotDone
from gamemaster.games import readings, store
from gamemaster.games.advance import pause
from gamemaster.games.models import Game
from gamemaster.uploads import store as uploads
from rules.core.records import FileError
from rules.core.words import LANGUAGES

# What a file that was edited, or written by something else, can raise.
MALFORMED = (DatabaseError, ValidationError, LookupError, TypeError, ValueError, ArithmeticError, NotDone)
Keys = dict[type[Model], dict[int, int]]  # a row's number in the file: its key here


def import_game(
    export: Export, renamed: Mapping[str, str], say: Callable[[str], object] = lambda note: None
) -> Game:
    """All or nothing. `renamed` says which account here a name in the file is; `say` is told who is who."""
    code = export.rows(Game)[0].get("code")
    if Game.objects.filter(code=code).exists():
        raise FileError(f"game {code} is here already")
    try:
        with transaction.atomic():
            people = identify(export, renamed)
            game = _import(export, [saved(person.user) for person in people])
    except FileError:
        raise
    except MALFORMED as error:
        raise FileError(f"it is damaged: {error!r}") from error
    for note in filter(None, (person.note for person in people)):
        say(note)
    return game


def _import(export: Export, users: list[User]) -> Game:
    keys: Keys = {User: {number: user.pk for number, user in enumerate(users, 1)}}
    unfinished = []
    for model, *_ in TABLES:
        rows = export.rows(model)
        ahead = [f.attname for f in columns(model) if f.related_model and f.related_model not in keys]
        made = model._default_manager.bulk_create(
            [_instance(model, row, keys) for row in rows], batch_size=500
        )
        keys[model] = {number: instance.pk for number, instance in enumerate(made, 1)}
        unfinished += [(model, ahead)] if ahead else []
    for model, ahead in unfinished:  # a phase names its report, which names a phase
        again = [
            _instance(model, row, keys, pk=keys[model][n]) for n, row in enumerate(export.rows(model), 1)
        ]
        model._default_manager.bulk_update(again, ahead, batch_size=500)
    game = Game.objects.get(pk=keys[Game][1])
    _keep_pictures(export, game)
    _check_playable(game)
    if game.status == Game.Status.RUNNING and game.current_phase().deadline <= timezone.now():
        pause(game, "paused_moved")  # or everyone would miss the turn before they could sign in
    return game


def _keep_pictures(export: Export, game: Game) -> None:
    geometry = (game.custom_map or {}).get("geometry") or {}
    digests = uploads.unpack(export.pictures, guarded=export.pictures.keys() - {geometry.get("picture")})
    for piece in game.pieces.exclude(picture=""):
        piece.picture = digests.get(piece.picture, "")
        piece.save(update_fields=["picture"])
    for screenshot in Attachment.objects.filter(game=game, is_picture=True):
        attachments.encode(screenshot)  # a file is an upload too
        screenshot.save()
    if geometry.get("picture") in digests:
        game.custom_map = game.custom_map | {"geometry": geometry | {"picture": digests[geometry["picture"]]}}
        game.save(update_fields=["custom_map"])


def _check_playable(game: Game) -> None:
    """A game that this server cannot show or play is refused now, not at its deadline."""
    validate_slug(game.code)
    game.ruleset.edition(game.edition)
    ZoneInfo(game.schedule.time_zone)
    if game.language not in LANGUAGES:
        raise FileError(f"its language {game.language!r} is not one of {', '.join(LANGUAGES)}")
    if phase := game.phases.last():
        store.read_position(phase)
        readings.of_sheets(phase, phase.latest_sheets().values())


def _instance(model: type[Model], row: Row, keys: Keys, pk: int | None = None) -> Model:
    values: dict[str, Any] = {}
    for field in (field for field in columns(model) if field.attname in row):
        value, target = row[field.attname], field.related_model
        if value is None or not isinstance(target, type):
            values[field.attname] = field.to_python(value)
        elif target in keys:
            values[field.attname] = keys[target][value]
    return model(pk=pk, **values)
