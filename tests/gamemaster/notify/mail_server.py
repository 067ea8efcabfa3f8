"""A real SMTP server on loopback, which the site is set to send through."""

import email
import email.policy
import socket
from contextlib import contextmanager
from dataclasses import dataclass, field

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult


@dataclass
class Mailroom:
    received: list = field(default_factory=list)
    refusals: dict = field(default_factory=dict)  # the answer to MAIL, RCPT or DATA
    tries: int = 0

    async def handle_MAIL(self, server, session, envelope, address, options):
        self.tries += 1
        if "MAIL" not in self.refusals:
            envelope.mail_from = address
        return self.refusals.get("MAIL", "250 OK")

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.refusals.get("RCPT", "250 OK")

    async def handle_DATA(self, server, session, envelope):
        if "DATA" not in self.refusals:
            self.received.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return self.refusals.get("DATA", "250 OK")


def demanding(user, password):
    """The options of a server that takes mail only after this login."""

    def check(server, session, envelope, mechanism, given):
        return AuthResult(success=given == (user.encode(), password.encode()), handled=False)

    return {"authenticator": check, "auth_required": True, "auth_require_tls": False}


@contextmanager
def mail_server(settings, **options):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    controller = Controller(room := Mailroom(), "127.0.0.1", port, server_hostname="mail.example", **options)
    controller.start()
    settings.EMAIL_BACKEND = "gamemaster.notify.smtp.Backend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", port
    try:
        yield room
    finally:
        controller.stop()
