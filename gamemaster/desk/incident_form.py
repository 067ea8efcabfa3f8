"""The form by which a GM declares an event, or answers a request with one."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from gamemaster.desk.forms import faction_choices
from gamemaster.games import incidents, store
from gamemaster.games.models import Phase
from gamemaster.games.roles import Role
from rules.core import incident_words
from rules.core.incident_rules import LONGEST, LONGEST_NEWS, Terms
from rules.core.incidents import EVERYBODY, Effect
from rules.core.records import Cause


def _text(label: Any, **options: Any) -> forms.CharField:
    return forms.CharField(
        label=label, max_length=LONGEST_NEWS, widget=forms.Textarea({"rows": 2}), **options
    )


def _fields_of(effect: Effect, terms: Terms) -> list[str]:
    """The page hides the others, and whatever is left in them is passed over."""
    used = {
        "faction": terms.names_faction,
        "other": effect is Effect.CLOSURE,
        "amount": terms.amounts is not None,
        "kind": effect is Effect.TROOPS,
        "turns": terms.lasts,
        "secret": terms.may_be_secret,
    }
    return ["place", "start", "news", *(name for name, is_used in used.items() if is_used)]


class IncidentForm(forms.Form):
    answer = _text(_("Your answer, which only this player reads"))
    effect = forms.ChoiceField(label=_("What happens"), widget=forms.RadioSelect)
    faction = forms.ChoiceField(label=_("Who"), required=False)
    place = forms.ChoiceField(label=_("Where"), required=False)
    other = forms.ChoiceField(label=_("Its border with"), required=False)
    amount = forms.IntegerField(label=_("How much"), required=False)
    kind = forms.ChoiceField(label=_("Kind of troops"), required=False)
    start = forms.IntegerField(label=_("From turn"), required=False, max_value=9999)
    turns = forms.IntegerField(
        label=_("For how many turns"), required=False, initial=1, min_value=1, max_value=LONGEST
    )
    news = _text(_("The news"), required=False)
    secret = forms.BooleanField(label=_("Secret: tell only those whom it touches"), required=False)

    def __init__(
        self, posted: QueryDict | None, role: Role, phase: Phase, initial: dict[str, Any], *, answering: bool
    ) -> None:
        super().__init__(posted, initial={"start": incidents.first_turn(role, phase), **initial})
        self.role, self.answering, self.rules = role, answering, incidents.rules_of(role.game)
        self.position = store.load_position(phase)
        for name, choices in self._choices().items():
            self.fields[name].choices = choices  # type: ignore[attr-defined]
        left_out = {
            "answer": not answering,
            "secret": role.blind,
            "kind": not self.rules.kinds(self.position),
        }
        self.fields = {name: field for name, field in self.fields.items() if not left_out.get(name)}

    def _choices(self) -> dict[str, list[Any]]:
        game, position, words = self.role.game, self.position, self.role.game.words
        alive = {id_: faction.played for id_, faction in position.factions.items() if faction.alive}
        played = faction_choices(game, [id_ for id_ in alive if alive[id_]])
        unplayed = faction_choices(game, [id_ for id_ in alive if not alive[id_]])
        places = sorted(
            ((id_, words.place(id_)) for id_ in (*position.provinces, *position.board.seas)),
            key=lambda choice: (int(choice[0]) if choice[0].isdecimal() else 10**9, choice[1]),
        )
        return {
            "effect": [(effect.value, words(incident_words.NAMES[effect])) for effect in self.rules.effects],
            "faction": [("", "—"), *played, (EVERYBODY, _("Everybody")), *unplayed],
            "place": [("", "—"), *places],
            "other": [("", _("All its neighbours")), *places],
            "kind": [(kind, words.explain(Cause(kind))) for kind in self.rules.kinds(position)],
        }

    def _used(self, effect: Effect) -> list[str]:
        only_answer = self.answering and effect is Effect.NEWS
        return [] if only_answer else _fields_of(effect, self.rules.effects[effect])

    def event(self) -> dict[str, Any] | None:
        """For `incidents.declare`; none for an answer in words only."""
        effect = Effect(self.cleaned_data["effect"])
        given = {name: value for name in self._used(effect) if (value := self.cleaned_data.get(name))}
        return {"effect": effect, **given} if self._used(effect) else None

    def guide(self) -> dict[str, Any]:
        """For the page's script."""
        words = self.role.game.words
        effects = {
            effect.value: {"fields": self._used(effect), "help": words(terms.help), "usual": terms.usual}
            for effect, terms in self.rules.effects.items()
        }
        return {"effects": effects, "neighbours": self.position.board.neighbours}
