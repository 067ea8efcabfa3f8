"""Contact with the HQ, and levelling (D4.1, D4.4)."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import ROUND_CEILING

from rules.diplomacy3.model import ground
from rules.diplomacy3.model.amounts import CENT, evenly, total
from rules.diplomacy3.model.forces import Force, merged
from rules.diplomacy3.model.ground import World
from rules.diplomacy3.model.orders import CORPS, Kind
from rules.diplomacy3.model.position import UNATTACHED
from rules.diplomacy3.model.power import CUT_OFF_TURNS
from rules.diplomacy3.model.turn import Turn


def in_contact(world: World, nation: str, hq: str, places: Iterable[str]) -> set[str]:
    """Those of the places that a land path over friendly ground joins to the HQ's province."""
    friendly, wanted = ground.friendly(world, nation), set(places)
    seen, ring = {hq}, {hq}
    while ring and not wanted <= seen:
        beyond = {other for place in ring for other in world.board.land_neighbours[place]} - seen
        seen |= (ring := set(filter(friendly, beyond)))
    return wanted & seen


def keep_contact_and_level(turn: Turn) -> None:
    turn.forces = merged(turn.forces)
    hqs = {(force.owner, force.army): force.place for force in turn.forces if force.kind is Kind.HQ}
    armies: dict[tuple[str, int], list[Force]] = defaultdict(list)
    for force in turn.forces:
        if force.kind in CORPS and force.army != UNATTACHED:
            armies[force.owner, force.army].append(force)
    for (nation, army), parts in armies.items():
        if hq := hqs.get((nation, army)):
            _keep_contact(turn, parts, in_contact(turn, nation, hq, (part.place for part in parts)))
            for kind in turn.house_rules.corps:
                _level([part for part in parts if part.kind is kind and part.army == army and part.strength])
        else:
            for part in parts:
                _disperse(turn, part)
    turn.clear_the_fallen()


def _keep_contact(turn: Turn, parts: list[Force], joined: set[str]) -> None:
    for part in parts:
        part.cut_off = 0 if part.place in joined else part.cut_off + 1
        if part.cut_off >= CUT_OFF_TURNS:
            _disperse(turn, part)


def _disperse(turn: Turn, part: Force) -> None:
    if ground.homeland(turn, part.owner)(part.place):
        part.army, part.cut_off = UNATTACHED, 0
    else:
        turn.destroy(part, "surrendered")


def _level(parts: list[Force]) -> None:
    """What rounds the count up goes to the parts in contact."""
    joined = [part for part in parts if not part.cut_off]
    if not joined:
        return
    count = total(part.corps for part in parts)
    corps = total(part.corps for part in joined) + count.to_integral_value(ROUND_CEILING) - count
    strength = total(part.strength for part in joined)
    sharing = min(len(joined), int(min(corps, strength) / CENT))  # nobody gets less than a hundredth
    for part in joined[sharing:]:
        joined[0].absorb(part)
    for part, its_corps, its_strength in zip(
        joined, evenly(corps, sharing), evenly(strength, sharing), strict=False
    ):
        part.corps, part.strength = its_corps, its_strength
