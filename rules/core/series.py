"""Many games between bots, summed up: who wins, who falls, and how long it takes."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from rules.core.events import Fate, Verdict, of_kind
from rules.core.records import Record
from rules.core.ruleset import AnyRuleset
from rules.core.simulate import BotPhase

BATTLE, REFUSED = "battle", "refused order"


class Played(Record, frozen=True):
    """One game."""

    winners: tuple[str, ...]
    ended: int | None  # the turn; none if it was still running
    fell: dict[str, int]  # the turn, by faction
    counts: dict[str, int]  # of battles, refused orders and the ruleset's `tally`
    first: dict[str, int]  # the turn in which each of those first happened
    thinking: float  # seconds
    resolving: float


class Seat(Record, frozen=True):
    faction: str
    wins: float  # a shared victory counts in part
    falls: int
    half_fallen_by: int | None  # the turn by which it has fallen in half of all the games


class Count(Record, frozen=True):
    name: str
    games: int  # in which it happened
    mean: float
    in_half_by: int | None  # the turn by which it has happened in half of all the games


class Series(Record, frozen=True):
    games: int
    ended: int
    half_ended_by: int | None
    nine_tenths_ended_by: int | None
    seats: tuple[Seat, ...]
    counts: tuple[Count, ...]
    thinking: float  # as a multiple of the time to read and resolve


def played(ruleset: AnyRuleset, phases: Iterable[BotPhase]) -> Played:
    fell: dict[str, int] = {}
    first: dict[str, int] = {}
    counts: Counter[str] = Counter()
    thinking = resolving = 0.0
    for phase in phases:
        turn, resolution = phase.before.turn, phase.resolution
        counts.update(_counted(ruleset, phase))
        first = dict.fromkeys(+counts, turn) | first
        fell = {id_: turn for id_, each in resolution.position.factions.items() if not each.alive} | fell
        thinking, resolving = thinking + phase.thinking, resolving + phase.seconds
    winners, ended = (resolution.outcome.winners, turn) if resolution.outcome else ((), None)
    return Played(winners, ended, fell, dict(counts), first, thinking, resolving)


def _counted(ruleset: AnyRuleset, phase: BotPhase) -> dict[str, int]:
    events = phase.resolution.events
    refused = sum(verdict.fate is Fate.REFUSED for verdict in of_kind(Verdict, events))
    return {
        BATTLE: ruleset.battles(events),
        **ruleset.tally(phase.before, phase.resolution),
        REFUSED: refused,
    }


def series(seats: Sequence[str], games: Sequence[Played]) -> Series:
    endings = [game.ended for game in games]
    names = dict.fromkeys(name for game in games for name in game.counts)
    return Series(
        games=len(games),
        ended=len(games) - endings.count(None),
        half_ended_by=by_turn(endings),
        nine_tenths_ended_by=by_turn(endings, 0.9),
        seats=tuple(_seat(id_, games) for id_ in seats),
        counts=tuple(_count(name, games) for name in names),
        thinking=round(
            sum(game.thinking for game in games) / (sum(game.resolving for game in games) or 1), 2
        ),
    )


def wins(faction: str, game: Played) -> float:
    return 1 / len(game.winners) if faction in game.winners else 0


def _seat(faction: str, games: Sequence[Played]) -> Seat:
    falls = [game.fell.get(faction) for game in games]
    won = sum(wins(faction, game) for game in games)
    return Seat(faction, round(won, 2), len(games) - falls.count(None), by_turn(falls))


def _count(name: str, games: Sequence[Played]) -> Count:
    firsts = [game.first.get(name) for game in games]
    mean = sum(game.counts.get(name, 0) for game in games) / len(games)
    return Count(name, len(games) - firsts.count(None), round(mean, 1), by_turn(firsts))


def by_turn(turns: Sequence[int | None], share: float = 0.5) -> int | None:
    """The turn by which a thing has happened in that share of the games. None stands for never."""
    happened, needed = sorted(turn for turn in turns if turn is not None), math.ceil(share * len(turns))
    return happened[needed - 1] if len(happened) >= needed else None
