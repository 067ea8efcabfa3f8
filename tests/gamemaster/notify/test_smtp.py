"""Game mail through a real SMTP server."""

import os
import runpy
import ssl
import subprocess
from datetime import timedelta
from unittest import mock
from urllib.parse import quote

import pytest
import time_machine

from gamemaster import settings as deployed
from gamemaster.accounts.models import User
from gamemaster.notify import tasks
from tests.gamemaster.forum.games import write
from tests.gamemaster.notify.mail_server import demanding, mail_server

pytestmark = pytest.mark.filterwarnings("ignore:Requiring AUTH", "ignore:Session.login_data")
NAME, PASSWORD = "водещ", "па@рола+1 é"


@pytest.fixture
def row(game):
    """A mail to Germany, waiting."""
    write(game, "france", "germany")
    return game.outbox.last()


def state_after(row, **time):
    with time_machine.travel(timedelta(**time)):
        tasks.sweep()
    row.refresh_from_db()
    return row.state


def log_in(settings, scheme, password):
    """As the operator does it, by `EMAIL_URL`."""
    url = f"{scheme}://{quote(NAME)}:{quote(password)}@127.0.0.1:{settings.EMAIL_PORT}"
    with mock.patch.dict(os.environ, EMAIL_URL=url):
        loaded = runpy.run_path(deployed.__file__)
    for name in filter(lambda name: name.startswith("EMAIL_"), loaded):
        setattr(settings, name, loaded[name])


def test_cyrillic_mail_arrives_whole(row, settings):
    User.objects.update(language="ru")
    with mail_server(settings) as room:
        assert state_after(row) == "sent"
    (message,) = room.received
    assert message["To"] == "germany@example.org"
    assert message.get_content().startswith("Войдите, чтобы прочитать.")


@pytest.mark.parametrize("command", ["MAIL", "RCPT", "DATA"])
def test_a_lasting_refusal_is_tried_once(row, settings, command, caplog):
    with mail_server(settings) as room:
        room.refusals[command] = "550 No such luck"
        assert [state_after(row, days=day) for day in (0, 1)] == ["failed", "failed"]
    assert (room.tries, "No such luck" in caplog.text) == (1, True)


@pytest.mark.parametrize("command", ["MAIL", "RCPT", "DATA"])
def test_a_passing_refusal_is_tried_again(row, settings, command):
    with mail_server(settings) as room:
        room.refusals[command] = "451 Come back later"
        assert state_after(row) == "waiting"
        room.refusals.clear()
        assert (state_after(row, minutes=2), len(room.received)) == ("sent", 1)


@pytest.mark.parametrize("withheld", ["PLAIN", "LOGIN"])
def test_mail_waits_until_the_operator_gives_the_right_password_in_any_letters(row, settings, withheld):
    with mail_server(settings, **demanding(NAME, PASSWORD), auth_exclude_mechanism=[withheld]) as room:
        assert state_after(row) == "waiting"  # with no login
        log_in(settings, "smtp", "грешна")
        assert state_after(row, hours=1) == "waiting"
        log_in(settings, "smtp", PASSWORD)
        assert (state_after(row, hours=2), len(room.received)) == ("sent", 1)


@pytest.fixture
def tls(tmp_path, monkeypatch):
    """A server's context, with a certificate that the site trusts."""
    key, certificate = tmp_path / "key.pem", tmp_path / "certificate.pem"
    request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=test"
    options = ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
    subprocess.run([*request.split(), *options], check=True, capture_output=True)
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    return context


@pytest.mark.parametrize(("scheme", "option"), [("smtp+tls", "tls_context"), ("smtp+ssl", "ssl_context")])
def test_the_login_works_over_both_kinds_of_tls(row, settings, tls, scheme, option):
    with mail_server(settings, **demanding(NAME, PASSWORD), **{option: tls}, require_starttls=True) as room:
        log_in(settings, scheme, PASSWORD)
        assert (state_after(row), len(room.received)) == ("sent", 1)
