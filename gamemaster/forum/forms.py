from collections.abc import Set
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from gamemaster.accounts.models import User
from gamemaster.forum import bot_treaties, letters
from gamemaster.forum.factions import living, unplayed
from gamemaster.forum.models import Post, Treaty
from gamemaster.forum.posts import Draft
from gamemaster.games import silence
from gamemaster.games.display import spell_number
from gamemaster.games.roles import Role

POST_LIMIT = 20_000


class Text(forms.CharField):
    """It has no `maxlength`, with which a browser would cut a pasted text short without a word."""

    widget = forms.Textarea(attrs={"rows": 6})

    def to_python(self, value: Any) -> str:
        return (super().to_python(value) or "").replace("\r\n", "\n")

    def validate(self, value: str) -> None:
        super().validate(value)
        if len(value) > POST_LIMIT:
            limit, length = (spell_number(n) for n in (POST_LIMIT, len(value)))
            message = _("This is too long. The limit in characters is %(limit)s, and it has %(length)s.")
            raise forms.ValidationError(message, params={"limit": limit, "length": length})


class PostForm(forms.Form):
    text = Text(label=_("Your message"))
    markup = forms.ChoiceField(label=_("Markup"), choices=Post.Markup.choices, required=False)

    def draft(self, author: User) -> Draft:
        return Draft(author, self.cleaned_data["text"], self.cleaned_data["markup"] or Post.Markup.MARKDOWN)


class TopicForm(PostForm):
    subject = forms.CharField(label=_("Subject"), max_length=120)

    def clean_subject(self) -> str:
        return " ".join(self.cleaned_data["subject"].split())


class Parties(forms.MultipleChoiceField):
    """Drawn by `forum/parts/parties.html`. `bots` answer for themselves. The GM's are folded away."""

    default_error_messages = {"required": _("Choose one at least.")}

    def __init__(self, role: Role, ids: list[str], label: Any, bots: Set[str] = frozenset()) -> None:
        super().__init__(label=label, choices=[(id_, id_) for id_ in ids])
        folded = unplayed(role)
        self.played = [id_ for id_ in ids if id_ not in folded]
        self.bots = [id_ for id_ in ids if id_ in bots]
        self.unplayed = [id_ for id_ in ids if id_ in folded and id_ not in bots]


class LetterForm(TopicForm):
    def __init__(self, role: Role, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["to"] = Parties(role, letters.addressees(role), _("To"))
        if role.game.silent:
            self.fields["to"].error_messages["invalid_choice"] = silence.WHY


class TreatyForm(forms.ModelForm[Treaty]):
    kind = forms.ChoiceField(label=_("Kind"), choices=Treaty.Kind.choices)
    text = Text(label=_("Terms"), required=False, help_text=_("In Markdown. They cannot be changed later."))

    class Meta:
        model = Treaty
        fields = ["proposer", "kind", "text", "secret"]
        labels = {"secret": _("Keep it secret")}
        help_texts = {"secret": _("Only the parties will see it, and a GM who does not play.")}

    def __init__(self, role: Role, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        bots = bot_treaties.answering(role.game) if role.faction else set()
        self.fields["parties"] = Parties(role, partners(role), _("With"), bots)
        if role.game.practice:
            kinds = [(kind.value, kind.label) for kind in Treaty.Kind if kind in bot_treaties.UNDERSTOOD]
            self.fields["kind"] = forms.ChoiceField(label=_("Kind"), choices=kinds)
        if role.faction:
            del self.fields["proposer"]
            self.instance.proposer = role.faction
        else:
            wards = [(id_, role.game.words.faction(id_)) for id_ in proposers(role)]
            self.fields["proposer"] = forms.ChoiceField(label=_("In the name of"), choices=wards)

    def clean(self) -> None:
        if self.cleaned_data.get("kind") == Treaty.Kind.OTHER and self.cleaned_data.get("text") == "":
            self.add_error("text", _("Say what is agreed."))


def partners(role: Role) -> list[str]:
    """To whom a treaty may be proposed. A practice game has no GM to answer for the unplayed."""
    others = [id_ for id_ in living(role) if id_ != role.faction]
    if not role.game.practice:
        return others
    bots = bot_treaties.answering(role.game)
    return [id_ for id_ in others if id_ in bots]


def proposers(role: Role) -> list[str]:
    """In whose name somebody may propose a treaty."""
    voices = {role.faction} if role.faction or not role.is_gm else unplayed(role)
    return [id_ for id_ in living(role) if id_ in voices]


class WarAimsForm(forms.Form):
    text = Text(label=_("War aims"), required=False, help_text=_("In Markdown. Leave it empty to lift them."))
    secret = forms.BooleanField(
        label=_("Keep them secret"),
        required=False,
        help_text=_("Only your vassal will see them, and a GM who does not play."),
    )
