"""A game's settings and house rules: as they are read, as they are sent, and through the pages' own forms."""

from collections.abc import Mapping
from datetime import time
from typing import Any

import msgspec
from django.conf import settings
from django.forms import model_to_dict
from rest_framework import serializers

from gamemaster.api.bodies import Body, faults_of, posted
from gamemaster.games.forms import SettingsForm
from gamemaster.games.house_rules_form import HouseRulesForm
from gamemaster.games.models import Game
from rules.core import house_rules
from rules.core.records import Record


class Settings(Record, frozen=True):
    """Deadlines fall on `days` (Monday is 0) `at` a time in `time_zone` or, with no days, every `hours`."""

    days: tuple[int, ...]
    at: time
    time_zone: str
    hours: int
    early: bool
    review: bool
    review_hours: int
    joining: Game.Joining
    listed: bool
    late_joining: bool
    missed_limit: int
    bot_level: Game.BotLevel
    language: str
    forum_limit: int
    forum_extras: bool
    anonymous: bool
    no_letters: bool


def _flag(help_text: str) -> serializers.BooleanField:
    return serializers.BooleanField(required=False, help_text=help_text)


def _number(name: str, help_text: str) -> serializers.IntegerField:
    field: Any = SettingsForm.base_fields[name]
    low, high = field.min_value, field.max_value
    return serializers.IntegerField(required=False, min_value=low, max_value=high, help_text=help_text)


class SettingsBody(Body):
    days = serializers.ListField(
        child=serializers.IntegerField(min_value=0, max_value=6),
        required=False,
        max_length=7,
        help_text="Of deadlines. Monday is 0.",
    )
    at = serializers.TimeField(required=False, help_text="The time of day of deadlines, such as 21:00.")
    time_zone = serializers.CharField(required=False, help_text="Such as Europe/Sofia.")
    hours = _number("hours", "For a turn, if there are no `days`.")
    early = _flag("Resolve as soon as all are ready.")
    review = _flag("Hold each turn as a draft for the GM.")
    review_hours = _number("review_hours", "After them a draft publishes itself.")
    joining = serializers.ChoiceField(Game.Joining.values, required=False)
    listed = _flag("Show the game in the public list.")
    late_joining = _flag("Allow joining after the start.")
    missed_limit = _number("missed_limit", "Turns missed in a row that cost a seat; 0 for never.")
    bot_level = serializers.ChoiceField(Game.BotLevel.values, required=False)
    language = serializers.ChoiceField(
        list(dict(settings.LANGUAGES)), required=False, help_text="Of automatic posts."
    )
    forum_limit = _number("forum_limit", "Characters in a post on your forum.")
    forum_extras = _flag("Your forum has table and spoiler tags.")
    anonymous = _flag("Tell who holds a seat only at the end. It is fixed once somebody has joined.")
    no_letters = _flag("No letters, treaties or posts by players. It is fixed once somebody has joined.")


def settings_of(game: Game) -> Settings:
    values = _form_values(game)
    return Settings(**{name: values[name] for name in Settings.__struct_fields__})


def house_rules_of(game: Game) -> dict[str, Any]:
    return msgspec.structs.asdict(house_rules.parse(game.ruleset.house_rules_type, game.house_rules))


def settings_form(game: Game, chosen: Mapping[str, Any]) -> SettingsForm:
    """Valid, with whatever is not chosen as it stands."""
    form = SettingsForm(posted(_form_values(game) | dict(chosen)), instance=game)
    if faults := faults_of(form, chosen):
        inner = Settings.__struct_fields__
        raise serializers.ValidationError(
            {f"settings.{name}" if name in inner else name: said for name, said in faults.items()}
        )
    return form


def house_rules_form(game: Game, chosen: Mapping[str, Any]) -> HouseRulesForm:
    form = HouseRulesForm(posted(chosen, str(HouseRulesForm.prefix)), game)
    for field in form.fields.values():
        field.disabled = False  # a change that comes too late is to be refused, not passed over
    if faults := faults_of(form, chosen):
        raise serializers.ValidationError({"house_rules": faults})
    return form


def _form_values(game: Game) -> dict[str, Any]:
    return model_to_dict(game, SettingsForm.Meta.fields) | msgspec.structs.asdict(game.schedule)
