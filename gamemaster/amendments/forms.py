from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from gamemaster.forum.forms import Text
from gamemaster.games.models import Game


class AmendmentForm(forms.Form):
    clause = forms.ChoiceField(label=_("Where it goes"), required=False)
    title = forms.CharField(label=_("Title"), max_length=120, required=False)
    text = Text(label=_("The text of the rule"), help_text=_("In Markdown."))

    def __init__(self, game: Game, posted: Any, **options: Any) -> None:
        super().__init__(posted, **options)
        chapters = [
            (game.words(chapter.title), [(clause.id, clause.id) for clause in chapter.clauses])
            for chapter in game.ruleset.rulebook
        ]
        self.fields["clause"].choices = [("", _("A chapter of its own")), *chapters]  # type: ignore[attr-defined]

    def clean_title(self) -> str:
        title = " ".join(self.cleaned_data["title"].split())
        if not (title or self.cleaned_data.get("clause")):
            raise forms.ValidationError(_("A chapter needs a title."))
        return title


class ProposalForm(AmendmentForm):
    title = forms.CharField(label=_("Title"), max_length=120)
    reason = Text(label=_("Why you propose it"), required=False)
    text = Text(label=_("The text of the rule"), required=False, help_text=_("In Markdown."))
    poll = forms.BooleanField(label=_("Ask the seats to vote"), required=False, initial=True)
