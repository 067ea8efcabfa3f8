"""Django's SMTP backend with a login in UTF-8, and what a mail server's refusal means."""

import smtplib
from base64 import b64encode
from typing import Any

from django.core.mail.backends.smtp import EmailBackend

LOGIN_NEEDED, GO_ON, LOGGED_IN = 530, 334, 235


class _Connection(smtplib.SMTP):
    def login(self, user: str, password: str, **options: Any) -> tuple[int, bytes]:
        """smtplib can send only ASCII, though RFC 4616 allows any letters."""
        if (user + password).isascii():
            return super().login(user, password, **options)
        self.ehlo_or_helo_if_needed()
        if "PLAIN" in self.esmtp_features.get("auth", "").upper().split():
            mechanism, answers = "PLAIN", [f"\0{user}\0{password}"]
        else:
            mechanism, answers = "LOGIN", [user, password]
        code, reply = self.docmd("AUTH", mechanism)
        while code == GO_ON and answers:
            code, reply = self.docmd(b64encode(answers.pop(0).encode()).decode())
        if code != LOGGED_IN:
            raise smtplib.SMTPAuthenticationError(code, reply)
        return code, reply


class _TlsConnection(_Connection, smtplib.SMTP_SSL):
    pass


class Backend(EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _TlsConnection if self.use_ssl else _Connection


def refused_for_good(error: OSError) -> bool:
    """A 5xx to the mail itself. A refused login is not one, since the operator can mend it."""
    match error:
        case smtplib.SMTPRecipientsRefused():
            codes = [code for code, _reply in error.recipients.values()]
        case smtplib.SMTPSenderRefused() | smtplib.SMTPDataError():
            codes = [error.smtp_code]
        case _:
            return False
    return all(code >= 500 and code != LOGIN_NEEDED for code in codes)
