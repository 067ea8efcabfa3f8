import gzip

import pytest

from gamemaster.accounts.deletion import delete_account
from gamemaster.archive.export import export_game
from gamemaster.games import claiming, gm, links, notes, seats
from gamemaster.games.models import Notes
from gamemaster.games.roles import role_of
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.by_link import opened, seated
from tests.gamemaster.forum.games import MARKER, at, text_of
from tests.gamemaster.table import border_war, client_of, user


@pytest.fixture
def game(db):
    game = border_war()
    notes.save(role_of(game, user("france")), MARKER, 0)
    return game


def post(game, text, revision, name="france", writer="france"):
    sent = {"text": text, "revision": revision, "writer": user(writer).pk}
    return client_of(name).post(at(game, "play:notes"), sent)


def saved(game):
    return notes.of(role_of(game, user("france"))).text


def test_they_stay_with_their_writer_and_reach_nobody_else_nor_any_export(game):
    seats.give(game, game.gm, "france", user("heir"))
    gm.end(game, game.gm, [], reason="Enough")
    for name in ("france", "heir", "germany", "gm"):
        assert (MARKER in text_of(name, at(game, "play:notes"))) == (name == "france")
        assert (Caller(name, game)("GET", "notes/")["text"] == MARKER) == (name == "france")
    for public in (True, False):
        assert MARKER.encode() not in gzip.decompress(export_game(game, public=public))


def test_a_stale_page_loses_neither_text(game):
    assert post(game, f"{MARKER}\r\nfrom the phone", 1).status_code == 302
    stale = post(game, f"{MARKER}\r\n</textarea> from the desk", 1)
    assert (stale.status_code, saved(game)) == (409, f"{MARKER}\nfrom the phone")
    assert "&lt;/textarea&gt; from the desk\nfrom the phone" in stale.text
    post(game, stale.context["text"], stale.context["revision"])
    assert saved(game) == f"{MARKER}\n</textarea> from the desk\nfrom the phone"


def test_a_tab_of_one_account_writes_nothing_into_anothers(game):
    assert post(game, MARKER, 0, name="germany").status_code == 403
    assert Notes.objects.count() == 1


def test_the_limit_counts_a_line_break_once_and_gives_the_text_back(game):
    assert post(game, "я\r\n" * (notes.LONGEST // 2), 1).status_code == 302
    refused = post(game, "x" * (notes.LONGEST + 1), 2)
    assert "The limit in characters is 20,000" in refused.text
    assert "x" * (notes.LONGEST + 1) in refused.text
    assert len(saved(game)) == notes.LONGEST


def test_the_api_takes_a_resend_and_refuses_a_stale_revision(game):
    france = Caller("france", game)
    for _sending in range(2):
        assert france("PUT", "notes/", text=" New\n", revision=1) == {"text": " New\n", "revision": 2}
    assert france.fails(409, "PUT", "notes/", text="Old", revision=1)["code"] == "stale"


def test_they_go_with_a_deleted_account(game):
    delete_account(user("france"))
    assert not Notes.objects.exists()


def test_a_gm_cannot_reach_them_by_replacing_a_link(game):
    seat = seated(game, "switzerland")
    notes.save(role_of(game, seat.user), MARKER, 0)
    own = links.replace(game, seat.user, links.held_by_link().get())
    assert MARKER in opened(seat, own).get(at(game, "play:notes")).text
    taken = links.replace(game, game.gm, links.held_by_link().get())
    assert MARKER not in opened(seat, taken).get(at(game, "play:notes")).text


@pytest.mark.parametrize(("account", "expected"), [("newcomer", "By link"), ("gm", "Mine\n\nBy link")])
def test_they_follow_a_seat_to_an_account(game, account, expected):
    notes.save(role_of(game, game.gm), "Mine", 0)
    notes.save(role_of(game, seated(game, "switzerland").user), "By link", 0)
    claiming.claim(game, links.held_by_link().get(), user(account))
    assert notes.of(role_of(game, user(account))).text == expected
