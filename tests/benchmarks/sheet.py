"""Checking a long sheet as the orders page does, against the simplest page that uses the database."""

from decimal import Decimal
from itertools import cycle, islice
from urllib.parse import urlencode

from django.urls import reverse

from gamemaster.games import sheets, store
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.position import Unit
from tests.benchmarks import games
from tests.benchmarks.figures import Pair, in_turns
from tests.benchmarks.server import YARDSTICK, serving, session_of

NATION, LINES = "russia", 60
CSRF = "benchmark0" * 3 + "00"


def with_a_great_army(position):
    """No nation starts with sixty things to say: this one gets infantry and cavalry in every province."""
    troops = [
        Unit(owner=NATION, army=1, kind=kind, place=place, strength=Decimal(80))
        for place in ground.holdings(position)[NATION]
        for kind in position.house_rules.corps
    ]
    others = [unit for unit in position.armies if unit.owner != NATION or not unit.is_troops]
    rich = position.factions[NATION].but(treasury=Decimal(5000))
    armies = tuple(sorted(troops + others, key=lambda unit: unit.key))
    return position.but(armies=armies, factions={**position.factions, NATION: rich})


def lines(position):
    """Attacks and defences on the frontier, moves and transports behind it, and then building."""
    board, own = position.board, ground.holdings(position)[NATION]
    name = {id_: place.names["en"] for id_, place in board.places.items()}
    for place in own:
        near = board.land_neighbours[place]
        if foreign := [name[other] for other in near if ground.may_attack(position, NATION, other)]:
            yield f"Army 1 infantry attack {foreign[0]} from {name[place]}"
            yield f"Army 1 cavalry defend {name[place]} against {foreign[-1]}"
        elif near:
            beyond = [other for other in board.land_neighbours[near[0]] if other in own and other != place]
            yield f"Army 1 infantry transport from {name[place]} to {name[(beyond or near)[-1]]}"
            yield f"Army 1 cavalry move from {name[place]} to {name[near[0]]}"
    for place in cycle(filter(ground.homeland(position, NATION), own)):
        yield f"Build 1 infantry in {name[place]}"


def measure(quick):
    games.migrate()
    game = games.world_war(1, people=[NATION])
    position = with_a_great_army(store.load_position(game.current_phase()))
    phase = games.replace_position(game, position)
    text = "\n".join(islice(lines(position), LINES))
    reading = sheets.read(phase, NATION, text)
    assert len(reading.orders) == LINES, [line for line in reading.lines if not line.orders]
    headers = {
        "Cookie": f"{session_of(games.client_of(NATION))['Cookie']}; csrftoken={CSRF}",
        "X-CSRFToken": CSRF,
        "Content-Type": "application/x-www-form-urlencoded",
    }
    check = reverse("play:assist", args=[game.code, "check"]), urlencode({"text": text}), headers
    games.settle(game)
    with serving() as (_, browser):
        times = in_turns(15, lambda: browser.latency(3, *check), lambda: browser.latency(50, "/one-query/"))
    yield Pair(
        f"Checking a {LINES}-line sheet, with its forecast and arrows", YARDSTICK, *times, "ms", most=50
    )
