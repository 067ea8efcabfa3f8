from typing import Any

from django import template

from gamemaster.games.roles import Role
from gamemaster.practice import coach

register = template.Library()


@register.inclusion_tag("practice/coach.html")
def lessons(role: Role, text: str) -> dict[str, Any]:
    return {"game": role.game, "phase": role.phase, "steps": coach.steps(role, text)}
