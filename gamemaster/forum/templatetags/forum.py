"""Threads on other pages, and the small parts of the forum's own."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.core.paginator import Page
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from gamemaster.forum import markup, reading, threads
from gamemaster.forum.models import GM, Thread
from gamemaster.games.display import faction_badge
from gamemaster.games.models import Game, Phase, Report
from gamemaster.games.roles import Role
from rules.core.phase import Matter

register = template.Library()
register.filter("markup", markup.render)


@register.simple_tag(takes_context=True)
def report_thread(context: template.Context, role: Role, report: Report) -> str:
    return _embedded(context, role, threads.of_report(report)) if report.published_at else ""


@register.simple_tag(takes_context=True)
def matter_thread(context: template.Context, role: Role, phase: Phase, matter: Matter) -> str:
    return _embedded(context, role, threads.of_matter(phase, matter))


def _embedded(context: template.Context, role: Role, thread: Thread) -> SafeString:
    if role.game.practice:
        return SafeString()
    request = context["request"]
    values = {"role": role, "game": role.game, "form": reading.reply_form(role, thread), "next": request.path}
    return render_to_string("forum/parts/embedded.html", values | reading.open_at(role, thread), request)


@register.simple_tag
def party(game: Game, id_: str) -> SafeString:
    """A faction, or the GM."""
    return (
        format_html('<span class="faction">{}</span>', _("The GM")) if id_ == GM else faction_badge(game, id_)
    )


@register.filter
def page_numbers(page: Page[Any]) -> Iterable[Any]:
    return page.paginator.get_elided_page_range(page.number, on_each_side=1, on_ends=1)


@register.filter
def any_of(ids: list[str], chosen: list[str] | None) -> bool:
    return not set(ids).isdisjoint(chosen or ())
