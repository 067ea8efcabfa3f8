"""Sign-up, password reset and confirmation, through a real SMTP server."""

import re
from importlib import import_module

import pytest
from allauth.account.models import EmailAddress
from django.apps import apps

from gamemaster.games import seats
from gamemaster.notify import invitations
from tests.gamemaster.accounts.test_accounts import signs_in
from tests.gamemaster.forum.games import three_nations, write
from tests.gamemaster.notify.mail_server import mail_server
from tests.gamemaster.table import PASSWORD, client_of, sweep, user

pytestmark = pytest.mark.django_db
REFUSALS = [("550 No such user", "refused the mail to ann@"), ("451 Later", "Try again in a few minutes")]


@pytest.fixture
def room(settings):
    with mail_server(settings) as room:
        yield room


def sign_up(client):
    data = {"username": "ann", "email": "ann@example.org", "password1": PASSWORD}
    return client.post("/accounts/signup/", data, follow=True).text


def reset(client, address="ann@example.org"):
    return client.post("/accounts/password/reset/", {"email": address}, follow=True).text


def link(room):
    return re.search(r"/accounts/\S+", room.received.pop().get_content())[0]


def manage(client, action, address):
    return client.post("/accounts/email/", {"email": address, f"action_{action}": ""}, follow=True).text


def mailed(game, room, faction):
    """The addresses that hear of a new letter to that faction."""
    sweep(game)
    room.received.clear()
    write(game, "france", faction, text=f"Letter {game.threads.count()}")
    sweep(game)
    return [message["To"] for message in room.received]


def test_a_new_address_gets_game_mail_only_once_it_is_confirmed(client, room):
    assert "A link was sent to ann@example.org" in sign_up(client)
    confirm, game = link(room), three_nations()
    seats.give(game, game.gm, "italy", user("ann"))
    invitations.accept(game, user("ann"))
    assert mailed(game, room, "italy") == []
    assert "until you confirm ann@example.org" in client.get("/accounts/me/notices/").text
    client.post(confirm)
    assert mailed(game, room, "italy") == ["ann@example.org"]
    assert "until you confirm" not in client.get("/accounts/me/notices/").text


def test_an_address_from_the_operator_needs_no_confirmation_but_its_successor_does(room):
    game, client = three_nations(), client_of("italy")
    manage(client, "add", "new@example.org")
    confirm = link(room)
    assert mailed(game, room, "italy") == ["italy@example.org"]
    manage(client, "primary", "new@example.org")
    assert mailed(game, room, "italy") == []
    client.post(confirm)
    assert mailed(game, room, "italy") == ["new@example.org"]


def test_the_upgrade_keeps_mail_going_to_a_stored_address_but_not_to_a_spare_one(room):
    game, migration = three_nations(), import_module("gamemaster.accounts.migrations.0002_entered_address")
    EmailAddress.objects.create(user=user("italy"), email="italy@example.org", primary=True)
    spare = EmailAddress.objects.create(user=user("italy"), email="spare@example.org")
    migration.mark_spare_addresses(apps, None)
    assert mailed(game, room, "italy") == ["italy@example.org"]
    spare.set_as_primary()
    assert mailed(game, room, "italy") == []


@pytest.mark.parametrize(("refusal", "said"), REFUSALS)
def test_a_refusal_leaves_a_whole_account_whose_link_can_be_sent_again(client, room, refusal, said):
    room.refusals["RCPT"] = refusal
    page = sign_up(client)
    assert ("Sign out" in page, said in page, "sent to" in page) == (True, True, False)
    assert signs_in("ann", PASSWORD)
    room.refusals.clear()
    assert "A link was sent" in manage(client, "send", "ann@example.org")
    client.post(link(room))
    assert user("ann").gets_mail


def test_a_mail_server_that_is_down_does_not_stop_sign_up(client, settings):
    with mail_server(settings):
        pass
    assert "could not be sent" in sign_up(client)
    assert signs_in("ann", PASSWORD)


def test_a_password_is_reset(client, room):
    assert "We have sent you an email" in reset(client, user("ann").email)
    client.post(client.get(link(room)).url, {"password1": "a newer secret", "password2": "a newer secret"})
    assert signs_in("ann", "a newer secret")


@pytest.mark.parametrize("member", ["ann", "somebody"])
@pytest.mark.parametrize(("refusal", "said"), REFUSALS)
def test_a_refused_reset_says_so_whether_or_not_the_address_is_a_members(client, room, member, refusal, said):
    user(member)
    room.refusals["DATA"] = refusal
    page = reset(client)
    assert (said in page, "We have sent" in page) == (True, False)


@pytest.mark.parametrize("ask", [sign_up, reset])
def test_mail_that_goes_to_the_console_is_not_called_sent(client, settings, capsys, ask):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    page = ask(client)
    assert "This server sends no mail" in page
    assert not re.search("have sent|sent to", page)
    assert "To: ann@example.org" in capsys.readouterr().out
