"""What a story is made from: a turn's public deeds in terms that every war game shares, and its past."""

from collections.abc import Mapping
from typing import Literal

from rules.core.events import Event
from rules.core.records import Number, Record
from rules.core.scene import Standing

REMEMBERED_TURNS = 5  # so that a story costs the same however old the game is
Factions = tuple[str, ...]


class Past(Record, frozen=True):
    """What the server remembers for a story. All of it is public."""

    turn: int = 1  # that is being told
    # By turn, the events of the kinds in `Ruleset.remembered`. This turn's are those of its earlier reports.
    events: Mapping[int, tuple[Event, ...]] = {}
    standings: tuple[Standing, ...] = ()  # before the events that are told
    treaties: tuple[Factions, ...] = ()  # the parties to each that forbids an attack


class Telling(Record, frozen=True):
    headline: str
    lead: tuple[str, ...]  # sentences
    battles: tuple[str, ...]  # a line for each, the weightiest first


class Clash(Record, frozen=True, kw_only=True):
    """A battle. One that is not `fought` is still to come."""

    kind: Literal["province", "meeting", "sea", "convoy"]
    places: tuple[str, ...]
    sides: tuple[Factions, ...]
    forces: tuple[Number, ...]  # by side
    losses: tuple[Number, ...] = ()  # by side
    winners: Factions = ()
    holder: str | None = None  # who owned the province
    fought: bool = True
    upset: bool = False  # the weaker side won
    unprepared: bool = False  # the defenders had no order to defend
    note: str = ""  # a sentence to end its line, such as the reason for a ruling

    @property
    def factions(self) -> Factions:
        return tuple(dict.fromkeys(faction for side in self.sides for faction in side))

    @property
    def losers(self) -> Factions:
        return tuple(faction for faction in self.factions if self.winners and faction not in self.winners)

    @property
    def attackers(self) -> Factions:
        """Everybody who is not on the holder's side."""
        return tuple(faction for side in self.sides if self.holder not in side for faction in side)

    def opposes(self, one: str, other: str) -> bool:
        return {one, other} <= {*self.factions} and not any({one, other} <= {*side} for side in self.sides)

    def total(self, figures: tuple[Number, ...], factions: Factions) -> Number:
        """The forces or the losses of the sides that those factions are on."""
        by_side = zip(self.sides, figures, strict=False)
        return sum((figure for side, figure in by_side if not set(side).isdisjoint(factions)), 0)


class Capture(Record, frozen=True):
    place: str
    old: str
    new: str
    capital: bool = False  # the old owner's
    home: bool = False  # the new owner's own capital


class Item(Record, frozen=True):
    """A piece of news. The heaviest gives the headline: a player's capital weighs 80, and a raid 30."""

    weight: float
    headline: str
    sentence: str = ""
    detail: str = ""  # one more sentence, if it is the heaviest


class Deeds(Record, frozen=True, kw_only=True):
    clashes: tuple[Clash, ...] = ()
    captures: tuple[Capture, ...] = ()
    fallen: Factions = ()  # who lost their last province


def rounded(figure: Number) -> int:
    """To two significant digits."""
    whole = round(figure)
    return int(round(whole, min(0, 2 - len(str(abs(whole))))))
