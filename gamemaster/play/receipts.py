"""What a player is told about the sheet that the server holds."""

from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from gamemaster.games import readings, sheets
from gamemaster.games.models import Game, Sheet
from rules.core.orders import Line
from rules.core.phase import Ending


def receipt(sheet: Sheet | None, *, wanted_ready: bool = False) -> dict[str, Any]:
    """The context of `play/receipt.html`. A move that is played at once has its result for a receipt."""
    if sheet is None or sheet.phase.awaiting.ending is Ending.SUBMISSION:
        return {}
    phase = sheet.phase
    reading = readings.of_sheet(sheet)
    broken = any(problem.refuses for problem in reading.advice)
    before = phase.sheets.filter(faction=sheet.faction, revision=sheet.revision - 1)
    return {
        "game": phase.game,
        "saved": sheet,
        "refused": sheets.count_refused(reading),
        "held_back": wanted_ready and not sheet.ready and broken,
        "asking": wanted_ready and not sheet.ready and not broken,
        "no_longer_ready": not sheet.ready and before.filter(ready=True).exists(),
        "read_otherwise": read_otherwise(sheet),
    }


def read_otherwise(sheet: Sheet) -> list[dict[str, Any]]:
    """For `play/read_otherwise.html`: the lines that will not be played as today's reader reads them."""
    game = sheet.phase.game
    return [
        {"number": old.number, "text": old.text, "saved": _told(game, old), "today": _told(game, new)}
        for old, new in readings.differences(sheet)
    ]


def _told(game: Game, line: Line[Any]) -> str:
    orders = "; ".join(game.ruleset.write(order, game.words) for order in line.orders) or _("no order")
    problems = " ".join(game.words.explain(problem.cause) for problem in line.problems)
    return f"{orders} — {problems}" if problems else orders


def held(sheet: Sheet | None, told: dict[str, Any]) -> dict[str, Any]:
    """The sheet and its receipt, for `sheet.js`."""
    return {
        "revision": sheet.revision if sheet else 0,
        "saved": sheet.text if sheet else "",
        "ready": bool(sheet and sheet.ready),
        "receipt": render_to_string("play/receipt.html", told),
    }
