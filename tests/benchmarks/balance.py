"""Whether games between bots are fair and end, and how the hard bot fares against other players."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import permutations

from rules import registry
from rules.core.bots import Brief
from rules.core.series import BATTLE, REFUSED, played, series, wins
from rules.core.simulate import bot_game, bot_options
from tests.benchmarks.figures import Figure, progress
from tests.players import first_bot, scripts

FIRST_SEED = 7001  # the bots were tuned on other seeds
SEATS = {"diplomacy3": 10, "lotw": 10, "imperial": 6, "missile_war": 2, "imperator": 5}
TURNS = 60
# A seat that wins a quarter of all games would win over 30% in about one series of 40 in six.
AMONG_EQUALS = {"diplomacy3": 120, "lotw": 120}
SCRIPTS_MAY_WIN = {"diplomacy3": 10, "lotw": 10, "missile_war": 33}  # percent; the other games set no target
AGAINST_OTHERS = {"diplomacy3": 20, "lotw": 20, "imperial": 30, "missile_war": 60, "imperator": 30}  # games


def player(ruleset_id, name):
    if name in ("easy", "hard"):
        return partial(registry.get(ruleset_id).bot_sheet, brief=Brief(name))
    if name == "first":
        return first_bot(ruleset_id)
    return (scripts(ruleset_id) | scripts(ruleset_id, "STARTERS"))[name]


def seats(ruleset_id):
    return bot_options(registry.get(ruleset_id), SEATS[ruleset_id]).played


def play(ruleset_id, number, names):
    ruleset = registry.get(ruleset_id)
    options = bot_options(ruleset, len(names))
    players = {id_: player(ruleset_id, name) for id_, name in zip(options.played, names, strict=True)}
    phases = bot_game(ruleset, options, FIRST_SEED + number, TURNS, time.process_time, players=players)
    return played(ruleset, phases)


def play_all(ruleset_id, tables):
    with ProcessPoolExecutor() as pool:
        return list(pool.map(partial(play, ruleset_id), range(len(tables)), tables))


def share_won(ruleset_id, name, field, games):
    """In percent. The one player takes each seat in turn."""
    progress(f"{ruleset_id}: {name} among {field}")
    ids = seats(ruleset_id)
    taken = [ids[number % len(ids)] for number in range(games)]
    results = play_all(ruleset_id, [[name if id_ == own else field for id_ in ids] for own in taken])
    return 100 * sum(map(wins, taken, results)) / games


def among_equals(ruleset_id, games):
    progress(f"{ruleset_id}: hard bots")
    name, ids = registry.get(ruleset_id).name, seats(ruleset_id)
    results = play_all(ruleset_id, [["hard"] * len(ids)] * games)
    whole = series(ids, results)
    counts = {count.name: count for count in whole.counts}

    def figure(what, value, unit="%", **target):
        return Figure(f"{name}, {len(ids)} hard bots, {games} games: {what}", value, unit, **target)

    def percent(holds):
        return 100 * sum(map(holds, results)) / games

    most = 100 * max(seat.wins for seat in whole.seats) / games
    yield figure("the most that a seat wins", most, most=30 if len(ids) >= 6 else None)
    yield figure("thinking against resolving", whole.thinking, "times", most=10)
    if counts[REFUSED].games:
        yield figure("games with a refused order", counts[REFUSED].games, "games", most=0)
    if ruleset_id != "imperial":
        yield figure(f"ended by turn {TURNS}", 100 * whole.ended / games, least=90)
    if ruleset_id == "diplomacy3":
        yield figure("seats that win", sum(seat.wins > 0 for seat in whole.seats), "seats", least=7)
        early = percent(lambda game: game.first.get("great capital falls", TURNS) < 5)
        yield figure("a great capital falls before turn 5", early, under=50)
    if ruleset_id == "lotw":
        doomed = max(percent(lambda game, id_=id_: game.fell.get(id_, TURNS) <= 26) for id_ in ids)
        yield figure("the most that a seat is dead by turn 26", doomed, most=50)
    if ruleset_id == "imperial":
        yield figure("with a battle", percent(lambda game: BATTLE in game.first), least=80)
        yield figure("with a new factory", percent(lambda game: "factory built" in game.first), least=50)


def against_others(ruleset_id, games):
    name, fair = registry.get(ruleset_id).name, 100 / SEATS[ruleset_id]
    deep = ruleset_id in ("diplomacy3", "lotw")
    won = share_won(ruleset_id, "hard", "first", games)
    what = f"{name}, {games} games: a hard bot wins among the first release's"
    yield Figure(what, won, "%", least=2 * fair if deep else None)
    won = {script: share_won(ruleset_id, script, "hard", games) for script in scripts(ruleset_id)}
    if won:
        each = ", ".join(f"`{script}` {share:.0f}%" for script, share in won.items())
        what = f"{name}, {games} games each: the best script wins among hard bots ({each})"
        yield Figure(what, max(won.values()), "%", most=SCRIPTS_MAY_WIN.get(ruleset_id))


def starters(quick):
    """Each starter meets every other, from both sides."""
    names, ids = list(scripts("missile_war", "STARTERS")), seats("missile_war")
    tables = list(permutations(names, 2)) * (1 if quick else 3)
    won = dict.fromkeys(names, 0)
    for table, game in zip(tables, play_all("missile_war", tables), strict=True):
        for name, id_ in zip(table, ids, strict=True):
            won[name] += wins(id_, game)
    each = 2 * len(tables) // len(names)
    yield Figure(
        f"Missile War, {each} games each: the best starter wins", 100 * max(won.values()) / each, "%", most=70
    )


def measure(quick):
    for ruleset_id in SEATS:
        yield from among_equals(ruleset_id, 4 if quick else AMONG_EQUALS.get(ruleset_id, 40))
        yield from against_others(ruleset_id, 2 if quick else AGAINST_OTHERS[ruleset_id])
    yield from starters(quick)
