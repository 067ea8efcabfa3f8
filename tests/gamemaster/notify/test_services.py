"""Stand-ins for Discord and Discourse, which answer as their documentation and source say."""

import json
from http.server import BaseHTTPRequestHandler

import httpx
import pytest

from gamemaster.notify import services
from gamemaster.reports import pictures, posts
from tests.gamemaster.forum.games import at, text_of
from tests.gamemaster.notify.mocks import serving
from tests.gamemaster.notify.test_webhooks import KEY, add, gm_was_told, later
from tests.gamemaster.table import resolve

CLOSED = "Something has gone wrong. Perhaps this topic was closed or deleted while you were looking at it?"


class JsonService(BaseHTTPRequestHandler):
    def read(self):
        return json.loads(self.rfile.read(int(self.headers["Content-Length"])))

    def answer(self, status, body, headers=()):
        self.send_response(status)
        for name, value in dict(headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())


class Discord(JsonService):
    """It takes `room` more messages, and then none for two seconds."""

    def do_POST(self):
        server, url, message = self.server, httpx.URL(self.path), self.read()
        wait = 2 if url.path.startswith("/api/v10/") else 2000
        if not self.headers["User-Agent"].startswith("DiscordBot ("):
            return self.answer(403, {})
        if server.forum and url.params.get("thread_id") != "77":
            text = "Webhooks posted to forum channels must have a thread_name or thread_id"
            return self.answer(400, {"code": 220001, "message": text})
        if not server.room:
            server.limited += 1
            body = {"message": "You are being rate limited.", "retry_after": wait}
            return self.answer(429, body, {"Retry-After": wait})
        server.room -= 1
        server.received.append(message)
        return self.answer(
            200, {"id": "1"}, {"X-RateLimit-Remaining": server.room, "X-RateLimit-Reset-After": 2}
        )


class Discourse(JsonService):
    def do_POST(self):
        self.server.received.append(self.read())
        self.answer(*self.server.answers.pop(0) if self.server.answers else (200, {"id": 1}))

    def do_GET(self):
        self.answer(*self.server.topic if self.path == "/t/42.json" else (400, {}))


@pytest.fixture
def discord(game, settings):
    with serving(Discord) as server:
        settings.WEBHOOK_HOSTS = [f"127.0.0.1:{server.port}"]
        server.url = f"http://127.0.0.1:{server.port}/api/webhooks/1/{KEY}"
        server.room, server.limited, server.forum = 5, 0, False
        add(game, "discord", url=server.url)
        yield server


@pytest.fixture
def discourse(game, settings):
    with serving(Discourse) as server:
        settings.WEBHOOK_HOSTS = [f"127.0.0.1:{server.port}"]
        server.topic = (200, {"closed": False, "archived": False})
        add(game, "discourse", url=f"http://127.0.0.1:{server.port}/t/42", api_user="herald", api_key=KEY)
        yield server


def desk(game):
    return text_of("gm", at(game, "notify:webhooks"))


def test_a_long_report_rests_when_the_limit_is_used_up_and_has_one_map(game, discord, monkeypatch):
    monkeypatch.setattr(posts, "parts", lambda *_: list("abcdefg"))
    resolve(game)
    assert (len(discord.received), discord.limited) == (5, 0)
    discord.room = 5
    later(seconds=3)
    assert [message["content"] for message in discord.received] == list("abcdefg")
    assert ["embeds" in message for message in discord.received] == [True] + [False] * 6


def test_a_wait_of_two_seconds_is_not_taken_for_two_thousand(game, discord):
    discord.room = 0
    resolve(game)
    discord.room = 5
    later(seconds=3)
    assert (discord.limited, game.webhooks.get().posts.get().state) == (1, "sent")


def test_the_map_is_an_embed_and_not_markdown(game, discord):
    report = resolve(game).reports.get()
    assert discord.received[0]["embeds"] == [{"image": {"url": pictures.url(report)}}]
    assert not any("![" in message["content"] for message in discord.received)
    by_hand = posts.parts(report, "discord", 2000, False)[0]
    assert f"\n{pictures.url(report)}\n" in by_hand


def test_a_forum_channel_asks_for_a_post_and_then_works(game, discord):
    discord.forum = True
    page = desk(resolve(game))
    assert ("This is a forum channel" in page, "must have a thread_name or thread_id" in page) == (True, True)
    assert add(game, "discord", url=discord.url, thread="the second one").status_code == 400
    add(game, "discord", url=discord.url, thread="https://discord.com/channels/5/77/78")
    resolve(game)
    assert game.webhooks.last().posts.get().state == "sent"


@pytest.mark.parametrize("host", ["discordapp.com", "ptb.discord.com", "canary.discord.com"])
def test_discords_other_hosts_are_taken_for_the_allowed_one(game, settings, host):
    """The game has no report, so nothing is sent."""
    settings.WEBHOOK_HOSTS = ["chat.example"]
    assert add(game, "discord", url=f"https://{host}/api/webhooks/1/a").status_code == 400
    settings.WEBHOOK_HOSTS = ["discord.com"]
    add(game, "discord", url=f"https://{host}/api/webhooks/1/a")
    assert game.webhooks.get().url == "https://discord.com/api/webhooks/1/a"


@pytest.mark.parametrize("listed", ["Форум.example:8443", "xn--l1adgmc.example:8443"])
def test_a_cyrillic_host_may_be_listed_in_either_spelling(settings, listed):
    settings.WEBHOOK_HOSTS = [listed]
    assert services.allowed(httpx.URL("https://форум.example:8443/t/1"))
    assert not services.allowed(httpx.URL("https://форум.example/t/1"))


def test_discourse_gets_its_own_tables(game, discourse):
    posts.choose(game, "full", [])
    resolve(game)
    text = discourse.received[0]["raw"]
    assert ("| --- |" in text, "```" in text, "![The map](" in text) == (True, False, True)


@pytest.mark.parametrize(
    ("said", "topic"),
    [
        (CLOSED, (403, {"error_type": "invalid_access"})),
        ("Тема закрыта", (200, {"closed": True})),
        ("Тема закрыта", (410, {"error_type": "not_found"})),
    ],
)
def test_a_closed_topic_switches_posting_off(game, discourse, mailoutbox, said, topic):
    discourse.answers, discourse.topic = [(422, {"errors": [said]})] * 2, topic
    resolve(resolve(game))
    assert (len(discourse.received), game.webhooks.get().off) == (1, "closed")
    assert len(gm_was_told(mailoutbox)) == 1


def test_a_refused_text_is_explained_in_the_forums_words_which_stay_text(game, discourse, mailoutbox):
    discourse.answers = [(422, {"errors": ["No more than <3> replies.", f"Key\0{KEY}"]})]
    page = desk(resolve(game))
    assert "The service says: No more than &lt;3&gt; replies. Key …" in page
    assert len(gm_was_told(mailoutbox)) == 1
    assert "No more than <3> replies." in mailoutbox[-1].body
    assert game.webhooks.get().off == ""


def test_a_held_post_is_called_held_and_is_not_sent_again(game, discourse, mailoutbox):
    discourse.answers = [(200, {"action": "enqueued", "success": True})]
    page = desk(resolve(game))
    assert ("Awaits a moderator" in page, "Posted" in page, "Post it again" in page) == (True, False, False)
    later(hours=1)
    assert (len(discourse.received), len(gm_was_told(mailoutbox))) == (1, 1)
