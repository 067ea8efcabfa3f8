"""The parts of caches' keys. Each changes whenever what it stands for does."""

import hashlib
from functools import lru_cache

import msgspec

from gamemaster.games import report_events
from gamemaster.games.models import Game, Phase, Report
from gamemaster.language import active_language
from gamemaster.reports.file_cache import Key
from rules.core.board import Board
from rules.core.phase import Ending


@lru_cache(maxsize=32)
def of_board(board: Board) -> str:
    return hashlib.sha256(msgspec.json.encode(board.file)).hexdigest()[:20]


def of_words(game: Game) -> Key:
    """The language, the map, and the names that the GM gives."""
    return active_language(), of_board(game.board), game.house_rules


def of_report(report: Report | None) -> Key:
    return (report_events.version(report), of_words(report.game)) if report else ()


def of_phase(phase: Phase) -> Key:
    """Its position, with what its acts have settled so far."""
    game, settling = phase.game, phase.awaiting.ending is Ending.SETTLED
    acts = (phase.state, phase.acts.values_list("pk", "at").last()) if settling else ()
    return game.code, game.ruleset.version, phase.serial, phase.digest, acts, of_words(game)
