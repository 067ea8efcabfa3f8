"""What each part is to do, and the fewest lines that say so."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rules.diplomacy3.bot.survey import Part
from rules.diplomacy3.model.orders import Attack, Defend, Land, Move, Support, Transport

Manner = Literal["attack", "march", "landing", "support", "defence", "move", "transport", "stay"]
FieldOrder = Attack | Defend | Support | Move | Transport | Land
_JOURNEYS: dict[Manner, type[Move | Transport | Land]] = {
    "march": Move,
    "move": Move,
    "transport": Transport,
    "landing": Land,
}


@dataclass
class Mission:
    part: Part
    manner: Manner
    route: tuple[str, ...]
    against: tuple[str, ...] = ()
    spread: bool = False
    with_hq: bool = False

    @property
    def end(self) -> str:
        """Where the troops are when the turn ends, if all goes well."""
        return self.route[0] if self.manner == "support" else self.route[-1]

    @property
    def station(self) -> str:
        """Where reinforcements can find them (D4.3)."""
        if self.manner == "march":
            return self.route[-2]
        return self.end if self.manner in ("move", "transport") else self.route[0]


def lines(missions: Sequence[Mission]) -> Iterator[FieldOrder]:
    """By army and province. The kind is left out where all the troops there do the same."""
    posts: dict[tuple[int, str], list[Mission]] = defaultdict(list)
    for mission in missions:
        posts[mission.part.army, mission.part.place].append(mission)
    for _, its in sorted(posts.items()):
        orders = [(_order(mission), mission) for mission in its if mission.manner != "stay"]
        alike = Counter(order for order, _ in orders)
        if alike and max(alike.values()) == len(its):
            yield _escorting(orders[0][0], any(mission.with_hq for mission in its))
        else:
            yield from (_escorting(order.but(kind=m.part.kind), m.with_hq) for order, m in orders)


def _order(mission: Mission) -> FieldOrder:
    army, origin, target = mission.part.army, mission.route[0], mission.route[-1]
    match mission.manner:
        case "attack":
            return Attack(army=army, target=target, origins=(origin,), spread=mission.spread)
        case "support":
            return Support(army=army, target=target, origin=origin)
        case "defence":
            return Defend(army=army, place=origin, against=mission.against)
    return _JOURNEYS[mission.manner](army=army, origin=origin, target=target, spread=mission.spread)


def _escorting(order: FieldOrder, with_hq: bool) -> FieldOrder:
    return order.but(with_hq=True) if with_hq else order
