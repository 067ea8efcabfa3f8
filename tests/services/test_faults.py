"""Faults in real processes, as `docs/faults.md` describes. `FAULTS` says how many of each kind."""

import os
import random
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime
from itertools import cycle
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

import pytest

from tests.services.club import open_club
from tests.services.stack import eventually
from tests.services.traps import TABLES, fate, postgres_trap, sqlite_trap

FAULTS = int(os.environ.get("FAULTS", "2"))
ALL = ("ready", "other", "deadline", "moves")


@pytest.fixture
def tally(record_property):
    record_property("tally", counts := Counter())
    return counts


def faults(club, tally):
    """Gives the table at which to catch a turn. The audit follows each fault, and a replay the last."""
    sheets, club.answers = len(club.receipts), []
    for n in range(FAULTS):
        yield TABLES[(3 * n + 4) % len(TABLES)]
        club.audit()
        tally["faults"] += 1
    club.take_turns(*ALL)
    club.expect_turn(*ALL)
    club.audit()
    club.replay()
    unsent = "SELECT id FROM notify_outbox WHERE state = 'waiting' AND kind = 'turn'"
    eventually(lambda: not club.sql(unsent), "the mail")
    tally["sheets"] = len(club.receipts) - sheets
    tally["answers of 5xx"] = sum(status >= 500 for status, _ in club.answers)
    tally["slowest answer"] = round(max(seconds for _, seconds in club.answers), 1)


def kill_children(process):
    for child in process.children():
        os.kill(child, signal.SIGKILL)


@pytest.mark.parametrize("victim", ["whole", "children"])
def test_a_worker_is_killed_in_a_turn(club, tally, victim):
    stack, games = club.stack, ("ready", "other", "deadline")
    for table in faults(club, tally):
        with postgres_trap(stack, table) as caught:
            club.take_turns(*games[:1])
            _, transaction = caught()
            club.take_turns(*games[1:])
            stack.worker.kill() if victim == "whole" else kill_children(stack.worker)
        assert fate(stack, transaction) == "aborted"
        tally["in a turn"] += 1
        if victim == "whole":
            club.expect_turn()
            stack.worker.start()
        club.expect_turn(*games)


def test_the_web_server_is_killed_in_a_turn(club, tally):
    """A move is resolved in its request. The worker is frozen meanwhile, or it might get there first."""
    stack = club.stack
    for table in faults(club, tally):
        with ExitStack() as players:
            with postgres_trap(stack, table) as caught:
                freeze_between_transactions(stack, stack.worker)
                players.enter_context(club.playing("moves", "ready"))
                holder, transaction = caught()
                stack.web.kill()
            stack.worker.thaw()
            stack.web.start()
        assert (holder, fate(stack, transaction)) == ("web", "aborted")
        tally["in a turn"] += 1
        club.expect_turn("moves", "ready")


def freeze_between_transactions(stack, process):
    def frozen():
        process.freeze()
        busy = "SELECT 1 FROM pg_stat_activity WHERE application_name = 'worker' AND state <> 'idle'"
        return not stack.sql(busy) or process.thaw()

    eventually(frozen, "an idle worker")


def test_the_embedded_server_is_killed_in_a_turn(embedded_club, tally):
    """By turns in its job thread and in the request that makes a move."""
    club, stack = embedded_club, embedded_club.stack
    for table, game in zip(faults(club, tally), cycle(["ready", "moves"])):
        with ExitStack() as players:
            with sqlite_trap(stack, table) as caught:
                players.enter_context(club.playing(game))
                caught()
                stack.web.kill()
            club.expect_turn()
            tally["in a turn"] += 1
            stack.web.start()
        club.expect_turn(game)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGQUIT], ids=["shutdown", "crash"])
def test_postgresql_restarts_in_a_turn(club, tally, how):
    """After SIGQUIT it writes no checkpoint, and recovers from its log. Nothing else is restarted."""
    stack = club.stack
    for table in faults(club, tally):
        with ExitStack() as players:
            with postgres_trap(stack, table) as caught:
                players.enter_context(club.playing(*ALL))
                caught()
                stack.postgres.stop(how)
            tally["in a turn"] += 1
            stack.postgres.start()
        club.expect_turn(*ALL)


@pytest.mark.parametrize(("fail", "mend"), [("kill", "start"), ("freeze", "thaw")], ids=["stopped", "frozen"])
def test_redis_is_away(club, tally, fail, mend):
    """Sheets are taken and moves are played meanwhile. Other turns wait for it."""
    for _, seconds in zip(faults(club, tally), cycle([8, 0, 2])):  # more and less than the sockets' timeouts
        getattr(club.stack.redis, fail)()
        club.take_turns(*ALL)
        assert club.phase("moves")[0] > club.openings["moves"]
        time.sleep(seconds)
        getattr(club.stack.redis, mend)()
        club.expect_turn(*ALL)
    assert tally["answers of 5xx"] == 0


def test_redis_is_flushed_with_turns_in_its_queue(club, tally):
    stack, broker = club.stack, club.stack.redis_client()
    for _ in faults(club, tally):
        freeze_between_transactions(stack, stack.worker)
        club.take_turns(*ALL)
        tally["tasks lost"] += eventually(lambda: broker.llen("celery"), "a task in the queue")
        broker.flushall()
        stack.worker.thaw()
        club.expect_turn(*ALL)
    assert tally["answers of 5xx"] == 0


def test_two_beats_and_two_workers(club, tally):
    stack = club.stack
    beat = stack.product("beat", "--loglevel=INFO").start()
    worker = stack.product("worker", "--hostname=second", "--loglevel=INFO").start()
    eventually(lambda: "Sending due task" in beat.log.read_text(), "the second beat")
    eventually(lambda: "succeeded" in worker.log.read_text(), "the second worker")
    for _ in faults(club, tally):
        club.take_turns(*ALL)
        club.expect_turn(*ALL)
    assert stack.beat.running and beat.running
    beat.kill()
    worker.stop()


def retitle(club, title):
    club.sql("UPDATE games_game SET title = %s WHERE id = %s", title, club.games["other"].id)


def failures(club):
    return club.sql("SELECT failures FROM games_game WHERE id = %s", club.games["other"].id)[0][0]


def skip_the_wait(club):
    """Gives the seconds for which the game was put off."""
    game = club.games["other"].id
    [(due_at,)] = club.sql("SELECT due_at FROM games_game WHERE id = %s", game)
    club.sql("UPDATE games_game SET due_at = now() WHERE id = %s", game)
    return (due_at - datetime.now(UTC)).total_seconds()


def warnings_to_the_gm(club):
    mails = (path.read_text() for path in (club.stack.folder / "mail").glob("*"))
    return sum(mail.count("could not resolve it") > 0 for mail in mails if "To: gm@example.org" in mail)


def test_one_games_resolution_raises(club, tally):
    sound, told = ("ready", "deadline", "moves"), warnings_to_the_gm(club)
    for _ in faults(club, tally):
        retitle(club, "raises")
        club.take_turns(*ALL)
        club.expect_turn(*sound)
        for tried in range(1, 5):
            eventually(lambda tried=tried: failures(club) >= tried, f"failure {tried}")
            assert skip_the_wait(club) <= 60 * 2 ** (tried - 1)
        eventually(lambda: warnings_to_the_gm(club) > told + tally["faults"], "the mail to the GM")
        assert club.sql("SELECT title, failures FROM games_game WHERE status = 'paused'") == [("raises", 5)]
        retitle(club, "mended")
        assert club.ask("gm", "POST", "other", "desk/resume").is_success
        club.expect_turn("other")


def test_one_games_resolution_hangs(club, tally):
    """The test does not wait out the time limit: it sends the signal by which Celery enforces it."""
    sound, hanging = ("ready", "deadline", "moves"), club.stack.folder / "data" / "hanging"
    for _ in faults(club, tally):
        retitle(club, "hangs")
        club.take_turns("other")
        child = int(eventually(lambda: hanging.exists() and hanging.read_text(), "the hang"))
        club.take_turns(*sound)
        club.expect_turn(*sound)
        assert failures(club) == 0, "the others had to wait for the time limit"
        hanging.unlink()
        os.kill(child, signal.SIGUSR1)
        eventually(lambda: failures(club), "the failure")
        retitle(club, "mended")
        skip_the_wait(club)
        club.expect_turn("other")


class SlowMailServer(BaseRequestHandler):
    def handle(self):
        time.sleep(1)  # and hangs up


def test_a_slow_mail_server_holds_up_no_turn(stack):
    with ThreadingTCPServer(("127.0.0.1", 0), SlowMailServer) as server, ExitStack() as after:
        Thread(target=server.serve_forever).start()
        after.callback(server.shutdown)
        club = open_club(stack, stack.beat, EMAIL_URL=f"smtp://127.0.0.1:{server.server_address[1]}")
        stack.python(
            """
            from gamemaster.games import log, models
            from gamemaster.notify import notices
            game = models.Game.objects.first()
            for _ in range(150):
                notices.announce(log.record(game, game.gm, "paused"))
            """,
            REDIS_URL="",
        )
        untried = "SELECT count(*) FROM notify_outbox WHERE state = 'waiting' AND failures = 0"
        stack.worker.start()
        eventually(lambda: "was not sent" in stack.worker.log.read_text(), "the first mail to fail")
        club.take_turns(*ALL)
        club.expect_turn(*ALL)
        assert club.sql(untried)[0][0] > 50


@pytest.mark.parametrize("server", ["club", "embedded_club"])
def test_fifty_saves_race_the_deadline(request, tally, server):
    """They set out on both sides of it, faster than the server can answer."""
    club, dice = request.getfixturevalue(server), random.Random(9)

    def save(faction, delay=0):
        time.sleep(delay)
        return club.save("deadline", faction, club.order())

    for _ in faults(club, tally):
        for faction in ("france", "germany"):
            assert save(faction).is_success
        window = min(15 * min(seconds for _, seconds in club.answers[-2:]), 5)  # to suit the machine
        club.set_deadline("deadline", seconds=window)
        with ThreadPoolExecutor(50) as pool:
            delays = [window * dice.uniform(0.2, 1.2) for _ in range(50)]
            answers = list(pool.map(save, cycle(["france", "germany"]), delays))
        refusals = [answer.json()["error"]["message"] for answer in answers if not answer.is_success]
        assert refusals and all("has closed" in why or "moved on" in why for why in refusals)
        tally.update({"accepted": 50 - len(refusals), "refused": len(refusals)})
        club.expect_turn("deadline")
    assert tally["answers of 5xx"] == 0
