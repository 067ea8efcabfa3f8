"""The order of a turn: manoeuvres, battles, and the change of turn."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Dice
from rules.core.phase import Act, Awaiting, Ending, Resolution, Sheet
from rules.core.records import cause
from rules.lotw.model import land, money
from rules.lotw.model.orders import AnyOrder
from rules.lotw.model.position import Position, Secrets, War
from rules.lotw.model.turn import Turn
from rules.lotw.turn import (
    absences,
    before_battles,
    capitals,
    deals,
    fighting,
    incidents,
    marches,
    owners,
    pay,
    permissions,
    plague,
    revolts,
    stragglers,
    victory,
)
from rules.lotw.turn.battles.progress import Progress


def awaiting(position: Position) -> Awaiting:
    if position.war:
        return Awaiting(cause("phase_battles", turn=position.turn), (), Ending.SETTLED)
    name = cause("phase_manoeuvres", turn=position.turn) if position.turn else cause("phase_setup")
    return Awaiting(name, tuple(land.played(position)), hours=position.house_rules.manoeuvre_hours)


def resolve(
    position: Position, sheets: Mapping[str, Sheet[AnyOrder]], acts: Sequence[Act], dice: Dice
) -> Resolution[Position]:
    turn = Turn(sheets, acts)
    if position.turn == 0:
        position = capitals.open_unplayed_land(capitals.choose(position, turn)).but(turn=1)
        return turn.close(incidents.open_next(position, dice, turn))
    if not position.war:
        return turn.close(manoeuvres(position, turn, dice))
    position = change_of_turn(fighting.fight(position, acts, dice, turn), turn)
    outcome = victory.outcome(position, turn)
    return turn.close(position if outcome else incidents.open_next(position, dice, turn), outcome)


def manoeuvres(before: Position, turn: Turn, dice: Dice) -> Position:
    position = permissions.change(before, turn)  # L1.9
    position, plagues = plague.declare(position, turn)  # L2.7
    position, columns = marches.march(before, position, plagues, turn)  # L2.2, L2.3
    position, columns = stragglers.scatter(position, columns, turn)  # L2.2
    position, fined = before_battles.audit(position, turn)  # L2.5, L2.6
    war = War(before_battles.sheet_order(position, turn), columns, {}, plagues, deals.agree(turn), fined)
    war = war.but(protests=before_battles.protests(position, war, turn))  # L3.1
    position = position.but(war=war, secrets=before_battles.secrets(position, turn, dice))  # L3.7
    before_battles.list_battles(position, turn)
    return position


def change_of_turn(progress: Progress, turn: Turn) -> Position:
    start, war = progress.position, progress.war
    position, revolted = revolts.count_unrest(start, progress.money, progress.captures, turn)  # L4.4
    revolted += incidents.revolts(start, {*revolted, *progress.captures})  # L7.5
    position, pacified = revolts.pacify(position, progress.money, turn)  # L4.5
    position = owners.end_visits(
        position.but(armies=money.as_armies(progress.money), war=None, secrets=Secrets())
    )
    position = owners.transfer(position, dict.fromkeys(revolted), "revolted", turn)  # L1.4
    position = owners.transfer(position, pacified, "pacified", turn)
    position = owners.transfer(position, progress.captures, "captured", turn)
    position = owners.hand_over(position, deals.still_good(war, {*revolted, *progress.captures}, turn), turn)
    position = absences.dismiss(absences.change_seats(position, war), turn)  # L2.6
    position = owners.bury(position, turn)  # L1.6
    position = capitals.replace_lost(position, turn)  # L4.3
    gained = {
        place for place in position.provinces if land.owner(position, place) != land.owner(start, place)
    }
    position = pay.pay(position, war, gained, turn)  # L4.1, L4.2
    incidents.tell(start, turn)
    return position.but(turn=start.turn + 1)
