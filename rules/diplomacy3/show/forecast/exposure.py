"""What a sheet leaves open to the troops of other players."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from rules.core.closures import open_ways
from rules.core.document import Paragraph
from rules.core.words import N_, Words
from rules.diplomacy3.model import ground, routes
from rules.diplomacy3.model.forces import ASSAULTS, Force
from rules.diplomacy3.model.orders import CORPS, Kind
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.model.view import View
from rules.diplomacy3.show.forecast.rehearsal import Rehearsal

Threats = Mapping[str, set[str]]  # by province, the directions from which it can be attacked


def exposure(rehearsal: Rehearsal, words: Words) -> Iterator[Paragraph]:
    view = rehearsal.opening
    threats = _threats(view)
    # D6.3: troops that attack do not defend.
    staying = [force for force in rehearsal.forces if not (force.task and force.task.duty in ASSAULTS)]
    guards: dict[str, list[Force]] = {place: [] for place in ground.holdings(view)[view.me]}
    for force in staying:
        if force.kind in CORPS:
            guards.setdefault(force.station, []).append(force)
    threatened = {place: guards[place] for place in sorted(guards) if place in threats}
    capital = view.factions[view.me].capital
    if capital in threatened and not _defences(threatened[capital]):
        yield _open_capital(capital, threatened.pop(capital), threats, words)
    for hq in staying:
        if hq.kind is Kind.HQ and hq.station in threats and not guards.get(hq.station):
            text = N_("Nobody stays to defend the HQ of army {army} in {place:place}.")
            yield Paragraph(words(text, army=hq.army, place=hq.station), "D6.3", "bad")
    yield from _open_flanks(capital, threatened, threats, words)
    if places := [place for place, troops in threatened.items() if not _defences(troops)]:
        text = N_("Another player's troops can attack {places:places}, where you have no defence order.")
        yield Paragraph(words(text, places=places), "D6.4")


def _threats(view: View) -> Threats:
    """By land, as far as each kind marches (D5.5). Nations without a player never attack (D1.4)."""
    threats: dict[str, set[str]] = defaultdict(set)
    for id_, nation in view.factions.items():
        if nation.played and not ground.bound(view, view.me, id_):
            for unit in view.units_of(id_):
                if unit.is_troops and unit.army != UNATTACHED:
                    for route in routes.marches(
                        open_ways(view), ground.friendly(view, id_), unit.place, unit.kind, view.house_rules
                    ):
                        if ground.may_attack(view, id_, route[-1]):
                            threats[route[-1]].add(route[-2])
    return threats


def _defences(troops: Sequence[Force]) -> list[tuple[str, ...]]:
    """The directions of each defence order; none for all round."""
    return [force.task.against for force in troops if force.task and force.task.duty == "defence"]


def _open_capital(capital: str, troops: Sequence[Force], threats: Threats, words: Words) -> Paragraph:
    text = (
        N_("Your capital, {place:place}, has no defence order, and can be attacked from {directions:places}.")
        if troops
        else N_("Your capital, {place:place}, is left empty, and can be attacked from {directions:places}.")
    )
    return Paragraph(words(text, place=capital, directions=sorted(threats[capital])), "D6.4", "bad")


def _open_flanks(
    capital: str, guards: Mapping[str, list[Force]], threats: Threats, words: Words
) -> Iterator[Paragraph]:
    for place, troops in guards.items():
        defences = _defences(troops)
        if defences and all(defences) and (flanks := threats[place].difference(*defences)):
            text = words(
                "{place:place} can be attacked from {directions:places}, which its defence does not face.",
                place=place,
                directions=sorted(flanks),
            )
            yield Paragraph(text, "D6.5", "bad" if place == capital else "")
