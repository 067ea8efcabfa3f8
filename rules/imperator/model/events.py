"""What happens in a turn."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Literal

from rules.core import events
from rules.core.events import PUBLIC, Audience, Event
from rules.core.records import Cause, Record
from rules.imperator.model.orders import AnyOrder
from rules.imperator.model.position import Card, Goal, Mission, Pact


class News(Event, frozen=True, kw_only=True):
    """What a player did, in the sight of all unless it says otherwise."""

    player: str
    audience: Audience = PUBLIC


class Throw(Record, frozen=True, array_like=True):
    attack: tuple[int, ...]  # the highest first
    defence: tuple[int, ...]
    attacker_lost: int
    defender_lost: int
    edge: Decimal = Decimal(0)  # what energy adds to each attacking die, less what it adds to a defending one


class Battle(News, frozen=True, kw_only=True, tag="Battle"):
    defender: str
    source: str
    target: str
    attackers: int  # before the first throw
    defenders: int
    throws: tuple[Throw, ...]
    entered: int  # the armies that moved in, if the country fell

    @property
    def losses(self) -> tuple[int, int]:
        return sum(t.attacker_lost for t in self.throws), sum(t.defender_lost for t in self.throws)


class Destroyed(News, frozen=True, kw_only=True, tag="Destroyed"):
    victim: str
    cards: int


class Moved(News, frozen=True, kw_only=True, tag="Moved"):
    armies: int
    path: tuple[str, ...]


class Reinforced(News, frozen=True, kw_only=True, tag="Reinforced"):
    armies: int
    continent: str | None  # none for not fighting


class Drew(News, frozen=True, kw_only=True, tag="Drew"):
    gained: str | None  # the card's country, if it gained armies


class CardSeen(News, frozen=True, kw_only=True, tag="CardSeen"):
    card: Card


class Traded(News, frozen=True, kw_only=True, tag="Traded"):
    letters: str
    armies: int


class Placed(News, frozen=True, kw_only=True, tag="Placed"):
    armies: Mapping[str, int]


class MissionSeen(News, frozen=True, kw_only=True, tag="MissionSeen"):
    mission: Mission


PactTurn = Literal["offered", "accepted", "declined", "lapsed", "broken"]


class PactNews(News, frozen=True, kw_only=True, tag="PactNews"):
    what: PactTurn
    pact: Pact


class GoalReached(News, frozen=True, kw_only=True, tag="GoalReached"):
    goal: Goal


class TurnEnded(News, frozen=True, kw_only=True, tag="TurnEnded"):
    pass


class Begun(News, frozen=True, kw_only=True, tag="Begun"):
    """The set-up is over, and this player goes first."""


class Won(Event, frozen=True, kw_only=True, tag="Won"):
    winners: tuple[str, ...]
    cause: Cause


class Verdict(events.Verdict, frozen=True, kw_only=True, tag="Ruled"):
    order: AnyOrder | None = None


AnyEvent = (
    Battle
    | Destroyed
    | Moved
    | Reinforced
    | Drew
    | CardSeen
    | Traded
    | Placed
    | MissionSeen
    | PactNews
    | GoalReached
    | TurnEnded
    | Begun
    | Won
    | Verdict
)
