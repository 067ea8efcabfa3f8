"""The desk costs the same few queries for any number of seats."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from gamemaster.games import gm, misses, seats
from tests.gamemaster.table import border_war, client_of, lobby, resolve, user

pytestmark = pytest.mark.django_db


def with_seats(count):
    game = lobby()
    for faction in game.ruleset.seats_on(game.board)[:count]:
        seats.give(game, game.gm, faction, user(faction))
    gm.start(game, game.gm)
    game.refresh_from_db()
    return resolve(resolve(game))


def queries(game, route):
    client, address = client_of("gm"), reverse(route, args=[game.code])
    client.get(address)
    with CaptureQueriesContext(connection) as captured:
        assert "missed 1 turn" in client.get(address).text
    return len(captured)


def test_two_seats_and_nine_cost_the_same():
    few, many = with_seats(2), with_seats(9)
    for route in ("desk:desk", "desk:seats"):
        assert queries(few, route) == queries(many, route) <= 25


def test_a_sheet_ends_a_run_of_misses_for_its_own_seat_alone():
    game = resolve(resolve(resolve(border_war()), france="buy 1 ammo"))
    missed = misses.in_a_row(game.holders())
    assert {seat.faction: missed[seat.pk] for seat in game.holders()} == {"france": 1, "germany": 3}
