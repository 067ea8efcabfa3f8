import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError, CommandParser
from tabulate import tabulate
from tqdm import tqdm

from rules import registry
from rules.core.bots import LEVELS, Brief, Level
from rules.core.series import Played, Series, played, series
from rules.core.simulate import BotPhase, bot_game, bot_options, summarise

TURNS, TURNS_IN_A_SERIES = 20, 100


class Command(BaseCommand):
    help = "Has bots play every faction of a game, with no database, and prints a summary."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("ruleset", choices=registry.IDS)
        parser.add_argument("--seed", type=int, default=1, help="the same seed plays the same game")
        parser.add_argument(
            "--turns", type=int, help=f"at most; by default {TURNS}, or {TURNS_IN_A_SERIES} with --games"
        )
        parser.add_argument("--players", type=int, help="how many bots; by default every seat")
        parser.add_argument("--edition", type=int, help="of the rules; by default the newest")
        parser.add_argument("--level", choices=LEVELS, default="hard", help="of the bots")
        parser.add_argument("--games", type=int, help="play so many, from --seed up, and print a table")
        parser.add_argument("--jobs", type=int, help="processes for --games; by default one a core")
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        _check(options)
        ruleset, games, seed = registry.get(options["ruleset"]), options["games"], options["seed"]
        turns = options["turns"] or (TURNS_IN_A_SERIES if games else TURNS)
        table = (ruleset.id, options["players"], options["edition"], options["level"], turns)
        result: Any
        if games:
            with ProcessPoolExecutor(options["jobs"]) as pool:
                results = pool.map(partial(_play, *table), range(seed, seed + games))
                finished = list(tqdm(results, total=games, unit="game", disable=None, leave=False))
            result = series(bot_options(ruleset, options["players"], options["edition"]).played, finished)
        else:
            phases = tqdm(_phases(*table, seed), unit=" phases", disable=None, leave=False)
            result = summarise(ruleset, iter(phases))
        if options["json"]:
            self.stdout.write(msgspec.json.encode(result).decode())
        elif games:
            self.stdout.write(_tables(result, turns))
        else:
            self.stdout.write("\n".join(f"{k}: {v}" for k, v in msgspec.structs.asdict(result).items()))


def _check(options: dict[str, Any]) -> None:
    ruleset = registry.get(options["ruleset"])
    for name in ("turns", "games", "jobs"):
        if options[name] is not None and options[name] < 1:
            raise CommandError(f"--{name} must be at least 1")
    for name, (low, high) in {"players": ruleset.players, "edition": (1, ruleset.newest.number)}.items():
        if options[name] is not None and not low <= options[name] <= high:
            raise CommandError(f"--{name} must be from {low} to {high}")


def _phases(
    ruleset_id: str, players: int | None, edition: int | None, level: Level, turns: int, seed: int
) -> Iterator[BotPhase]:
    ruleset = registry.get(ruleset_id)
    options = bot_options(ruleset, players, edition)
    bots = dict.fromkeys(options.board.factions, partial(ruleset.bot_sheet, brief=Brief(level)))
    return bot_game(ruleset, options, seed, turns, time.perf_counter, players=bots)


def _play(ruleset_id: str, *more: Any) -> Played:
    return played(registry.get(ruleset_id), _phases(ruleset_id, *more))


def _tables(result: Series, turns: int) -> str:
    def share(games: float) -> str:
        return f"{games:g} ({games / result.games:.0%})"

    def table(rows: Sequence[Sequence[object]], *headings: str) -> str:
        return tabulate(rows, headings, "github", missingval="-")

    ending = (share(result.ended), result.half_ended_by, result.nine_tenths_ended_by, f"{result.thinking}x")
    seats = [(s.faction, share(s.wins), share(s.falls), s.half_fallen_by) for s in result.seats]
    counts = [(c.name, share(c.games), c.mean, c.in_half_by) for c in result.counts]
    ended, thinking = f"Ended by turn {turns}", "Thinking against resolving"
    return "\n\n".join(
        (
            table([(result.games, *ending)], "Games", ended, "Half by turn", "90% by turn", thinking),
            table(seats, "Seat", "Wins", "Falls", "Fallen in half by turn"),
            table(counts, "Event", "Games with one", "Mean a game", "In half by turn"),
        )
    )
