import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import StringIO

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from django.core.management import CommandError, call_command
from django.test import Client

from gamemaster.channels import connections, registry
from gamemaster.channels.discord import channel, commands, deferring
from gamemaster.games import seats
from tests.gamemaster.channels.discord import PUBLIC_KEY, Member, buttons, signed
from tests.gamemaster.channels.pigeon import ATTACK, sheet
from tests.gamemaster.reports.test_secrets import MARKERS, markers_in
from tests.gamemaster.table import border_war, resolve, send, user


@pytest.fixture(autouse=True)
def application(settings):
    settings.DISCORD_PUBLIC_KEY, settings.DISCORD_BOT_TOKEN = PUBLIC_KEY, "zzkey"


@pytest.fixture
def mason(war):
    member = Member("53908232506183680")
    assert "You now play France" in member.read(member.tie(war, "france"))
    return member


def test_only_a_fresh_request_with_discords_signature_is_answered(db):
    assert signed({"type": 1}).json() == {"type": 1}
    assert signed({"type": 1}, key=Ed25519PrivateKey.generate()).status_code == 401
    assert signed({"type": 1}, age=3600).status_code == 401
    assert Client().post("/discord/", {"type": 1}, "application/json").status_code == 401
    assert signed({"type": 2, "data": {}}).status_code == 400


def test_orders_opens_the_saved_sheet_and_saves_what_comes_back(war, mason):
    send(war, "france", "buy 5 ammo")
    modal = mason.command("orders")
    assert modal["data"]["components"][0]["component"]["value"] == "buy 5 ammo"
    receipt = mason.submit(modal, ATTACK)
    assert "It replaces the whole" in mason.read(receipt)
    mason.press(receipt, "Ready")
    assert (sheet(war).text, sheet(war).ready) == (ATTACK, True)
    mason.command("ready", undo=True)
    assert not sheet(war).ready
    assert "You are ready" in mason.read(mason.command("ready"))


def test_a_request_that_comes_twice_is_taken_once_and_answered_alike(war, mason):
    first = mason.submit(mason.command("orders"), ATTACK)
    send(war, "france", "buy 5 ammo")
    assert signed(mason.last).json()["data"]["content"] == first["data"]["content"]
    assert sheet(war).text == "buy 5 ammo"


@pytest.mark.parametrize("meanwhile", [resolve, lambda game: send(game, "france", "buy 5 ammo")])
def test_a_stale_modal_saves_nothing_and_gives_its_text_back(war, mason, meanwhile):
    send(war, "france", "buy 1 ammo")
    modal = mason.command("orders")
    meanwhile(war)
    before = sheet(war)
    assert f"```\n{ATTACK}\n```" in mason.read(mason.submit(modal, ATTACK))
    assert sheet(war) == before


def test_an_old_ready_button_does_not_confirm_a_later_sheet(war, mason):
    receipt = mason.submit(mason.command("orders"), ATTACK)
    send(resolve(war), "france", "buy 5 ammo")
    mason.press(receipt, "Ready")
    assert not sheet(war).ready


def test_a_long_sheet_comes_back_whole_from_several_boxes_and_a_longer_one_is_not_cut(war, mason):
    text = "\n".join([f"# {number} {'🙂' * 40}" for number in range(100)] + [ATTACK])
    send(war, "france", text)
    modal = mason.command("orders")
    assert len(modal["data"]["components"]) > 2
    mason.submit(modal)
    assert sheet(war).text == text
    send(war, "france", f"{text}\n{text}\n{text}")
    assert "too long for Discord" in mason.read(mason.command("orders"))


def test_a_player_of_two_games_is_asked_which(war, mason):
    other = border_war(title="Other")
    mason.tie(other, "germany")
    asked = mason.command("orders")
    assert set(buttons(asked)) == {"France · Test game", "Germany · Other"}
    mason.submit(mason.press(asked, "Germany · Other"), "buy 5 ammo")
    assert (sheet(war), sheet(other, "germany").text) == (None, "buy 5 ammo")


def test_the_answer_is_in_discords_language(war, mason):
    mason.locale = "ru"
    assert "Франция" in mason.read(mason.command("status"))


def test_a_secret_reaches_only_the_seats_own_member_and_only_while_it_is_theirs(war, mason):
    rival, namesake = Member("2", "Otto"), Member("3")
    rival.tie(war, "germany")
    send(resolve(war, france=f"{ATTACK}\ntrain land 3\nxyzzy"), "france", "plugh\n" + "buy 1 ammo\n" * 99)
    modal, status = mason.command("orders"), mason.command("status")

    def seen_by(member):
        answers = [member.command(name) for name in ("status", "report", "ready")]
        answers += [member.press(status, "Next"), member.submit(modal, "status")]
        opened = [member.command("orders"), member.press(status, "Your orders")]
        return markers_in("".join(map(member.read, answers)) + json.dumps(opened))

    assert seen_by(mason) == list(MARKERS)
    assert seen_by(rival) == seen_by(namesake) == []
    seats.give(war, war.gm, "france", user("heir"))
    assert seen_by(mason) == []


@pytest.fixture
def api(settings, monkeypatch):
    """Gives what Discord holds of the application."""
    held = {"id": "42", "verify_key": PUBLIC_KEY, "interactions_endpoint_url": None, "commands": []}

    class Handler(BaseHTTPRequestHandler):
        def do_PUT(self):
            held["commands"] = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            self.do_GET()

        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            held.setdefault("sent", []).append((self.command, self.path, body))
            self.send_response(204)
            self.end_headers()

        def do_PATCH(self):
            self.do_POST()

        def do_GET(self):
            pages = {"/api/v10/applications/@me": held, "/api/v10/applications/42/commands": held["commands"]}
            known = self.headers["Authorization"] == "Bot zzkey"
            self.send_response(200 if known else 401)
            self.end_headers()
            self.wfile.write(
                json.dumps(pages[self.path] if known else {"message": "401: Unauthorized"}).encode()
            )

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        settings.WEBHOOK_HOSTS = [f"127.0.0.1:{server.server_port}"]
        monkeypatch.setattr(channel, "API", f"http://127.0.0.1:{server.server_port}/api/v10")
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield held
        server.shutdown()


def test_one_command_registers_them_and_the_test_says_what_is_missing(war, api, settings):
    def tested():
        return connections.explain(connections.test(registry.in_game(war, "discord")))

    assert "Interactions Endpoint URL" in tested()
    api["interactions_endpoint_url"] = "http://127.0.0.1:8000/discord/"
    assert "register_discord" in tested()
    call_command("register_discord", stdout=StringIO())
    assert [command["name"] for command in api["commands"]] == ["orders", "status", "report", "ready", "seat"]
    for command in api["commands"]:
        texts = {command["description"], *command["description_localizations"].values()}
        assert (len(texts), max(map(len, texts)) <= 100) == (3, True)
    assert tested() == ""
    settings.DISCORD_BOT_TOKEN = "wrong"
    assert "The service says: 401: Unauthorized" in tested()
    settings.WEBHOOK_HOSTS = []
    with pytest.raises(CommandError, match="does not allow this host"):
        call_command("register_discord")


def test_a_slow_answer_is_promised_in_private_and_then_sent(war, mason, api, monkeypatch):
    quick, answer = mason.command("report"), commands.answer

    def slowly(*given):
        until = time.monotonic() + 10
        while "sent" not in api and time.monotonic() < until:
            time.sleep(0.01)
        return answer(*given)

    monkeypatch.setattr(deferring, "PATIENCE", 0)
    monkeypatch.setattr(commands, "answer", slowly)
    response = signed(mason.last | {"id": "7"})
    assert (response.status_code, response.content) == (202, b"")
    assert api["sent"] == [
        ("POST", "/api/v10/interactions/7/A_UNIQUE_TOKEN/callback", {"type": 5, "data": {"flags": 64}}),
        ("PATCH", "/api/v10/webhooks/42/A_UNIQUE_TOKEN/messages/@original", quick["data"] | {"flags": 4}),
    ]
