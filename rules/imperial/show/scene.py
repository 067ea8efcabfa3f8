"""What is drawn on the map."""

from collections.abc import Iterator, Sequence

from rules.core.events import Event, of_kind
from rules.core.scene import Arrow, Counter, Mark, Scene
from rules.core.words import Words
from rules.imperial.model.events import Battle, Marched
from rules.imperial.model.orders import AnyOrder, BuildArmies, BuildFactory, Move
from rules.imperial.model.turn import Stack, Turn
from rules.imperial.model.view import View, turn_of
from rules.imperial.orders.actions.building import nation_at
from rules.imperial.orders.hints import armies


def scene(view: View, words: Words) -> Scene:
    turn = turn_of(view)
    counters = tuple(_counter(turn, place, stack, words) for place, stack in turn.stacks.items())
    return Scene(
        {place: land.owner for place, land in turn.lands.items()}, counters, tuple(_marks(turn, words))
    )


def _counter(turn: Turn, place: str, stack: Stack, words: Words) -> Counter:
    title = f"{words.faction(stack.nation)}: {armies(stack.size, words)}"
    if controller := turn.controller(stack.nation):
        title += f" ({words.faction(controller)})"
    return Counter(place, stack.nation, "army", str(stack.size), title)


def _marks(turn: Turn, words: Words) -> Iterator[Mark]:
    for place, land in turn.lands.items():
        if land.capital:
            yield Mark(place, "capital", words("Capital"))
        if land.factory:
            yield Mark(place, "factory", words("Factory"))


def plan(view: View, orders: Sequence[AnyOrder], words: Words) -> Scene:
    turn = turn_of(view)
    return sum((_planned(turn, order, words) for order in orders), Scene())


def _planned(turn: Turn, order: AnyOrder, words: Words) -> Scene:
    match order:
        case BuildFactory(place=place):
            return Scene(marks=(Mark(place, "factory", words("Factory")),))
        case BuildArmies(places=places):
            new = (Counter(p, nation_at(turn, p), "army", "+1", armies(1, words), faded=True) for p in places)
            return Scene(counters=tuple(new))
        case Move(marches=marches) if marches[0].source in turn.stacks:
            nation = turn.stacks[marches[0].source].nation
            arrows = (
                Arrow(
                    "attack" if turn.foreign(m.target, nation) else "move",
                    nation,
                    (m.source, m.target),
                    text=str(m.armies or ""),
                )
                for m in marches
            )
            return Scene(arrows=tuple(arrows))
    return Scene()


def trace(events: Sequence[Event], words: Words) -> Scene:
    battles = {(battle.nation, battle.place): battle for battle in of_kind(Battle, events)}

    def arrow(march: Marched) -> Arrow:
        battle = battles.get((march.nation, march.target))
        way, failed = (march.source, march.target), bool(battle and battle.margin <= 0)
        return Arrow("attack" if battle else "move", march.nation, way, failed, str(march.armies))

    marks = (
        Mark(b.place, "battle", f"{words.place(b.place)}: {sum(b.attack)} : {sum(b.defence)}")
        for b in battles.values()
    )
    return Scene(marks=tuple(marks), arrows=tuple(map(arrow, of_kind(Marched, events))))
