from datetime import timedelta

import pytest
import time_machine
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from gamemaster.forum.letters import parties_to
from gamemaster.forum.models import Post
from gamemaster.once.models import UnsentForm
from tests.gamemaster.forum.games import MARKER, at, three_nations
from tests.gamemaster.once.tab import browser, form_on, send_again, sign_in
from tests.gamemaster.table import PASSWORD

TEXT = f'{MARKER}\r\n"Да" <b>&amp;</b>'


@pytest.fixture
def game(db):
    return three_nations()


@pytest.fixture
def france():
    return browser("france")


@pytest.fixture
def send(game, france):
    """Presses Send on a letter that France began while signed in."""
    address = at(game, "new_letter")
    form = form_on(france, address) | {"subject": "A plan", "text": TEXT, "to": ["germany", "italy"]}
    return lambda headers=None, **changes: france.post(address, form | changes, headers=headers, follow=True)


def expire():
    Session.objects.all().delete()


def assert_sent_once():
    post = Post.objects.get()
    assert (post.author.username, post.text) == ("france", TEXT.replace("\r\n", "\n"))
    assert parties_to(post.thread) == ["france", "germany", "italy"]
    assert not UnsentForm.objects.exists()


def test_a_letter_sent_after_the_login_expired_waits_behind_the_sign_in(send, france):
    expire()
    login = send()
    assert "What you wrote is kept" in login.text and MARKER not in login.text
    page = sign_in(france, "france", then=login.wsgi_request.GET["next"])
    assert MARKER in page.text and "<b>&" not in page.text and not Post.objects.exists()
    for _ in range(2):
        send_again(france, page)
    assert "had been sent before" in send().text  # from the old tab
    assert_sent_once()


def test_a_letter_outlives_signing_in_again_in_another_tab(send, france):
    expire()
    sign_in(france, "france")
    page = send()
    assert not Post.objects.exists()
    send_again(france, page)
    assert_sent_once()


@pytest.mark.parametrize("csrf_token_is_new", [True, False])
def test_it_is_neither_sent_by_nor_shown_to_another_who_has_signed_in(send, france, csrf_token_is_new):
    expire()
    sign_in(france, "gm")
    token = {"csrfmiddlewaretoken": france.cookies["csrftoken"].value} if csrf_token_is_new else {}
    page = send(**token)
    assert (page.status_code, MARKER in page.text, Post.objects.count()) == (404, False, 0)
    address, elsewhere = UnsentForm.objects.get().get_absolute_url(), browser()
    france.post(address, form_on(france, address))  # nor discarded
    assert f'<a href="{address}">' in sign_in(elsewhere, "france").text
    send_again(elsewhere, elsewhere.get(address))
    assert_sent_once()


@pytest.mark.parametrize(
    "changes",
    [
        {"headers": {"Origin": "https://other.example.org"}},
        {"csrfmiddlewaretoken": "", "form_token": "1:made:up"},
    ],
)
def test_a_form_that_is_not_from_this_site_is_neither_sent_nor_kept(send, changes):
    assert (send(**changes).status_code, Post.objects.count(), UnsentForm.objects.count()) == (403, 0, 0)


def test_a_bare_button_goes_back_to_its_page_and_a_password_is_never_kept(db, france):
    address = reverse("accounts:delete")
    form = form_on(france, address) | {"password": PASSWORD}
    expire()
    page = france.post(address, form, headers={"Referer": "http://testserver/new/"}, follow=True)
    assert page.request["PATH_INFO"] == "/new/" and "Nothing was done" in page.text
    assert not UnsentForm.objects.exists()


def test_a_file_is_asked_for_again(db, france):
    address = reverse("play:new_game", args=["lotw"])
    form = form_on(france, address) | {"title": "Rome", "map": SimpleUploadedFile("rome.yaml", b"x")}
    page = france.post(address, form | {"csrfmiddlewaretoken": "0" * 32}, follow=True)
    assert "rome.yaml" in page.text and '<input type="file" name="map" required>' in page.text


def test_it_can_be_discarded(send, france):
    send(csrfmiddlewaretoken="0" * 32)
    address = UnsentForm.objects.get().get_absolute_url()
    france.post(address, form_on(france, address))
    assert (UnsentForm.objects.count(), Post.objects.count()) == (0, 0)


def test_ten_are_kept_for_a_week(send):
    expire()
    for number in range(12):
        send(subject=f"Plan {number}")
    assert {dict(form.fields)["subject"] for form in UnsentForm.objects.all()} == {
        f"Plan {number}" for number in range(2, 12)
    }
    with time_machine.travel(timezone.now() + timedelta(days=8)):
        sign_in(browser(), "germany")
    assert not UnsentForm.objects.exists()
