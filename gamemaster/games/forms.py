"""A game's settings, as set when it is created and changed at the GM's desk."""

from typing import Any

import msgspec
from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from gamemaster.accounts.fields import time_zone_field
from gamemaster.games.models import Game
from gamemaster.games.schedule import Schedule
from gamemaster.games.times import day_names

YEAR_HOURS = 24 * 365


class SettingsForm(forms.ModelForm[Game]):
    description = forms.CharField(
        label=_("Description"), required=False, max_length=2000, widget=forms.Textarea({"rows": 2})
    )
    language = forms.ChoiceField(label=_("Language of automatic posts"), choices=settings.LANGUAGES)
    days = forms.TypedMultipleChoiceField(
        label=_("Deadline days"),
        choices=lambda: list(day_names().items()),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    at = forms.TimeField(label=_("Deadline time"), widget=forms.TimeInput({"type": "time"}, "%H:%M"))
    time_zone = time_zone_field()
    hours = forms.IntegerField(
        label=_("Hours a turn"), help_text=_("Used when no day is ticked."), min_value=1, max_value=YEAR_HOURS
    )
    review_hours = forms.IntegerField(
        label=_("Hours to review"),
        help_text=_("After them a draft publishes itself."),
        min_value=1,
        max_value=YEAR_HOURS,
    )
    missed_limit = forms.IntegerField(
        label=_("Missed turns that cost a seat"),
        help_text=_("In a row; 0 for never."),
        min_value=0,
        max_value=99,
    )
    bot_level = forms.ChoiceField(label=_("Bots"), choices=Game.BotLevel.choices, required=False)
    forum_limit = forms.IntegerField(
        label=_("Characters in a forum post"), min_value=1000, max_value=1_000_000
    )

    class Meta:
        model = Game
        fields = [
            *("title", "description", "early", "review", "review_hours", "joining", "listed"),
            *("late_joining", "missed_limit", "bot_level", "language", "forum_limit", "forum_extras"),
            *("anonymous", "no_letters"),
        ]
        labels = {
            "title": _("Title"),
            "early": _("Resolve early when all are ready"),
            "review": _("I review each turn before it is published"),
            "joining": _("Who may join"),
            "listed": _("List the game in public"),
            "late_joining": _("Allow joining after the start"),
            "forum_extras": _("The forum has table and spoiler tags"),
            "anonymous": _("Anonymous players"),
            "no_letters": _("No letters (gunboat)"),
        }
        help_texts = {
            "anonymous": _("Who plays what is told only at the end. Fixed once somebody joins."),
            "no_letters": _(
                "No letters, treaties or posts by players until the end. Fixed once somebody joins."
            ),
        }

    def __init__(self, posted: QueryDict | None, instance: Game) -> None:
        super().__init__(posted, instance=instance, initial=msgspec.structs.asdict(instance.schedule))

    def clean_bot_level(self) -> str:
        return str(self.cleaned_data["bot_level"] or self.instance.bot_level)

    def groups(self) -> list[tuple[Any, list[forms.BoundField]]]:
        named = (
            (_("Schedule"), ("days", "at", "time_zone", "hours", "early", "review", "review_hours")),
            (_("Seats"), ("joining", "missed_limit", "bot_level", "listed", "late_joining")),
            (_("Secrecy"), ("anonymous", "no_letters")),
            (_("Your forum"), ("language", "forum_limit", "forum_extras")),
        )
        return [(title, [self[name] for name in names]) for title, names in named]

    def apply_to(self, game: Game) -> None:
        """Sets only these fields, so that a game read under its lock can take them."""
        values = self.cleaned_data
        for name in self.Meta.fields:
            setattr(game, name, values[name])
        days = tuple(sorted(set(values["days"])))
        game.schedule = Schedule(values["time_zone"], days, values["at"], values["hours"])
