"""What people add to a report: the GM's headline and pictures, and players' proclamations."""

import base64
from typing import Any

from django.conf import settings
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from rest_framework import serializers

from gamemaster.api.access import ANYONE, GM, PLAYERS, PLAYERS_AND_GM
from gamemaster.api.bodies import Body
from gamemaster.api.endpoints import endpoint
from gamemaster.api.json_io import LARGEST_BODY
from gamemaster.api.paging import Page, Pager
from gamemaster.games.access import member
from gamemaster.games.models import Report
from gamemaster.games.roles import Role
from gamemaster.press import models, pieces, printing
from gamemaster.press.views import visible
from rules.core.records import Record

WITH_A_PICTURE = pieces.MAX_MEGABYTES * 2**20 * 4 // 3 + LARGEST_BODY


class Piece(Record, frozen=True):
    """A `headline`, `picture` or `proclamation`. `report` is null until it is printed."""

    id: str
    kind: str
    turn: int
    report: int | None
    faction: str | None
    text: str
    picture: str | None
    hidden: bool


class Base64(serializers.CharField):
    def run_validation(self, *args: Any, **kwargs: Any) -> bytes | None:
        text = super().run_validation(*args, **kwargs)
        try:
            return None if text is None else base64.b64decode("".join(text.split()), validate=True)
        except ValueError:
            raise serializers.ValidationError(_("This is not the right kind of value.")) from None


def _report_field() -> serializers.IntegerField:
    about = "The number of a published report; null for the next."
    return serializers.IntegerField(default=None, allow_null=True, help_text=about)


class OfReport(serializers.Serializer[Any]):
    report = _report_field()


class Headline(Body):
    report = _report_field()
    text = serializers.CharField(
        max_length=pieces.MAX_HEADLINE, allow_blank=True, help_text="Empty for the server's own."
    )


class NewPicture(Body):
    report = _report_field()
    picture = Base64(help_text="The file, in Base64.")
    caption = serializers.CharField(max_length=pieces.MAX_CAPTION, default="", allow_blank=True)


class Proclamation(Body):
    text = serializers.CharField(max_length=pieces.MAX_PROCLAMATION, help_text="In Markdown.")
    picture = Base64(default=None, allow_null=True, help_text="A file, in Base64.")


class Hiding(Body):
    hidden = serializers.BooleanField()


@endpoint("GET", ANYONE, query=OfReport)
def list_pieces(role: Role, pager: Pager, report: int | None) -> Page[Piece]:
    """The headline, pictures and proclamations of a report, as far as you may see them."""
    seen = [piece.pk for piece in printing.seen_by(role, _report(role, report))]
    return pager(role.game.pieces.filter(pk__in=seen), plain_piece)


@endpoint("PUT", GM, body=Headline, status=204)
def write_headline(role: Role, report: int | None, text: str) -> None:
    """Write a report's headline."""
    pieces.write_headline(role.game, member(role), _report(role, report), text)


@endpoint("POST", GM, body=NewPicture, status=201, largest_body=WITH_A_PICTURE)
def add_picture(role: Role, report: int | None, picture: bytes, caption: str) -> Piece:
    """Add a picture to a report."""
    return plain_piece(pieces.add_picture(role.game, member(role), _report(role, report), picture, caption))


@endpoint("PUT", PLAYERS, body=Proclamation, largest_body=WITH_A_PICTURE, in_practice=False)
def hand_in_proclamation(role: Role, text: str, picture: bytes | None) -> Piece:
    """Write or replace your proclamation for the next report. It is secret until then."""
    return plain_piece(pieces.proclaim(role, text, picture, keep_picture=False))


@endpoint("PATCH", GM, body=Hiding)
def hide_piece(role: Role, piece: str, hidden: bool) -> Piece:
    """Hide a picture or a proclamation, or show it again."""
    found = visible(role, piece)
    pieces.hide(role.game, member(role), found, hidden)
    return plain_piece(found)


@endpoint("DELETE", PLAYERS_AND_GM, status=204)
def remove_piece(role: Role, piece: str) -> None:
    """Remove a picture of the GM's, or withdraw your proclamation before it is printed."""
    pieces.remove(role, visible(role, piece))


def _report(role: Role, number: int | None) -> Report | None:
    published = role.game.reports.exclude(published_at=None)
    return None if number is None else get_object_or_404(published, number=number)


def plain_piece(row: models.Piece) -> Piece:
    picture = settings.SITE_URL + row.picture_url if row.picture else None
    number = row.report.number if row.report else None
    return Piece(
        row.slug, str(row.kind), row.turn, number, row.faction or None, row.text, picture, row.hidden
    )
