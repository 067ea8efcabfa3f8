"""What incidents do at the change of turn (L7). Battles and marches ask for their own effects."""

from collections.abc import Collection

from rules.core import incident_rules
from rules.core.dice import Dice
from rules.core.incidents import Effect, Incident, befalls, in_force
from rules.lotw.model import land, money
from rules.lotw.model.events import Paid
from rules.lotw.model.incidents import INCIDENTS
from rules.lotw.model.position import Position
from rules.lotw.model.turn import Turn


def revolts(position: Position, changing: Collection[str]) -> list[str]:
    """L7.5: not a province that changes hands anyway."""
    places = dict.fromkeys(incident.place for incident in in_force(position, Effect.REVOLT))
    return [place for place in places if land.owner(position, place) and place not in changing]


def pay_changes(position: Position, faction: str, allowance: int, due: int) -> dict[Incident, int]:
    """L7.2: what each incident adds to the pay, which never falls below nothing."""
    own, changes = land.provinces_of(position, faction), {}
    for incident in in_force(position, Effect.INCOME, Effect.MONEY):
        if befalls(position, incident, faction):
            change = incident.amount
            if incident.effect is Effect.INCOME:
                paying = sum(incident.place in ("", place) for place in own)
                change = money.rounded(allowance * paying * incident.amount, 100)
            changes[incident] = max(change, -due)
            due += changes[incident]
    return changes


def after_pay(position: Position, paid: Paid, turn: Turn) -> Paid:
    """L7.2: losses and new troops change the new balances."""
    balance, faction = dict(paid.balance), paid.faction
    changes = pay_changes(position, faction, paid.allowance, paid.allowance * paid.provinces - paid.fine)
    for incident in in_force(position, Effect.LOSSES, Effect.TROOPS):
        if befalls(position, incident, faction):
            before = sum(balance.values())
            balance = _altered(position, paid, balance, incident)
            changes[incident] = sum(balance.values()) - before
    for incident, change in changes.items():
        turn.incident_changes[incident.id][faction] = change
    return paid.but(balance={place: balance[place] for place in land.in_order(balance) if balance[place]})


def _altered(position: Position, paid: Paid, balance: dict[str, int], incident: Incident) -> dict[str, int]:
    if incident.effect is Effect.TROOPS:
        place = incident.place if land.owner(position, incident.place) == paid.faction else paid.capital
        return balance | {place: balance.get(place, 0) + incident.amount}
    return {
        place: held - held * incident.amount // 100 if incident.place in ("", place) else held
        for place, held in balance.items()
    }


def tell(start: Position, turn: Turn) -> None:
    for incident in in_force(start, *Effect):
        turn.note(incident_rules.befell(INCIDENTS, start, incident, turn.incident_changes[incident.id]))


def open_next(position: Position, dice: Dice, turn: Turn) -> Position:
    """L7.6"""
    position, begun = incident_rules.open_turn(INCIDENTS, position, position.house_rules.event_chance, dice)
    turn.events += begun
    return position
