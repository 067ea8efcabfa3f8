"""What incidents do at the end of a turn (D12). Battles and routes ask for their own effects."""

from collections.abc import Collection
from decimal import Decimal

from rules.core import incident_rules
from rules.core.incidents import Effect, Incident, audience, befalls, in_force
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.amounts import ZERO, cents
from rules.diplomacy3.model.incidents import INCIDENTS, income_changes
from rules.diplomacy3.model.orders import Branch, Kind
from rules.diplomacy3.model.position import Building, Position
from rules.diplomacy3.model.turn import Turn


def take_effect(turn: Turn) -> None:
    """After the battles' changes of owner, so that a province's new owner bears what befalls it."""
    for incident in in_force(turn, Effect.REVOLT):
        _join(turn, incident)
    for incident in in_force(turn, Effect.LOSSES):
        _thin(turn, incident)
    for incident in in_force(turn, Effect.MONEY, Effect.MORALE, Effect.TROOPS):
        for id_, nation in turn.factions.items():
            if nation.alive and befalls(turn, incident, id_):
                _grant(turn, incident, id_)


def _join(turn: Turn, revolt: Incident) -> None:
    """D12.5"""
    place, heir = revolt.place, turn.factions.get(revolt.faction)
    unchanged = place not in turn.changed_hands and ground.owner(turn, place) not in (None, revolt.faction)
    if turn.turn == revolt.last and heir and heir.alive and unchanged:
        turn.convey(place, revolt.faction, "revolted")


def _thin(turn: Turn, incident: Incident) -> None:
    """D12.3"""
    for force in turn.forces:
        struck = incident.place in ("", force.place) and befalls(turn, incident, force.owner)
        loss = cents(force.strength * incident.amount / 100)
        if struck and loss and force.kind not in (Kind.HQ, Kind.COMMAND):
            told = audience(turn.before, incident, [force.owner])
            turn.events.append(force.change(-loss, "incident").but(audience=told))
            _note(turn, incident, force.owner, -loss)


def _grant(turn: Turn, incident: Incident, nation: str) -> None:
    if incident.effect is Effect.MONEY:
        turn.treasury[nation] += incident.amount
        _note(turn, incident, nation, Decimal(incident.amount))
    elif incident.effect is Effect.MORALE:
        for branch in Branch:
            turn.morale_won[nation, branch] += incident.amount
    else:
        place, secrets = incident.place or turn.factions[nation].capital, turn.secrets[nation]
        kind = Kind(incident.kind) if incident.kind in turn.house_rules.kinds else Kind.INFANTRY  # D3.9
        raised = Building(kind, incident.amount, place, turn.turn)
        turn.secrets[nation] = secrets.but(building=(*secrets.building, raised))


def alter_income(turn: Turn, nation: str, paying: Collection[str]) -> Decimal:
    """Gives the change to the income that is published. A secret change goes straight to the treasury."""
    published = ZERO
    for incident, change in income_changes(turn, nation, paying).items():
        _note(turn, incident, nation, change)
        if incident.secret:
            turn.treasury[nation] += change
        else:
            published += change
    return published


def _note(turn: Turn, incident: Incident, nation: str, change: Decimal) -> None:
    changes = turn.incident_changes[incident.id]
    changes[nation] = changes.get(nation, ZERO) + change


def tell(turn: Turn) -> None:
    turn.events += [
        incident_rules.befell(INCIDENTS, turn.before, incident, turn.incident_changes[incident.id])
        for incident in in_force(turn, *Effect)
    ]


def open_next(turn: Turn) -> Position:
    """D12.6: the next position, with what the deck brings."""
    position = turn.next_position()
    if turn.winners:
        return position
    position, begun = incident_rules.open_turn(INCIDENTS, position, turn.house_rules.event_chance, turn.dice)
    turn.events += begun
    return position
