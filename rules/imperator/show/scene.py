"""What is drawn on the map."""

from collections.abc import Iterator, Sequence

from rules.core.events import Event, of_kind
from rules.core.scene import Arrow, Counter, Mark, Scene
from rules.core.words import Words
from rules.imperator.model.events import Battle, Moved
from rules.imperator.model.orders import AnyOrder, Attack, Move, Place
from rules.imperator.model.position import Pact
from rules.imperator.model.turn import Turn
from rules.imperator.model.view import View, turn_of
from rules.imperator.orders import wording
from rules.imperator.orders.actions.battle import exhausted


def scene(view: View, words: Words) -> Scene:
    turn = turn_of(view)
    counters = tuple(_counter(turn, country, words) for country in turn.owner)
    return Scene(dict(turn.owner), counters, arrows=tuple(_quiet_borders(turn)))


def _counter(turn: Turn, country: str, words: Words) -> Counter:
    owner, armies = turn.owner[country], turn.armies[country]
    story = [words.faction(owner), wording.armies(armies, words)]
    if turn.rules.energy:
        story.append(words("energy {n:n}", n=turn.energy[country]))
    title = f"{words.place(country)}: {', '.join(story)}"
    return Counter(country, owner, "army", str(armies), title, faded=exhausted(turn, country))


def _quiet_borders(turn: Turn) -> Iterator[Arrow]:
    for country, owner in turn.owner.items():
        for other in turn.enemies(country):
            crossing = Pact(
                (owner, turn.owner[other]), (turn.continent_of(country), turn.continent_of(other))
            )
            if any(map(crossing.is_like, turn.pacts)):
                yield Arrow("defend", owner, (country, other))


def plan(view: View, orders: Sequence[AnyOrder], words: Words) -> Scene:
    attacks = (Arrow("attack", view.me, (o.source, o.target)) for o in orders if isinstance(o, Attack))
    moves = (
        Arrow("move", view.me, (o.source, o.target), text=str(o.armies))
        for o in orders
        if isinstance(o, Move)
    )
    added: dict[str, int] = {}
    for order in orders:
        if isinstance(order, Place):
            added[order.country] = added.get(order.country, 0) + order.armies
    counters = (
        Counter(c, view.me, "army", f"+{n}", wording.armies(n, words), faded=True) for c, n in added.items()
    )
    return Scene(counters=tuple(counters), arrows=(*attacks, *moves))


def trace(events: Sequence[Event], words: Words) -> Scene:
    """One arrow for each border fought over, however many throws it took."""
    last = {(battle.source, battle.target): battle for battle in of_kind(Battle, events)}
    attacks = (Arrow("attack", b.player, way, failed=not b.entered) for way, b in last.items())
    moves = (Arrow("move", move.player, move.path, text=str(move.armies)) for move in of_kind(Moved, events))
    marks = {
        b.target: Mark(
            b.target,
            "battle",
            words.place(b.target) + ": " + (words("Taken.") if b.entered else words("Held.")),
        )
        for b in last.values()
    }
    return Scene(marks=tuple(marks.values()), arrows=(*attacks, *moves))
