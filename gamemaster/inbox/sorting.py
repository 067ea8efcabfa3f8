"""Which seat each pasted message is for, and the sheets that they would make. Only `save` changes a sheet."""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

from gamemaster.channels import keywords, receipts
from gamemaster.errors import NotDone
from gamemaster.games import log, sheets
from gamemaster.games.access import current_phase, member
from gamemaster.games.display import spell_number
from gamemaster.games.locks import locked
from gamemaster.games.models import Phase, Sheet
from gamemaster.games.roles import Role
from gamemaster.games.submission import submit
from gamemaster.inbox import threads
from rules.core.names import Names
from rules.core.orders import Reading, split_lines

LONGEST_PASTE, MOST_MESSAGES = 300_000, 200


@dataclass(frozen=True)
class Pasted:
    author: str
    text: str
    faction: str = ""  # empty if it is left out
    why_not: str = ""  # it was left out unasked


@dataclass(frozen=True)
class Proposed:
    """A seat's messages, in order, as its sheet."""

    phase: Phase
    faction: str
    text: str
    replaces: Sheet | None
    unfinished: bool  # its writer says so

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
        return bool(self.reading.orders) and not (refused or self.unfinished)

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
    taken: set[str] = set()
    for at, message in reversed(list(enumerate(found))):
        if why_not := _why_not(role, message, taken):
            found[at] = replace(message, faction="", why_not=why_not)
        taken.add(found[at].faction)
    return found


def _matched(role: Role, text: str) -> list[Pasted]:
    """By the authors' names or, in a text that has none, by headings that name factions."""
    game = role.game
    seats = game.players.filter(left_at=None, user__isnull=False).select_related("user")
    players = Names({f"#{seat.pk}": [seat.name] for seat in seats} | {"#gm": [str(role.user)]})
    faction_of = {f"#{seat.pk}": seat.faction for seat in seats if seat.user != role.user}
    names, messages = players, threads.split(text, lambda name: bool(players.find(name)))
    if not any(message.author for message in messages):
        banners = {seat.faction: game.board.factions[seat.faction] for seat in seats}
        names = Names({id_: [*its.names.values(), *its.aliases] for id_, its in banners.items()})
        faction_of = {id_: id_ for id_ in banners}
        messages = threads.split(text, lambda name: bool(names.find(name)))
    return [Pasted(author, own, _only(faction_of, names.find(author))) for author, own in messages]


def _only(faction_of: dict[str, str], ids: Sequence[str]) -> str:
    return faction_of.get(ids[0], "") if len(ids) == 1 else ""


def _why_not(role: Role, message: Pasted, taken: set[str]) -> str:
    phase, faction = current_phase(role), message.faction
    if not faction:
        return _("No player has this name.") if message.author else _("The text does not say who wrote it.")
    if not sheets.takes_sheet(phase, faction):
        return _("No orders are awaited from this faction now.")
    if faction in taken:
        return _("A later message replaces it. Choose the same seat to play both.")
    if receipts.marked_opening(message.text) not in (None, phase.opening):
        return _("It answers the receipt of an earlier turn.")
    earlier = Sheet.objects.filter(phase__game=role.game, faction=faction, text=message.text)
    if played := earlier.filter(phase__state=Phase.State.PUBLISHED, phase__superseded=False).last():
        return _("These very orders were sent in turn %(turn)s.") % {"turn": played.phase.turn}
    note_reading(role, "inbox_read", faction, phase.opened_at)
    lines = sheets.read(phase, faction, message.text).lines
    return "" if any(line.orders or line.problems for line in lines) else _("It has no orders.")


def propose(role: Role, messages: Sequence[Pasted]) -> Iterator[Proposed]:
    phase = current_phase(role)
    for faction in open_factions(phase):
        if texts := [message.text for message in messages if message.faction == faction]:
            note_reading(role, "inbox_read", faction, phase.opened_at)
            joined = "\n".join(texts)
            text, said = keywords.take_out(joined, sheets.read(phase, faction, joined))
            unfinished = keywords.Keyword.NOT_READY in said
            yield Proposed(phase, faction, text, sheets.latest(phase, faction), unfinished)


def note_reading(role: Role, code: str, faction: str, since: datetime) -> None:
    """The log tells, once since that time, that a GM who plays has been shown something of another's."""
    if role.viewer.is_privy_to(faction):
        return
    with locked(role.game) as game:
        entries = game.log.filter(code=code, user=role.user, at__gte=since)
        if all(entry.values["faction"] != faction for entry in entries):
            log.record(game, role.user, code, faction=faction)


def save(role: Role, proposed: Sequence[Proposed], ready: Collection[str]) -> None:
    """All or none, so that the turn cannot resolve between two of them. `ready` holds factions."""
    with locked(role.game) as game:
        for each in proposed:
            seen: dict[str, Any] = {"opening": each.phase.opening, "revision": each.revision}
            try:
                submit(game, member(role), each.faction, each.text, ready=each.faction in ready, **seen)
            except NotDone as why:
                raise NotDone(f"{game.words.faction(each.faction)}: {why}") from why
