"""Units that must leave where they are: the beaten, the unwelcome and those without a port."""

from rules.core.events import PUBLIC
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.amounts import ONE, cents
from rules.diplomacy3.model.events import Moved
from rules.diplomacy3.model.forces import Force, rename_fleet
from rules.diplomacy3.model.ground import Passable
from rules.diplomacy3.model.orders import CORPS, Branch, Kind
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.model.power import TENTH
from rules.diplomacy3.model.turn import Turn


def fall_back(turn: Turn, force: Force, place: str, clause: str) -> None:
    turn.events.append(
        Moved(
            clause=clause,
            audience=PUBLIC,
            nation=force.owner,
            army=force.army,
            kinds=(force.kind,),
            manner="retreat",
            path=(force.place, place),
        )
    )
    force.place = place


def withdraw(turn: Turn, force: Force, refuge: Passable, clause: str = "D8.2") -> int:
    """To the nearest refuge, or it is lost. Returns the steps taken."""
    found = ground.nearest(turn.board, force.place, refuge)
    if not found:
        turn.destroy(force, "surrendered")
        return 0
    fall_back(turn, force, found[0], clause)
    return found[1]


def expel(turn: Turn) -> None:
    """D2.2, D8.1"""
    friendly = {nation: ground.friendly(turn, nation) for nation in turn.factions}
    homeland = {nation: ground.homeland(turn, nation) for nation in turn.factions}
    for force in turn.forces:
        welcome = (homeland if force.army == UNATTACHED and force.kind in CORPS else friendly)[force.owner]
        if not force.strength or welcome(force.place) or force.place in turn.board.seas:
            continue
        if force.kind is Kind.FLEET:
            put_to_sea(turn, force)
        elif force.kind is Kind.COMMAND:
            move_to_own_port(turn, force)
        else:
            steps = withdraw(turn, force, welcome, "D2.2")
            if force.kind in CORPS and steps > 1:
                turn.weaken(force, cents(force.strength * TENTH * (steps - 1)), "expelled")


def put_to_sea(turn: Turn, fleet: Force) -> None:
    fall_back(turn, fleet, min(turn.board.sea_neighbours[fleet.place]), "D8.1")


def move_to_own_port(turn: Turn, command: Force) -> None:
    own = ground.ports(turn, lambda place: ground.owner(turn, place) == command.owner)
    withdraw(turn, command, own, "D8.1")


def lose_port(turn: Turn, force: Force) -> None:
    """D8.1"""
    if force.kind is Kind.FLEET:
        put_to_sea(turn, force)
    else:
        turn.weaken(force, ONE, "retreat")
        if force.strength:
            move_to_own_port(turn, force)


def berth_unattached_fleets(turn: Turn) -> None:
    """Fleets whose command is gone are unattached, and unattached fleets stay in port (D4.2)."""
    fleets = [force for force in turn.forces if force.kind is Kind.FLEET and force.strength]
    for fleet in fleets:
        if fleet.army != UNATTACHED and not turn.heads[fleet.owner, Branch.NAVAL, fleet.army].strength:
            rename_fleet(fleet, UNATTACHED, fleets)
        if fleet.army == UNATTACHED and fleet.place in turn.board.seas:
            withdraw(turn, fleet, ground.ports(turn, ground.friendly(turn, fleet.owner)), "D4.2")
