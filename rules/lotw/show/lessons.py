"""A newcomer's first three turns: attack, guard a border and counterattack; then garrisons and conquest."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from rules.core.lessons import Lesson, Tutorial
from rules.core.words import N_, Words
from rules.lotw.model import land, money
from rules.lotw.model.orders import AnyOrder, Counterattack, Move, NoCounterattack
from rules.lotw.model.position import Position
from rules.lotw.model.sums import Ledger, ledger_of
from rules.lotw.model.view import View
from rules.lotw.orders import check

LAST_TURN = 3
Sum = TypeVar("Sum", Move, Counterattack)
Lessons = Iterator[Lesson[AnyOrder]]


def lessons(view: View, sheet: Sequence[AnyOrder], words: Words) -> list[Lesson[AnyOrder]]:
    world, faction = view.world, view.faction
    if faction is None or world.war or not 0 < world.turn <= LAST_TURN or not land.is_played(world, faction):
        return []
    ledger = ledger_of(world, faction, sheet)
    teachers = {1: (_attack, _guard, _counterattack), 2: (_garrison, _gather), 3: (_garrison, _conquer)}
    return [lesson for teach in teachers[world.turn] for lesson in teach(ledger, words)]


def _attack(ledger: Ledger, words: Words) -> Lessons:
    text = N_(
        "Money is your army, and the richer side is likelier to win. {target:place} holds {defence:n}, and "
        "you can bring {amount:n}. Click {origin:place}, then {target:place}."
    )
    return _assault(ledger, "attack", words("Attack"), text, words)


def _conquer(ledger: Ledger, words: Words) -> Lessons:
    text = N_(
        "Every province that you take pays for more army, and enough of them win the game. Your best odds "
        "now: {origin:place} → {target:place}, with {amount:n} in all against {defence:n}."
    )
    return _assault(ledger, "conquer", words("Play to win"), text, words)


def _assault(ledger: Ledger, id_: str, title: str, text: str, words: Words) -> Lessons:
    """From every side of the target. It is done once it outnumbers the defence, or no new side can help."""
    world, begun = ledger.world, ledger.attacked()
    used = {(order.origin, order.target) for order in ledger.orders if isinstance(order, Move)}
    ways = [(own, to) for own, to in _borders(ledger) if (to in begun or not begun) and (own, to) not in used]
    moves = _legal(ledger, [Move(origin=a, target=b, amount=_spare(ledger, a), attack=True) for a, b in ways])

    def force(target: str) -> int:
        return ledger.spent(target) + sum(move.amount for move in moves if move.target == target)

    targets = [
        m.target for m in moves if ledger.spent(m.target) <= _defence(world, m.target) < force(m.target)
    ]
    if not targets:
        if begun:
            yield Lesson(id_, title, "", done=True)
        return
    target = max(targets, key=lambda place: force(place) / (_defence(world, place) + 1))
    orders = tuple(sorted((move for move in moves if move.target == target), key=lambda move: -move.amount))
    more = N_(
        "That is not enough yet. Attack from a second side too: click {origin:place}, then {target:place}."
    )
    figures = {"amount": force(target), "defence": _held(world, target)}
    told = words(more if begun else text, origin=orders[0].origin, target=target, **figures)
    yield Lesson(id_, title, told, (*(order.origin for order in orders), target), orders)


def _guard(ledger: Ledger, words: Words) -> Lessons:
    text = N_(
        "Whatever stands in a province defends it, and {target:place} has an enemy next door. Click "
        "{origin:place}, then {target:place}, to send {amount:n} there."
    )
    return _reinforcement(ledger, "guard", words("Guard a border"), text, words)


def _gather(ledger: Ledger, words: Words) -> Lessons:
    text = N_(
        "Nothing is built here: each turn your provinces pay your army back to full strength. Gather it "
        "where it will fight. Send {amount:n}: {origin:place} → {target:place}."
    )
    return _reinforcement(ledger, "gather", words("Build up an army"), text, words)


def _reinforcement(ledger: Ledger, id_: str, title: str, text: str, words: Words) -> Lessons:
    world, own = ledger.world, land.provinces_of(ledger.world, ledger.faction)
    if any(ledger.spent(place) and ledger.closing(place) > _garrison_of(ledger) for place in own):
        yield Lesson(id_, title, "", done=True)
        return
    danger = _dangers(ledger)
    moves = [Move(origin=a, target=b, amount=_spare(ledger, a)) for a, b in _roads(world, own) if b in danger]
    if order := max(
        _legal(ledger, moves),
        key=lambda move: (danger[move.target] - danger.get(move.origin, 0), move.amount),
        default=None,
    ):
        told = words(text, origin=order.origin, target=order.target, amount=order.amount)
        yield Lesson(id_, title, told, (order.origin, order.target), (order,))


def _counterattack(ledger: Ledger, words: Words) -> Lessons:
    title = words("Plan a counterattack")
    if ledger.has(Counterattack, NoCounterattack):
        yield Lesson("counterattack", title, "", done=True)
        return
    orders = [
        Counterattack(origin=own, target=to, amount=_spare(ledger, own)) for own, to in _borders(ledger)
    ]
    if order := max(_legal(ledger, orders), key=lambda each: each.amount, default=None):
        text = words(
            "If {origin:place} beats off an attack, it may strike back at {target:place}. Press “All "
            "orders”, then “Order a counterattack”. It costs nothing if nobody comes.",
            origin=order.origin,
            target=order.target,
        )
        yield Lesson("counterattack", title, text, (order.origin, order.target), (order,))


def _garrison(ledger: Ledger, words: Words) -> Lessons:
    title = words("Keep your garrisons")
    if orders := tuple(_refills(ledger_of(ledger.world, ledger.faction, ledger.orders))):
        text = words(
            "A province that has less than {garrison:n} for two turns revolts. Send {amount:n}: "
            "{origin:place} → {target:place}.",
            garrison=_garrison_of(ledger),
            amount=orders[0].amount,
            origin=orders[0].origin,
            target=orders[0].target,
        )
        yield Lesson("garrison", title, text, (orders[0].origin, orders[0].target), orders)
    elif len(ledger.undermanned()) < len(Ledger(ledger.world, ledger.faction).undermanned()):
        yield Lesson("garrison", title, "", done=True)


def _refills(ledger: Ledger) -> Iterator[Move]:
    """For each province below its garrison that a neighbour can fill. It enters them in the ledger."""
    for origin, target in _roads(ledger.world, land.provinces_of(ledger.world, ledger.faction)):
        move = Move(origin=origin, target=target, amount=_garrison_of(ledger) - ledger.closing(target))
        if move.amount <= _spare(ledger, origin) and _legal(ledger, [move]):
            ledger.enter(move)
            yield move


def _legal(ledger: Ledger, orders: Sequence[Sum]) -> list[Sum]:
    return [order for order in orders if order.amount > 0 and not check.refusal(ledger, order)]


def _garrison_of(ledger: Ledger) -> int:
    return land.garrison(ledger.faction, ledger.world.house_rules)


def _spare(ledger: Ledger, place: str) -> int:
    """What can leave without risk of revolt."""
    return min(ledger.fresh.get(place, 0), ledger.closing(place) - _garrison_of(ledger))


def _roads(world: Position, own: Sequence[str]) -> list[tuple[str, str]]:
    return [(a, b) for a in own for b in world.board.land_neighbours[a] if b in own]


def _borders(ledger: Ledger) -> list[tuple[str, str]]:
    """Each of the faction's provinces, with each neighbour that another player holds."""
    world = ledger.world
    return [
        (own, to)
        for own in land.provinces_of(world, ledger.faction)
        for to in world.board.land_neighbours[own]
        if land.is_trespasser(world, ledger.faction, to)
    ]


def _dangers(ledger: Ledger) -> dict[str, int]:
    """For each province on a border, the richest army next door."""
    danger: dict[str, int] = {}
    for own, to in _borders(ledger):
        danger[own] = max(danger.get(own, 0), _held(ledger.world, to))
    return danger


def _held(world: Position, place: str) -> int:
    return sum(money.by_place(world)[place].values())


def _defence(world: Position, place: str) -> int:
    """L3.6"""
    return int(_held(world, place) * (world.house_rules.wall_bonus if land.has_walls(world, place) else 1))


TUTORIAL: Tutorial[View, AnyOrder] = Tutorial(
    # Its long, thin land has few borders, so a first attack leaves little open.
    seats=("numidia", "julii", "gaul", "senate", "carthage", "scipii", "brutii", "spain"),
    lessons=lessons,
    result=N_(
        "Everybody's money moved at once, and the dice fought the battles. Among people, you would fight "
        "them in Rome: Total War. Your briefing says what you won and lost."
    ),
)
