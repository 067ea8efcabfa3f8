"""A player's table and report, against the first release's of the same game."""

import json
import statistics
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from django.urls import reverse

from gamemaster.games.models import Game
from tests.benchmarks import released
from tests.benchmarks.figures import Pair, in_turns

NATION, ROUNDS = "russia", 21
TWO_GAMES = """
from tests.benchmarks import games
blank = games.blank_game("diplomacy3")
everybody = blank.ruleset.seats_on(blank.board)
games.world_war(1, people=everybody)
games.world_war({turn}, people=everybody)
"""


@contextmanager
def timer(checkout):
    """Gives a function from a request to its CPU time and its page's size."""
    command = [sys.executable, "-P", Path(__file__).with_name("page_timer.py")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes, **checkout.process) as process:

        def load(reader, path, first_visit=False):
            print(json.dumps([reader, path, first_visit]), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield load


def pages(game):
    return {
        "table": reverse("play:table", args=[game.code]),
        "report": game.reports.last().get_absolute_url(),
    }


def compare(sides, page, path, players):
    first = [[load(player, path, True)[0] for load in sides] for player in players]
    cold = map(statistics.mean, zip(*first, strict=True))
    yield Pair(
        f"The {page}, for each of {len(players)} players who first load it", released.NAME, *cold, "ms"
    )
    warm = in_turns(ROUNDS, *(partial(lambda load: load(NATION, path)[0], load) for load in sides))
    yield Pair(f"A player's {page}, loaded again", released.NAME, *warm, "ms", most=0.25)
    yield Pair("Its size, unpacked", released.NAME, *(load(NATION, path)[1] for load in sides), "KB")


def measure(quick):
    with released.unpacked() as release:
        release.run(TWO_GAMES.format(turn=2 if quick else 10))
        released.take_over(release)
        other, game = Game.objects.order_by("pk")
        players = [seat.faction for seat in game.holders()]
        with timer(released.today()) as ours, timer(release) as theirs:
            for load in (ours, theirs):
                for path in pages(other).values():
                    load(NATION, path, True)  # imports and templates are loaded once in a server's life
            for page, path in pages(game).items():
                yield from compare((ours, theirs), page, path, players)
