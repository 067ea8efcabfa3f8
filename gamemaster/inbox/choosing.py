"""Which of one seat's pasted messages make its sheet. A thread holds old turns and chat too."""

from collections.abc import Collection, Sequence
from hashlib import sha256
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from gamemaster.channels import keywords, receipts, taking
from gamemaster.channels.keywords import Keyword
from gamemaster.channels.models import Entered
from gamemaster.games import sheets
from gamemaster.games.models import Phase, Sheet
from rules.core.orders import Reading
from rules.core.requests import requests_in

_OF_READINESS = {Keyword.READY, Keyword.NOT_READY}


def digest(text: str) -> str:
    return sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()


def reasons(phase: Phase, faction: str, messages: Sequence[tuple[str, str]]) -> list[str]:
    """For each text and its digest, the oldest first: why it is left out, or nothing if it counts."""
    why = [_why_old(phase, faction, *message) for message in messages]
    first = max((at + 1 for at, reason in enumerate(why) if reason), default=0)
    before = [reason or _("It stands before a message of an earlier turn.") for reason in why[:first]]
    return before + _among_new(phase, faction, [text for text, _digest in messages[first:]])


def _why_old(phase: Phase, faction: str, text: str, digest: str) -> str:
    if receipts.marked_opening(text) not in (None, phase.opening):
        return _("It answers the receipt of an earlier turn.")
    if keywords.keyword_in(text):
        return ""  # "ready" is the same in every turn
    played = Q(phase__state=Phase.State.PUBLISHED) | Q(phase__turn__lt=phase.turn)
    own = Q(played, phase__game=phase.game, phase__superseded=False, faction=faction)
    found = Entered.objects.filter(own, digest=digest).last() or Sheet.objects.filter(own, text=text).last()
    return _("These very orders were sent in turn %(turn)s.") % {"turn": found.phase.turn} if found else ""


def _among_new(phase: Phase, faction: str, texts: Sequence[str]) -> list[str]:
    """The last that gives orders counts, with any request and the last word on readiness that follow it."""
    readings = [sheets.read(phase, faction, text) for text in texts]
    said = [keywords.take_out(text, reading)[1] for text, reading in zip(texts, readings, strict=True)]
    refused = [at for at, its in enumerate(readings) if any(map(taking.may_be_meant_as_order, its.lines))]
    whole = [at for at, its in enumerate(readings) if _is_sheet(its) or Keyword.CLEAR in said[at]]
    # With nothing to lose, a message whose every line is refused is shown, so that the GM can edit it.
    chosen = max(whole or ([] if sheets.latest(phase, faction) else refused), default=-1)
    after = [at for at in range(chosen + 1, len(texts)) if at not in refused]
    kept = {chosen, *(at for at in after if requests_in(readings[at]))}
    kept.update([at for at in after if said[at] & _OF_READINESS][-1:])

    def why_not(at: int) -> str:
        if at in whole:
            return _("A later message replaces it. Choose the same seat to play both.")
        return _("It has no order that can be played.") if at in refused else _("It has no orders.")

    return ["" if at in kept else why_not(at) for at in range(len(texts))]


def _is_sheet(reading: Reading[Any]) -> bool:
    """It has an order, or will have one if the GM takes a fix."""
    fixes = (problem.suggestion for line in reading.lines for problem in line.problems if problem.refuses)
    return bool(reading.orders) or any(fixes)


def joins_saved(reading: Reading[Any], said: Collection[Keyword]) -> bool:
    """Whether it only adds to a saved sheet, as "ready" or a request does."""
    meant = reading.orders or any(map(taking.may_be_meant_as_order, reading.lines))
    return bool(said or requests_in(reading)) and Keyword.CLEAR not in said and not meant
