"""What a year of each ruleset, with every seat played, adds to an SQLite database."""

from datetime import timedelta

from django.db import connection

from rules import registry
from tests.benchmarks import games
from tests.benchmarks.figures import Figure, progress


def megabytes():
    with connection.cursor() as cursor:
        cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        return cursor.fetchone()[0] / 1e6


def measure(quick):
    games.migrate()
    for ruleset in map(registry.get, registry.IDS):
        progress(ruleset.name)
        before, game = megabytes(), games.started(ruleset.id)
        year = timedelta(days=36 if quick else 365) // game.schedule.period
        games.play_through(game, year)
        turns, grown = min(game.reports.last().turn, year), megabytes() - before
        played = f"{ruleset.name}, {game.players.count()} seats, {grown:.2f} MB in {turns} turns"
        yield Figure(f"Database growth: {played}, so in a year's {year}", grown * year / turns, "MB")
