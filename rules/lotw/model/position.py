"""The position: land, money, and between a turn's two phases what the manoeuvres left to be fought."""

from collections.abc import Mapping
from typing import Literal

from rules.core import position
from rules.core.records import Record
from rules.lotw.model.house_rules import HouseRules
from rules.lotw.model.orders import Counterattack


class Faction(position.Faction, frozen=True, kw_only=True):
    capital: str | None = None  # it has walls whenever this faction owns it (L1.7)
    stand_in: str | None = None  # serves while the capital is lost (L4.3)
    allows: tuple[str, ...] = ()
    plague_used: bool = False
    absences: int = 0  # turns in a row without a sheet
    no_shows: int = 0  # turns in a row with a battle missed


class Province(position.Province, frozen=True, kw_only=True):
    rebel: bool = False
    unrest: int = 0  # turns in a row below the minimum garrison (L4.4)
    pacifier: str | None = None
    held: int = 0  # turns in a row that the pacifier has held it (L4.5)
    guests: tuple[str, ...] = ()  # welcome for this turn only (L1.5)


class Army(position.Army, frozen=True, kw_only=True):
    kind: Literal["fresh", "spent"]


class March(Record, frozen=True, forbid_unknown_fields=True):
    faction: str
    origin: str
    target: str
    amount: int
    attack: bool = False


class Deal(Record, frozen=True, forbid_unknown_fields=True):
    """A gift, or a swap if something is wanted in return."""

    giver: str
    receiver: str
    place: str
    wanted: str | None = None


class War(Record, frozen=True, forbid_unknown_fields=True):
    """What the manoeuvres hand to the battles. All of it is public."""

    sheets: tuple[str, ...]  # the factions that were played, the earliest sheet first
    marches: tuple[March, ...] = ()  # their money already stands at their targets
    protests: Mapping[str, tuple[str, ...]] = {}  # by province
    plagues: tuple[str, ...] = ()
    deals: tuple[Deal, ...] = ()
    fined: tuple[str, ...] = ()


class Plans(Record, frozen=True, forbid_unknown_fields=True):
    """What one faction has ordered in case a defence succeeds."""

    counterattacks: tuple[Counterattack, ...] = ()
    declines: bool = False


class Secrets(Record, frozen=True, forbid_unknown_fields=True):
    # Acts come with no dice, so automatic results given during the battles are rolled from this.
    seed: str = ""
    plans: Mapping[str, Plans] = {}


class Position(position.Position, frozen=True, kw_only=True):
    house_rules: HouseRules
    factions: Mapping[str, Faction]
    provinces: Mapping[str, Province] = {}
    armies: tuple[Army, ...] = ()
    war: War | None = None  # only in the battles phase
    secrets: Secrets = Secrets()

    def with_provinces(self, changed: Mapping[str, Province]) -> "Position":
        return self.but(provinces={**self.provinces, **changed})
