"""Battles in provinces (D6.3 to D6.7)."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from operator import attrgetter

from rules.core.events import Fate
from rules.core.phase import Call
from rules.core.records import Cause, cause
from rules.diplomacy3.model import ground, power
from rules.diplomacy3.model.amounts import ONE, ZERO, cents, total
from rules.diplomacy3.model.events import Front
from rules.diplomacy3.model.forces import ASSAULTS, LAND_ROLES, Force, Task
from rules.diplomacy3.model.orders import CORPS
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.turn import combat
from rules.diplomacy3.turn.combat import Camp, Fighter, comparable

Figure = Callable[[Fighter], Decimal]
_PLAIN: Figure = attrgetter("plain")
_POWER: Figure = attrgetter("power")
_FLANK_OPTIONS = {choice: cause(f"flank_{choice}") for choice in ("unprepared", "covered", "open")}


@dataclass
class Assault:
    """All that is aimed at one province, and all that stands in it."""

    place: str
    attackers: dict[Force, Task] = field(default_factory=dict)
    supporters: dict[Force, Task] = field(default_factory=dict)
    bombarding: dict[Force, Task] = field(default_factory=dict)
    defenders: list[Force] = field(default_factory=list)
    power: Decimal = ZERO  # of the attack, before luck
    taken_by: str | None = None
    least: int = 0  # the strength that it takes (D6.7)
    too_few: dict[str, Decimal] = field(default_factory=dict)  # what each nation that has less brought
    barred: set[str] = field(default_factory=set)  # the directions in which nobody can retreat (D6.8)

    @property
    def hopeless(self) -> bool:
        return all(force.owner in self.too_few for force in self.attackers)

    @property
    def nations(self) -> set[str]:
        return {force.owner for force in (*self.attackers, *self.supporters)}

    @property
    def directions(self) -> list[str]:
        return sorted({task.direction for task in self.attackers.values()})


@dataclass
class _Lineup:
    """The fighters of an assault, as they are before any battle of the stage has cost them strength."""

    attackers: list[Fighter]
    defenders: list[Fighter]
    holding: dict[str, list[Fighter]]  # by direction


def fight_in_provinces(turn: Turn) -> list[Assault]:
    assaults = _gather(turn)
    battles = [assault for assault in assaults if assault.defenders]
    for assault in assaults:
        _count_attackers(turn, assault)
        for force in assault.attackers:
            force.supply = ONE  # an empty province takes no ammunition, whatever an earlier stage lacked
    sides = [((*a.attackers, *a.supporters, *a.bombarding), a.defenders) for a in battles]
    engaged = (force for both in sides for side in both for force in side)
    combat.draw_ammunition(turn, engaged, combat.engaged_shares(turn, sides))
    lineups = [_line_up(turn, assault) for assault in assaults]
    for assault, lineup in zip(assaults, lineups, strict=True):
        assault.power = total(map(_POWER, lineup.attackers))
        owner = turn.provinces[assault.place].owner or ""
        turn.aggressions.update((nation, owner) for nation in assault.nations)
        turn.aggressions.update((fleet.owner, owner) for fleet in assault.bombarding)
        if assault.defenders:
            _fight(turn, assault, lineup)
        else:
            _award(assault, lineup)
    return assaults


def _gather(turn: Turn) -> list[Assault]:
    assaults: dict[str, Assault] = {}
    staying = []
    for force in turn.forces:
        if force.strength and force.kind in CORPS:
            if (task := force.task) and task.duty in ASSAULTS and not force.halted:
                assaults.setdefault(task.target, Assault(task.target)).attackers[force] = task
            else:
                staying.append(force)
    for force in turn.forces:
        if (task := force.task) and force.strength and not force.halted:
            _lend_aid(force, task, assaults.get(task.target))
    for force in staying:
        if (assault := assaults.get(force.place)) and force.owner not in assault.nations:
            assault.defenders.append(force)
    return [assaults[place] for place in sorted(assaults)]


def _count_attackers(turn: Turn, assault: Assault) -> None:
    """As they go into the battle. Supporters do not count, since they will not enter."""
    assault.least = ground.strength_to_take(turn, assault.place)
    nations = _sums((force.owner, force.strength) for force in assault.attackers)
    assault.too_few = {nation: cents(n) for nation, n in nations.items() if n < assault.least}
    directions = _sums((task.direction, force.strength) for force, task in assault.attackers.items())
    assault.barred = {place for place, n in directions.items() if n >= turn.house_rules.province_strength}


def _lend_aid(force: Force, task: Task, assault: Assault | None) -> None:
    """Supports and bombardments count only if what they aid happens (D5.4, D8.4)."""
    if task.duty == "support":
        if assault and any(attacker.owner == task.ally for attacker in assault.attackers):
            assault.supporters[force] = task
        else:
            task.entry.end(Fate.FAILED, cause("no_attack", place=task.target))
    elif task.duty == "bombard":
        if assault and any(attack.duty == "landing" for attack in assault.attackers.values()):
            assault.bombarding[force] = task
            task.entry.end(Fate.DONE)
        else:
            task.entry.end(Fate.FAILED, cause("no_landing", place=task.target))
    elif task.duty == "defence":
        task.entry.end(Fate.DONE, cause("held" if assault else "untested", place=task.target))


def _line_up(turn: Turn, assault: Assault) -> _Lineup:
    attackers = [
        combat.enlist(turn, force, LAND_ROLES[task.duty], bombarding=len(assault.bombarding))
        for force, task in (assault.attackers | assault.supporters).items()
    ]
    defenders = [_as_ordered(turn, force) for force in assault.defenders]
    holding = {
        direction: _holding(turn, assault.place, direction, defenders) for direction in assault.directions
    }
    return _Lineup(attackers, defenders, holding)


def _as_ordered(turn: Turn, force: Force) -> Fighter:
    """D5.3"""
    if not force.task or force.task.duty != "defence":
        return _unprepared(turn, force)
    directions = force.task.against or turn.board.neighbours[force.place]
    return combat.enlist(turn, force, "defence", directions=len(directions))


def _unprepared(turn: Turn, force: Force) -> Fighter:
    return combat.enlist(turn, force, "unprepared", directions=len(turn.board.neighbours[force.place]))


def _holding(turn: Turn, place: str, direction: str, defenders: list[Fighter]) -> list[Fighter]:
    """Who holds one direction, and how. The GM judges the troops whose order left it out (D6.5)."""
    flanked = [
        f for f in defenders if (task := f.force.task) and task.against and direction not in task.against
    ]
    if not flanked:
        return defenders
    question = cause("flank_attack", place=place, direction=direction)
    ruling = turn.calls.ask(
        Call(f"flank-{place}-{direction}", "D6.5", question, _FLANK_OPTIONS, "unprepared")
    )
    if ruling == "covered":
        return defenders
    ready = [fighter for fighter in defenders if fighter not in flanked]
    return ready + [_unprepared(turn, f.force) for f in flanked] if ruling == "unprepared" else ready


def _fronts(assault: Assault, lineup: _Lineup, figure: Figure) -> list[Front]:
    attack = _sums(
        (assault.attackers[f.force].direction, figure(f)) for f in lineup.attackers if f.role != "support"
    )
    held = {direction: total(map(figure, fighters)) for direction, fighters in lineup.holding.items()}
    return power.fronts(attack, held)


def _sums(figures: Iterable[tuple[str, Decimal]]) -> Mapping[str, Decimal]:
    sums: dict[str, Decimal] = defaultdict(lambda: ZERO)
    for key, figure in figures:
        sums[key] += figure
    return {key: comparable(figure) for key, figure in sums.items()}


def _fight(turn: Turn, assault: Assault, lineup: _Lineup) -> None:
    # The public figures are worked out on their own, so that nothing in them depends on a hidden factor.
    public, real = _fronts(assault, lineup, _PLAIN), _fronts(assault, lineup, _POWER)
    plain, effective = (total(front.counted for front in fronts) for fronts in (public, real))
    attack = combat.camp(turn, lineup.attackers, assault.place, "attack")
    defence = combat.camp_of(turn, lineup.defenders, plain, effective, assault.place, "defence")
    combat.clash(turn, attack, defence)
    if attack.result > 0:
        _award(assault, lineup)
    else:
        attack.result, defence.result = -1, 1  # a tie is the defender's
        _judge(assault, cause("repulsed", place=assault.place))
    _record(turn, assault, (attack, defence), public)


def _record(turn: Turn, assault: Assault, camps: tuple[Camp, Camp], fronts: list[Front]) -> None:
    place = assault.place
    if combat.counts(camps[0]):
        turn.contested.add(place)
    rounded = tuple(Front(f.direction, cents(f.attack), cents(f.held), cents(f.counted)) for f in fronts)
    owner = turn.provinces[place].owner
    combat.record(
        turn,
        place,
        "province",
        (place,),
        camps,
        fronts=rounded,
        defender=owner,
        taken_by=assault.taken_by,
        needed=assault.least if assault.hopeless else 0,
    )


def _award(assault: Assault, lineup: _Lineup) -> None:
    """D6.7"""
    tasks = assault.attackers | assault.supporters
    powers = _sums((tasks[f.force].ally or f.force.owner, f.power) for f in lineup.attackers)
    able = {nation: figure for nation, figure in powers.items() if nation not in assault.too_few}
    greatest = [nation for nation, figure in able.items() if figure == max(able.values())]
    if len(greatest) != 1:
        _judge(assault, cause("stand_off", place=assault.place))
        return
    assault.taken_by = greatest[0]
    _judge(assault, cause("stronger_rival", place=assault.place, nation=assault.taken_by))
    for force in assault.defenders:
        if force.task and force.task.duty == "defence":
            force.task.entry.end(Fate.FAILED, cause("fell", place=assault.place))


def _judge(assault: Assault, failure: Cause) -> None:
    for force, task in (assault.attackers | assault.supporters).items():
        if (nation := task.ally or force.owner) == assault.taken_by:
            task.entry.end(Fate.DONE, cause("took", place=assault.place))
        elif nation in assault.too_few:
            came = str(assault.too_few[nation])
            why = cause("were_too_few", place=assault.place, least=assault.least, strength=came)
            task.entry.end(Fate.FAILED, why)
        else:
            task.entry.end(Fate.FAILED, failure)
