"""What a request may say, and how it reaches the forms that the pages use."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from rest_framework import serializers

from gamemaster.accounts.fields import UserField
from gamemaster.accounts.models import User
from gamemaster.games.entry import EntryForm
from rules.core.entry import Form


class Body(serializers.Serializer[Any]):
    def to_internal_value(self, data: Any) -> Any:
        """A misspelt field is an error, or `redy` would quietly mean "not ready"."""
        if not isinstance(data, Mapping):
            raise serializers.ValidationError(_("This is not the right kind of value."))
        if unknown := [name for name in data if name not in self.fields]:
            raise serializers.ValidationError({name: [_("There is no such field.")] for name in unknown[:20]})
        return super().to_internal_value(data)


class InPhase(Body):
    opening = serializers.IntegerField(help_text="The `opening` of the phase that you last read.")


class Member(serializers.CharField):
    def run_validation(self, *args: Any, **kwargs: Any) -> User | None:
        name = super().run_validation(*args, **kwargs)
        return UserField(required=False).clean(name)


def text_field(**options: Any) -> serializers.CharField:
    """Kept as it is sent, since its line numbers matter."""
    return serializers.CharField(allow_blank=True, trim_whitespace=False, **options)


def reason_field() -> serializers.CharField:
    return serializers.CharField(max_length=500, help_text="It goes in the public log.")


def values_field(help_text: str) -> serializers.DictField:
    return serializers.DictField(default=dict, help_text=help_text)


def posted(values: Mapping[str, Any], prefix: str = "") -> QueryDict:
    """JSON values as a browser would send them."""
    data = QueryDict(mutable=True)
    for name, value in values.items():
        items = value if isinstance(value, list | tuple) else [] if value is None else [value]
        data.setlist(f"{prefix}-{name}" if prefix else name, [str(item) for item in items])
    return data


def faults_of(form: forms.BaseForm, given: Mapping[str, Any]) -> dict[str, list[str]]:
    """Of a form that was bound to `posted(given)`, by field."""
    faults = {name: [str(said) for said in errors] for name, errors in form.errors.items()}
    return faults | {name: [said] for name in given if (said := _misfit(form.fields.get(name), given[name]))}


def _misfit(field: forms.Field | None, value: Any) -> str:
    """What a browser could not send, and so the form would misread."""
    if field is None:
        return _("There is no such field.")
    if isinstance(field, forms.BooleanField):
        fits = isinstance(value, bool)
    else:
        fits = isinstance(field, forms.MultipleChoiceField) or not isinstance(value, list | dict)
    return "" if fits else _("This is not the right kind of value.")


def filled(offered: tuple[Form, ...], kind: str, values: Mapping[str, Any]) -> EntryForm:
    """One of a ruleset's forms, valid."""
    spec = next((form for form in offered if form.kind == kind), None)
    if spec is None:
        kinds = ", ".join(form.kind for form in offered) or "—"
        raise serializers.ValidationError({"kind": _("Open to you now: %(kinds)s") % {"kinds": kinds}})
    data = posted(values, kind)
    data["form"] = kind
    form = EntryForm(spec, data, lenient=True)
    if faults := faults_of(form, values):
        raise serializers.ValidationError({"values": faults})
    return form
