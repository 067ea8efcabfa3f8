"""A position of Diplomacy III. All that is hidden (D1.5) is in `Position.secrets`."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple, Self

from rules.core import position
from rules.core.records import Record
from rules.diplomacy3.model.amounts import CENT, cents
from rules.diplomacy3.model.figures import USUAL, Figures
from rules.diplomacy3.model.house_rules import HouseRules
from rules.diplomacy3.model.orders import CORPS, Branch, Kind

UNATTACHED = 0  # the `army` of garrisons and of fleets without a command
STEADY = Decimal(100)  # the morale that nations start with and return to


class Key(NamedTuple):
    """Names one unit. Troops of one army and kind in one province are one unit."""

    owner: str
    army: int
    kind: Kind
    place: str
    number: int = 0


class Unit(position.Army, frozen=True, kw_only=True):
    kind: Kind
    army: int = UNATTACHED  # the number of its army or navy
    number: int = 0  # a fleet's own: fleet 1-2 has army 1 and number 2
    corps: Decimal = Decimal(1)  # 1 for all but troops
    cut_off: int = 0  # turns in a row that it has ended out of contact (D4.4)
    idle_attacks: int = 0  # on an HQ, turns in a row (D7.4)
    idle_defences: int = 0

    @property
    def key(self) -> Key:
        return Key(self.owner, self.army, self.kind, self.place, self.number)

    @property
    def is_troops(self) -> bool:
        return self.kind in CORPS

    @property
    def full_strength(self) -> Decimal:
        """By the usual figures."""
        return self.full(USUAL)

    def full(self, rules: Figures) -> Decimal:
        return self.corps * rules.units[self.kind].strength


class Stance(Record, frozen=True):
    """A defence order as it was last given, to be repeated for a player who sends no sheet (D1.4)."""

    army: int
    kind: Kind
    place: str
    against: tuple[str, ...] = ()  # none for all round


class Honours(Record, frozen=True, omit_defaults=True):
    """The nations from which points were won for good (D9.3)."""

    capitals: tuple[str, ...] = ()
    annexations: tuple[str, ...] = ()
    vassals: tuple[str, ...] = ()


class Nation(position.Faction, frozen=True, kw_only=True):
    capital: str
    size: int  # its provinces at the start
    undeveloped: bool = False
    ammo: Decimal = Decimal(0)
    allows: tuple[str, ...] = ()  # by its own orders; `ground.allows` adds what D9.2 imposes
    suzerain: str | None = None
    annexed: bool = False  # a defeated nation that is not annexed awaits its settlement
    honours: Honours = Honours()
    stances: tuple[Stance, ...] = ()


class Service(Record, frozen=True):
    """A nation's land or naval forces (D7)."""

    experience: Decimal = Decimal(0)
    morale: Decimal = STEADY
    training: int = 0


class Building(Record, frozen=True):
    kind: Kind
    count: int
    place: str
    ready: int  # the turn at whose end it appears


class Secrets(Record, frozen=True):
    land: Service = Service()
    naval: Service = Service()
    building: tuple[Building, ...] = ()

    def service(self, branch: Branch) -> Service:
        return self.land if branch is Branch.LAND else self.naval


class Province(position.Province, frozen=True, kw_only=True):
    founder: str | None = None  # who had it at the start
    overseas: bool = False  # a colony is in nobody's homeland (D1.3)
    unsettled: bool = False  # it was captured and has not paid yet (D3.2)


class Loan(position.Loan, frozen=True, kw_only=True):
    """`principal` is what is not due yet, and `rate` is percent a turn (D3.6)."""

    made: int
    due: int  # the turn at whose end the principal is due
    overdue: Decimal = Decimal(0)

    @property
    def owed(self) -> Decimal:
        return self.principal + self.overdue


class Offer(Record, frozen=True):
    """An unplayed nation seeks a loan this turn (D3.7)."""

    borrower: str
    amount: Decimal
    turns: int
    rate: Decimal  # the highest that it will pay


class Position(position.Position, frozen=True, kw_only=True):
    house_rules: HouseRules
    factions: Mapping[str, Nation]
    provinces: Mapping[str, Province] = {}  # those in play; any other cannot be entered
    armies: tuple[Unit, ...] = ()  # in the order of their keys
    loans: tuple[Loan, ...] = ()
    secrets: Mapping[str, Secrets] = {}
    offers: tuple[Offer, ...] = ()
    winners: tuple[str, ...] = ()

    def under(self, house_rules: HouseRules) -> Self:
        """Each unit keeps its share of full strength, and a kind that is removed becomes infantry (D3.9)."""
        old = self.house_rules
        if house_rules == old:
            return self

        def kept(kind: Kind) -> Kind:
            return kind if kind in house_rules.kinds else Kind.INFANTRY

        units: dict[Key, Unit] = {}
        for unit in self.armies:
            was, kind = old.units[unit.kind].strength, kept(unit.kind)
            if (now := house_rules.units[kind].strength) != was:
                unit = unit.but(strength=max(cents(unit.strength * now / was), CENT))
            unit = unit.but(kind=kind)
            if there := units.get(unit.key):
                unit = there.but(corps=there.corps + unit.corps, strength=there.strength + unit.strength)
            units[unit.key] = unit
        return self.but(
            house_rules=house_rules,
            armies=tuple(units[key] for key in sorted(units)),
            factions={
                id_: nation.but(stances=tuple(s for s in nation.stances if s.kind in house_rules.kinds))
                for id_, nation in self.factions.items()
            },
            secrets={
                id_: secrets.but(building=tuple(b.but(kind=kept(b.kind)) for b in secrets.building))
                for id_, secrets in self.secrets.items()
            },
            incidents=tuple(
                i.but(kind=kept(Kind(i.kind)).value) if i.kind in CORPS else i for i in self.incidents
            ),
        )
