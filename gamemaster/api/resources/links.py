"""Seats without accounts, and the recruiting post."""

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import NotFound

from gamemaster.api.access import GM, MEMBERS
from gamemaster.api.bodies import Body
from gamemaster.api.endpoints import endpoint
from gamemaster.games import anonymity, claiming, links
from gamemaster.games.access import member
from gamemaster.games.models import Player
from gamemaster.games.roles import Role
from gamemaster.reports import recruiting
from gamemaster.reports.posts import FORUMS
from rules.core.records import Record


class Link(Record, frozen=True):
    """`message` holds the address, ready to send. Both are null once the link has been opened."""

    address: str | None
    message: str | None


class RecruitingPost(Record, frozen=True):
    """Each part fits the limit of one post."""

    parts: list[str]


class LinkClaim(Body):
    link = serializers.CharField(max_length=2000, help_text="The seat's link, or its part after `#`.")


@endpoint("GET", GM)
def read_link(role: Role, faction: str) -> Link:
    """The link of a seat without an account, until it is first opened."""
    seat = _held(role, faction)
    secret = links.link_of(seat).secret
    return Link(links.address(role.game, secret), links.ready_message(seat)) if secret else Link(None, None)


@endpoint("POST", GM, status=204)
def replace_link(role: Role, faction: str) -> None:
    """Give the seat a new link. The old one stops working, and the seat's mail address is removed."""
    links.replace(role.game, member(role), _held(role, faction))


@endpoint("POST", MEMBERS, body=LinkClaim, status=204)
def claim_seat(role: Role, link: str) -> None:
    """Add the seat that a link opens to your account. The link stops working."""
    claiming.claim(role.game, links.find(role.game, link).seat, member(role))


@endpoint("GET", GM)
def read_recruiting_post(role: Role, markup: str) -> RecruitingPost:
    """The post that looks for players, as `bbcode`, `markdown` or `discord`."""
    if markup not in FORUMS:
        raise NotFound(_("There is no such markup."))
    return RecruitingPost(recruiting.parts(role.game, markup))


def _held(role: Role, faction: str) -> Player:
    anonymity.check_may_know(role)
    return get_object_or_404(links.held_by_link(), game=role.game, faction=faction, substitute_turn=None)
