"""Line charts of the standings. Lines are named where they end, so no colour needs a key."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from babel.numbers import format_compact_decimal
from django.utils.text import Truncator
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from gamemaster.games.models import Game
from gamemaster.reports.history import Series
from rules.core.board import Banner
from rules.core.scene import Standing

MEASURES = {"points": _("Points"), "land": _("Land"), "money": _("Money"), "strength": _("Strength")}
LEFT, RIGHT, TOP, BOTTOM = 48, 316, 12, 222  # of the plot, in the box of reports/chart.html
NAMED = 10  # lines, those of played factions first; the rest are grey
NAME_HEIGHT, NAME_LENGTH = 15, 16


class Tick(NamedTuple):
    at: int
    text: str


class Stroke(NamedTuple):
    name: str
    label: str
    colour: str
    points: str
    end: int  # the height of its last point
    label_at: int
    value: float
    chosen: bool


@dataclass(frozen=True)
class Chart:
    title: str
    turns: list[Tick]
    levels: list[Tick]
    named: list[Stroke]
    others: list[str]  # their points


@dataclass(frozen=True)
class Axis:
    low: float
    high: float
    start: int
    end: int

    def __call__(self, value: float) -> int:
        return round(self.start + (value - self.low) / (self.high - self.low) * (self.end - self.start))


def measures_in(standings: Iterable[Standing]) -> list[str]:
    """A game without money has no column or chart of it, and nor has a measure that is secret."""
    rows = list(standings)
    hidden = {measure for row in rows for measure in row.hidden}
    return [m for m in MEASURES if m not in hidden and any(getattr(row, m) for row in rows)]


def titles(game: Game) -> dict[str, str]:
    """The measures that a game has, by its own names for them."""
    own = game.ruleset.measures
    named = {m: game.words(own[m]) if m in own else str(usual) for m, usual in MEASURES.items()}
    return {measure: title for measure, title in named.items() if title}


def charts(game: Game, series: Series, chosen: str | None = None) -> list[Chart]:
    """`chosen` is a faction whose line stands out."""
    if len(series) < 2:
        return []
    measures = measures_in(row for standings in series.values() for row in standings)
    played = set(game.players.values_list("faction", flat=True))
    shown = {measure: title for measure, title in titles(game).items() if measure in measures}
    return [_chart(game, title, _lines(series, measure), played, chosen) for measure, title in shown.items()]


def _lines(series: Series, measure: str) -> dict[str, dict[int, float]]:
    """A faction that is not in a turn's standings has nothing then."""
    values = {
        (row.faction, turn): float(getattr(row, measure)) for turn, rows in series.items() for row in rows
    }
    factions = dict.fromkeys(faction for faction, _turn in values)
    return {faction: {turn: values.get((faction, turn), 0) for turn in series} for faction in factions}


def _chart(
    game: Game, title: str, lines: Mapping[str, Mapping[int, float]], played: set[str], chosen: str | None
) -> Chart:
    turns = list(next(iter(lines.values())))
    last = {faction: line[turns[-1]] for faction, line in lines.items()}
    ranked = sorted(last, key=lambda faction: -last[faction])
    leaders = sorted(ranked, key=lambda faction: faction not in played)[:NAMED]
    named = [faction for faction in ranked if faction in leaders or faction == chosen]
    values = [
        value for faction in named for value in lines[faction].values()
    ]  # a grey line may leave the plot
    levels = round_steps(min(0, *values), max(1, *values))
    x, y = Axis(turns[0], turns[-1], LEFT, RIGHT), Axis(levels[0], levels[-1], BOTTOM, TOP)
    points = {id_: " ".join(f"{x(t)},{y(v)}" for t, v in line.items()) for id_, line in lines.items()}

    def stroke(faction: str, label_at: int) -> Stroke:
        name, colour = game.words.faction(faction), game.board.factions.get(faction, Banner()).colour
        label, value = Truncator(name).chars(NAME_LENGTH), last[faction]
        return Stroke(name, label, colour, points[faction], y(value), label_at, value, faction == chosen)

    return Chart(
        title,
        [
            Tick(x(turn), str(turn))
            for turn in round_steps(turns[0], turns[-1])
            if turns[0] <= turn <= turns[-1]
        ],
        [Tick(y(level), _compact(level)) for level in levels],
        list(map(stroke, named, spread([y(last[faction]) for faction in named]))),
        [points[faction] for faction in ranked if faction not in named],
    )


def round_steps(low: float, high: float) -> list[int]:
    """Whole multiples of 1, 2 or 5 times a power of ten, from `low` or below to `high` or above."""
    rough = max((high - low) / 5, 1)
    power: int = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    return [step * i for i in range(math.floor(low / step), math.ceil(high / step) + 1)]


def spread(heights: list[int]) -> list[int]:
    """Moves labels, given from the top down, just far enough apart, and keeps them above the axis."""
    placed: list[int] = []
    for height in heights:
        placed.append(max(height, placed[-1] + NAME_HEIGHT) if placed else height)
    return [min(height, BOTTOM - NAME_HEIGHT * (len(placed) - i)) for i, height in enumerate(placed, 1)]


def _compact(value: int) -> str:
    return format_compact_decimal(value, locale=get_language(), fraction_digits=1)
