"""Replies as mail programs write them."""

from email.message import EmailMessage
from email.utils import make_msgid


def reply(to, text, **headers):
    """To one of the site's mails, quoting all of it."""
    mail, theirs = EmailMessage(), to.extra_headers
    usual = {"From": f"Someone <{to.to[0]}>", "To": theirs["Reply-To"], "Subject": f"Re: {to.subject}"}
    usual |= {"In-Reply-To": theirs["Message-ID"], "Message-ID": make_msgid(domain="example.org")}
    for name, value in (usual | {name.replace("_", "-"): value for name, value in headers.items()}).items():
        if value:
            mail[name] = value
    quoted = "".join(f"> {line}\n" for line in to.body.splitlines())
    mail.set_content(
        f"{text}\n\nOn Tue, 5 Jan 2027 at 10:00, Gamemaster <{theirs['Reply-To']}> wrote:\n{quoted}"
    )
    return mail


def last_to(outbox, name):
    return [mail for mail in outbox if mail.to == [f"{name}@example.org"]][-1]
