"""Fleet moves, sea battles and intercepted convoys (D8)."""

from collections import defaultdict
from collections.abc import Mapping
from decimal import Decimal

from rules.core.events import Fate
from rules.core.records import cause
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.amounts import ZERO, total
from rules.diplomacy3.model.forces import Force
from rules.diplomacy3.model.orders import CORPS, Kind
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.turn import combat
from rules.diplomacy3.turn.combat import Camp
from rules.diplomacy3.turn.withdrawal import withdraw

Enemies = Mapping[str, list[str]]


def war_at_sea(turn: Turn) -> None:
    zones = _sail(turn)
    enmities = {zone: enemies for zone, fleets in zones.items() if (enemies := _enemies(turn, fleets))}
    engaged = [fleet for zone, enemies in enmities.items() for fleet in zones[zone] if fleet.owner in enemies]
    combat.draw_ammunition(turn, engaged, _engaged_shares(turn, zones, enmities))
    for zone, enemies in sorted(enmities.items()):
        _fight(turn, zone, zones[zone], enemies)
    _intercept(turn, zones, set(engaged))


def _engaged_shares(
    turn: Turn, zones: Mapping[str, list[Force]], enmities: Mapping[str, Enemies]
) -> dict[Force, Decimal]:
    """Each nation's fleets against those of all its enemies in the zone."""
    shares = {}
    for zone, enemies in enmities.items():
        for nation, foes in enemies.items():
            own = [fleet for fleet in zones[zone] if fleet.owner == nation]
            found = combat.engaged_shares(turn, [(own, [f for f in zones[zone] if f.owner in foes])])
            shares.update({fleet: part for fleet, part in found.items() if fleet.owner == nation})
    return shares


def _sail(turn: Turn) -> dict[str, list[Force]]:
    """Returns the fleets in each zone."""
    zones: dict[str, list[Force]] = defaultdict(list)
    for force in turn.forces:
        if force.kind is Kind.FLEET or force.kind is Kind.COMMAND:
            force.place = force.station
            if force.place in turn.board.seas:
                zones[force.place].append(force)
            if force.task and force.task.duty == "engage":
                force.task.entry.end(Fate.DONE, cause("met_nobody", place=force.place))
    return zones


def _covers(turn: Turn, fleet: Force, nation: str) -> bool:
    """Its attack order is aimed at that nation."""
    if not fleet.task or fleet.task.duty != "engage" or ground.bound(turn, fleet.owner, nation):
        return False
    return (
        nation in fleet.task.against if fleet.task.against else not ground.allows(turn, fleet.owner, nation)
    )


def _enemies(turn: Turn, fleets: list[Force]) -> Enemies:
    present = {fleet.owner for fleet in fleets}
    attacks = {(fleet.owner, other) for fleet in fleets for other in present if _covers(turn, fleet, other)}
    turn.aggressions |= attacks
    enemies: dict[str, list[str]] = defaultdict(list)
    for one, other in sorted(attacks | {(victim, attacker) for attacker, victim in attacks}):
        enemies[one].append(other)
    return enemies


def _camp(turn: Turn, fleets: list[Force], *subject: object) -> Camp:
    attacking = {fleet for fleet in fleets if fleet.task and fleet.task.duty == "engage"}
    return combat.camp(
        turn, [combat.enlist(turn, f, "attack" if f in attacking else "afloat") for f in fleets], *subject
    )


def _fight(turn: Turn, zone: str, fleets: list[Force], enemies: Enemies) -> None:
    """D8.2"""
    camps = {
        nation: _camp(turn, [f for f in fleets if f.owner == nation], zone, nation) for nation in enemies
    }
    for nation, side in camps.items():
        side.opposed_by = total(camps[enemy].strength for enemy in enemies[nation])
    for nation, side in camps.items():
        _take_fire(turn, side, [camps[enemy] for enemy in enemies[nation]])
    beaten = {nation for nation, side in camps.items() if side.result < 0}
    for nation, side in camps.items():
        if nation not in beaten and beaten.intersection(enemies[nation]):
            side.result = 1
    combat.record(turn, f"sea-{zone}", "sea", (zone,), list(camps.values()))
    for nation, side in camps.items():
        for fighter in side.fighters:
            _after_battle(turn, fighter.force, beaten=nation in beaten)


def _take_fire(turn: Turn, side: Camp, enemies: list[Camp]) -> None:
    """Each enemy aims at it that share of its power which its strength is of all that enemy's foes."""
    shares: list[Decimal] = [side.strength / enemy.opposed_by for enemy in enemies]
    aimed = [enemy.power * part for enemy, part in zip(enemies, shares, strict=True)]
    side.facing = total(enemy.plain * part for enemy, part in zip(enemies, shares, strict=True))
    combat.suffer(turn, side, total(aimed))
    side.result = -1 if combat.comparable(total(aimed)) > side.power else 0
    for enemy, power in zip(enemies, aimed, strict=True):
        enemy.dealt += side.taken * power / total(aimed) if power else ZERO


def _after_battle(turn: Turn, fleet: Force, *, beaten: bool) -> None:
    if fleet.task and beaten:
        fleet.task.entry.end(Fate.FAILED, cause("beaten_at_sea", place=fleet.place))
    elif fleet.task and fleet.task.duty == "engage":
        fleet.task.entry.end(Fate.DONE, cause("held_the_sea", place=fleet.place))
    fleet.halted = beaten or not fleet.strength
    if beaten and fleet.strength:
        withdraw(turn, fleet, ground.ports(turn, ground.friendly(turn, fleet.owner)))


def _intercept(turn: Turn, zones: Mapping[str, list[Force]], supplied: set[Force]) -> None:
    """D8.3. Each nation's convoys fight together in the first zone that is barred to them."""
    patrols = {zone: [fleet for fleet in fleets if not fleet.halted] for zone, fleets in zones.items()}
    convoys: dict[tuple[str, str], list[Force]] = defaultdict(list)
    for force in turn.forces:
        if force.task and force.task.duty in ("transport", "landing"):
            barred = (
                z for z in force.task.route if any(_covers(turn, f, force.owner) for f in patrols.get(z, ()))
            )
            if zone := next(barred, None):
                force.halted = True
                force.task.entry.end(Fate.FAILED, cause("intercepted", place=zone))
                _credit_hunters(turn, patrols[zone], force.owner)
                if force.kind in CORPS:
                    convoys[zone, force.owner].append(force)
    hunters = {
        (z, nation): [f for f in patrols[z] if _covers(turn, f, nation)] for z, nation in sorted(convoys)
    }
    engaged = (force for key, fleets in hunters.items() for force in fleets + convoys[key])
    shares = combat.engaged_shares(turn, ((fleets, convoys[key]) for key, fleets in hunters.items()))
    combat.draw_ammunition(turn, (force for force in engaged if force not in supplied), shares)
    battles = {key: _ambush(turn, *key, fleets, convoys[key]) for key, fleets in hunters.items()}
    for (zone, nation), (fleets, convoy) in battles.items():
        combat.clash(turn, fleets, convoy)
        combat.record(turn, f"convoy-{zone}-{nation}", "interception", (zone,), (fleets, convoy))


def _credit_hunters(turn: Turn, patrol: list[Force], nation: str) -> None:
    """An HQ that sails alone is stopped too, though without a battle."""
    for fleet in patrol:
        if fleet.task and _covers(turn, fleet, nation):
            turn.aggressions.add((fleet.owner, nation))
            fleet.task.entry.end(Fate.DONE, cause("stopped_convoy", place=fleet.place))


def _ambush(
    turn: Turn, zone: str, nation: str, fleets: list[Force], convoy: list[Force]
) -> tuple[Camp, Camp]:
    afloat = [combat.enlist(turn, force, "convoy") for force in convoy]
    return _camp(turn, fleets, zone, nation, "hunters"), combat.camp(turn, afloat, zone, nation, "convoy")
