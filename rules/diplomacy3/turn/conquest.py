"""Changes of owner, advances and retreats (D5.2, D6.8)."""

from collections.abc import Mapping

from rules.diplomacy3.model import ground
from rules.diplomacy3.model.amounts import ONE
from rules.diplomacy3.model.forces import ASSAULTS, Force
from rules.diplomacy3.model.orders import Branch, Kind
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.model.units import UNITS
from rules.diplomacy3.turn.assaults import Assault
from rules.diplomacy3.turn.settlements import honour
from rules.diplomacy3.turn.withdrawal import fall_back, lose_port

Presence = set[tuple[str, int, str]]  # where each nation's armies stand


def take_provinces(turn: Turn, assaults: list[Assault]) -> None:
    taken = {assault.place: assault for assault in assaults if assault.taken_by}
    capitals = {nation.capital: id_ for id_, nation in turn.factions.items()}
    for place, assault in taken.items():
        victor = assault.taken_by or ""
        turn.convey(place, victor, "captured")
        if capitals.get(place, victor) != victor:
            honour(turn, victor, "capitals", capitals[place])
    _advance(turn, taken)
    _retreat(turn, taken)


def _advance(turn: Turn, taken: Mapping[str, Assault]) -> None:
    """An HQ goes with the troops that its order sent from its province."""
    victorious = {
        (task.entry, task.route)
        for assault in taken.values()
        for force, task in assault.attackers.items()
        if force.owner == assault.taken_by and force.strength
    }
    for force in list(turn.forces):
        if (task := force.task) and task.duty in ASSAULTS and (task.entry, task.route) in victorious:
            if task.spread and force.kind is not Kind.HQ:
                turn.forces.append(force := force.halve())
            force.place = task.target


def _retreat(turn: Turn, taken: Mapping[str, Assault]) -> None:
    standing = [force for force in turn.forces if force.strength]
    presence = {(f.owner, f.army, f.place) for f in standing if UNITS[f.kind].branch is Branch.LAND}
    for force in standing:
        if (assault := taken.get(force.place)) and force.owner not in assault.nations:
            if UNITS[force.kind].branch is Branch.NAVAL:
                lose_port(turn, force)
            else:
                _give_ground(turn, force, _refuge(turn, force, assault, presence))


def _refuge(turn: Turn, force: Force, assault: Assault, presence: Presence) -> str | None:
    garrison = force.army == UNATTACHED
    welcome = (ground.homeland if garrison else ground.friendly)(turn, force.owner)
    open_ = [
        place
        for place in turn.board.land_neighbours[force.place]
        if welcome(place) and place not in turn.changed_hands and place not in assault.barred
    ]
    occupied = [] if garrison else [place for place in open_ if (force.owner, force.army, place) in presence]
    if len(choice := occupied or open_) < 2:
        return choice[0] if choice else None
    found = ground.nearest(turn.board, turn.factions[force.owner].capital, choice.__contains__)
    return found[0] if found else min(choice)


def _give_ground(turn: Turn, force: Force, refuge: str | None) -> None:
    if refuge is None:
        turn.destroy(force, "surrendered")
        return
    fall_back(turn, force, refuge, "D6.8")
    if force.kind is Kind.HQ:
        turn.weaken(force, ONE, "retreat")
