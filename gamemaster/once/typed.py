"""Showing a form that was not carried out to its writer, who can then copy from it."""

import re
from collections.abc import Iterable
from typing import Any

from django import template

from gamemaster.once.middleware import CLAIM
from gamemaster.once.tokens import sending_of

_CHOICE = re.compile(r"[a-z0-9_@./:-]*")  # an id or a number, rather than words

register = template.Library()


@register.inclusion_tag("once/fields.html")
def form_fields(fields: Iterable[tuple[str, str]]) -> dict[str, Any]:
    filled = [(name, value) for name, value in fields if value]
    return {
        "words": [value for _name, value in filled if not _CHOICE.fullmatch(value)],
        "choices": [(name, value) for name, value in filled if _CHOICE.fullmatch(value)],
    }


@register.inclusion_tag("once/turned_away.html", takes_context=True)
def turned_away(context: template.RequestContext) -> dict[str, Any]:
    """For an error page. Only a form that reached its view, so no other site can put words on ours."""
    sending = sending_of(context.request) if CLAIM in context.request.META else None
    return {"fields": sending.shown_fields if sending else []}
