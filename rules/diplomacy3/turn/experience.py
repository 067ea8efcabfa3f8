"""Experience and morale (D7)."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from rules.diplomacy3.model.amounts import ONE, ZERO, cents
from rules.diplomacy3.model.events import Drilled
from rules.diplomacy3.model.forces import Force
from rules.diplomacy3.model.orders import Branch, Kind
from rules.diplomacy3.model.position import STEADY, Service
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.model.units import LEAST_MORALE, MOST_EXPERIENCE, MOST_MORALE, UNITS
from rules.diplomacy3.model.view import mood

IDLE_MORALE, IDLE_EXPERIENCE = 3, 1


def count_idle_turns(turn: Turn) -> set[str]:
    """D7.4. Returns the nations that pay for it."""
    duties = {(force.owner, force.army, force.task.duty) for force in turn.forces if force.task}
    rules, idle = turn.house_rules, set()
    for (nation, branch, army), hq in turn.heads.items():
        if branch is Branch.LAND:
            quiet = (nation, branch, army) not in turn.fought and not _run_by_server(turn, nation)
            attacking = (nation, army, "attack") in duties or (nation, army, "landing") in duties
            hq.idle_attacks = hq.idle_attacks + 1 if quiet and attacking else 0
            hq.idle_defences = hq.idle_defences + 1 if quiet and (nation, army, "defence") in duties else 0
            if hq.idle_attacks >= rules.idle_attack_turns or hq.idle_defences >= rules.idle_defence_turns:
                idle.add(nation)
    return idle


def _run_by_server(turn: Turn, nation: str) -> bool:
    """D1.4"""
    absent = nation in turn.sheets and not turn.sheets[nation].sent
    return not turn.factions[nation].played or (absent and turn.house_rules.missed_turn == "caretaker")


def drill(turn: Turn, idle: set[str], recruits: list[Force]) -> None:
    veterans, fresh = _numbers(turn.forces), _numbers(recruits)
    blooded = {(nation, branch) for nation, branch, _ in turn.fought}
    for nation in (id_ for id_, nation in turn.factions.items() if nation.alive):
        services = {}
        for branch in (Branch.LAND, Branch.NAVAL):
            key, old = (nation, branch), turn.secrets[nation].service(branch)
            idling = nation in idle and branch is Branch.LAND
            experience = _experience(
                turn, old, trained=key in turn.trained, fought=key in blooded, idle=idling
            )
            experience = _diluted(experience, veterans[key], fresh[key])
            services[branch.value] = new = Service(
                experience, _morale(turn, key, old, idle=idling), old.training
            )
            if veterans[key] or fresh[key]:
                _report(turn, key, old, new, idle=idling)
        turn.secrets[nation] = turn.secrets[nation].but(**services)


def _numbers(forces: Iterable[Force]) -> dict[tuple[str, Branch], Decimal]:
    """Corps and fleets, by nation and branch."""
    numbers: dict[tuple[str, Branch], Decimal] = defaultdict(lambda: ZERO)
    for force in forces:
        if force.kind not in (Kind.HQ, Kind.COMMAND):
            numbers[force.owner, UNITS[force.kind].branch] += force.corps
    return numbers


def _experience(turn: Turn, service: Service, *, trained: bool, fought: bool, idle: bool) -> Decimal:
    """D7.2"""
    rules = turn.house_rules
    gain = rules.training_gain * service.training if trained and service.training else -rules.experience_decay
    gain += rules.battle_experience * fought - IDLE_EXPERIENCE * idle
    return min(max(service.experience + gain, ZERO), MOST_EXPERIENCE)


def _diluted(experience: Decimal, veterans: Decimal, recruits: Decimal) -> Decimal:
    """D7.3"""
    return cents(experience * (veterans + recruits / 2) / (veterans + recruits) if recruits else experience)


def _morale(turn: Turn, key: tuple[str, Branch], service: Service, *, idle: bool) -> Decimal:
    """D7.5"""
    nation = key[0]
    debt = turn.house_rules.debt_morale if turn.treasury[nation] < 0 else ZERO
    change = turn.morale_won.get(key, ZERO) - debt - IDLE_MORALE * idle
    if not change:
        change = min(max(STEADY - service.morale, -ONE), ONE)
    elif change < 0 and turn.factions[nation].undeveloped:
        change *= 2
    return min(max(cents(service.morale + change), LEAST_MORALE), MOST_MORALE)


def _report(turn: Turn, key: tuple[str, Branch], old: Service, new: Service, *, idle: bool) -> None:
    turn.events.append(
        Drilled(
            clause="D7.2",
            audience=(key[0],),
            nation=key[0],
            branch=key[1],
            experience=new.experience,
            change=new.experience - old.experience,
            mood=mood(new.morale),
            idle=idle,
        )
    )
