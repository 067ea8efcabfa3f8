"""Launches, interception and hits (W5.1 to W5.3). Both salvos land together."""

from collections.abc import Iterable, Mapping

from rules.core.events import PUBLIC, Event, Fate
from rules.core.orders import Reading
from rules.core.phase import Sheet
from rules.core.turns import Result, carry_out
from rules.missile_war.model import arms, grid
from rules.missile_war.model.country import Country
from rules.missile_war.model.events import Intercepted, Loss, Missile, Salvo, Verdict
from rules.missile_war.model.grid import Cell
from rules.missile_war.model.orders import AnyOrder, Fire
from rules.missile_war.model.position import Blaze, Position, merged
from rules.missile_war.model.supply import Supply
from rules.missile_war.turn.fire import fuel

Salvos = Mapping[str, list[Missile]]


def launch(position: Position, sheets: Mapping[str, Sheet[AnyOrder]]) -> Salvos:
    """`read` has already held each sheet to its working stations."""
    return {
        side: [Missile(o.target, o.over_the_edge) for o in sheets[side].reading.orders if isinstance(o, Fire)]
        for side in position.factions
        if side in sheets
    }


def flight(target: Cell, over_the_edge: bool) -> list[Cell]:
    """Along the target's row, from the middle of the sea or from the edge of the world behind it."""
    x, y = grid.xy(target)
    east = x >= grid.WIDTH // 2
    start = (grid.WIDTH - 1 if east else 0) if over_the_edge else grid.WIDTH // 2 - (not east)
    step = 1 if x >= start else -1
    return [grid.at(column, y) for column in range(start, x + step, step)]


def intercept(position: Position, salvos: Salvos, log: list[Event]) -> Salvos:
    return {side: _through_the_defences(position, side, missiles, log) for side, missiles in salvos.items()}


def _through_the_defences(
    position: Position, side: str, missiles: list[Missile], log: list[Event]
) -> list[Missile]:
    enemy = grid.ENEMY[side]
    defender = Country.of(position.factions[enemy])
    free, reach = (
        arms.armed_defences(Supply(defender)),
        position.house_rules.air_defence_reach + defender.law.extra_reach,
    )
    decoy, flown = Country.of(position.factions[side]).law.decoys, []
    for number, missile in enumerate(missiles, 1):
        met = _on_its_way(missile, free, reach)[: 1 + decoy]
        for defence in met:
            free.remove(defence)
            log.append(
                Intercepted(
                    clause="W5.2",
                    audience=(enemy,),
                    side=enemy,
                    missile=number,
                    defence=defence,
                    decoyed=decoy,
                )
            )
            missile, decoy = missile.but(stopped=not decoy), False
        flown.append(missile)
    return flown


def _on_its_way(missile: Missile, defences: list[Cell], reach: int) -> list[Cell]:
    """In the order that it comes within their reach."""
    way = flight(missile.target, missile.over_the_edge)
    return list(dict.fromkeys(d for cell in way for d in defences if grid.distance(cell, d) <= reach))


def hit(position: Position, salvos: Salvos, log: list[Event]) -> tuple[Position, Salvos]:
    landed: dict[str, list[Missile]] = {side: [] for side in salvos}
    for side, missiles in salvos.items():
        position, landed[side] = _land(position, grid.ENEMY[side], missiles)
        if missiles:
            log.append(Salvo(clause="W5.3", audience=PUBLIC, side=side, missiles=tuple(landed[side])))
    return position, landed


def _land(position: Position, side: str, missiles: list[Missile]) -> tuple[Position, list[Missile]]:
    country = Country.of(position.factions[side])
    unseen, landed = set(country.objects) - country.struck, []
    for missile in missiles:
        cell = missile.target
        if not missile.stopped:
            missile = missile.but(
                struck=Loss.at(country, cell) if cell in unseen else None, on_land=cell in country.land
            )
            unseen.discard(cell)
        landed.append(missile)
    hits = merged(missile.target for missile in missiles if not missile.stopped)
    fires = country.damage.fires + tuple(Blaze(cell) for cell in hits if cell in fuel(country))
    return position.with_damage(side, craters=merged(country.damage.craters, hits), fires=fires), landed


def give_verdicts(sheets: Mapping[str, Sheet[AnyOrder]], salvos: Salvos, log: list[Event]) -> None:
    for side, missiles in salvos.items():
        log += _verdicts(side, sheets[side].reading, missiles)


def _verdicts(side: str, reading: Reading[AnyOrder], missiles: list[Missile]) -> Iterable[Verdict]:
    results = map(_result, missiles)
    return carry_out(Verdict, side, reading, lambda _: next(results))


def _result(missile: Missile) -> Result:
    return Result("W5.2", missile.fate, Fate.FAILED) if missile.stopped else Result("W5.3", missile.fate)
