"""A position as tables that a GM can edit, so that the workshop and the desk need know no game.

Every cell is text in one spelling: an id, ids joined by commas, a plain number, `yes`, or blank.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Generic, Literal, NamedTuple

from rules.core.dice import Dice
from rules.core.phase import Options
from rules.core.position import P
from rules.core.records import Number, Record
from rules.core.words import N_, Words

Row = Mapping[str, str]
Key = tuple[str, ...]
YES = "yes"
MOST = 10**12 - 1


@dataclass(frozen=True)
class Column:
    id: str  # it is stored, and means the same in each table that has it
    label: str  # this and `also` are marked with `N_`
    type: Literal["place", "faction", "factions", "integer", "decimal", "flag"]
    low: Number = 0
    high: Number = MOST
    also: str = ""  # other headings that a spreadsheet may give it, joined by commas
    default: str = ""  # of a key that is not given
    optional: bool = False  # it may be blank
    counts: bool = False  # a key that only tells rows apart which are otherwise alike
    adds_up: bool = False  # its total says how strong a faction is
    secret: bool = False
    fixed: Literal["", "once started", "always"] = ""


@dataclass(frozen=True)
class Table:
    id: str
    title: str
    keys: tuple[Column, ...]
    values: tuple[Column, ...]
    # Rows come and go only in a table whose rows each belong to a faction, which this key names.
    belongs_to: str = ""
    help: str = ""

    @property
    def columns(self) -> tuple[Column, ...]:
        return self.keys + self.values

    def key(self, row: Row) -> Key:
        return tuple(row.get(column.id) or column.default for column in self.keys)


class Edit(Record, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Sets cells of the row that its keys name, or removes every row that has these cells."""

    table: str
    row: Mapping[str, str]
    remove: bool = False


class Change(NamedTuple):
    """A whole row before and after. One that comes or goes has blank values on the other side."""

    table: str
    old: Row
    new: Row

    def has(self, *columns: str) -> bool:
        return any(self.old[id_] != self.new[id_] for id_ in columns)


@dataclass(frozen=True, kw_only=True)
class Tables(Generic[P]):
    """The first table is `provinces`, with `PLACE` and `OWNER`, and the second `factions`."""

    tables: tuple[Table, ...]
    tables_under: Callable[[Any], tuple[Table, ...]] | None = None  # where house rules add columns
    rows: Callable[[P], Mapping[str, Iterable[Row]]]  # by table
    apply: Callable[[P, Sequence[Change]], P]  # may raise `Refusal`
    # A scenario's first position. The function that it is given makes the GM's edits, and can be repeated.
    opening: Callable[[Options, Dice, Callable[[P], P]], P]
    forces: str = "armies"  # the table in which armies are placed
    unowned: str  # what becomes of the `{places}` that a scenario gives to nobody
    # The provinces that nobody can ever own, as when a case does not name them.
    out_of_play: Callable[[P], Sequence[str]] = lambda p: [
        i for i in p.board.provinces if i not in p.provinces
    ]
    blurb: str  # the game's, without what is true only of its own map
    notes: Callable[[P, Words], Iterable[str]] = lambda *_: ()  # what else a scenario's author should know
    # The keys that a faction in a case may leave out, each with a sentence on what the `{factions}` then get.
    case_defaults: Mapping[str, str] = field(default_factory=dict)

    def find(self, id_: str) -> Table | None:
        return next((table for table in self.tables if table.id == id_), None)


PLACE = Column("place", N_("Province"), "place", also=N_("place, territory, land, city, location, country"))
OWNER = Column("owner", N_("Owner"), "faction", also=N_("owned by, held by, controller"), optional=True)
FACTION = Column("faction", N_("Faction"), "faction", also=N_("nation, power, state, side, player"))
HOLDINGS = Column("holdings", N_("Provinces"), "place")  # in a spreadsheet, a faction's in one cell
CAPITAL = Column("capital", N_("Capital"), "place")
ALLOWS = Column("allows", N_("Allows in"), "factions", also=N_("allies"), optional=True)
TREASURY = Column("treasury", N_("Treasury"), "decimal", -MOST, also=N_("money, gold, cash, balance"))
TURN = Table(
    "game",
    N_("Turn"),
    (),
    (Column("turn", N_("Turn"), "integer", high=9999, also=N_("round"), fixed="once started"),),
    help=N_("The game begins with this turn. Turn 0 is the set-up."),
)


def cell(value: Number | bool | str | tuple[str, ...] | None) -> str:
    if isinstance(value, bool):
        return YES if value else ""
    if isinstance(value, int | Decimal):
        return f"{Decimal(value).normalize() + 0:f}"
    return ",".join(sorted(value)) if isinstance(value, tuple) else value or ""


def row(**values: Number | bool | str | tuple[str, ...] | None) -> dict[str, str]:
    return {id_: cell(value) for id_, value in values.items()}


def amount(text: str) -> Decimal:
    return Decimal(text or 0)


def ids(text: str) -> tuple[str, ...]:
    return tuple(filter(None, text.split(",")))
