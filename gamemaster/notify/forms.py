import re

import httpx
from django import forms
from django.conf import settings
from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy as _

from gamemaster.notify import services
from gamemaster.notify.models import Topic, Webhook

_DISCORD_PATH = re.compile(r"/api(/v\d+)?/webhooks/\d+/[\w-]+/?")
_DISCORD_ALIASES = re.compile(r"((ptb|canary)\.)?discord(app)?\.com")
_THREAD = re.compile(r"(?:\S*/channels/[0-9]+/(?:[0-9]+/threads/)?)?([0-9]{1,20})(?:/[0-9]*)?")
_TOPIC_PATH = re.compile(r"(?P<folder>.*?)/t/(?:(?!\d+/)[^/]+/)?(?P<topic>[0-9]{1,9})(?:/\d+)?/?")
one_word = RegexValidator(r"\A[\w.-]+\Z", _("Paste it alone, with no spaces or quotation marks."))


class PreferencesForm(forms.Form):
    topics = forms.MultipleChoiceField(
        label=_("Send me mail about"),
        choices=Topic.choices,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


class Address(forms.CharField):
    """On a host that the operator allows."""

    def clean(self, value: str) -> httpx.URL:
        text = super().clean(value)
        try:
            url = httpx.URL(text if "://" in text else f"https://{text}")
            if _DISCORD_ALIASES.fullmatch(url.host) and not services.allowed(url):
                url = url.copy_with(host="discord.com")
            allowed = services.allowed(url)
        except (httpx.InvalidURL, UnicodeError):
            raise forms.ValidationError(_("This is not a web address.")) from None
        if not allowed:
            message = _("This server posts only over https, and only to: %(hosts)s.")
            raise forms.ValidationError(message, params={"hosts": ", ".join(settings.WEBHOOK_HOSTS)})
        if len(str(url)) > 400:
            raise forms.ValidationError(_("This address is too long."))
        return url


class DiscordForm(forms.Form):
    prefix = "discord"
    url = Address(
        label=_("Webhook address"),
        help_text=_("In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL."),
        widget=forms.TextInput(attrs={"autocomplete": "off"}),
    )
    thread = forms.CharField(
        label=_("Link to a post or thread"),
        required=False,
        help_text=_("Needed only in a forum channel. Right-click the post, and choose Copy Link."),
    )

    def clean_url(self) -> str:
        if not _DISCORD_PATH.fullmatch(self.cleaned_data["url"].path):
            raise forms.ValidationError(_("This is not the address of a Discord webhook."))
        return str(self.cleaned_data["url"])

    def clean_thread(self) -> str:
        if not (text := self.cleaned_data["thread"]):
            return ""
        if not (found := _THREAD.fullmatch(text)):
            raise forms.ValidationError(_("This is not the link to a post or thread in Discord."))
        return found[1]

    def webhook_fields(self) -> dict[str, object]:
        url = httpx.URL(self.cleaned_data["url"])
        if thread := self.cleaned_data["thread"]:
            url = url.copy_set_param("thread_id", thread)
        return {"service": Webhook.Service.DISCORD, "url": str(url)}


def discourse_topic(url: httpx.URL) -> tuple[str, int]:
    """The forum's address with a closing slash, and the topic's number."""
    if not (found := _TOPIC_PATH.fullmatch(url.raw_path.decode().partition("?")[0])):
        raise forms.ValidationError(_("This is not the address of a Discourse topic."))
    return f"{url.scheme}://{url.netloc.decode()}{found['folder']}/", int(found["topic"])


class DiscourseForm(forms.Form):
    prefix = "discourse"
    url = Address(label=_("Address of the topic"))
    api_user = forms.CharField(
        label=_("User name to post under"),
        max_length=100,
        validators=[one_word],
        help_text=_(
            "This user should open the topic, since anyone else may post only three replies in a row. "
            "Give it trust level 1, or its links are taken for spam."
        ),
    )
    api_key = forms.CharField(
        label=_("API key"),
        max_length=200,
        validators=[one_word],
        help_text=_(
            "The forum's administrator makes one under Admin, API keys. "
            "It must be allowed to read and write topics."
        ),
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
    )

    def clean_url(self) -> str:
        forum, self.cleaned_data["topic"] = discourse_topic(self.cleaned_data["url"])
        return f"{forum}posts.json"

    def webhook_fields(self) -> dict[str, object]:
        return {"service": Webhook.Service.DISCOURSE, **self.cleaned_data}
