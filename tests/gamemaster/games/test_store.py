"""Positions and events come back as they were saved, at a cost that neither size nor history raises."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from gamemaster.games import gm, store
from gamemaster.games.advance import advance
from gamemaster.games.models import Game, Phase
from rules import registry
from rules.core.events import GM
from rules.core.position import digest
from rules.core.simulate import bot_game, bot_options
from tests.gamemaster import table

pytestmark = pytest.mark.django_db


def save(game, position, events=()):
    phase = store.save_phase(
        game, position, serial=99, opening=99, deadline=game.created_at, state=Phase.State.REPLACED
    )
    store.save_events(phase, events)
    return phase


def queries(work, *arguments):
    store.forget_positions()
    with CaptureQueriesContext(connection) as made:
        work(*arguments)
    return len(made)


def queries_to_publish(game):
    for seat in game.holders():
        table.send(game, seat.faction, "buy 10 ammunition")
    gm.close(game, game.gm, game.current_phase().opening)
    reports = game.reports.count()
    count = queries(advance, game.pk, 1)
    assert game.reports.count() == reports + 1
    return count


@pytest.mark.parametrize("ruleset_id", registry.IDS)
def test_a_position_and_its_events_come_back_as_they_were_saved(ruleset_id):
    game = table.lobby(ruleset_id)
    *_, played = bot_game(game.ruleset, bot_options(game.ruleset, 2), seed=1, turns=1)
    position, events = played.resolution.position, played.resolution.events
    phase = Phase.objects.get(pk=save(game, position, events).pk)
    assert store.read_position(phase) == position
    assert digest(store.read_position(phase)) == phase.digest
    assert [type(event) for event in store.load_events(game, [phase], GM)] == list(map(type, events))


def test_a_turn_of_47_nations_takes_as_many_queries_as_one_of_3():
    small, large = table.border_war(), table.started("france", "germany")
    table.resolve(large)  # setting up
    assert len(table.position(large).provinces) > 50 * len(table.position(small).provinces)
    assert queries_to_publish(large) == queries_to_publish(small)


def test_a_turn_and_its_pages_take_no_more_queries_as_the_history_grows():
    game, client = table.border_war(), table.client_of("france")

    def counts():
        turn, front = queries_to_publish(game), game.get_absolute_url()
        pages = ("table/", "reports/", f"reports/{game.reports.count()}/", "standings/", "places/metz/")
        return turn, *(queries(visit, front + page) for page in pages)

    def visit(path):
        assert client.get(path).status_code == 200

    history = [counts() for _ in range(8)]
    assert history[-1] == history[2]


def test_a_custom_map_is_indexed_once_however_often_its_game_is_loaded():
    game = table.border_war()
    assert Game.objects.get(pk=game.pk).board is Game.objects.get(pk=game.pk).board


def test_a_games_own_map_is_decoded_once_for_all_who_load_the_game():
    game = table.border_war()
    first, second = (Game.objects.get(pk=game.pk) for _ in range(2))
    assert "mainz" in first.custom_map["places"] and first.custom_map is second.custom_map
    assert first.house_rules is not second.house_rules
