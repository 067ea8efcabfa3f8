from django import template

from gamemaster.workshop.library import shelf

MOST_OFFERED = 6  # the library has the rest
register = template.Library()


@register.filter
def scenarios_of(ruleset_id: str) -> list[shelf.Entry]:
    """For the page that hosts a game."""
    return [entry for entry in shelf.entries() if entry.ruleset == ruleset_id][:MOST_OFFERED]
