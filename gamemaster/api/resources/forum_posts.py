"""A report as forum posts, and what the GM wants in them."""

from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from rest_framework import serializers

from gamemaster.api.access import ANYONE, GM
from gamemaster.api.bodies import Body
from gamemaster.api.endpoints import endpoint
from gamemaster.games.models import Game
from gamemaster.games.roles import Role
from gamemaster.reports import posts
from gamemaster.reports.short_post import SECTIONS, chosen_sections
from rules.core.records import Record


class ReportPost(Record, frozen=True):
    """Each part fits one post on the game's forum."""

    parts: list[str]


class PostChoice(Record, frozen=True):
    length: str
    sections: list[str]


class Length(serializers.Serializer[Any]):
    length = serializers.ChoiceField(Game.PostLength.values, default="", help_text="If not the game's own.")


class NewPostChoice(Body):
    length = serializers.ChoiceField(Game.PostLength.values)
    sections = serializers.ListField(
        child=serializers.ChoiceField(list(SECTIONS)),
        max_length=len(SECTIONS),
        help_text="Of the short post.",
    )


@endpoint("GET", ANYONE, query=Length)
def read_report_post(role: Role, number: int, markup: str, length: str) -> ReportPost:
    """The public report in `bbcode`, `markdown` or `discord`."""
    report = get_object_or_404(role.game.reports, number=number)
    if markup not in posts.FORUMS:
        raise Http404
    return ReportPost(posts.parts(report, markup, *posts.limits(role.game, markup), length=length))


@endpoint("GET", GM)
def read_post_choice(role: Role) -> PostChoice:
    """How long the game's posts are, and what the short one holds."""
    return PostChoice(role.game.post_length, list(chosen_sections(role.game)))


@endpoint("PUT", GM, body=NewPostChoice)
def choose_post(role: Role, length: str, sections: list[str]) -> PostChoice:
    """Choose them, for the copy buttons and for all automatic posts."""
    posts.choose(role.game, length, sections)
    return PostChoice(length, [name for name in SECTIONS if name in sections])
