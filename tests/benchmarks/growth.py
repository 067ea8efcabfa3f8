"""What a year of each ruleset, with every seat played, adds to an SQLite database."""

from datetime import timedelta

from gamemaster.games.schedule import USUAL
from rules import registry
from tests.benchmarks import games, released
from tests.benchmarks.figures import Pair, progress

# So that today's code stores the very game that the release does.
AS_RELEASED = """
from dataclasses import replace
from tests.players import first_bot
import rules.{id}.ruleset as module
today = module.RULESET
module.RULESET = replace(today, editions=today.editions[:1], bot=first_bot("{id}"), bots=None)
from gamemaster.games.packs import pack_up_to
"""
BYTES_A_TURN = """
from django.db import connection
from tests.benchmarks import games

def after(turn):
    games.play_through(game, turn)
    if "pack_up_to" in globals():  # the last turn, which is not packed yet, is no part of the growth
        pack_up_to(game, game.current_phase().serial - 1)
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT (page_count - freelist_count) * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
        return game.reports.last().turn, cursor.fetchone()[0]

game = games.started("{id}")
(first, before), (last, size) = after(2), after({turns})
print((size - before) / (last - first))
"""


def measure(quick):
    games.migrate()
    with released.unpacked() as release:
        for ruleset in map(registry.get, registry.IDS):
            progress(ruleset.name)
            play = BYTES_A_TURN.format(id=ruleset.id, turns=4 if quick else 12)
            year = timedelta(days=365) // USUAL[ruleset.schedule].period
            ours = float(released.today().run(AS_RELEASED.format(id=ruleset.id) + play)) * year / 1e6
            theirs = float(release.run(play)) * year / 1e6
            what = f"The database's growth in a year's {year} turns: {ruleset.name}"
            yield Pair(
                what, released.NAME, ours, theirs, "MB", most=0.2 if ruleset.id == "imperator" else None
            )
