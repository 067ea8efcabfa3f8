"""Permissions, cessions and the fate of the defeated (D2, D9)."""

from collections.abc import Iterator

from rules.core.entry import Amount
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.orders import Accept, Allow, Annex, Cede, Forbid, Release, Restore, Vassalize
from rules.diplomacy3.orders.choices.questions import (
    more_places,
    other_nations,
    pick,
    which_nation,
    which_place,
)
from rules.diplomacy3.orders.choices.so_far import SoFar
from rules.diplomacy3.orders.choices.tree import Ask, Choice, Count
from rules.diplomacy3.orders.planning.dealings import highest_indemnity, spoils, victor

_LARGEST_INDEMNITY = 1_000_000


def beginnings(so_far: SoFar) -> Iterator[Choice]:
    words, view, nations = so_far.words, so_far.view, other_nations(so_far)
    guests = {nation for nation in nations if ground.allows(view, view.me, nation)}
    vassals = [nation for nation in nations if view.factions[nation].suzerain == view.me]
    for token, label, then in (
        (
            "allow",
            words("Open your ground to…"),
            which_nation(so_far, set(nations) - guests, lambda n: Allow(nation=n)),
        ),
        ("forbid", words("Close your ground to…"), which_nation(so_far, guests, lambda n: Forbid(nation=n))),
        ("cede", words("Cede a province…"), _cession(so_far)),
        (
            "accept",
            words("Accept a province or terms from…"),
            which_nation(so_far, nations, lambda n: Accept(nation=n)),
        ),
        ("release", words("Release a vassal…"), which_nation(so_far, vassals, lambda n: Release(nation=n))),
    ):
        yield pick(token, label, then, group=words("Diplomacy"))
    for nation in view.factions:
        if victor(view, nation) == view.me:
            label = words("Settle with the defeated: {nation:faction}", nation=nation)
            yield pick(
                f"settle:{nation}", label, Ask(label, _settlements(so_far, nation)), group=words("Diplomacy")
            )


def _cession(so_far: SoFar) -> Ask:
    def to_whom(place: str) -> Ask:
        return which_nation(so_far, other_nations(so_far), lambda nation: Cede(place=place, nation=nation))

    view = so_far.view
    places = set(ground.holdings(view)[view.me]) - {view.factions[view.me].capital}
    return which_place(so_far, so_far.words("Which province?"), places, to_whom)


def _settlements(so_far: SoFar, nation: str) -> Iterator[Choice]:
    words, capital = so_far.words, so_far.view.factions[nation].capital
    yield pick("annex", words("Annex it"), Annex(nation=nation))
    yield pick("vassal", words("Make it a vassal"), Vassalize(nation=nation))
    kept = more_places(
        so_far, spoils(so_far.view, nation), lambda places: Vassalize(nation=nation, keeping=places)
    )
    yield pick(
        "split", words("Annex a part, and leave a vassal…"), Ask(words("Click each province to keep."), kept)
    )
    yield pick("restore", words("Restore it…"), _restoration(so_far, nation, (capital,)))


def _restoration(so_far: SoFar, nation: str, provinces: tuple[str, ...]) -> Ask:
    prompt = so_far.words("It gets back {places:places}. Click more provinces, or go on.", places=provinces)
    return Ask(prompt, _borders(so_far, nation, provinces))


def _borders(so_far: SoFar, nation: str, provinces: tuple[str, ...]) -> Iterator[Choice]:
    words, view = so_far.words, so_far.view
    fair = int(highest_indemnity(view, nation, provinces))
    indemnity = Count(
        words("For what indemnity, in lira?"),
        Amount(0, _LARGEST_INDEMNITY if view.factions[nation].played else fair, fair),
        lambda amount: Restore(nation=nation, provinces=provinces, indemnity=amount),
    )
    yield pick("indemnity", words("Go on to the indemnity"), indemnity)
    ceded = {order.place for order in so_far.orders if isinstance(order, Cede)}
    for place in so_far.by_name(set(spoils(view, nation)) - set(provinces) - ceded):
        yield pick(
            f"with:{place}", words.place(place), _restoration(so_far, nation, (*provinces, place)), place
        )
