"""What has happened: the reports, and the public log."""

from datetime import datetime
from typing import Any

import msgspec
from django.shortcuts import get_object_or_404
from rest_framework import serializers

from gamemaster.api.access import ANYONE
from gamemaster.api.documents import Blocks, blocks
from gamemaster.api.endpoints import endpoint
from gamemaster.api.json_io import plain_text
from gamemaster.api.paging import Page, Pager
from gamemaster.api.resources.press import Piece, plain_piece
from gamemaster.games import log, models, store
from gamemaster.games.roles import Role
from gamemaster.reports import copies
from gamemaster.reports.posts import address
from rules.core.events import GUEST
from rules.core.records import Record


class ReportSummary(Record, frozen=True):
    """`published_at` is null while a turn of several phases is under way."""

    number: int
    turn: int
    headline: str
    published_at: datetime | None
    superseded: bool
    url: str


class LogEntry(Record, frozen=True):
    at: datetime
    code: str
    text: str


class Edition(Record, frozen=True):
    """`commentary` is HTML; all other text is plain. `outcome` and `seed` are null until the game ends.

    `briefing` is empty unless you hold a seat.
    """

    headline: str
    blocks: Blocks
    calls: Blocks
    commentary: list[str]
    log: list[LogEntry]
    outcome: str | None
    seed: str | None
    lead: str
    briefing: Blocks
    pictures: list[Piece]
    proclamations: list[Piece]


class Report(ReportSummary, frozen=True):
    """`events` have the ruleset's own shapes."""

    edition: Edition
    events: list[dict[str, Any]]


class Reader(serializers.Serializer[Any]):
    public = serializers.BooleanField(default=False, help_text="As a guest reads it, to be passed on.")


@endpoint("GET", ANYONE)
def list_reports(role: Role, pager: Pager) -> Page[ReportSummary]:
    """The reports, the newest first."""
    return pager(role.game.reports.prefetch_related("pieces").reverse(), _summary)


@endpoint("GET", ANYONE, query=Reader)
def read_report(role: Role, number: int, public: bool) -> Report:
    """A report as you may read it, in words and as events."""
    report, viewer = get_object_or_404(role.game.reports, number=number), GUEST if public else role.viewer
    return Report(
        **msgspec.structs.asdict(_summary(report)),
        edition=plain_edition(copies.of_report(report, viewer)),
        events=msgspec.to_builtins(list(store.load_events(role.game, report.phases.all(), viewer))),
    )


@endpoint("GET", ANYONE)
def list_log(role: Role, pager: Pager) -> Page[LogEntry]:
    """What the GM and the server did, and who came and went, the newest first."""
    return pager(role.game.log.select_related("user", "subject").reverse(), _entry)


def plain_edition(read: copies.Copy) -> Edition:
    return Edition(
        read.headline,
        blocks(read.blocks),
        blocks(read.calls),
        [plain_text(part) for part in read.commentary],
        [_entry(entry) for entry in read.log],
        read.ending or None,
        read.seed or None,
        read.story.lead,
        blocks(read.briefing),
        [plain_piece(piece) for piece in read.press.pictures],
        [plain_piece(piece) for piece in read.press.proclamations],
    )


def _summary(report: models.Report) -> ReportSummary:
    headline = copies.teaser(report).headline
    return ReportSummary(
        report.number, report.turn, headline, report.published_at, report.superseded, address(report)
    )


def _entry(entry: models.LogEntry) -> LogEntry:
    return LogEntry(entry.at, entry.code, log.sentence(entry))
