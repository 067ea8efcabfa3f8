import re
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import timedelta
from threading import Event

import pytest
import time_machine
from django.db import connection
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.forum import letters, posts, threads
from gamemaster.forum.models import Post
from gamemaster.notify.models import Outbox
from gamemaster.once import receipts
from gamemaster.once.models import Receipt
from tests.gamemaster.forum.games import at, three_nations, write
from tests.gamemaster.once.tab import browser, form_on
from tests.gamemaster.table import PASSWORD, resolve, user


@pytest.fixture
def game(db):
    return three_nations()


def said(response):
    return [str(message) for message in response.context["messages"]]


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        (("thread", "agora"), {"text": "Hello"}),
        (("new_topic",), {"subject": "Maps", "text": "Which?"}),
        (("new_letter",), {"subject": "Plan", "text": "Attack", "to": "germany"}),
        (("new_treaty",), {"kind": "peace", "parties": "germany"}),
    ],
)
def test_a_double_click_is_carried_out_once_and_both_clicks_lead_to_it(game, route, fields):
    client, address = browser("france"), at(game, *route)
    form = form_on(client, address) | fields
    first, second = client.post(address, form), client.post(address, form)
    assert first.url == second.url
    assert Post.objects.count() + game.treaties.count() == 1


def test_a_double_click_posts_a_report_to_a_webhook_once(game):
    report, client = resolve(game).reports.last(), browser("gm")
    webhook = game.webhooks.create(service="discord", url="https://hooks.example.org/1")
    form = form_on(client, at(game, "notify:webhooks"))
    for _ in range(2):
        client.post(at(game, "notify:post_report", webhook.pk, report.number), form)
    assert Outbox.objects.filter(webhook=webhook).count() == 1


def test_the_same_word_written_twice_is_sent_twice(game):
    client, letter = browser("germany"), write(game, "france", "germany")
    address = letter.get_absolute_url()
    for _ in range(2):
        client.post(address, form_on(client, address) | {"text": "Да"})
    assert letter.posts.filter(text="Да").count() == 2


def test_a_form_reached_by_back_is_sent_if_it_was_changed_and_if_not_the_writer_is_told(game):
    client, address = browser("france"), at(game, "thread", "agora")
    form = form_on(client, address)
    for text in ("One", "Two"):
        client.post(address, form | {"text": text})
    with time_machine.travel(timezone.now() + timedelta(minutes=1)):
        late = client.post(address, form | {"text": "One"}, follow=True)
    assert [post.text for post in Post.objects.all()] == ["One", "Two"]
    assert said(late) == ["This form had been sent before, so it was not carried out again."]


def test_a_form_refused_on_its_page_can_be_sent_again_unchanged(game):
    client, address, agora = browser("france"), at(game, "thread", "agora"), threads.standing(game, "agora")
    form = form_on(client, address) | {"text": "Hello"}
    posts.set_locked(agora, game.gm, True)
    assert client.post(address, form).status_code == 400
    posts.set_locked(agora, game.gm, False)
    assert (client.post(address, form).status_code, Post.objects.count()) == (302, 1)


def test_a_form_refused_by_a_message_can_be_sent_again_unchanged(game):
    treaty = game.treaties.create(kind="peace", state="declined", proposer="germany", turn=1)
    party, client = treaty.signatories.create(faction="france"), browser("france")
    form = form_on(client, at(game, "treaties")) | {"faction": "france", "step": "sign"}
    address = at(game, "treaty_step", treaty.slug)
    assert said(client.post(address, form, follow=True)) == ["That cannot be done to this treaty now."]
    game.treaties.update(state="proposed")
    client.post(address, form)
    party.refresh_from_db()
    assert party.signed


def test_a_form_whose_view_failed_can_be_sent_again(game, monkeypatch):
    client, address = browser("france"), at(game, "thread", "agora")
    form = form_on(client, address) | {"text": "Hello"}
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(posts, "append", lambda *_: 1 / 0)
        client.post(address, form)
    assert (client.post(address, form).status_code, Post.objects.count()) == (302, 1)


@pytest.mark.parametrize("first_answer_arrives", [False, True])
def test_the_second_click_shows_the_first_ones_message_once(db, first_answer_arrives):
    client, address = browser("france"), reverse("accounts:profile")
    form = form_on(client, address) | {"time_zone": "Europe/Sofia"}
    cookies = deepcopy(client.cookies)
    client.post(address, form)
    if not first_answer_arrives:
        client.cookies = cookies
    assert said(client.post(address, form, follow=True)) == ["Saved."]


def test_a_double_click_on_sign_up_makes_one_account_and_signs_it_in(db):
    client, address = browser(), reverse("account_signup")
    form = form_on(client, address) | {"username": "new", "email": "new@example.org", "password1": PASSWORD}
    cookies = deepcopy(client.cookies)
    client.post(address, form)
    client.cookies = cookies  # a browser drops the first answer
    assert client.post(address, form, follow=True).context["user"] == User.objects.get()
    assert PASSWORD.encode() not in bytes(Receipt.objects.get().answer)


def test_a_double_click_makes_one_api_token_whose_secret_is_shown_and_not_stored(db):
    client, address = browser("france"), reverse("tokens:list")
    form = form_on(client, address) | {"name": "bot"}
    first, second = (client.post(address, form).context["secret"] for _ in range(2))
    assert (first, user("france").tokens.count(), Receipt.objects.count()) == (second, 1, 0)
    assert Client().get("/api/v1/games/", headers={"Authorization": f"Bearer {first}"}).status_code == 200
    user("france").tokens.all().delete()
    assert client.post(address, form).context["secret"] not in ("", first)


@pytest.mark.parametrize("accept", ["application/json", "*/*"])
def test_a_scripts_request_goes_straight_to_its_view(game, accept):
    client, address = browser("france"), at(game, "thread", "agora")
    form = form_on(client, address) | {"text": "Hello"}
    for _ in range(2):
        client.post(address, form, headers={"Accept": accept})
    assert (Post.objects.count(), Receipt.objects.count()) == (2, 0)


def test_every_post_form_in_the_templates_has_the_tag(settings):
    """Or, in the forum, the editor that holds it."""
    without = {
        path.name
        for path in (settings.ASSETS / "templates").rglob("*.html")
        for form in re.findall(r'(?s)<form[^>]*method="post".*?</form>', path.read_text())
        if not re.search("{% csrf_token %}|parts/editor.html", form)
    }
    # The language's and an unsubscription's are safe to repeat, and a kept form has its first token.
    assert without == {"base.html", "unsubscribe.html", "unsent.html"}


def test_old_receipts_are_deleted_and_a_dead_processs_claim_lapses(db):
    for key in ("done", "died"):
        receipts.claim(key)
    receipts.settle("done", b"answer")
    with time_machine.travel(timezone.now() + timedelta(minutes=6)):
        assert receipts.claim("died").answer is None
        assert bytes(receipts.claim("done").answer) == b"answer"
    with time_machine.travel(timezone.now() + timedelta(hours=25)):
        receipts.claim("new")
    assert [receipt.key for receipt in Receipt.objects.all()] == ["new"]


def test_a_resend_that_waits_in_vain_is_told_so_and_does_nothing(game, monkeypatch):
    client, address = browser("france"), at(game, "thread", "agora")
    form = form_on(client, address) | {"text": "Hello"}
    client.post(address, form)
    Receipt.objects.update(answer=None)
    monkeypatch.setattr(receipts, "SECONDS_TO_WAIT", 0.1)
    response = client.post(address, form)
    assert (response.status_code, "still busy" in response.text, Post.objects.count()) == (409, True, 1)


def test_a_resend_that_overlaps_waits_for_the_first_while_others_can_write(transactional_db, monkeypatch):
    game, client, send = three_nations(), browser("france"), letters.send
    address, begun, waiting, go_on = at(game, "new_letter"), Event(), Event(), Event()
    form = form_on(client, address) | {"subject": "Plan", "text": "Attack", "to": "germany"}

    def slow_send(*args):
        begun.set()
        assert go_on.wait(20)
        return send(*args)

    def click():
        tab = browser()
        tab.cookies = deepcopy(client.cookies)
        try:
            return tab.post(address, form).url
        finally:
            connection.close()

    monkeypatch.setattr(letters, "send", slow_send)
    monkeypatch.setattr(receipts, "sleep", lambda _seconds: waiting.set() or go_on.wait(20))
    with ThreadPoolExecutor() as pool:
        clicks = [pool.submit(click) for _ in range(3)]
        assert begun.wait(20) and waiting.wait(20)
        user("bystander")  # a write, for which no lock must be held
        go_on.set()
    assert [each.result() for each in clicks] == [Post.objects.get().get_absolute_url()] * 3
