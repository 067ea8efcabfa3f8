"""A defender's chance to counterattack, and what they have made of it (L3.7)."""

from collections.abc import Mapping, Sequence

from rules.core.phase import Act
from rules.core.records import Record
from rules.lotw.model import land
from rules.lotw.model.orders import Counterattack
from rules.lotw.model.position import Plans, Position
from rules.lotw.turn.battles.results import Deed


class Offer(Record, frozen=True):
    faction: str
    place: str
    targets: Sequence[str]
    limit: int
    earned: bool  # the defence has succeeded; until then a counterattack can be ordered in advance
    given: tuple[Counterattack, ...]  # secret: the order on the battle's page, or else those in the sheet
    declined: bool  # secret too
    least: int = 1  # L2.2

    @property
    def id(self) -> str:
        return offer_id(self.place)

    @property
    def order(self) -> Counterattack | None:
        return next((o for o in self.given if o.target in self.targets and o.amount <= self.limit), None)

    @property
    def decided(self) -> bool:
        return self.declined or self.order is not None


def offer_id(place: str) -> str:
    return f"offer-{place}"


def offer(
    position: Position,
    acts: Mapping[str, Sequence[Act]],
    faction: str,
    place: str,
    targets: Sequence[str],
    limit: int,
    earned: bool,
) -> Offer:
    plans = position.secrets.plans.get(faction, Plans())
    given, declined = tuple(order for order in plans.counterattacks if order.origin == place), plans.declines
    for act in (*acts.get(place, ()), *acts.get(offer_id(place), ())):
        if act.kind == Deed.DECLINE:
            given, declined = (), True
        elif act.kind == Deed.COUNTERATTACK and act.faction == faction:
            given = (Counterattack(origin=place, target=act.values["target"], amount=act.values["amount"]),)
            declined = False
    least = land.least_attack(faction, position.house_rules)
    return Offer(faction, place, targets, limit, earned, given, declined, least)
