"""What all battles share: ammunition, power, losses, morale and the record (D6.1, D6.2, D6.6, D7.5)."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Literal

import msgspec

from rules.core import incidents
from rules.core.events import GM_ONLY, PUBLIC
from rules.diplomacy3.model import power
from rules.diplomacy3.model.amounts import ONE, ZERO, cents, share, total
from rules.diplomacy3.model.events import Battle, Contingent, Factors, Front, Reckoning, Role, Side
from rules.diplomacy3.model.forces import Force
from rules.diplomacy3.model.orders import Branch, Kind
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.model.units import UNITS

Opponents = tuple[Collection[Force], Collection[Force]]
COUNTING_STRENGTH = 50  # D7.6
FULL_SCALE_STRENGTH = 300  # D7.5
_FINE = Decimal("1e-9")
_SHOWN = Decimal("0.0001")


class Fighter(msgspec.Struct, eq=False):
    """A force as it goes into a battle."""

    force: Force
    role: Role
    strength: Decimal
    bonus: Decimal
    readiness: Decimal
    directions: int
    skill: Decimal
    morale: Decimal
    plain: Decimal  # its power before the factors of D7.1
    power: Decimal
    loss: Decimal = ZERO
    fortune: Decimal = ONE  # by public incidents, which are in `plain`
    secret_fortune: Decimal = ONE


class Camp(msgspec.Struct, eq=False):
    """One side of a battle."""

    fighters: list[Fighter]
    plain: Decimal
    power: Decimal
    luck: int
    result: Literal[-1, 0, 1] = 0  # lost, drew or won
    facing: Decimal = ZERO  # the plain power aimed at it
    opposed_by: Decimal = ZERO  # the enemy's strength
    dealt: Decimal = ZERO
    strength: Decimal = ZERO  # as it went into the battle

    def __post_init__(self) -> None:
        self.strength = total(fighter.strength for fighter in self.fighters)

    @property
    def taken(self) -> Decimal:
        return total(fighter.loss for fighter in self.fighters)

    @property
    def nations(self) -> list[str]:
        return sorted({fighter.force.owner for fighter in self.fighters})


def comparable(figure: Decimal) -> Decimal:
    """Without the last digits of a quotient, so that sevenths which add up to a tie are a tie."""
    return figure.quantize(_FINE)


def engaged_shares(turn: Turn, battles: Iterable[Opponents]) -> dict[Force, Decimal]:
    """D6.2: how much of each unit it takes to fight an enemy. One that fights twice gives the greater."""
    shares: dict[Force, Decimal] = {}
    for one, other in battles if (odds := turn.house_rules.engaged_odds) else ():
        for side, enemy in ((one, other), (other, one)):
            own, most = total(f.strength for f in side), odds * total(f.strength for f in enemy)
            part = most / own if most < own else ONE
            shares.update((force, max(part, shares.get(force, ZERO))) for force in side)
    return shares


def draw_ammunition(
    turn: Turn, forces: Iterable[Force], shares: Mapping[Force, Decimal] | None = None
) -> None:
    """Once for each unit that faces an enemy in this stage, or for that share of it."""
    figures, shares = turn.house_rules.units, shares or {}
    by_nation: dict[str, list[Force]] = defaultdict(list)
    for force in dict.fromkeys(forces):
        by_nation[force.owner].append(force)
    for nation, engaged in by_nation.items():
        need = cents(total(f.corps * figures[f.kind].ammo * shares.get(f, ONE) for f in engaged))
        stock = turn.ammo[nation]
        turn.ammo[nation] = max(stock - need, ZERO)
        for force in engaged:
            force.supply = power.supply(stock, need)


def _branch(force: Force) -> Branch:
    return UNITS[force.kind].branch


def _head(force: Force) -> Kind:
    return Kind.HQ if _branch(force) is Branch.LAND else Kind.COMMAND


def _hq_strength(turn: Turn, force: Force) -> Decimal:
    return ZERO if force.army == UNATTACHED else turn.heads[force.owner, _branch(force), force.army].strength


def enlist(turn: Turn, force: Force, role: Role, *, directions: int = 1, bombarding: int = 0) -> Fighter:
    service = turn.secrets[force.owner].service(_branch(force))
    bonus, readiness = (
        power.order_bonus(force, role, bombarding, turn.house_rules),
        power.readiness(force, role),
    )
    skill = power.skill(turn, force.owner, service.experience, _hq_strength(turn, force), _head(force))
    public, secret = _fortunes(turn, force) if turn.incidents else (ONE, ONE)
    plain = force.strength * bonus * readiness * public / directions
    effective = plain * skill * secret * service.morale / 100
    figures = force.strength, bonus, readiness, directions, skill, service.morale, plain, effective
    return Fighter(force, role, *figures, fortune=public, secret_fortune=secret)


def _fortunes(turn: Turn, force: Force) -> tuple[Decimal, Decimal]:
    """D12.3: the factors of public and of secret incidents."""
    places = (force.station, force.task.target) if force.task and not force.halted else (force.place,)
    return incidents.power(turn, force.owner, places), incidents.power(turn, force.owner, places, secret=True)


def camp(turn: Turn, fighters: list[Fighter], *subject: object) -> Camp:
    return camp_of(
        turn, fighters, total(f.plain for f in fighters), total(f.power for f in fighters), *subject
    )


def camp_of(
    turn: Turn, fighters: list[Fighter], plain: Decimal, effective: Decimal, *subject: object
) -> Camp:
    """With luck, where a game has it."""
    most = turn.house_rules.luck
    luck = turn.dice.roll(2 * most + 1, turn.turn, "luck", *subject) - most - 1 if most else 0
    return Camp(fighters, plain, comparable(effective * (100 + luck) / 100), luck)


def suffer(turn: Turn, side: Camp, enemy_power: Decimal) -> None:
    """D6.6"""
    loss = min(cents(turn.house_rules.lethality * enemy_power), side.strength)
    for fighter, part in zip(side.fighters, share(loss, [f.strength for f in side.fighters]), strict=True):
        fighter.loss = turn.weaken(fighter.force, part, "battle")


def clash(turn: Turn, one: Camp, other: Camp) -> None:
    """Power against power."""
    suffer(turn, one, other.power)
    suffer(turn, other, one.power)
    for side, enemy in ((one, other), (other, one)):
        side.facing, side.opposed_by, side.dealt = enemy.plain, enemy.strength, enemy.taken
        side.result = 1 if side.power > enemy.power else -1 if side.power < enemy.power else 0


def counts(side: Camp) -> bool:
    """D7.6"""
    return min(side.strength, side.opposed_by) >= COUNTING_STRENGTH


def record(
    turn: Turn,
    id_: str,
    stage: Literal["sea", "interception", "meeting", "province"],
    places: tuple[str, ...],
    camps: Sequence[Camp],
    *,
    fronts: tuple[Front, ...] = (),
    defender: str | None = None,
    taken_by: str | None = None,
    needed: int = 0,
) -> None:
    """Three accounts of one battle (D1.5): for all, for each nation in it, and for the GM."""
    clause = {"sea": "D8.2", "interception": "D8.3", "meeting": "D6.9", "province": "D6.4"}[stage]
    turn.events.append(
        Battle(
            clause=clause,
            audience=PUBLIC,
            id=id_,
            stage=stage,
            places=places,
            sides=tuple(map(_side, camps)),
            fronts=fronts,
            defender=defender,
            taken_by=taken_by,
            needed=needed,
        )
    )
    for side in camps:
        _take_to_heart(turn, side)
        turn.events += [_factors(turn, id_, nation, side) for nation in side.nations]
    morale = {fighter.force.owner: fighter.morale for side in camps for fighter in side.fighters}
    powers = tuple(cents(side.power) for side in camps)
    turn.events.append(Reckoning(clause="D7.1", audience=GM_ONLY, battle=id_, powers=powers, morale=morale))


def _take_to_heart(turn: Turn, side: Camp) -> None:
    """D7.5"""
    dealt, taken = side.dealt, side.taken
    exchange = 4 * (dealt - taken) / (dealt + taken) if dealt + taken else ZERO
    scale = min(min(side.strength, side.opposed_by) / FULL_SCALE_STRENGTH, ONE)
    branch = _branch(side.fighters[0].force)
    for nation in side.nations:
        turn.morale_won[nation, branch] += (2 * side.result + exchange) * scale
    if counts(side):
        turn.fought.update((fighter.force.owner, branch, fighter.force.army) for fighter in side.fighters)


def _side(side: Camp) -> Side:
    contingents = tuple(
        Contingent(
            nation=fighter.force.owner,
            army=fighter.force.army,
            kind=fighter.force.kind,
            number=fighter.force.number,
            place=fighter.force.place,
            role=fighter.role,
            strength=fighter.strength,
            bonus=fighter.bonus,
            readiness=fighter.readiness.quantize(_SHOWN),
            directions=fighter.directions,
            power=cents(fighter.plain),
            loss=fighter.loss,
            fortune=fighter.fortune,
        )
        for fighter in side.fighters
    )
    return Side(
        contingents=contingents,
        power=cents(side.plain),
        facing=cents(side.facing),
        luck=side.luck,
        won=side.result > 0,
    )


def _factors(turn: Turn, battle: str, nation: str, side: Camp) -> Factors:
    own = [fighter for fighter in side.fighters if fighter.force.owner == nation]
    experience = turn.secrets[nation].service(_branch(own[0].force)).experience
    hqs = {f.force.army: _hq_strength(turn, f.force) for f in own if f.force.army != UNATTACHED}
    usual = total(fighter.plain * fighter.skill for fighter in own)
    actual = total(fighter.plain * fighter.skill * fighter.secret_fortune for fighter in own)
    return Factors(
        clause="D7.1",
        audience=(nation,),
        battle=battle,
        nation=nation,
        quality=power.quality(turn, nation),
        experience=experience,
        hq_bonuses={
            army: power.hq_bonus(experience, hq, turn.house_rules, _head(own[0].force)).quantize(_SHOWN)
            for army, hq in hqs.items()
        },
        power=cents(actual),
        fortune=(actual / usual).quantize(_SHOWN) if actual != usual else ONE,
    )
