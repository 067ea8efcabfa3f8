"""Permissions and cessions (D2.2, D2.3)."""

from rules.core.events import PUBLIC, Fate
from rules.core.records import Cause, cause
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.events import PermissionChanged
from rules.diplomacy3.model.orders import CORPS, Accept, Allow, Cede, Forbid
from rules.diplomacy3.model.turn import Turn


def change_permissions(turn: Turn) -> None:
    for entry, allow in turn.ordered(Allow):
        _permit(turn, entry.nation, allow.nation, allowed=True)
    for entry, forbid in turn.ordered(Forbid):
        _permit(turn, entry.nation, forbid.nation, allowed=False)


def end_betrayed_permissions(turn: Turn) -> None:
    for attacker, victim in sorted(turn.aggressions):
        _permit(turn, victim, attacker, allowed=False)


def _permit(turn: Turn, host: str, guest: str, *, allowed: bool) -> None:
    guests = set(turn.factions[host].allows)
    if (guest in guests) != allowed:
        turn.amend(host, allows=tuple(sorted(guests ^ {guest})))
        turn.events.append(
            PermissionChanged(clause="D2.2", audience=PUBLIC, host=host, guest=guest, allowed=allowed)
        )


def await_offers(turn: Turn) -> None:
    """An `accept` fails unless a later step finds what it accepts."""
    for entry, order in turn.ordered(Accept):
        entry.end(Fate.FAILED, cause("nothing_offered", nation=order.nation))


def accepts(turn: Turn, receiver: str, giver: str) -> bool:
    """An unplayed nation needs no order to accept."""
    entries = [e for e in turn.entries.get(receiver, ()) if e.order == Accept(nation=giver)]
    for entry in entries:
        entry.end(Fate.DONE)
    return bool(entries) or not turn.factions[receiver].played


def cede(turn: Turn) -> None:
    cessions = list(turn.ordered(Cede))
    occupied = (
        {(f.owner, f.place) for f in turn.forces if f.kind in CORPS and f.strength} if cessions else set()
    )
    for entry, order in cessions:
        if obstacle := _obstacle(turn, entry.nation, order, occupied):
            entry.end(Fate.FAILED, obstacle)
        else:
            turn.convey(order.place, order.nation, "ceded")


def _obstacle(turn: Turn, giver: str, order: Cede, occupied: set[tuple[str, str]]) -> Cause | None:
    if ground.owner(turn, order.place) != giver:
        return cause("province_lost", place=order.place)
    if (giver, order.place) in occupied:
        return cause("troops_remain", place=order.place)
    if ground.refuses(turn, order.nation, order.place):  # its player has left since the sheet was read
        return cause("land_unwanted", nation=order.nation, place=order.place)
    return None if accepts(turn, order.nation, giver) else cause("not_accepted", nation=order.nation)
