"""The same turns and their pages after a long history and after a short one, in two databases."""

import statistics
from collections import defaultdict

from django.conf import settings
from django.db import connection
from django.urls import reverse

from gamemaster.games import store
from tests.benchmarks import games
from tests.benchmarks.figures import Pair, milliseconds, progress

NATION, SEATS, SHORT, ROUNDS = "russia", 10, 5, 7
TURN = "the turn"


def use_database(name):
    """With both games in one, a scan of a whole table would cost them alike."""
    connection.close()
    connection.settings_dict["NAME"] = settings.DATA / f"{name}.sqlite3"


def with_history(name, turns):
    use_database(name)
    games.migrate()
    game = games.started("diplomacy3", SEATS, [NATION], house_rules=games.ENDLESS)
    for turn in range(1, turns + 1):
        games.play_through(game, turn)
        if turn % 25 == 0:
            progress(f"turn {turn} of {turns}")
    return game


def pages(game):
    def of_game(name, *arguments):
        return reverse(name, args=[game.code, *arguments])

    capital = store.load_position(game.current_phase()).factions[NATION].capital
    return {
        "home": (NATION, reverse("play:home")),
        "table": (NATION, of_game("play:table")),
        "report": (NATION, game.reports.last().get_absolute_url()),
        "reports": (NATION, of_game("reports:index")),
        "standings": (NATION, of_game("reports:standings")),
        "nation": (NATION, of_game("reports:faction", NATION)),
        "province": (NATION, of_game("reports:place", capital)),
        "players": (NATION, of_game("play:players")),
        "desk": ("gm", of_game("desk:desk")),
    }


def fetch(client, path):
    assert client.get(path).status_code == 200, path


def one_round(game):
    """The times of a turn, and of the first visit to each page after it."""
    games.close(game)
    times = {TURN: milliseconds(games.publish, game)}
    for page, (reader, path) in pages(game).items():
        times[page] = milliseconds(fetch, games.client_of(reader), path)
    return times


def measure(quick):
    turns = 20 if quick else 200
    both = {"long": with_history("long", turns - 1)}
    position = store.load_position(both["long"].current_phase())
    both["short"] = with_history("short", SHORT - 1)
    games.replace_position(both["short"], position)
    samples = {name: defaultdict(list) for name in both}
    for _ in range(1 + ROUNDS):  # the first completes the history, and warms what a running server has warm
        digests = set()
        for name, game in both.items():
            use_database(name)
            for part, time in one_round(game).items():
                samples[name][part].append(time)
            digests.add(game.current_phase().digest)
        assert len(digests) == 1, "the two games did not play the same turn"
    long, short = ({part: statistics.median(times[1:]) for part, times in samples[n].items()} for n in both)
    for part in long:
        progress(f"{part}: {long[part]:.0f} ms against {short[part]:.0f} ms")
    after = f"After {SHORT}"
    yield Pair(
        f"Publishing a turn after {turns} turns", after, long.pop(TURN), short.pop(TURN), "ms", most=1.3
    )
    yield Pair(f"Its {len(long)} pages", after, sum(long.values()), sum(short.values()), "ms", most=1.3)
