"""The desk's and the players' pages, the API, exports, and where secrets may go."""

import gzip
import re
from datetime import timedelta

import pytest
import time_machine
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from gamemaster.archive import export, importing, tables
from gamemaster.channels.protocol import Trouble
from gamemaster.errors import NotDone
from gamemaster.games import gm, links
from gamemaster.notify.models import Fault
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.channels.pigeon import ATTACK, KEY, settle, sheet
from tests.gamemaster.reports.test_secrets import MARKERS, markers_in
from tests.gamemaster.table import border_war, client_of, resolve, send, sweep

BOT = {"url": "https://forum.example.org/t/7", "account": "bot", "password": KEY}


def at(game, name, *args):
    return reverse(f"channels:{name}", args=[game.code, *args])


def connect(game, **changes):
    fields = {f"pigeon-{name}": value for name, value in (BOT | changes).items()}
    return client_of("gm").post(at(game, "channels"), {"kind": "pigeon", **fields}, follow=True).text


def test_a_server_with_no_channel_shows_no_sign_of_them(war):
    assert "channels" not in client_of("gm").get(reverse("desk:desk", args=[war.code])).text
    assert "channels" not in client_of("france").get(reverse("play:players", args=[war.code])).text


def test_a_connection_is_saved_only_if_it_works_and_its_key_is_never_shown(war, pigeon):
    assert "only to: forum.example.org" in connect(war, url="https://other.example.org/t/7")
    assert pigeon.calls == 0
    pigeon.trouble = Trouble(Fault.DENIED, f"No such key {KEY}")
    pages = [connect(war)]
    assert not war.connections.exists()
    pigeon.trouble = None
    pages.append(connect(war))
    pigeon.trouble = Trouble(Fault.GONE, "No topic")
    pages.append(client_of("gm").post(at(war, "test", "pigeon"), follow=True).text)
    for page, said in zip(pages, ("says: No such key …", "connection works", "says: No topic"), strict=True):
        assert said in page
        assert KEY not in page


def test_a_new_key_keeps_the_ties_and_another_forum_does_not(game, pigeon):
    pigeon.connect(game, secret="new")
    assert game.connections.get().identities().count() == game.webhooks.count() == 1
    pigeon.connect(game, address="https://forum.example.org/other/")
    assert (game.connections.get().identities().count(), game.webhooks.count()) == (0, 1)


def test_a_bot_serves_one_game(game, pigeon):
    with pytest.raises(NotDone, match="another game"):
        pigeon.connect(border_war(), account="BOT")


def test_a_players_code_is_shown_to_them_alone(game, pigeon):
    page = client_of("germany").post(at(game, "mine"), {"kind": "pigeon"}, follow=True).text
    [code] = set(re.findall(r"SEAT-[\w-]+", page))
    assert code not in client_of("gm").get(at(game, "channels")).text
    pigeon.say(game, code, "78", name="Otto")
    assert "Otto" in client_of("germany").get(at(game, "mine")).text
    client_of("germany").post(at(game, "mine"), {"kind": "pigeon", "untie": ""})
    assert "tied to no seat" in pigeon.say(game, "buy 5 ammo", "78")


def test_a_new_link_ends_the_ties_of_the_old(game, pigeon):
    guest = links.seat_by_name(game, game.gm, "germany", "Otto")
    pigeon.tie(game, "germany")
    links.replace(game, game.gm, guest)
    assert "tied to no seat" in pigeon.say(game, "buy 5 ammo", "germany")


def test_the_api_connects_ties_and_disconnects(war, pigeon):
    master, france = Caller("gm", war), Caller("france", war)
    master("PUT", "channels/pigeon/", **BOT)
    assert master("POST", "channels/pigeon/test/") == {"ok": True, "message": ""}
    pigeon.say(war, france("POST", "channels/pigeon/seats/france/")["code"])
    assert [
        caller("GET", "channels/")["channels"][0]["tied"] for caller in (master, Caller("germany", war))
    ] == [
        {"france": "France"},
        {},
    ]
    assert KEY not in master.send("GET", "channels/").text
    france("DELETE", "channels/pigeon/seats/france/")
    assert master("GET", "channels/")["channels"][0]["tied"] == {}
    master("DELETE", "channels/pigeon/")
    assert not war.webhooks.exists()


def test_a_secret_goes_only_to_its_own_player_and_never_to_the_topic(game, pigeon):
    pigeon.tie(game, "germany")
    pigeon.say(game, f"{ATTACK}\ntrain land 3\nxyzzy 1")
    before = len(pigeon.sent)
    settle(resolve(game))
    assert markers_in(pigeon.told("france", before)) == list(MARKERS[:3])
    assert len(pigeon.sent) == before + 2  # the report and the new turn come as one
    send(game, "france", "plugh")
    for sender in ("germany", "stranger"):
        for text in ("status", "report"):
            pigeon.say(game, text, sender, name="France")
    assert "France takes Mainz" in "".join(pigeon.posts)
    assert markers_in("".join([*pigeon.posts, pigeon.told("germany"), pigeon.told("stranger")])) == []


def test_answers_wait_for_a_service_that_is_down_and_keep_their_order(game, pigeon):
    send_, before = pigeon.channel.send, len(pigeon.sent)

    def busy(*_):
        raise Trouble(Fault.BUSY, wait=timedelta(seconds=15))

    object.__setattr__(pigeon.channel, "send", busy)
    pigeon.say(game, "buy 1 ammo")
    object.__setattr__(pigeon.channel, "send", send_)
    assert pigeon.say(game, "buy 2 ammo") == ""
    with time_machine.travel(timezone.now() + timedelta(seconds=20)):
        sweep(game)
    assert re.findall(r"Line 1: buy (\d)", pigeon.told("france", before)) == ["1", "2"]


def test_a_game_moves_with_its_ties_and_a_public_export_has_none(db, pigeon, tmp_path):
    with transaction.atomic():
        game = border_war()
        pigeon.connect(game)
        pigeon.tie(game, "france")
        (file := tmp_path / "game.json.gz").write_bytes(export.export_game(game))
        gm.end(game, game.gm, [], reason="Enough")
        public = gzip.decompress(export.export_game(game, public=True))
        transaction.set_rollback(True)
    assert KEY.encode() not in public
    assert b"forum.example.org" not in public
    pigeon.inbox.clear()
    moved = importing.import_game(tables.unpack(file), {})
    pigeon.say(moved, ATTACK)
    assert sheet(moved).text == ATTACK
