"""Whole games played by bots, with no database."""

import statistics
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from rules.core.dice import Dice
from rules.core.events import Fate, Verdict, Viewer, of_kind
from rules.core.phase import Ending, Options, Resolution
from rules.core.play import default_sheets, read_sheets
from rules.core.position import digest
from rules.core.records import Record
from rules.core.ruleset import AnyRuleset

Player = Callable[[Any, Dice], str]  # from a view to a sheet


class BotPhase(Record, frozen=True):
    before: Any
    sent: Mapping[str, str]
    resolution: Resolution[Any]
    orders: int
    seconds: float  # to read and resolve
    thinking: float = 0  # seconds, of all the players


class Summary(Record, frozen=True):
    turns: int
    orders: int
    refused: int
    battles: int
    winner: str | None
    digest: str
    order_us: float


def bot_options(
    ruleset: AnyRuleset, players: int | None = None, edition: int | None = None, **changes: Any
) -> Options:
    """By the newest edition, unless another is named."""
    played = ruleset.newest if edition is None else ruleset.edition(edition)
    board = ruleset.board_of(played.map_version)
    factions = ruleset.seats_on(board, played.number)
    chosen = played.rules(ruleset.house_rules_type, {**ruleset.bot_house_rules, **changes})
    return Options(board, chosen, factions[: players or ruleset.players[1]])


def bot_game(
    ruleset: AnyRuleset,
    options: Options,
    seed: int,
    turns: int,
    clock: Callable[[], float] = float,
    start: Any = None,
    players: Mapping[str, Player] | None = None,
) -> Iterator[BotPhase]:
    """Every phase until turn `turns` is over, or the game is.

    `start` is a position to go on from. `players` take the place of the game's own bot, by faction.
    """
    dice, bot_dice = Dice(str(seed)), Dice(f"bots {seed}")
    position = start or ruleset.setup(options, dice)
    while position.turn <= turns:
        awaiting = ruleset.awaiting(position)
        writing = () if awaiting.ending is Ending.SETTLED else awaiting.factions
        views = {id_: ruleset.view(position, Viewer(id_)) for id_ in writing}
        started = clock()
        sent = {id_: (players or {}).get(id_, ruleset.bot)(view, bot_dice) for id_, view in views.items()}
        thinking = clock() - started
        defaults = default_sheets(ruleset, position, sent)
        started = clock()
        sheets = read_sheets(ruleset, position, sent, defaults)
        resolution = ruleset.resolve(position, sheets, (), dice)
        seconds = clock() - started
        orders = sum(len(sheet.reading.orders) for sheet in sheets.values())
        yield BotPhase(position, sent, resolution, orders, seconds, thinking)
        if resolution.outcome:
            return
        position = resolution.position


def summarise(ruleset: AnyRuleset, phases: Iterator[BotPhase]) -> Summary:
    turns: dict[int, tuple[int, float]] = {}
    refused = battles = 0
    for phase in phases:
        orders, seconds = turns.get(phase.before.turn, (0, 0.0))
        turns[phase.before.turn] = orders + phase.orders, seconds + phase.seconds
        refused += sum(verdict.fate is Fate.REFUSED for verdict in of_kind(Verdict, phase.resolution.events))
        battles += ruleset.battles(phase.resolution.events)
    last = phase.resolution
    per_order = [1e6 * seconds / orders for orders, seconds in turns.values() if orders]
    return Summary(
        turns=max(turns),
        orders=sum(orders for orders, _ in turns.values()),
        refused=refused,
        battles=battles,
        winner=", ".join(last.outcome.winners) or None if last.outcome else None,
        digest=digest(last.position),
        order_us=round(statistics.median(per_order or [0]), 1),
    )
