"""The orders of D5 for the troops in one province. The nearest targets are one click away."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.diplomacy3.model import ground, routes
from rules.diplomacy3.model.forces import ASSAULTS, Force
from rules.diplomacy3.model.orders import Attack, Defend, Kind, Land, Move, Support, Transport
from rules.diplomacy3.orders.choices.questions import other_nations, pick, which_nation, which_place
from rules.diplomacy3.orders.choices.so_far import SoFar
from rules.diplomacy3.orders.choices.tree import Ask, Choice, Draft, Node

Trip = Move | Transport | Land
FieldOrder = Attack | Defend | Support | Trip


class Post(NamedTuple):
    """What one army has in one province."""

    so_far: SoFar
    army: int
    place: str

    @property
    def troops(self) -> list[Force]:
        return [
            part
            for kind in self.so_far.rules.corps
            if (part := self.so_far.planner.troops.get((self.army, kind, self.place)))
        ]

    @property
    def free(self) -> list[Force]:
        return [part for part in self.troops if not part.task]

    @property
    def hq(self) -> Force | None:
        hq = self.so_far.planner.hqs.get(self.army)
        return hq if hq and hq.place == self.place else None

    @property
    def by_range(self) -> list[Kind]:
        """The kinds of its free troops, the slowest first."""
        return sorted((part.kind for part in self.free), key=lambda kind: self.so_far.rules.units[kind].moves)

    @property
    def kinds(self) -> list[Kind | None]:
        """Whom an order can be for, the most troops first."""
        named: list[Kind | None] = [part.kind for part in self.free]
        return [None, *named] if len(named) > 1 else named


def field_orders(post: Post) -> Iterator[Choice]:
    if post.free:
        yield from _defences(post)
        yield from _attacks(post)
        yield from _moves(post)
        yield from _journeys(post)
    if post.hq and not post.hq.task:
        yield from _hq_alone(post)


def _defences(post: Post) -> Iterator[Choice]:
    words = post.so_far.words
    group = words("Defence")
    order = Defend(army=post.army, place=post.place, kind=post.kinds[0])
    yield pick("all-round", words("Defend all round"), _draft(post, order), group=group)
    directions = Ask(words("Click each direction to hold."), _facing(post, order))
    yield pick("defend", words("Defend against…"), directions, group=group)


def _facing(post: Post, order: Defend) -> Iterator[Choice]:
    so_far = post.so_far
    for direction in so_far.by_name(set(so_far.board.neighbours[post.place]) - set(order.against)):
        further = order.but(against=(*order.against, direction))
        label = so_far.words("Against {place:place}", place=direction)
        yield pick(f"against:{direction}", label, _draft(post, further), direction)


def _attacks(post: Post) -> Iterator[Choice]:
    so_far, words = post.so_far, post.so_far.words
    group = words("Attack")
    targets = [
        p
        for p in so_far.planner.ways.land_neighbours[post.place]
        if ground.may_attack(so_far.view, so_far.view.me, p)
    ]
    attacked = {
        force.task.target for force in so_far.planner.forces if force.task and force.task.duty in ASSAULTS
    }

    def support(target: str) -> Node:
        return _draft(post, Support(army=post.army, target=target, origin=post.place))

    for target in so_far.by_name(targets):
        attack = _draft(post, Attack(army=post.army, target=target, origins=(post.place,)))
        label = words("Attack {place:place}", place=target)
        yield pick(f"attack:{target}", label, attack, target, group, _shortfall(post, target))
        if target in attacked:
            label = words("Support the attack on {place:place}", place=target)
            yield pick(f"support:{target}", label, support(target), target, group)
    others = which_place(so_far, words("Which province will be attacked?"), targets, support)
    yield pick("support", words("Support an attack…"), others, group=group)


def _shortfall(post: Post, target: str) -> str:
    """D6.7: a hint, if these troops and those already sent there are too few."""
    forces = post.so_far.planner.forces
    sent = [f for f in forces if f.task and f.task.duty in ASSAULTS and f.task.target == target]
    least = ground.strength_to_take(post.so_far.view, target)
    enough = sum(force.strength for force in (*post.free, *sent) if force.kind is not Kind.HQ) >= least
    return "" if enough else post.so_far.words("too few: it takes {least:n} strength", least=least)


def _moves(post: Post) -> Iterator[Choice]:
    """A march onto a foreign neighbour is left out: an attack does the same with a bonus."""
    so_far, words, friendly = post.so_far, post.so_far.words, post.so_far.planner.friendly
    ways = routes.by_target(
        routes.marches(so_far.planner.ways, friendly, post.place, post.by_range[-1], so_far.rules)
    )
    for target in so_far.by_name(ways):
        if friendly(target):
            label = words("Move to {place:place}", place=target)
        elif len(ways[target]) > 2 and ground.may_attack(so_far.view, so_far.view.me, target):
            label = words("Ride into {place:place}, without a bonus", place=target)
        else:
            continue
        move = Move(army=post.army, origin=post.place, target=target)
        yield pick(f"move:{target}", label, _draft(post, move), target, words("Movement"))


def _journeys(post: Post) -> Iterator[Choice]:
    so_far, words, friendly = post.so_far, post.so_far.words, post.so_far.planner.friendly
    stations = (way[-1] for way in routes.transports(so_far.planner.ways, friendly, post.place))
    shores = (way[-1] for way in routes.landings(so_far.planner.ways, friendly, post.place))
    beaches = (place for place in shores if ground.may_attack(so_far.view, so_far.view.me, place))
    transport = Transport(army=post.army, origin=post.place, target=post.place)
    landing = Land(army=post.army, origin=post.place, target=post.place)
    yield pick(
        "transport",
        words("Transport by rail or sea…"),
        _where_to(post, transport, stations),
        group=words("Movement"),
    )
    yield pick(
        "land", words("Land from the sea…"), _where_to(post, landing, beaches), group=words("Movement")
    )


def _hq_alone(post: Post) -> Iterator[Choice]:
    so_far, words, friendly = post.so_far, post.so_far.words, post.so_far.planner.friendly
    near = (way[-1] for way in routes.moves(so_far.planner.ways, friendly, post.place, Kind.HQ, so_far.rules))
    far = (way[-1] for way in routes.transports(so_far.planner.ways, friendly, post.place))
    move = Move(army=post.army, origin=post.place, target=post.place, kind=Kind.HQ)
    transport = Transport(army=post.army, origin=post.place, target=post.place, kind=Kind.HQ)
    yield pick("move-hq", words("Move the HQ…"), _where_to(post, move, near), group=words("HQ"))
    yield pick("transport-hq", words("Transport the HQ…"), _where_to(post, transport, far), group=words("HQ"))


def _where_to(post: Post, order: Trip, targets: Iterator[str]) -> Ask:
    so_far = post.so_far
    return which_place(
        so_far, so_far.words("Where to?"), targets, lambda place: _draft(post, order.but(target=place))
    )


def _draft(post: Post, order: FieldOrder) -> Draft:
    """An order that names no kind goes to as many of the free troops as can obey it."""
    if order.kind is None:
        choices = (order.but(kind=kind) for kind in post.kinds)
        order = next(filter(post.so_far.allows, choices), order) if len(post.free) > 1 else next(choices)
    return Draft(order, _changes(post, order))


def _changes(post: Post, order: FieldOrder) -> Iterator[Choice]:
    words = post.so_far.words
    if order.kind is None:
        for kind in post.so_far.rules.corps:
            yield pick(kind, words("Only: {kind:cause}", kind=kind), _draft(post, order.but(kind=kind)))
    if isinstance(order, Attack | Trip) and order.kind is not Kind.HQ:
        if not order.spread:
            yield pick("spread", words("Half go, half stay"), _draft(post, order.but(spread=True)))
        if not order.with_hq:
            yield pick("with-hq", words("The HQ goes too"), _draft(post, order.but(with_hq=True)))
    match order:
        case Attack():
            yield from _further_origins(post, order)
        case Defend() if order.against:
            yield from _facing(post, order)
        case Support(nation=None):
            allies = which_nation(
                post.so_far, other_nations(post.so_far), lambda ally: order.but(nation=ally)
            )
            yield pick("for", words("For another nation…"), allies)
        case Move(via=()) | Transport(via=()) | Land(via=()):
            detours = _detours(post, order)
            via = which_place(
                post.so_far, words("By way of?"), detours, lambda place: _draft(post, order.but(via=(place,)))
            )
            yield pick("via", words("Choose the route…"), via)


def _further_origins(post: Post, order: Attack) -> Iterator[Choice]:
    so_far = post.so_far
    for origin in so_far.by_name(set(so_far.planner.ways.land_neighbours[order.target]) - set(order.origins)):
        if Post(so_far, order.army, origin).free:
            further = order.but(origins=(*order.origins, origin))
            label = so_far.words("Also from {place:place}", place=origin)
            yield pick(f"from:{origin}", label, Draft(further, _changes(post, further)), origin)


def _detours(post: Post, order: Trip) -> Iterator[str]:
    """Places that a route might pass. The checker has the last word."""
    board, friendly = post.so_far.board, post.so_far.planner.friendly
    if isinstance(order, Move):
        ways = routes.marches(
            board, friendly, order.origin, order.kind or post.by_range[0], post.so_far.rules
        )
        between = {way[1] for way in ways if way[2:] == (order.target,)}
        yield from between if len(between) > 1 else ()
        return
    out, back = board.steps_from(order.origin), board.steps_from(order.target)
    for place, steps in out.items():
        if (
            0 < back[place] <= routes.RAIL_STEPS[0] - steps
            and steps
            and (place in board.seas or friendly(place))
        ):
            yield place
