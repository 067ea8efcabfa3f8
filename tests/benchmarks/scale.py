"""A turn on ten copies of the world, against the same turn on the real one."""

import re
import tracemalloc
from functools import partial

import msgspec

from gamemaster.games import publish, sheets, store
from gamemaster.games.models import Game, Phase
from rules.core import position as positions
from tests.benchmarks import games
from tests.benchmarks.figures import Pair, in_turns, milliseconds, progress

SUFFIXES = [f"x{letter}" for letter in "abcdefghij"]  # of the ids and names in each copy


def renamed(value, ids, suffix):
    if isinstance(value, str):
        return value + suffix if value in ids else value
    if isinstance(value, list | tuple):
        return [renamed(item, ids, suffix) for item in value]
    if not isinstance(value, dict):
        return value
    copy = {renamed(key, ids, suffix): renamed(item, ids, suffix) for key, item in value.items()}
    if "names" in value:
        copy["names"] = {language: name + suffix for language, name in value["names"].items()}
    if "aliases" in value:
        copy["aliases"] = [name + suffix for name in value["aliases"]]
    return copy


def tenfold(plain, parts, ids):
    """With those parts, lists or mappings, copied under other names."""
    larger = dict(plain)
    for part in parts:
        copies = [renamed(plain[part], ids, suffix) for suffix in SUFFIXES]
        is_mapping = isinstance(plain[part], dict)
        items = [item for copy in copies for item in (copy.items() if is_mapping else copy)]
        larger[part] = dict(items) if is_mapping else items
    return larger


def larger_map(board, ids):
    """The copies are joined by sea in a ring, so that a search of the map can stray into all of them."""
    plain = tenfold(msgspec.to_builtins(board.file.but(geometry=None)), ("places", "factions", "links"), ids)
    seas = [min(board.seas) + suffix for suffix in SUFFIXES]
    for index, sea in enumerate(seas):
        plain["places"][sea]["neighbours"] += [seas[index - 1], seas[(index + 1) % len(seas)]]
    return plain


def larger_game(real):
    """Closed, like the real one, with each of its sheets sent in each copy."""
    phase, ids = real.current_phase(), {*real.board.places, *real.board.factions}
    game = Game.objects.get(pk=real.pk)
    game.pk, game.code, game.custom_map = None, "tenfold", larger_map(real.board, ids)
    game.save()
    parts = ("factions", "provinces", "armies", "loans", "secrets", "offers")
    plain = tenfold(positions.dump(store.load_position(phase)), parts, ids)
    plain["armies"].sort(key=lambda unit: unit["owner"])
    position = positions.load(game.ruleset.position_type, plain, game.board)
    fields = {"serial": 1, "opening": 1, "deadline": phase.deadline, "state": Phase.State.CLOSED}
    closed = store.save_phase(game, position, **fields)
    for faction, text in publish.sent_sheets(phase).items():
        for suffix in SUFFIXES:
            game.players.create(faction=faction + suffix)
            copy = "".join(renamed(re.split(r"([\w-]+)", text), ids, suffix))
            sheets.add_revision(closed, faction + suffix, copy, revision=1, ready=True)
    return game


def orders(game):
    return game.current_phase().sheets.filter(orders__isnull=False).count()


def time_of_turn(game):
    with games.undone():
        return milliseconds(games.publish, game)


def megabytes_of_turn(game):
    store.forget_positions()
    tracemalloc.start()
    with games.undone():
        games.publish(game)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def measure(quick):
    games.migrate()
    real = games.world_war(2 if quick else 10)
    games.close(real)
    large = larger_game(real)
    assert orders(large) == len(SUFFIXES) * orders(real) > 0, (orders(large), orders(real))
    progress(f"{orders(large):,} orders against {orders(real)}")
    what = f"Publishing a turn with {len(large.board.places):,} places and {orders(large):,} orders"
    against = f"The real {len(real.board.places)} and {orders(real)}"
    times = in_turns(3 if quick else 11, partial(time_of_turn, large), partial(time_of_turn, real))
    yield Pair(what, against, *times, "ms", most=12)
    yield Pair("Its peak of memory", "The same", *map(megabytes_of_turn, (large, real)), "MB", most=12)
