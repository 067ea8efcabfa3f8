from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from gamemaster.accounts.fields import UserField
from gamemaster.accounts.models import LONGEST_FORUM_NAME
from gamemaster.games.commentary import MAX_COMMENTARY
from gamemaster.games.models import Game


class DeskForm(forms.Form):
    """Bound only if `posted` came from this form's own button, whose value is the prefix."""

    def __init__(self, posted: QueryDict, **options: Any) -> None:
        super().__init__(posted if posted.get("form") == self.prefix else None, **options)


def reason_field() -> forms.CharField:
    return forms.CharField(label=_("Reason, which is public"), max_length=500)


def commentary_field(label: StrOrPromise, rows: int = 4) -> forms.CharField:
    return forms.CharField(
        label=label,
        required=False,
        max_length=MAX_COMMENTARY,
        widget=forms.Textarea({"rows": rows}),
        show_hidden_initial=True,
    )


def new_commentary(form: forms.Form) -> str | None:
    """None if the GM left it as the page showed it, so that an old tab erases nothing written since."""
    return form.cleaned_data["commentary"] if "commentary" in form.changed_data else None


def faction_choices(game: Game, factions: list[str]) -> list[tuple[str, str]]:
    return sorted(((id_, game.words.faction(id_)) for id_ in factions), key=lambda choice: choice[1])


class DeadlineForm(DeskForm):
    prefix = "extend"
    deadline = forms.DateTimeField(
        label=_("New deadline"), widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M")
    )


class SheetForm(DeskForm):
    prefix = "sheet"
    text = forms.CharField(
        label=_("Orders"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 10, "spellcheck": "false"}),
    )
    ready = forms.BooleanField(label=_("Mark them ready"), required=False, initial=True)


class RollbackForm(DeskForm):
    prefix = "rollback"
    report = forms.IntegerField(widget=forms.HiddenInput)
    reason = reason_field()


class EndForm(DeskForm):
    prefix = "end"
    reason = reason_field()
    commentary = commentary_field(_("Your last word, in Markdown, which is public"))

    def __init__(self, posted: QueryDict, game: Game) -> None:
        super().__init__(posted, initial={"commentary": game.current_phase().commentary})
        self.fields["winners"] = forms.MultipleChoiceField(
            label=_("Winners, if any"),
            required=False,
            choices=faction_choices(game, [seat.faction for seat in game.holders()]),
            widget=forms.CheckboxSelectMultiple,
        )


class CancelForm(DeskForm):
    prefix = "cancel"
    reason = reason_field()


class SeatForm(DeskForm):
    prefix = "seat"

    def __init__(self, posted: QueryDict, game: Game, factions: list[str]) -> None:
        super().__init__(posted)
        held = {seat.faction: seat.name for seat in game.holders()}
        choices = [
            (id_, f"{name} ({held[id_]})" if id_ in held else name)
            for id_, name in faction_choices(game, factions)
        ]
        self.fields["faction"] = forms.ChoiceField(label=_("Faction"), choices=[("", "—"), *choices])
        self.fields["user"] = UserField(
            label=_("User name"), required=False, help_text=_("Leave both names empty for a bot.")
        )
        self.fields["forum_name"] = forms.CharField(
            label=_("Or the forum name of somebody without an account"),
            required=False,
            max_length=LONGEST_FORUM_NAME,
        )

    def clean(self) -> None:
        if self.cleaned_data.get("user") and self.cleaned_data.get("forum_name"):
            raise forms.ValidationError(_("Give a user name or a forum name, not both."))


class SubstituteForm(SeatForm):
    prefix = "substitute"

    def __init__(self, posted: QueryDict, game: Game, turn: int) -> None:
        super().__init__(posted, game, [seat.faction for seat in game.holders() if seat.user])
        self.fields["user"].help_text = ""
        self.fields["turn"] = forms.IntegerField(label=_("For turn"), min_value=0, initial=turn)

    def clean(self) -> None:
        super().clean()
        if not (self.errors or self.cleaned_data["user"] or self.cleaned_data["forum_name"]):
            raise forms.ValidationError(_("Give a user name or a forum name."))


class StaffForm(DeskForm):
    prefix = "staff"
    user = UserField(label=_("User name"))
    office = forms.ChoiceField(
        label=_("Office"),
        choices=[
            ("officer", _("Officer: gives a view of disputes")),
            ("deputy", _("Deputy: has the GM's powers")),
            ("gm", _("GM: hand the game over")),
        ],
    )
