"""A guest's copy of a published report: cheap, and never stale or somebody else's."""

import gzip

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from gamemaster.forum import posts, threads
from gamemaster.games import gm
from tests.gamemaster.reports.reading import at, get, read, roll_back, war
from tests.gamemaster.table import client_of, resolve, user

pytestmark = pytest.mark.django_db


def queries(address, **headers):
    with CaptureQueriesContext(connection) as captured:
        get(None, address, **headers)
    return len(captured)


@pytest.fixture
def address(game):
    """Of a report that a guest has just read."""
    get(None, at(game, "report", 1))
    return at(game, "report", 1)


def test_the_second_guest_costs_one_query(address):
    assert queries(address) == 1


def test_the_first_guest_costs_no_more_queries_in_a_longer_game(game):
    early = queries(at(resolve(game), "report", 2))
    for _ in range(5):
        resolve(game)
    assert queries(at(game, "report", 7)) == early


def test_a_copy_is_the_page_itself_compressed_or_not_and_sets_no_cookie(address):
    plain, zipped = get(None, address), get(None, address, accept_encoding="gzip, br")
    assert zipped["Content-Encoding"] == "gzip"
    assert gzip.decompress(zipped.content) == plain.content
    assert get(None, f"{address}?afresh").text.replace("?afresh", "").replace("%3Fafresh", "") == plain.text
    assert {"Accept-Encoding", "Accept-Language", "Cookie"} <= set(zipped["Vary"].split(", "))
    assert "Content-Security-Policy" in zipped
    assert not zipped.cookies


def test_each_language_and_time_zone_has_its_own_copy(address):
    assert '<html lang="ru">' in get(None, address, accept_language="ru").text
    assert "Asia/Tokyo" in read(None, address, cookie="time_zone=Asia/Tokyo")
    again = get(None, address).text
    assert '<html lang="en">' in again
    assert "Asia/Tokyo" not in again


def test_a_player_neither_gets_a_copy_nor_leaves_one():
    address = at(war(), "report", 1)
    private = ["For your eyes only" in read(name, address) for name in ("france", None, "france", None)]
    assert private == [True, False, True, False]


def test_a_message_for_one_guest_is_not_in_the_copy(address):
    client = client_of("outsider")
    client.post("/accounts/logout/")
    assert "You have signed out." in client.get(address).text
    assert "You have signed out." not in read(None, address)


def test_a_rollback_shows_at_once(game, address):
    roll_back(game)
    assert "no longer stands" in read(None, address)


def test_the_next_report_is_linked_at_once(game, address):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(gm.log, "record", lambda *args, **values: None)  # as when the deadline resolves it
        resolve(game)
    assert f'href="{at(game, "report", 2)}" rel="next"' in get(None, address).text


def test_a_comment_and_its_hiding_show_at_once(game, address):
    post = posts.reply(threads.of_report(game.reports.get()), posts.Draft(user("germany"), "Outrageous"))
    assert "Outrageous" in read(None, address)
    posts.set_hidden(post, game.gm, True)
    assert "Outrageous" not in read(None, address)


def test_a_report_that_is_still_growing_is_not_copied(game, address):
    game.reports.update(published_at=None)
    assert "still under way" in read(None, address)
    assert queries(address) > 1
