from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone, translation
from django.utils.http import http_date

from gamemaster.games import gm
from gamemaster.games.models import Game
from gamemaster.notify import outbox, services, tasks
from gamemaster.reports import posts
from tests.gamemaster.forum.games import at, text_of
from tests.gamemaster.notify.mocks import HANG, Service, serving
from tests.gamemaster.table import client_of, resolve

KEY = "s3cret-key"


@pytest.fixture
def service(settings):
    with serving(Service) as server:
        server.url = f"http://127.0.0.1:{server.port}"
        settings.WEBHOOK_HOSTS = [f"127.0.0.1:{server.port}"]
        yield server


def add(game, service, **fields):
    data = {f"{service}-{name}": value for name, value in fields.items()}
    return client_of("gm").post(at(game, "notify:webhooks"), {"service": service, **data})


@pytest.fixture
def discord(game, service):
    add(game, "discord", url=f"{service.url}/api/webhooks/1/{KEY}")
    return game.webhooks.get()


@pytest.fixture
def in_three_parts(monkeypatch):
    monkeypatch.setattr(posts, "parts", lambda report, *_: [f"{report.number}{part}" for part in "abc"])


def posted(service):
    return " ".join(request.body["content"] for request in service.received)


def later(**time):
    with time_machine.travel(timedelta(**time)):
        tasks.sweep()
        tasks.sweep()  # for the mail that the first one wrote


def gm_was_told(mailoutbox):
    tasks.sweep()
    assert not any(KEY in message.body for message in mailoutbox)
    return [message.subject for message in mailoutbox if message.to == ["gm@example.org"]]


def test_a_report_goes_to_discord_in_the_games_language_and_pings_nobody(game, service, discord):
    Game.objects.update(language="bg")
    resolve(game)
    with translation.override("bg"):
        parts = posts.parts(game.reports.get(), "markdown", 2000, False, with_map=False)
    assert [(r.body["content"], r.body["allowed_mentions"]) for r in service.received] == [
        (part, {"parse": []}) for part in parts
    ]
    assert service.received[0].path == f"/api/v10/webhooks/1/{KEY}?wait=true"


@pytest.mark.parametrize(
    ("topic", "endpoint"),
    [
        ("/t/our-game/42", "/posts.json"),
        ("/t/42/7", "/posts.json"),
        ("/forum/t/игра/42/7?u=ann", "/forum/posts.json"),
    ],
)
def test_a_report_goes_to_the_discourse_topic_whose_address_was_pasted(game, service, topic, endpoint):
    add(game, "discourse", url=f" {service.url}{topic} ", api_user="herald", api_key=KEY)
    resolve(game)
    (request,) = service.received
    assert (request.path, request.headers["Api-Key"], request.headers["Api-Username"]) == (
        endpoint,
        KEY,
        "herald",
    )
    assert request.body == {
        "topic_id": 42,
        "raw": posts.parts(game.reports.get(), "markdown", 32000, True)[0],
    }


def test_a_key_is_never_shown_again(game, service, discord):
    add(game, "discourse", url=f"{service.url}/t/42", api_user="herald", api_key=KEY)
    page = text_of("gm", at(resolve(game), "notify:webhooks"))
    assert (page.count("Posted"), KEY in page) == (2, False)


@pytest.mark.parametrize(
    "url",
    [
        "https://other.example/api/webhooks/1/a",
        "https://chat.example.other.example/api/webhooks/1/a",
        "https://chat.example@other.example/api/webhooks/1/a",
        "https://chat.example:8443/api/webhooks/1/a",
        "http://chat.example/api/webhooks/1/a",
        "https://chat.example/channels/1/2",
        "https://chat.example:port/",
        "https://xn--/",
    ],
)
def test_an_address_that_the_operator_has_not_allowed_is_not_saved(game, settings, url):
    settings.WEBHOOK_HOSTS = ["chat.example"]
    assert add(game, "discord", url=url).status_code == 400
    assert not game.webhooks.exists()


def test_a_game_has_five_webhooks_at_most(game, service):
    for number in (1, 1, 2, 3, 4, 5, 6):
        add(game, "discord", url=f"{service.url}/api/webhooks/{number}/a")
    assert [hook.url.split("/")[-2] for hook in game.webhooks.order_by("pk")] == list("12345")


def test_a_host_that_the_operator_has_struck_off_gets_nothing(game, service, discord, settings):
    settings.WEBHOOK_HOSTS = []
    resolve(game)
    assert (service.received, game.webhooks.get().off) == ([], "host")


@pytest.mark.parametrize("answer", [HANG, 500, 504])
def test_a_part_that_may_have_arrived_is_not_posted_again(
    game, service, discord, in_three_parts, mailoutbox, monkeypatch, answer
):
    monkeypatch.setattr(services, "TIMEOUT", 1)
    service.answers = [200, answer]
    turn = game.current_phase().turn
    assert resolve(game).current_phase().turn == turn + 1
    later(hours=1)
    assert (posted(service), discord.posts.get().state) == ("1a 1b 1c", "unsure")
    assert gm_was_told(mailoutbox) == [f"[Test game] Check report 1 on {discord.host}"]


def test_a_part_is_not_posted_again_after_its_worker_died(
    game, service, discord, in_three_parts, monkeypatch
):
    post = services.post
    with monkeypatch.context() as patch:
        patch.setattr(services, "post", lambda *args: (post(*args), 1 / 0))
        resolve(game)
    tasks.sweep()
    assert posted(service) == "1a"
    later(minutes=6)
    later(minutes=20)
    assert (posted(service), discord.posts.get().state) == ("1a 1b 1c", "unsure")


@pytest.mark.parametrize("form", ["seconds", "date", "body"])
def test_retry_after_is_honoured_and_the_order_is_kept(game, service, discord, in_three_parts, form):
    header = {"seconds": "600", "date": http_date(timezone.now().timestamp() + 600), "body": ""}[form]
    service.answers = [200, (429, {"Retry-After": header}, '{"retry_after": 600.5}' * (form == "body"))]
    resolve(resolve(game))
    later(minutes=8)
    assert posted(service) == "1a 1b"
    later(minutes=11)
    assert posted(service) == "1a 1b 1b 1c 2a 2b 2c"


@pytest.mark.parametrize("header", ["soon", "nan", "inf", "-5"])
def test_a_senseless_retry_after_loses_nothing(game, service, discord, in_three_parts, header):
    service.answers = [(429, {"Retry-After": header}, "[]")]
    resolve(game)
    later(minutes=2)
    assert posted(service) == "1a 1a 1b 1c"


@pytest.mark.parametrize(("status", "fault"), [(404, "gone"), (401, "denied"), (307, "moved")])
def test_a_dead_hook_is_switched_off_and_the_gm_told(
    game, service, discord, in_three_parts, mailoutbox, status, fault
):
    """A redirect, if it were followed, would be a second request."""
    service.answers = [(status, {"Location": f"{service.url}/elsewhere"}, "")]
    resolve(resolve(game))
    later(hours=1)
    assert (posted(service), game.webhooks.get().off, game.reports.count()) == ("1a", fault, 2)
    assert gm_was_told(mailoutbox) == [f"[Test game] Posting to {discord.host} is switched off"]


def test_a_refused_text_fails_one_report_only(game, service, discord, in_three_parts, mailoutbox):
    service.answers = [422]
    resolve(resolve(game))
    assert (posted(service), len(gm_was_told(mailoutbox))) == ("1a 2a 2b 2c", 1)


def test_a_hook_that_cannot_be_reached_is_tried_again_and_at_last_switched_off(game, settings, closed_port):
    settings.WEBHOOK_HOSTS = [f"127.0.0.1:{closed_port}"]
    add(game, "discord", url=f"http://127.0.0.1:{closed_port}/api/webhooks/1/a")
    resolve(game)
    for day in range(1, outbox.TRIES):
        assert game.webhooks.get().off == ""
        later(days=day)
    assert game.webhooks.get().off == "unreachable"


def test_the_gm_posts_a_report_again_which_switches_the_hook_on(game, service, discord, in_three_parts):
    service.answers = [404]
    again = at(resolve(game), "notify:post_report", discord.pk, 1)
    assert client_of("france").post(again).status_code == 403
    for _ in range(2):
        client_of("gm").post(again)
    tasks.sweep()
    assert posted(service) == "1a 1a 1b 1c"


def test_a_report_that_was_rolled_back_meanwhile_is_not_posted(game, service, discord, in_three_parts):
    service.answers = [503]
    gm.roll_back(resolve(game), game.gm, 1, "A slip")
    later(minutes=2)
    assert (posted(service), discord.posts.get().state) == ("1a", "dropped")


def test_removing_a_hook_stops_what_waits(game, service, discord, in_three_parts):
    service.answers = [503]
    client_of("gm").post(at(resolve(game), "notify:remove_webhook", discord.pk))
    later(minutes=2)
    assert (posted(service), game.webhooks.count()) == ("1a", 0)
