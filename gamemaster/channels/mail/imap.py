"""Reading the mailbox. It changes nothing there, so the operator may read it too."""

import imaplib
import re
import ssl
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime, parsedate_to_datetime
from typing import Any, NamedTuple

from gamemaster.channels.mail.account import Account
from gamemaster.channels.protocol import Trouble
from gamemaster.notify import services
from gamemaster.notify.models import Fault

LARGEST_MAIL = 2 * 1024 * 1024  # of a larger one, only the headers are fetched


class Fetched(NamedTuple):
    raw: bytes
    arrived_at: datetime
    whole: bool


@contextmanager
def opened(account: Account) -> Iterator[imaplib.IMAP4]:
    box, fault = None, Fault.UNREACHABLE
    try:
        box = _connect(account)
        fault = Fault.DENIED
        _sign_in(box, account)
        fault = Fault.UNREACHABLE
        _ok(box.select(_quoted(account.folder), readonly=True))
        yield box
    except (OSError, imaplib.IMAP4.error) as error:
        said = error.args[0] if len(error.args) == 1 else error
        reason = said.decode(errors="replace") if isinstance(said, bytes) else str(said)
        lost = isinstance(error, OSError | imaplib.IMAP4.abort)
        raise Trouble(
            Fault.UNREACHABLE if lost else fault, services.reason(reason, account.password)
        ) from None
    finally:
        if box:
            with suppress(OSError, imaplib.IMAP4.error):
                box.logout()


def _connect(account: Account) -> imaplib.IMAP4:
    """imaplib checks no certificate unless it is given a context."""
    host, port, patience = account.host, account.port, services.TIMEOUT
    if account.scheme == "imaps":
        return imaplib.IMAP4_SSL(host, port, ssl_context=ssl.create_default_context(), timeout=patience)
    return imaplib.IMAP4(host, port, timeout=patience)


def _sign_in(box: imaplib.IMAP4, account: Account) -> None:
    if account.scheme == "imap+tls":
        box.starttls(ssl.create_default_context())
    if (account.user + account.password).isascii():
        box.login(_quoted(account.user), account.password)
    else:  # LOGIN can carry only ASCII
        box.authenticate("PLAIN", lambda _challenge: f"\0{account.user}\0{account.password}".encode())


def _quoted(text: str) -> str:
    return '"' + re.sub(r'(["\\])', r"\\\1", text) + '"'


def _ok(answer: tuple[str, list[Any]]) -> list[Any]:
    status, data = answer
    if status != "OK":
        raise imaplib.IMAP4.error(data[-1])
    return data


def unread(account: Account, memory: dict[str, Any], since: datetime) -> Iterator[Fetched]:
    """By the numbers that the server gives mail as it arrives. If it numbers afresh, all is read again."""
    with opened(account) as box:
        numbering = f"{account.host} {account.user} {account.folder} {box.response('UIDVALIDITY')[1]}"
        if memory.get("numbering") != numbering:
            memory.update(numbering=numbering, last=0)
        day = "-".join(format_datetime(since - timedelta(days=1)).split()[1:4])
        found = _ok(box.uid("SEARCH", "UID", f"{memory['last'] + 1}:*", "SINCE", day))
        for number in sorted(map(int, (found[0] or b"").split())):
            if number > memory["last"]:  # a range that ends in * always holds the newest mail
                if mail := _fetch(box, str(number)):
                    yield mail
                memory["last"] = number


def _fetch(box: imaplib.IMAP4, number: str) -> Fetched | None:
    """None if it was deleted meanwhile."""
    lines = _ok(box.uid("FETCH", number, "(INTERNALDATE RFC822.SIZE)"))
    facts = b" ".join(line for line in lines if isinstance(line, bytes)).decode(errors="replace")
    date, size = re.search(r'INTERNALDATE "([^"]+)"', facts), re.search(r"RFC822\.SIZE (\d+)", facts)
    if not (date and size):
        return None
    whole = int(size[1]) <= LARGEST_MAIL
    parts = _ok(box.uid("FETCH", number, "(BODY.PEEK[])" if whole else "(BODY.PEEK[HEADER])"))
    raw = next((part[1] for part in parts if isinstance(part, tuple)), None)
    arrived_at = parsedate_to_datetime(date[1].replace("-", " ", 2))
    return Fetched(raw, arrived_at.replace(tzinfo=arrived_at.tzinfo or UTC), whole) if raw else None
