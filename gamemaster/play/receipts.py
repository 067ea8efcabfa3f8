"""What a player is told about the sheet that the server holds."""

from typing import Any

from django.template.loader import render_to_string

from gamemaster.games import sheets
from gamemaster.games.models import Sheet
from rules.core.phase import Ending


def receipt(sheet: Sheet | None, *, wanted_ready: bool = False) -> dict[str, Any]:
    """The context of `play/receipt.html`. A move that is played at once has its result for a receipt."""
    if sheet is None or sheet.phase.awaiting.ending is Ending.SUBMISSION:
        return {}
    phase = sheet.phase
    reading = sheets.read(phase, sheet.faction, sheet.text)
    broken = any(problem.refuses for problem in reading.advice)
    before = phase.sheets.filter(faction=sheet.faction, revision=sheet.revision - 1)
    return {
        "game": phase.game,
        "saved": sheet,
        "refused": sheets.count_refused(reading),
        "held_back": wanted_ready and not sheet.ready and broken,
        "asking": wanted_ready and not sheet.ready and not broken,
        "no_longer_ready": not sheet.ready and before.filter(ready=True).exists(),
    }


def held(sheet: Sheet | None, told: dict[str, Any]) -> dict[str, Any]:
    """The sheet and its receipt, for `sheet.js`."""
    return {
        "revision": sheet.revision if sheet else 0,
        "saved": sheet.text if sheet else "",
        "ready": bool(sheet and sheet.ready),
        "receipt": render_to_string("play/receipt.html", told),
    }
