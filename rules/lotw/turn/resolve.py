"""The order of a turn: manoeuvres, battles, and the change of turn."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Dice
from rules.core.phase import Act, Awaiting, Ending, Resolution, Sheet
from rules.core.records import cause
from rules.lotw.model import land, money
from rules.lotw.model.orders import Order
from rules.lotw.model.position import Position, Secrets, War
from rules.lotw.model.turn import Minutes
from rules.lotw.turn import (
    absences,
    before_battles,
    capitals,
    deals,
    fighting,
    marches,
    owners,
    pay,
    permissions,
    plague,
    revolts,
    victory,
)
from rules.lotw.turn.battles.progress import Desk


def awaiting(position: Position) -> Awaiting:
    if position.war:
        return Awaiting(cause("phase_battles", turn=position.turn), (), Ending.SETTLED)
    name = cause("phase_manoeuvres", turn=position.turn) if position.turn else cause("phase_setup")
    return Awaiting(name, tuple(land.played(position)), hours=position.house_rules.manoeuvre_hours)


def resolve(
    position: Position, sheets: Mapping[str, Sheet[Order]], acts: Sequence[Act], dice: Dice
) -> Resolution[Position]:
    minutes = Minutes(sheets, acts)
    if position.turn == 0:
        return minutes.close(capitals.open_unplayed_land(capitals.choose(position, minutes)).but(turn=1))
    if not position.war:
        return minutes.close(manoeuvres(position, minutes, dice))
    position = change_of_turn(fighting.fight(position, acts, dice, minutes), minutes)
    return minutes.close(position, victory.outcome(position, minutes))


def manoeuvres(before: Position, minutes: Minutes, dice: Dice) -> Position:
    position = permissions.change(before, minutes)  # L1.9
    position, plagues = plague.declare(position, minutes)  # L2.7
    position, columns = marches.march(before, position, plagues, minutes)  # L2.2, L2.3
    position, fined = before_battles.audit(position, minutes)  # L2.5, L2.6
    war = War(
        before_battles.sheet_order(position, minutes), columns, {}, plagues, deals.agree(minutes), fined
    )
    war = war.but(protests=before_battles.protests(position, war, minutes))  # L3.1
    position = position.but(war=war, secrets=before_battles.secrets(position, minutes, dice))  # L3.7
    before_battles.list_battles(position, minutes)
    return position


def change_of_turn(desk: Desk, minutes: Minutes) -> Position:
    start, war = desk.position, desk.war
    position, revolted = revolts.count_unrest(start, desk.money, desk.captures, minutes)  # L4.4
    position, pacified = revolts.pacify(position, desk.money, minutes)  # L4.5
    position = owners.end_visits(
        position.but(armies=money.as_armies(desk.money), war=None, secrets=Secrets())
    )
    position = owners.transfer(position, dict.fromkeys(revolted), "revolted", minutes)  # L1.4
    position = owners.transfer(position, pacified, "pacified", minutes)
    position = owners.transfer(position, desk.captures, "captured", minutes)
    position = owners.hand_over(
        position, deals.still_good(war, {*revolted, *desk.captures}, minutes), minutes
    )
    position = absences.dismiss(absences.change_seats(position, war), minutes)  # L2.6
    position = owners.bury(position, minutes)  # L1.6
    position = capitals.replace_lost(position, minutes)  # L4.3
    gained = {
        place for place in position.provinces if land.owner(position, place) != land.owner(start, place)
    }
    return pay.pay(position, war, gained, minutes).but(turn=start.turn + 1)  # L4.1, L4.2
