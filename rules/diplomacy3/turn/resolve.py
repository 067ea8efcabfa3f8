"""The order of a turn (D10)."""

from collections.abc import Mapping, Sequence

from rules.core.dice import Dice
from rules.core.phase import Act, Awaiting, Outcome, Resolution, Sheet
from rules.core.records import cause
from rules.diplomacy3.model.orders import AnyOrder
from rules.diplomacy3.model.position import Position
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.turn import (
    assaults,
    conquest,
    contact,
    credit,
    diplomacy,
    economy,
    experience,
    incidents,
    meetings,
    movement,
    recruits,
    revolts,
    sea,
    settlements,
    spending,
    verdicts,
    victory,
    withdrawal,
)


def awaiting(position: Position) -> Awaiting:
    """Until annexed, a defeated player may send a sheet, to accept a restoration (D9.1)."""
    if position.winners:
        return Awaiting(cause("game_over"), ())
    players = tuple(id_ for id_, nation in position.factions.items() if nation.played and not nation.annexed)
    defeated = tuple(id_ for id_ in players if not position.factions[id_].alive)
    name = cause("turn", turn=position.turn) if position.turn else cause("set_up")
    return Awaiting(name, players, optional=defeated)


def resolve(
    position: Position, sheets: Mapping[str, Sheet[AnyOrder]], acts: Sequence[Act], dice: Dice
) -> Resolution[Position]:
    turn = Turn(position, sheets, acts, dice)
    outcome = None
    if position.turn == 0:
        spending.spend_and_give_tasks(turn)  # only deployments, which take effect at once (D1.3)
    else:
        outcome = _play(turn)
    if not outcome:
        credit.seek_loans(turn)
    verdicts.give_verdicts(turn)
    after = incidents.open_next(turn)
    return Resolution(after, tuple(turn.events), tuple(turn.calls.asked.values()), outcome)


def _play(turn: Turn) -> Outcome | None:
    prepare(turn)
    return conclude(turn, fight(turn))


def prepare(turn: Turn) -> None:
    # 1: permissions, gifts, loans, settlements
    diplomacy.change_permissions(turn)
    diplomacy.await_offers(turn)
    credit.give_and_lend(turn)
    settlements.settle(turn)
    # 2 and 3: spending, attaching, replenishing
    spending.spend_and_give_tasks(turn)


def fight(turn: Turn) -> list[assaults.Assault]:
    # 4 to 7: movement and battles
    sea.war_at_sea(turn)
    movement.move_over_friendly_ground(turn)
    meetings.fight_meeting_battles(turn)
    results = assaults.fight_in_provinces(turn)
    movement.trace_tasks(turn)
    return results


def conclude(turn: Turn, results: list[assaults.Assault]) -> Outcome | None:
    idle = experience.count_idle_turns(turn)
    # 8: changes of owner, advances, retreats, cessions, expulsions
    conquest.take_provinces(turn, results)
    diplomacy.cede(turn)
    revolts.rise(turn)
    incidents.take_effect(turn)
    diplomacy.end_betrayed_permissions(turn)
    withdrawal.expel(turn)
    withdrawal.berth_unattached_fleets(turn)
    # 9: contact and levelling
    contact.keep_contact_and_level(turn)
    # 10: income, tribute, upkeep, loan payments
    economy.collect_and_pay_upkeep(turn)
    credit.serve_loans(turn)
    # 11: experience, morale, new units
    new_units = recruits.finish_building(turn)
    experience.drill(turn, idle, new_units)
    turn.forces += new_units
    incidents.tell(turn)
    # 12: defeats, points, victory
    settlements.declare_defeats(turn)
    return victory.find_winners(turn)
