from typing import Any

import httpx
from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from gamemaster.notify.forms import Address, one_word


def key_field(help_text: StrOrPromise = "") -> forms.CharField:
    widget = forms.PasswordInput(attrs={"autocomplete": "new-password"})
    return forms.CharField(
        label=_("API key"), max_length=200, validators=[one_word], help_text=help_text, widget=widget
    )


class ConnectionForm(forms.Form):
    """A forum's module subclasses it, to give `locate` and its own labels and help."""

    url = Address(label=_("Address of the topic"))
    account = forms.CharField(label=_("User name of the bot"), max_length=100)
    password = key_field()

    def locate(self, url: httpx.URL) -> tuple[str, int]:
        """The forum's address with a closing slash, and the topic's number. Raises `ValidationError`."""
        raise NotImplementedError

    def clean_url(self) -> tuple[str, int]:
        return self.locate(self.cleaned_data["url"])

    def connection_fields(self) -> dict[str, Any]:
        given = self.cleaned_data
        address, topic = given["url"]
        return {"address": address, "topic": topic, "account": given["account"], "secret": given["password"]}
