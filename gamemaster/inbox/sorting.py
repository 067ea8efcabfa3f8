"""Which seat each pasted message is for, and the sheets that they would make. Only `save` changes a sheet."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

from gamemaster.channels import keywords
from gamemaster.channels.keywords import Keyword
from gamemaster.channels.models import Entered
from gamemaster.errors import NotDone
from gamemaster.games import log, readings, sheets
from gamemaster.games.access import current_phase, member
from gamemaster.games.display import spell_number
from gamemaster.games.locks import locked
from gamemaster.games.models import Phase, Sheet
from gamemaster.games.roles import Role
from gamemaster.games.submission import submit
from gamemaster.inbox import choosing, threads
from rules.core.names import Names
from rules.core.orders import Reading, split_lines
from rules.core.requests import requests_in

LONGEST_PASTE, MOST_MESSAGES = 300_000, 200


@dataclass(frozen=True)
class Pasted:
    author: str
    text: str
    faction: str = ""  # empty if it is left out
    why_not: str = ""  # it was left out unasked
    digest: str = ""  # of the text as it was pasted


@dataclass(frozen=True)
class Proposed:
    """A seat's messages, in order, as its sheet."""

    phase: Phase
    faction: str
    text: str
    replaces: Sheet | None
    said: Collection[Keyword]
    pasted: Collection[str]  # its messages' digests
    as_written: bool  # its lines are those of its messages, and not the saved sheet's

    @cached_property
    def reading(self) -> Reading[Any]:
        return sheets.read(self.phase, self.faction, self.text)

    @property
    def revision(self) -> int:
        return self.replaces.revision if self.replaces else 0

    @property
    def looks_ready(self) -> bool:
        problems = [*self.reading.advice, *(p for line in self.reading.lines for p in line.problems)]
        refused = any(problem.refuses for problem in problems)
        finished = bool(self.reading.orders) or Keyword.READY in self.said
        return finished and not refused and Keyword.NOT_READY not in self.said

    @property
    def digest(self) -> str:
        """It changes with anything that the GM should see before confirming."""
        shown = (self.phase.opening, self.faction, self.revision, split_lines(self.text))
        return hashlib.sha256(repr(shown).encode()).hexdigest()[:16]


def open_factions(phase: Phase) -> list[str]:
    return [id_ for id_ in phase.awaiting.factions if sheets.takes_sheet(phase, id_)]


def sort(role: Role, text: str) -> list[Pasted]:
    """Each seat gets its last message that has orders. The others are left out, with the reason."""
    if len(text) > LONGEST_PASTE:
        raise NotDone(
            _("Paste at most %(limit)s characters at a time.") % {"limit": spell_number(LONGEST_PASTE)}
        )
    found = _matched(role, text)
    if len(found) > MOST_MESSAGES:
        raise NotDone(_("Paste at most %(limit)s messages at a time.") % {"limit": MOST_MESSAGES})
    phase = current_phase(role)
    for at, message in enumerate(found):
        if why_not := _why_unseated(phase, message):
            found[at] = replace(message, faction="", why_not=why_not)
    for faction in {message.faction for message in found} - {""}:
        note_reading(role, "inbox_read", faction, phase.opened_at)
        own = {at: message for at, message in enumerate(found) if message.faction == faction}
        reasons = choosing.reasons(phase, faction, [(its.text, its.digest) for its in own.values()])
        for (at, message), why_not in zip(own.items(), reasons, strict=True):
            if why_not:
                found[at] = replace(message, faction="", why_not=why_not)
    return found


def _matched(role: Role, text: str) -> list[Pasted]:
    """By the authors' names or, in a text that has none, by headings that name factions."""
    game, turn = role.game, current_phase(role).turn
    present = game.players.filter(left_at=None, user__isnull=False).select_related("user")
    seats = [seat for seat in present if seat.substitute_turn in (None, turn)]
    # A name that two people share, or that is the GM's own, stands for no seat.
    known = Counter([*(seat.true_name for seat in seats), str(role.user)])
    faction_of = {seat.true_name: seat.faction for seat in seats if known[seat.true_name] == 1}
    names = Names(dict.fromkeys(known, ()))
    messages = threads.split(text, lambda name: bool(names.find(name)))
    if not any(message.author for message in messages):
        banners = {seat.faction: game.board.factions[seat.faction] for seat in seats}
        names = Names({id_: [*its.names.values(), *its.aliases] for id_, its in banners.items()})
        faction_of = {id_: id_ for id_ in banners}
        messages = threads.split(text, lambda name: bool(names.find(name)))
    return [
        Pasted(author, own, _only(faction_of, names.find(author)) if author else "", "", choosing.digest(own))
        for author, own in messages
    ]


def _only(faction_of: dict[str, str], ids: Sequence[str]) -> str:
    return faction_of.get(ids[0], "") if len(ids) == 1 else ""


def _why_unseated(phase: Phase, message: Pasted) -> str:
    if not message.faction:
        return _("No player has this name.") if message.author else _("The text does not say who wrote it.")
    return (
        ""
        if sheets.takes_sheet(phase, message.faction)
        else _("No orders are awaited from this faction now.")
    )


def propose(role: Role, messages: Sequence[Pasted]) -> Iterator[Proposed]:
    phase = current_phase(role)
    for faction in open_factions(phase):
        if own := [message for message in messages if message.faction == faction]:
            note_reading(role, "inbox_read", faction, phase.opened_at)
            joined, saved = "\n".join(message.text for message in own), sheets.latest(phase, faction)
            reading = sheets.read(phase, faction, joined)
            (text, said), asked = keywords.take_out(joined, reading), requests_in(reading)
            joins = saved is not None and choosing.joins_saved(reading, said)
            if saved and joins:
                if not (role.viewer.is_privy_to(faction) or saved.entered_by == role.user):
                    continue  # a GM who plays may not see the sheet that this would join
                text = "\n".join(filter(None, [saved.text, *(f"GM: {each}" for each in asked)]))
            yield Proposed(phase, faction, text, saved, said, [its.digest for its in own], not joins)


def note_reading(role: Role, code: str, faction: str, since: datetime) -> None:
    """The log tells, once since that time, that a GM who plays has been shown something of another's."""
    if role.viewer.is_privy_to(faction):
        return
    with locked(role.game) as game:
        entries = game.log.filter(code=code, user=role.user, at__gte=since)
        if all(entry.values["faction"] != faction for entry in entries):
            log.record(game, role.user, code, faction=faction)


@readings.remembered()
def save(role: Role, proposed: Sequence[Proposed], ready: Collection[str]) -> None:
    """All or none, so that the turn cannot resolve between two of them. `ready` holds factions."""
    for each in proposed:
        sheets.read_ahead(role.game, each.faction, "\n".join(split_lines(each.text)))
    with locked(role.game) as game:
        for each in proposed:
            seen: dict[str, Any] = {"opening": each.phase.opening, "revision": each.revision}
            try:
                submit(game, member(role), each.faction, each.text, ready=each.faction in ready, **seen)
            except NotDone as why:
                raise NotDone(f"{game.words.faction(each.faction)}: {why}") from why
            for digest in filter(None, each.pasted):
                Entered.objects.get_or_create(phase=each.phase, faction=each.faction, digest=digest[:64])
