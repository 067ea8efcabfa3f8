"""The ruleset protocol: all that the server knows of a game. `docs/rulesets.md` walks through it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, partial
from typing import Any, Generic, Literal, TypeVar, get_args, get_type_hints

from rules.core import defaults, maps
from rules.core.board import Board
from rules.core.bots import Bots, Brief
from rules.core.bots import Treaty as Treaty
from rules.core.case import Case, Facts, Step
from rules.core.dice import Dice
from rules.core.document import Article, Cell, Chapter, Document
from rules.core.editions import Edition
from rules.core.elsewhere import Elsewhere
from rules.core.entry import Form, MatterPage, Menu
from rules.core.events import Event, Verdict, Viewer
from rules.core.house_rules import HouseRules, unnamed
from rules.core.incident_rules import IncidentRules
from rules.core.lessons import Tutorial
from rules.core.orders import O, Problem, Reading
from rules.core.phase import Act, Awaiting, Options, Pending, Resolution, Sheet
from rules.core.phrases import say
from rules.core.position import P
from rules.core.records import Cause, FileError
from rules.core.scene import Scene, Standing
from rules.core.story.briefing import Briefing
from rules.core.story.deeds import Past, Telling
from rules.core.tables import Tables
from rules.core.words import Words

V = TypeVar("V")
Events = Sequence[Event]
Part = Literal["position", "event", "order"]
_DERIVED: Any = object()  # a default that is made from other fields


@dataclass(frozen=True, kw_only=True)
class Matters(Generic[P]):
    """For a ruleset with phases that are settled by acts."""

    pending: Callable[[P, Sequence[Act], datetime], Pending]
    page: Callable[[P, Sequence[Act], str, Viewer, Words], MatterPage]  # by the matter's id
    check: Callable[[P, Sequence[Act], Act], None]  # raises `Refusal`
    # What an act on that matter answers, such as a reported result: public, and in no language.
    facts: Callable[[P, Sequence[Act], str], object] = lambda *_: ()
    # Its forms whether open or not, to label what was typed in one that came too late.
    all_forms: Callable[[P, Sequence[Act], str, Words], tuple[Form, ...]] = lambda *_: ()
    # By the id of each unsettled matter, a sentence on what resolving now would do to it.
    cut_short: Callable[[P, Sequence[Act], Words], Mapping[str, str]] = lambda *_: {}
    # A view with what the acts have settled so far, for maps and tables. Without it they show the start.
    view: Callable[[P, Sequence[Act], Viewer], Any] | None = None
    # What a resolved phase's public events settled, as one more act for `pending`, `page` and `view`.
    closing_act: Callable[[Events, datetime], Act] | None = None
    elsewhere: Elsewhere[P] = field(default_factory=Elsewhere)  # for times, files and the rules of play
    # Columns like those of `more_standings`, from the whole game's public events with the tags in `tallied`.
    tally: Callable[[Events, Words], Mapping[str, Mapping[str, Cell]]] = lambda *_: {}
    tallied: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Ruleset(Generic[P, V, O]):
    """Data and pure functions, over the ruleset's own position (P), view (V) and orders (O).

    Whatever takes a view, or events, is given only what one viewer may know, and so cannot leak a secret.
    A small game fills in only the fields that have no default.
    """

    id: str  # also its package under `rules/`
    version: int = 1  # raise it when a sheet would be read differently, or a stored shape changes
    name: str  # this and every other sentence here is marked with `N_`
    blurb: str
    first_steps: tuple[str, ...] = ()  # what a first-time player is told to do
    tutorial: Tutorial[V, O] | None = None  # for a practice game; without it, `first_steps` are the lessons
    board: Callable[[], Board] = _DERIVED  # the first version of its bundled map
    editions: tuple[Edition, ...] = (Edition(1),)  # the oldest first; a released one never changes
    players: tuple[int, int]  # the fewest and the most
    seats: tuple[str, ...] = ()  # the factions that can be taken, if not all of the map's
    recommended: tuple[str, ...] = ()  # factions offered first
    schedule: Literal["weekly", "twice-weekly", "clock"] = "weekly"
    treaties: tuple[Treaty, ...] = ()  # in force at the start
    position_type: type[P]
    house_rules_type: type[HouseRules] = HouseRules
    event_type: Any  # the union of its events
    order_type: Any = None  # the union of its orders, if not that of its verdicts' `order`
    # Plain values that the given version stored, in the shape of the version after it.
    upgrade: Callable[[Part, dict[str, Any], int], dict[str, Any]] | None = None

    # Playing
    setup: Callable[[Options, Dice], P]
    awaiting: Callable[[P], Awaiting]
    view: Callable[[P, Viewer], V]
    read: Callable[[V, str], Reading[O]]
    write: Callable[[O, Words], str]  # canonical text, which reads back as the same order
    resolve: Callable[[P, Mapping[str, Sheet[O]], Sequence[Act], Dice], Resolution[P]]
    default_orders: Callable[[V], str] = lambda _: ""  # of an absent player or an unplayed faction
    bot: Callable[[V, Dice], str]
    bots: Bots[V] | None = None  # with levels and treaties; `bot` is then the hard one
    matters: Matters[P] | None = None
    # If doubts about a sheet count in `resolve`: one faction's, from the events. Version 1 stored none.
    doubts: Callable[[Events, str], tuple[Problem, ...]] = lambda *_: ()

    # Showing
    causes: Mapping[str, str]  # the sentence for each `Cause.code`
    choices: Callable[[V, Sequence[O], Sequence[str], Words], Menu]  # the sheet so far, the tokens picked
    # Answers the script of `templates/<id>/editor.html`, JSON for JSON; may raise `Refusal`.
    editor: Callable[[V, Mapping[str, Any], Words], Mapping[str, Any]] | None = None
    scene: Callable[[V, Words], Scene]
    # All of a view by which its scene can differ from a guest's. Where that is alike, one scene serves both.
    scene_secrets: Callable[[V], object] = lambda view: view
    plan: Callable[[V, Sequence[O], Words], Scene] = defaults.empty_scene  # a sheet's arrows
    trace: Callable[[Events, Words], Scene] = defaults.empty_scene  # a report's arrows and battles
    overview: Callable[[V, str, Words], Document] = defaults.nothing  # one faction's forces and money
    forecast: Callable[[V, Sequence[O], Words], Document] = defaults.nothing  # a sheet's cost and odds
    report: Callable[[Events, V, Words], Article]  # the view is the one after the events
    # The headline, lead and battles, from public events alone. Without it they are taken from `report`.
    story: Callable[[Events, V, Past, Words], Telling] | None = None
    remembered: tuple[str, ...] = ()  # the tags of the events that `story` needs from earlier turns
    # For one faction, perhaps from a guest's events and view. Without it: its land and its failed orders.
    briefing: Callable[[Events, V, str, Words], Briefing] | None = None
    standings: Callable[[V], tuple[Standing, ...]]  # the best first
    measures: Mapping[str, str] = field(default_factory=dict)  # its names for a `Standing`'s; "" hides one
    # More columns for the standings page: by title, a cell for each faction that has one.
    more_standings: Callable[[V, Words], Mapping[str, Mapping[str, Cell]]] = lambda *_: {}
    in_rounds: bool = False  # each player has a turn of their own, so reports are numbered by rounds
    ledgers: Mapping[str, tuple[str, Callable[[V, Words], Document]]] = field(default_factory=dict)  # by slug
    rulebook: tuple[Chapter, ...]
    examples: tuple[O, ...]  # one of every order, on the bundled map

    # The GM's desk
    seat: Callable[[P, str, bool], P] = defaults.seat  # makes a faction played or not; may raise `Refusal`
    lobby_advice: Callable[[Options], tuple[Cause, ...]] = defaults.nothing
    corrections: Callable[[P, Words], tuple[Form, ...]] = defaults.nothing
    # By a form's kind and values; may raise `Refusal`.
    correct: Callable[[P, str, Mapping[str, Any]], P] = defaults.correct
    incidents: IncidentRules | None = None  # the effects that a GM's events may have
    tables: Tables[P] | None = None  # for the position's editor; without them a game has no scenarios
    validate: Callable[[P], tuple[Cause, ...]] = defaults.validate  # every fault of a position
    assume: Callable[[V], P]  # with stated defaults in place of secrets
    # What ranges cannot tell, such as a name that is taken: by the name of the house rule at fault.
    house_rule_faults: Callable[[Any, Board], Mapping[str, Cause]] = lambda _rules, _board: {}
    stand_ins: str = ""  # tells a sandbox's user what `assume` makes up about other sides

    # Case files
    from_case: Callable[[Case], P] = _DERIVED  # may raise `FileError`
    to_case: Callable[[P], dict[str, Any]] = defaults.to_case  # `factions` and its own top-level keys
    facts: Callable[[P, Events], Facts] = defaults.facts
    # For a step that is more than one phase of sheets.
    play_step: "Callable[[Ruleset[P, V, O], P, Step, Dice], Resolution[P]] | None" = None
    battles: Callable[[Events], int] = lambda _: 0  # how many were fought, for `simulate`
    # For `simulate --games`: what else is worth counting in a phase, by an English name.
    tally: Callable[[P, Resolution[P]], Mapping[str, int]] = lambda *_: {}
    bot_house_rules: Mapping[str, Any] = field(default_factory=dict)  # for games with nobody but bots
    demo_turns: int = 2  # that bots play before the demo is handed to people

    def __post_init__(self) -> None:
        derived = {
            "board": partial(maps.bundled, self.id),
            "from_case": partial(defaults.from_case, self.setup),
        }
        for name, default in derived.items():
            if getattr(self, name) is _DERIVED:
                object.__setattr__(self, name, default)

    @cached_property
    def any_order(self) -> Any:
        """The type that a stored order is loaded as."""
        if self.order_type:
            return self.order_type
        events = get_args(self.event_type) or (self.event_type,)
        return next(get_type_hints(kind)["order"] for kind in events if issubclass(kind, Verdict))

    @property
    def newest(self) -> Edition:
        return self.editions[-1]

    def bot_sheet(self, view: V, dice: Dice, brief: Brief) -> str:
        return self.bots.sheet(view, dice, brief) if self.bots else self.bot(view, dice)

    def edition(self, number: int) -> Edition:
        if not 1 <= number <= len(self.editions):
            raise FileError(
                say(
                    "{game} has no edition {number}; the newest here is {newest}",
                    game=self.id,
                    number=number,
                    newest=self.newest.number,
                )
            )
        return self.editions[number - 1]

    def board_of(self, version: int) -> Board:
        """That version of its bundled map."""
        first = self.board()
        return first if version == first.file.version else maps.bundled(self.id, version)

    def boards(self) -> list[Board]:
        """Every version of its bundled map, the newest first."""
        return [self.board_of(v) for v in sorted({each.map_version for each in self.editions}, reverse=True)]

    def recommended_in(self, edition: int) -> tuple[str, ...]:
        return self.edition(edition).recommended or self.recommended

    def seats_on(self, board: Board, edition: int = 1) -> tuple[str, ...]:
        """The factions that can be taken, the recommended first."""
        ordered = self.recommended_in(edition) + (self.seats or tuple(board.factions))
        return tuple(id_ for id_ in dict.fromkeys(ordered) if id_ in board.factions)

    def words(
        self, language: str, board: Board | None = None, rules: Callable[[], Iterable[HouseRules]] = tuple
    ) -> Words:
        """`rules` is called only if a name that the GM gives is needed. The last that has the name wins."""

        def names() -> dict[str, str]:
            return {code: name for each in rules() for code, name in each.names(language).items()}

        return Words(language, board or self.board(), self.id, self.causes, self._nameable, names)

    @cached_property
    def _nameable(self) -> frozenset[str]:
        return frozenset(unnamed(self.house_rules_type()))


AnyRuleset = Ruleset[Any, Any, Any]
