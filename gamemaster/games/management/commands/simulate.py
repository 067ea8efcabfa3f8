import time
from collections.abc import Iterator
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError, CommandParser

from rules import registry
from rules.core.simulate import BotPhase, bot_game, bot_options, summarise


class Command(BaseCommand):
    help = "Has bots play every faction of a game, with no database, and prints a summary."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("ruleset", choices=registry.IDS)
        parser.add_argument("--seed", type=int, default=1, help="the same seed plays the same game")
        parser.add_argument("--turns", type=int, default=20, help="at most; a victory ends it sooner")
        parser.add_argument("--players", type=int, help="how many bots; by default every seat")
        parser.add_argument("--edition", type=int, help="of the rules; by default the newest")
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, seed: int, turns: int, players: int | None, **options: Any) -> None:
        ruleset = registry.get(options["ruleset"])
        fewest, most = ruleset.players
        if turns < 1:
            raise CommandError("--turns must be at least 1")
        if players is not None and not fewest <= players <= most:
            raise CommandError(f"--players must be from {fewest} to {most}")
        edition, newest = options.get("edition"), ruleset.newest.number
        if edition is not None and not 1 <= edition <= newest:
            raise CommandError(f"--edition must be from 1 to {newest}")
        phases = bot_game(ruleset, bot_options(ruleset, players, edition), seed, turns, time.perf_counter)
        summary = summarise(ruleset, self.with_progress(phases, turns))
        if options["json"]:
            self.stdout.write(msgspec.json.encode(summary).decode())
        else:
            self.stdout.write("\n".join(f"{k}: {v}" for k, v in msgspec.structs.asdict(summary).items()))

    def with_progress(self, phases: Iterator[BotPhase], turns: int) -> Iterator[BotPhase]:
        for phase in phases:
            if self.stderr.isatty():
                self.stderr.write(f"turn {phase.before.turn} of {turns}", str, ending="\r")
            yield phase
