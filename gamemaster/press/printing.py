"""Which pieces stand in which report, and who may see one."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import QuerySet

from gamemaster.games import log, news
from gamemaster.games.models import Game, LogEntry, Phase, Report
from gamemaster.games.roles import Role
from gamemaster.press.models import Piece
from rules.core.events import Viewer


class Printed(NamedTuple):
    """One report's pieces, less those that are hidden."""

    headline: str = ""
    pictures: tuple[Piece, ...] = ()
    proclamations: tuple[Piece, ...] = ()


NOTHING = Printed()


def waiting(game: Game, turn: int) -> QuerySet[Piece]:
    """After a rollback, those of a later turn wait for it to come again."""
    return game.pieces.filter(report=None, turn__lte=turn)


@news.report_published.listen
def _print(report: Report) -> None:
    turn = max(report.phases.values_list("turn", flat=True), default=report.turn)
    waiting(report.game, turn).update(report=report)


@news.logged_for_all.listen
def _print_last_words(entry: LogEntry) -> None:
    """No report follows an end by the GM or a vote, so the last one takes the waiting proclamations."""
    game = entry.game
    if entry.code in log.ENDINGS and (last := game.reports.filter(superseded=False).last()):
        waiting(game, game.current_phase().turn).filter(kind=Piece.Kind.PROCLAMATION).update(report=last)


@news.report_undone.listen
def _take_back(report: Report) -> None:
    report.pieces.update(report=None)


def in_report(report: Report) -> Printed:
    return _sorted(report.pieces.all())


def in_draft(phase: Phase, viewer: Viewer) -> Printed:
    """A GM who plays reads no other faction's proclamation early."""
    pieces = waiting(phase.game, phase.turn)
    return _sorted(piece for piece in pieces if not piece.faction or viewer.is_privy_to(piece.faction))


def _sorted(pieces: Iterable[Piece]) -> Printed:
    shown = [piece for piece in pieces if not piece.hidden]
    headlines, pictures, proclamations = (tuple(p for p in shown if p.kind == kind) for kind in Piece.Kind)
    return Printed(headlines[-1].text if headlines else "", pictures, proclamations)


def may_see(role: Role, piece: Piece) -> bool:
    if piece.report_id is not None:
        return role.is_gm or not piece.hidden
    return role.viewer.is_privy_to(piece.faction) if piece.faction else role.is_gm


def seen_by(role: Role, report: Report | None) -> list[Piece]:
    """In that report or, with none, in the next."""
    if report:
        pieces = report.pieces.all()
    else:
        pieces = waiting(role.game, role.phase.turn) if role.phase else role.game.pieces.none()
    return [piece for piece in pieces if may_see(role, piece)]
