"""The token that tells one showing of a form from another, and says who it was shown to."""

import secrets
from dataclasses import dataclass

import msgspec
from django import template
from django.core import signing
from django.http import HttpRequest
from django.template.defaulttags import CsrfTokenNode
from django.utils.crypto import salted_hmac
from django.utils.html import format_html

TOKEN_FIELD = "form_token"
UNSENT_FIELD = "unsent_form"
_OUR_FIELDS = (TOKEN_FIELD, UNSENT_FIELD, "csrfmiddlewaretoken")
_SALT = "gamemaster.once"

register = template.Library()


@register.simple_tag(takes_context=True)
def csrf_token(context: template.Context) -> str:
    """In place of Django's tag, so that no form can be without a token."""
    if not isinstance(context, template.RequestContext):
        return ""
    token = signing.Signer(salt=_SALT).sign(f"{context.request.user.pk or ''}:{secrets.token_urlsafe(12)}")
    return format_html(
        '{}<input type="hidden" name="{}" value="{}">', CsrfTokenNode().render(context), TOKEN_FIELD, token
    )


@dataclass(frozen=True)
class Sending:
    """A form as it came. Two have one `key` if they have one token, and nothing was changed between them."""

    token: str
    writer: int | None  # None for a guest
    key: str
    fields: list[tuple[str, str]]

    @property
    def shown_fields(self) -> list[tuple[str, str]]:
        """Those that may be kept or shown: never a password."""
        return [(name, value) for name, value in self.fields if "password" not in name]


def sending_of(request: HttpRequest) -> Sending | None:
    """None unless a form of ours was posted for a page. A script deals with its own failures."""
    if request.method != "POST" or "text/html" not in request.headers.get("Accept", "text/html"):
        return None
    token = request.POST.get(TOKEN_FIELD, "")
    try:
        writer = signing.Signer(salt=_SALT).unsign(token).partition(":")[0]
    except signing.BadSignature:
        return None
    fields = [(name, v) for name, values in request.POST.lists() if name not in _OUR_FIELDS for v in values]
    key = digest(token, request.get_full_path(), sorted(fields), _files(request))
    return Sending(token, int(writer) if writer else None, key, fields)


def _files(request: HttpRequest) -> list[tuple[str, bytes]]:
    contents = []
    for name, files in request.FILES.lists():
        for file in files:
            contents.append((name, file.read()))
            file.seek(0)
    return contents


def digest(*values: object) -> str:
    """Keyed, since a password may be among the values."""
    return salted_hmac(_SALT, msgspec.json.encode(values, order="sorted"), algorithm="sha256").hexdigest()
