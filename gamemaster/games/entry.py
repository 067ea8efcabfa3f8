"""A ruleset's own forms, for acts and corrections, as Django forms."""

from typing import Any

import msgspec
from django import forms
from django.core.validators import URLValidator
from django.http import QueryDict

from gamemaster.games.correction_forms import summary
from rules.core.entry import Field, Form

LARGEST = 10**12 - 1


class EntryForm(forms.Form):
    """Bound only if `posted` came from this form's own button, since a page may have several."""

    def __init__(self, spec: Form, posted: QueryDict, prefix: str = "", *, lenient: bool = False) -> None:
        prefix += spec.kind
        super().__init__(posted if posted.get("form") == prefix else None, prefix=prefix)
        self.spec = spec
        self.fields.update({field.name: _field(field) for field in spec.fields})
        for field in spec.fields:
            self.fields[field.name].required |= field.insisted and not lenient

    def values(self) -> dict[str, Any]:
        cleaned = {field.name: self.cleaned_data[field.name] for field in self.spec.fields}
        return {name: None if value == "" else msgspec.to_builtins(value) for name, value in cleaned.items()}

    def summary(self) -> str:
        return summary(self.spec, self.values())


def _field(field: Field) -> forms.Field:
    shared: dict[str, Any] = {
        "label": field.label,
        "help_text": field.help,
        "initial": field.initial,
        "required": field.required,
    }
    bounds: dict[str, Any] = {
        "min_value": -LARGEST if field.low is None else field.low,
        "max_value": LARGEST if field.high is None else field.high,
    }
    choices = list(field.options.items())
    match field.type:
        case "integer":
            return forms.IntegerField(**shared, **bounds)
        case "decimal":
            return forms.DecimalField(decimal_places=2, **shared, **bounds)
        case "one":
            return forms.ChoiceField(choices=[("", "—"), *choices], **shared)
        case "several":
            return forms.MultipleChoiceField(choices=choices, widget=forms.CheckboxSelectMultiple, **shared)
        case "flag":
            return forms.BooleanField(**shared | {"required": False})
        case "url":
            web = URLValidator(["http", "https"])
            return forms.URLField(max_length=500, assume_scheme="https", validators=[web], **shared)
    return forms.CharField(max_length=500, **shared)
