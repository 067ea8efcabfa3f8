"""Mail to a seat without an account."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.core import mail
from django.test import Client
from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.games import links
from tests.gamemaster.by_link import holds, opened, present, seated
from tests.gamemaster.forum.games import at
from tests.gamemaster.table import PASSWORD, border_war, resolve

pytestmark = pytest.mark.django_db
ADDRESS = "ivan@example.org"


@pytest.fixture
def seat():
    return seated(border_war(), "france")


def send(client, seat, form, value):
    return client.post(at(seat.game, "play:my_seat"), {"form": form, form: value}, follow=True).text


def received():
    return [message.body for message in mail.outbox if message.to == [ADDRESS]]


def confirm(client, seat):
    send(client, seat, "address", ADDRESS)
    assert "mail goes to" in send(client, seat, "code", re.search(r"\d{4} \d{4}", received()[-1])[0])


def test_an_unconfirmed_address_gets_a_code_and_no_link(seat):
    client = opened(seat)
    send(client, seat, "address", ADDRESS)
    assert "not the code" in send(client, seat, "code", "1234 5678")
    resolve(seat.game)
    [only] = received()
    assert "http" not in only


def test_codes_and_guesses_are_limited(seat):
    client = opened(seat)
    assert "too often" in [send(client, seat, "address", ADDRESS) for _ in range(5)][-1]
    assert len(received()) == 4
    assert "too often" in [send(client, seat, "code", str(guess)) for guess in range(11)][-1]


def test_the_turns_mail_opens_the_seat_on_a_new_device_until_it_lapses_or_is_replaced(seat):
    confirm(opened(seat), seat)
    resolve(seat.game)
    address, secret = re.search(r"(http\S+)#(\S+)", received()[-1]).groups()
    phone = Client()
    assert phone.post(address, {"seat_password": secret, "step": "open"}).url == at(seat.game, "play:table")
    assert holds(phone, seat)
    with time_machine.travel(timezone.now() + timedelta(days=31)):
        assert "has lapsed" in present(Client(), seat, secret).text
    links.replace(seat.game, seat.game.gm, seat)
    assert "opens no seat" in present(Client(), seat, secret).text
    before = received()
    resolve(seat.game)
    assert received() == before


def test_a_seats_address_resets_no_password_and_is_free_for_an_account(seat):
    confirm(opened(seat), seat)
    Client().post("/accounts/password/reset/", {"email": ADDRESS})
    assert "/reset/key/" not in "".join(received())
    Client().post("/accounts/signup/", {"username": "ivan", "email": ADDRESS, "password1": PASSWORD})
    assert User.objects.get(email=ADDRESS).username == "ivan"
