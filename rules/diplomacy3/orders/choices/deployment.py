"""Deploying an army: freely while setting up (D1.3), and afterwards within its range (D5.1)."""

from collections.abc import Iterator
from functools import partial

from rules.core.words import N_
from rules.diplomacy3.model import ground, routes
from rules.diplomacy3.model.orders import Deploy, Kind
from rules.diplomacy3.orders.choices.questions import more_places, pick, which_place
from rules.diplomacy3.orders.choices.so_far import SoFar
from rules.diplomacy3.orders.choices.tree import Ask, Choice, Draft

_LABELS = {Kind.INFANTRY: N_("Deploy the infantry"), Kind.CAVALRY: N_("Deploy the cavalry")}


def _deployed(army: int, kind: Kind, places: tuple[str, ...]) -> Deploy:
    return Deploy(army=army).but(**{kind.value: places})


def _label(so_far: SoFar, kind: Kind) -> str:
    return so_far.words(_LABELS.get(kind) or N_("Deploy: {kind:cause}"), kind=kind)


def set_up(so_far: SoFar, army: int) -> Iterator[Choice]:
    words, view = so_far.words, so_far.view
    home = list(filter(ground.starting_ground(view, view.me), view.provinces))
    prompt = words("Click each province that they are to occupy. They spread evenly.")
    hq = which_place(so_far, words("Where to?"), home, lambda place: Deploy(army=army, hq=place))
    for kind in so_far.rules.corps:
        order = partial(_deployed, army, kind)
        yield pick(kind, _label(so_far, kind), Ask(prompt, more_places(so_far, home, order)))
    yield pick("hq", words("Place the HQ"), hq)


def redeploy(so_far: SoFar, army: int) -> Iterator[Choice]:
    words = so_far.words
    prompt = words("Click the provinces to occupy or to leave.")
    for kind in so_far.rules.corps:
        held = tuple(part.place for part in so_far.planner.parts(army, kind))
        ways = (
            way
            for place in held
            for way in routes.moves(so_far.planner.ways, so_far.planner.friendly, place, kind, so_far.rules)
        )
        open_to_change = so_far.by_name({*held, *(way[-1] for way in ways)})
        yield pick(
            kind, _label(so_far, kind), Ask(prompt, _changes(so_far, army, kind, held, open_to_change))
        )


def _changes(
    so_far: SoFar, army: int, kind: Kind, listed: tuple[str, ...], places: list[str]
) -> Iterator[Choice]:
    for place in places:
        if place in listed:
            label, changed = (
                so_far.words("Leave {place:place}", place=place),
                tuple(p for p in listed if p != place),
            )
        else:
            label, changed = so_far.words("Occupy {place:place}", place=place), (*listed, place)
        if changed:
            further = _changes(so_far, army, kind, changed, [other for other in places if other != place])
            yield pick(place, label, Draft(_deployed(army, kind, changed), further), place)
