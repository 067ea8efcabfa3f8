"""A sheet sent in time counts, in real processes: see `docs/faults.md`."""

import json
import resource
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from http.client import HTTPConnection

import psycopg
import pytest

from tests.services.club import open_club
from tests.services.stack import EmbeddedStack, eventually, fresh_stack


@pytest.fixture(scope="module")
def embedded_club():
    with fresh_stack(EmbeddedStack) as stack:
        stack.run("python", "manage.py", "migrate")
        stack.let_clock_leap()
        yield open_club(stack)


@pytest.fixture(params=["embedded_club", "club"])
def either(request):
    return request.getfixturevalue(request.param)


def sleep_past(deadline, seconds):
    time.sleep(max((deadline - datetime.now(UTC)).total_seconds() + seconds, 0))


def request_to_save(club, **headers):
    """The address, the body and the headers."""
    sheet = {"opening": club.openings["deadline"], "revision": None, "text": club.order()}
    headers |= {"Authorization": f"Bearer {club.tokens['france']}", "Content-Type": "application/json"}
    return f"/api/v1/games/{club.games['deadline'].code}/sheets/france/", json.dumps(sheet).encode(), headers


def both_save(club):
    assert all(club.save("deadline", faction, club.order()).is_success for faction in ("france", "germany"))


def logged(club, code):
    query = "SELECT count(*) FROM games_logentry WHERE game_id = %s AND code = %s"
    return club.sql(query, club.games["deadline"].id, code)[0][0]


@contextmanager
def locked(club):
    """All of SQLite, or on PostgreSQL one other game."""
    if isinstance(club.stack, EmbeddedStack):
        with closing(sqlite3.connect(club.stack.database, timeout=60)) as database:
            database.execute("BEGIN IMMEDIATE")
            yield
    else:
        with psycopg.connect(club.stack.env["DATABASE_URL"]) as database:
            database.execute("SELECT 1 FROM games_game WHERE id = %s FOR UPDATE", [club.games["other"].id])
            yield


def test_saves_that_queue_for_a_thread_past_the_deadline_are_played(either):
    club = either
    deadline = club.set_deadline("deadline", seconds=3)
    with ThreadPoolExecutor(8) as pool, locked(club):
        for _ in range(6):  # more than there are threads for saves
            pool.submit(club.save, "other", "france", club.order())
        time.sleep(0.5)
        saves = [pool.submit(club.save, "deadline", its, club.order()) for its in ("france", "germany")]
        sleep_past(deadline, 2)
        assert not any(save.done() for save in saves)
    assert all(save.result().is_success for save in saves)
    club.take_turns("other")
    club.expect_turn("deadline", "other")
    club.audit()


def test_a_slow_body_holds_no_turn_and_no_header_makes_it_early(either):
    club = either
    both_save(club)
    early = {"Date": "Mon, 01 Jan 2024 00:00:00 GMT", "X-Request-Start": "t=1704067200"}
    address, body, headers = request_to_save(club, **early)
    with closing(HTTPConnection("127.0.0.1", int(club.stack.env["PORT"]), timeout=60)) as slow:
        slow.request("PUT", address, body[:-1], headers | {"Content-Length": str(len(body))})
        club.set_deadline("deadline", seconds=0.5)
        club.expect_turn("deadline")
        slow.send(body[-1:])
        assert slow.getresponse().status == 409
    club.audit()


@contextmanager
def full_disk(club, room=1):
    """No file of the server's own processes can be written past so many bytes."""

    def limit(size):
        for pid in (club.stack.web.popen.pid, *club.stack.web.children()):
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with closing(sqlite3.connect(club.stack.database)) as reader:
        reader.execute("SELECT 1 FROM games_game").fetchall()  # keeps SQLite's shared memory, so reads go on
        limit(room)
        try:
            yield
        finally:
            limit(resource.RLIM_INFINITY)


@contextmanager
def read_only(club):
    def switch(value):
        club.sql(f"ALTER SYSTEM SET default_transaction_read_only = {value}")
        club.sql("SELECT pg_reload_conf()")
        eventually(lambda: club.sql("SHOW default_transaction_read_only") == [(value,)], "the setting")

    switch("on")
    try:
        yield
    finally:
        switch("off")


@pytest.mark.parametrize(
    ("server", "fault"), [("embedded_club", full_disk), ("embedded_club", locked), ("club", read_only)]
)
def test_a_deadline_at_which_nothing_could_be_saved_is_moved(request, server, fault):
    club = request.getfixturevalue(server)
    moves, deadline = logged(club, "outage"), club.set_deadline("deadline", seconds=3)
    with fault(club):
        address, body, headers = request_to_save(club)
        answer = club.client.put(address, content=body, headers=headers)
        assert (answer.status_code, answer.json()["error"]["code"]) == (503, "cannot_save")
        sleep_past(deadline, 1)
        health = club.client.get("/health/")
        assert (health.status_code, health.json()["saves"]) == (503, "down")
    eventually(lambda: club.client.get("/health/").is_success, "the server to be well")
    assert logged(club, "outage") == moves + 1
    club.expect_turn()
    club.take_turns("deadline")
    club.expect_turn("deadline")
    club.audit()


def test_a_picture_that_does_not_fit_leaves_no_partial_file(embedded_club):
    club, data = embedded_club, embedded_club.stack.folder / "data"
    picture = f"/games/{club.games['moves'].code}/reports/1/map-bg.png"
    with full_disk(club, room=1000):
        club.client.get(picture)
    assert not [file for file in data.rglob("*") if file.is_file() and file.stat().st_size == 1000]
    assert eventually(lambda: (got := club.client.get(picture)).is_success and got, "it").content.endswith(
        b"IEND\xaeB`\x82"
    )


def test_the_clock_leaps_a_year_and_comes_back(embedded_club):
    club, stack = embedded_club, embedded_club.stack
    deadlines = "SELECT deadline FROM games_phase WHERE state = 'open' ORDER BY game_id"
    before, moves = club.sql(deadlines), logged(club, "outage")
    stack.set_clock(timedelta(days=365))
    eventually(lambda: logged(club, "outage") > moves, "the leap to be taken for an outage")
    stack.set_clock(timedelta())
    eventually(lambda: logged(club, "clock_back"), "the deadline to come back")
    assert club.sql(deadlines) == before
    club.take_turns("ready", "deadline", "moves")
    club.expect_turn("ready", "deadline", "moves")
    club.audit()
    club.replay()
