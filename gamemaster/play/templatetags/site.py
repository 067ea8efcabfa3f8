"""Tags and filters that every template has."""

from datetime import datetime
from typing import Any

import msgspec
from babel.dates import format_timedelta
from django import template
from django.template.loader import render_to_string
from django.urls import resolve, reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.forum.bot_treaties import answering
from gamemaster.games import log, practice, profiles, scenarios
from gamemaster.games.display import faction_badge, path_of, spell_number
from gamemaster.games.models import Game, LogEntry, Player
from gamemaster.games.roles import Role
from gamemaster.games.times import spell_schedule, spell_time
from rules.core.records import Cause

register = template.Library()
register.simple_tag(faction_badge, name="faction")
register.filter("blurb", scenarios.blurb)
register.filter("first_steps", scenarios.first_steps)
register.filter("schedule", spell_schedule)


@register.filter
def when(moment: datetime, game: Game | None = None) -> SafeString:
    return format_html('<time datetime="{}">{}</time>', moment.isoformat(), spell_time(moment, game))


@register.filter
def from_now(moment: datetime) -> str:
    return format_timedelta(moment - timezone.now(), threshold=1.9, add_direction=True, locale=get_language())


@register.filter
def number(value: Any) -> str:
    return spell_number(value)


@register.filter
def sentence(entry: LogEntry) -> str:
    return log.sentence(entry)


@register.filter
def worded(message: str, game: Game) -> str:
    """One of the ruleset's own messages."""
    return game.words(message)


@register.simple_tag(takes_context=True)
def game_tabs(context: template.Context, role: Role) -> SafeString:
    game, started = role.game, role.phase is not None
    offered = [
        (_("Orders") if role.player else _("Map"), "play:table", started),
        (_("Battles"), "play:matters", started and game.ruleset.matters is not None),
        (_("Reports"), "reports:index", started),
        (_("Standings"), "reports:standings", started),
        (_("Forum"), "forum:threads", True),
        (_("Letters"), "forum:letters", started and (role.player is not None or role.is_gm)),
        (_("Treaties"), "forum:treaties", started and (not game.practice or bool(answering(game)))),
        (_("Players"), "play:players", True),
        (_("Rules"), "reports:rulebook", True),
        (_("GM's desk"), "desk:desk", role.is_gm),
    ]
    tabs = [(label, path_of(name, game.code)) for label, name, shown in offered if shown]
    tabs = [(label, url) for label, url in tabs if not game.practice or practice.has_page(resolve(url))]
    path = context["request"].path
    return render_to_string(
        "parts/tabs.html", {"tabs": [(label, url, path.startswith(url)) for label, url in tabs]}
    )


@register.filter
def explained(cause: Cause | dict[str, Any], game: Game) -> str:
    return game.words.explain(msgspec.convert(cause, Cause))


@register.filter
def faction_name(id_: str, game: Game) -> str:
    return game.words.faction(id_)


@register.filter
def name_in(user: User | None, game: Game) -> str:
    return game.name_of(user)


@register.filter
def name_for(seat: Player, role: Role) -> str:
    return role.name_in(seat)


@register.simple_tag
def holder(seat: Player) -> str:
    """The name of who holds a seat, as a link if they have a profile."""
    if seat.game.hides_names or not (seat.user and profiles.has_one(seat.user)):
        return seat.name
    return format_html('<a href="{}">{}</a>', reverse("play:profile", args=[seat.user.username]), seat.name)
