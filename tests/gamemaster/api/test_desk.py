"""The GM's actions, each of which is safe to send twice."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.gamemaster.api import world
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.table import border_war, position, resolve, send, sweep, user

pytestmark = pytest.mark.django_db
ATTACK = "army 1 attack mainz from metz"


def test_h1_resolve_sent_again_resolves_one_turn():
    host = Caller("gm", game := border_war())
    opening = host.opening
    for _ in range(2):
        assert host("POST", "desk/resolve/", opening=opening)["phase"]["state"] == "closed"
    sweep(game)
    host.fails(409, "POST", "desk/resolve/", opening=opening)
    assert (host("GET")["phase"]["turn"], host("GET", "reports/")["count"]) == (2, 1)


def test_a_deadline_needs_its_zone_and_is_announced_once():
    host = Caller("gm", game := border_war())
    day = (datetime.now(UTC) + timedelta(days=20)).date()
    for bad in (f"{day}T21:00", "9999-12-31T23:59:59-12:00", "soon", 5):
        assert "deadline" in host.fails(400, "POST", "desk/deadline/", opening=1, deadline=bad)["fields"]
    host.fails(409, "POST", "desk/deadline/", opening=host.opening, deadline="2001-01-01T00:00Z")
    for _ in range(2):
        moved = host("POST", "desk/deadline/", opening=host.opening, deadline=f"{day}T21:00+03:00")
    assert moved["phase"]["deadline"] == f"{day}T18:00:00Z"
    assert game.log.filter(code="extended").count() == 1


def test_pausing_and_resuming():
    host = Caller("gm", game := border_war())
    steps = ("pause", "pause", "resume", "resume")
    assert [host("POST", f"desk/{step}/")["status"] for step in steps] == ["paused"] * 2 + ["running"] * 2
    assert game.log.filter(code__in=("paused", "resumed")).count() == 2


def test_a_correction_is_made_once_and_logged():
    host = Caller("gm", game := border_war())
    assert "owner" in [form["kind"] for form in host("GET", "desk/corrections/")["results"]]
    values = {"place": "kiel", "nation": "france"}
    correction = {"opening": host.opening, "kind": "owner", "values": values, "reason": "Ceded"}
    host("POST", "desk/corrections/", **correction)
    host.fails(409, "POST", "desk/corrections/", **correction)
    assert position(game).provinces["kiel"].owner == "france"
    assert "Ceded" in Caller(None, game)("GET", "log/")["results"][0]["text"]


def test_a_rollback_sent_again_undoes_no_second_turn():
    host = Caller("gm", game := resolve(resolve(border_war()), france=ATTACK))
    assert host("POST", "desk/rollback/", report=2, reason="A slip")["phase"]["turn"] == 2
    host.fails(409, "POST", "desk/rollback/", report=2, reason="A slip")
    assert [report["superseded"] for report in host("GET", "reports/")["results"]] == [True, False]
    assert Caller("france", game)("GET", "sheets/france/")["text"] == ATTACK


def test_a_dry_run_keeps_nothing():
    host = Caller("gm", game := border_war())
    send(game, "france", ATTACK)
    assert "Mainz" in str(host("POST", "desk/dry-run/")["blocks"])
    assert (position(game).provinces["mainz"].owner, game.reports.count()) == ("germany", 0)


def test_a_draft_is_answered_and_published():
    host = Caller("gm", game := world.draft())
    opening, (call,) = host.opening, host("GET", "desk/draft/")["calls"]
    other = next(option for option in call["options"] if option != call["answer"])
    host.fails(400, "PATCH", "desk/draft/", opening=opening, answers={call["id"]: "nonsense"})
    host("PATCH", "desk/draft/", opening=opening, commentary="*Well* <script>")
    draft = host("PATCH", "desk/draft/", opening=opening, answers={call["id"]: other})
    assert (draft["calls"][0]["answer"], draft["commentary"]) == (other, "*Well* <script>")
    host("POST", "desk/publish/", opening=opening)
    sweep(game)
    battles = Caller(None, game)("GET", "reports/2/")  # the manoeuvres had the first report
    (commentary,) = battles["edition"]["commentary"]
    assert "<em>Well</em>" in commentary and "<script>" not in commentary


def test_the_seed_is_shown_only_once_the_game_has_ended():
    host = Caller("gm", game := resolve(border_war()))
    assert host("GET", "reports/1/")["edition"]["seed"] is None
    host.fails(400, "POST", "desk/end/", winners=["switzerland"], reason="Enough")
    assert host("POST", "desk/end/", winners=["france"], reason="Enough")["winners"] == ["france"]
    host.fails(409, "POST", "desk/end/", reason="Enough")
    assert host("GET", "reports/1/")["edition"]["seed"] == game.seed


def test_a_deputy_has_the_desk_until_dismissed_and_cannot_take_the_game():
    host, deputy = Caller("gm", game := border_war()), Caller("Ann", game)
    user("bob")
    host("POST", "desk/staff/", user="ann", office="deputy")
    assert deputy("GET", "desk/")["deputy"] == "Ann"
    deputy.fails(409, "POST", "desk/staff/", user="Ann", office="gm")
    host.fails(404, "DELETE", "desk/staff/bob%00/")
    host("DELETE", "desk/staff/ann/")
    deputy.fails(403, "GET", "desk/")
