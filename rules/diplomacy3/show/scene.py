"""What the map shows: a position, a sheet's plan, and a turn's trace."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rules.core import incident_words
from rules.core.events import Event, Fate, of_kind
from rules.core.scene import Arrow, ArrowKind, Counter, Mark, Scene
from rules.core.words import Words
from rules.diplomacy3.model.events import Battle, Moved, Verdict
from rules.diplomacy3.model.figures import Figures
from rules.diplomacy3.model.forces import Duty, Task, stand_down
from rules.diplomacy3.model.orders import AnyOrder, Defend, GarrisonDefend, Kind
from rules.diplomacy3.model.position import UNATTACHED, Building, Unit
from rules.diplomacy3.model.view import View
from rules.diplomacy3.orders import check
from rules.diplomacy3.orders.unit_names import unit_name

_ARROWS: Mapping[Duty, ArrowKind] = {
    "attack": "attack",
    "march": "attack",
    "landing": "attack",
    "engage": "attack",
    "support": "support",
    "move": "move",
    "sail": "move",
    "transport": "transport",
    "bombard": "bombard",
}


def scene(view: View, words: Words) -> Scene:
    return Scene(
        owners={place: province.owner for place, province in view.provinces.items()},
        counters=tuple(_counter(unit, view.house_rules, words) for unit in view.armies),
        marks=tuple(
            Mark(nation.capital, "capital", words("Capital: {nation:faction}", nation=id_))
            for id_, nation in view.factions.items()
            if not nation.annexed
        )
        + tuple(incident_words.marks(view, lambda id_: view.factions[id_].capital, words)),
    )


def _counter(unit: Unit, rules: Figures, words: Words) -> Counter:
    return Counter(
        unit.place,
        unit.owner,
        rules.symbol(unit.kind),
        _figure(unit, words),
        f"{words.faction(unit.owner)}: {_story(unit, rules, words)}",
        faded=unit.army == UNATTACHED,
    )


def _figure(unit: Unit, words: Words) -> str:
    """Troops show their corps, and the others their number."""
    if unit.is_troops:
        return words.number(round(unit.corps, 1) or unit.corps)
    return f"{unit.army}-{unit.number}" if unit.kind is Kind.FLEET else str(unit.army)


def _story(unit: Unit, rules: Figures, words: Words) -> str:
    facts = [unit_name(unit, words)]
    if unit.is_troops:
        facts.append(words("{corps:n} corps", corps=unit.corps))
    facts.append(words("strength {strength:n} of {full:n}", strength=unit.strength, full=unit.full(rules)))
    if unit.cut_off:
        facts.append(words("cut off"))
    return ", ".join(facts)


def plan(view: View, orders: Sequence[AnyOrder], words: Words) -> Scene:
    """Arrows for what would move or fight, and faded counters for what would be built or set up."""
    planner = check.plan(view, orders).planner
    arrows = (arrow for force in planner.forces if force.task for arrow in _task_arrows(view.me, force.task))
    counters = [_ordered(view, building, words) for building in planner.building]
    if view.turn == 0:
        before = view.units_of(view.me)
        counters += (
            _counter(u, view.house_rules, words).but(faded=True)
            for u in stand_down(planner.forces)
            if u not in before
        )
    return Scene(counters=tuple(counters), arrows=tuple(dict.fromkeys(arrows)))


def _task_arrows(nation: str, task: Task) -> Iterable[Arrow]:
    if task.duty == "defence":
        return _defence(nation, task.target, task.against)
    if task.duty == "engage" and len(task.route) == 1:
        return _defence(nation, task.target, ())  # it holds the zone where it lies
    moves = task.duty in _ARROWS and len(task.route) > 1
    return [Arrow(_ARROWS[task.duty], nation, task.route)] if moves else []


def _defence(nation: str, place: str, against: Sequence[str]) -> list[Arrow]:
    paths: list[tuple[str, ...]] = [(place, direction) for direction in against] or [(place,)]
    return [Arrow("defend", nation, path) for path in paths]


def _ordered(view: View, building: Building, words: Words) -> Counter:
    title = words("To be built: {count} × {kind:cause}", count=building.count, kind=building.kind)
    return Counter(
        building.place,
        view.me,
        view.house_rules.symbol(building.kind),
        f"+{building.count}",
        title,
        faded=True,
    )


def trace(events: Sequence[Event], words: Words) -> Scene:
    battles = of_kind(Battle, events)
    moves = (
        Arrow(move.manner, move.nation, move.path, move.failed)
        for move in of_kind(Moved, events)
        if len(move.path) > 1
    )
    tested = _defences(events, {battle.places[0] for battle in battles if battle.stage == "province"})
    marks = (Mark(battle.places[0], "battle", _battle_title(battle, words)) for battle in battles)
    return Scene(marks=tuple(marks), arrows=tuple(dict.fromkeys((*tested, *moves))))


def _defences(events: Sequence[Event], fought_over: set[str]) -> Iterator[Arrow]:
    """Only where there was a battle: every nation defends somewhere in every turn."""
    for verdict in of_kind(Verdict, events):
        order = verdict.order
        stood = verdict.fate is not Fate.REFUSED
        if stood and isinstance(order, Defend | GarrisonDefend) and order.place in fought_over:
            yield from _defence(verdict.faction, order.place, order.against)


def _battle_title(battle: Battle, words: Words) -> str:
    sides = " – ".join(words.join(map(words.faction, side.nations)) for side in battle.sides)
    return words("Battle: {places:places} ({sides})", places=battle.places, sides=sides)
