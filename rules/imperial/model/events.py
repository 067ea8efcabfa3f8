"""What happens in a turn."""

from collections.abc import Mapping
from decimal import Decimal

from rules.core import events
from rules.core.events import PUBLIC, Audience, Event
from rules.core.records import Cause
from rules.imperial.model.orders import AnyOrder
from rules.imperial.model.position import Card


class News(Event, frozen=True, kw_only=True):
    audience: Audience = PUBLIC


class Played(News, frozen=True, kw_only=True, tag="Played"):
    player: str
    card: Card
    from_bank: bool


class Passed(News, frozen=True, kw_only=True, tag="Passed"):
    player: str


class Laid(News, frozen=True, kw_only=True, tag="Laid"):
    player: str
    bond: Card


class Invested(News, frozen=True, kw_only=True, tag="Invested"):
    player: str
    bond: Card
    kept: bool


class TookControl(News, frozen=True, kw_only=True, tag="TookControl"):
    player: str
    nation: str
    rival: str | None


class Taxed(News, frozen=True, kw_only=True, tag="Taxed"):
    nation: str
    amount: int


class FactoryBuilt(News, frozen=True, kw_only=True, tag="FactoryBuilt"):
    nation: str
    place: str


class ArmiesBuilt(News, frozen=True, kw_only=True, tag="ArmiesBuilt"):
    nation: str
    places: tuple[str, ...]
    cost: int


class Marched(News, frozen=True, kw_only=True, tag="Marched"):
    nation: str
    source: str
    target: str
    armies: int


class Battle(News, frozen=True, kw_only=True, tag="Battle"):
    nation: str
    defender: str
    place: str
    attack: tuple[int, ...]
    defence: tuple[int, ...]
    reward: int = 0  # of the investor who ordered the attack

    @property
    def margin(self) -> int:
        return sum(self.attack) - sum(self.defence)


class Produced(News, frozen=True, kw_only=True, tag="Produced"):
    nation: str
    factories: int  # what they paid
    regions: tuple[str, ...]
    upkeep: int
    treasury: Decimal  # afterwards


class Sold(News, frozen=True, kw_only=True, tag="Sold"):
    nation: str
    values: tuple[int, ...]


class Bankrupt(News, frozen=True, kw_only=True, tag="Bankrupt"):
    nation: str


class Dividend(News, frozen=True, kw_only=True, tag="Dividend"):
    nation: str
    shares: Mapping[str, Decimal]
    controller: str
    reward: int  # for regions
    factory_reward: int = 0


class Won(News, frozen=True, kw_only=True, tag="Won"):
    winners: tuple[str, ...]
    cause: Cause


class Verdict(events.Verdict, frozen=True, kw_only=True, tag="Ruled"):
    order: AnyOrder | None = None


AnyEvent = (
    Played
    | Passed
    | Laid
    | Invested
    | TookControl
    | Taxed
    | FactoryBuilt
    | ArmiesBuilt
    | Marched
    | Battle
    | Produced
    | Sold
    | Bankrupt
    | Dividend
    | Won
    | Verdict
)
