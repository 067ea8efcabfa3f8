"""The pictures of the games' maps. `tools/covers.py` draws them, so a request never does."""

from functools import cache

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from gamemaster.games.models import Game

register = template.Library()


@register.simple_tag
def cover(game: Game) -> SafeString:
    """A plain tile for a map of the GM's own, and for a ruleset that has no picture."""
    name = f"covers/{game.ruleset_id}-{get_language()}.webp"
    if game.custom_map or not _exists(name):
        return SafeString('<span class="cover plain"></span>')
    return format_html(
        '<img class="cover" src="{}" alt="" width="800" height="480" loading="lazy">', static(name)
    )


@cache
def _exists(name: str) -> bool:
    return finders.find(name) is not None
