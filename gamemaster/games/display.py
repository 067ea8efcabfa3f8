"""Numbers and factions as every page shows them."""

from functools import lru_cache

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from gamemaster.games.models import Game
from gamemaster.language import active_language
from rules.core.records import Number
from rules.core.words import format_number


def spell_number(value: Number | str) -> str:
    return format_number(value, active_language())


@lru_cache(maxsize=4096)
def path_of(route: str, *arguments: str | int) -> str:
    """`reverse`, for links that a page has by the dozen."""
    return reverse(route, args=arguments)


def faction_badge(game: Game, id_: str, link: bool = False) -> SafeString:
    """A faction's colour and name."""
    banner = game.board.factions.get(id_)
    swatch = format_html(
        '<svg class="swatch" viewBox="0 0 10 10" aria-hidden="true">'
        '<rect width="10" height="10" fill="{}"/></svg>',
        banner.colour if banner else "none",
    )
    name = game.words.faction(id_)
    if link:
        url = path_of("reports:faction", game.code, id_)
        return format_html('<a class="faction" href="{}">{}{}</a>', url, swatch, name)
    return format_html('<span class="faction">{}{}</span>', swatch, name)
