"""phpBB 3.3, which has no API: the bot fills in the forms of its standard style."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

import httpx
from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from gamemaster.channels.forms import ConnectionForm
from gamemaster.channels.forums import messages
from gamemaster.channels.forums import phpbb_session as session
from gamemaster.channels.models import Connection
from gamemaster.channels.protocol import Channel, Incoming, Outgoing, Trouble
from gamemaster.forum import foreign_html
from gamemaster.notify.models import Fault

if TYPE_CHECKING:
    from bs4 import Tag

FLOOD_INTERVAL = timedelta(seconds=15)  # between a member's posts and messages, unless the forum changes it
LONGEST_FLOOD_INTERVAL = timedelta(minutes=10)
INBOX = "ucp.php?i=pm&mode=view&f=0"
COMPOSE = "ucp.php?i=pm&mode=compose&action=post"
PREFERENCES = "ucp.php?i=ucp_prefs&mode=personal"
_NAME = ".username, .username-coloured"
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d")


class Form(ConnectionForm):
    password = forms.CharField(
        label=gettext_lazy("Password of the bot"),
        max_length=200,
        strip=False,
        help_text=gettext_lazy(
            "Use an account that is the bot's alone, since it deletes each message that it has read. "
            "The forum's administrator must take it out of the group “Newly registered users”."
        ),
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
    )

    def locate(self, url: httpx.URL) -> tuple[str, int]:
        folder, _slash, script = url.raw_path.decode().partition("?")[0].rpartition("/")
        if script != "viewtopic.php" or not re.fullmatch(r"[0-9]{1,9}", url.params.get("t", "")):
            why = _(
                "This is not the address of a phpBB topic. Copy the link of its title, which has “t=” in it."
            )
            raise forms.ValidationError(why)
        return f"{url.scheme}://{url.netloc.decode()}{folder}/", int(url.params["t"])


def check(connection: Connection) -> None:
    _inbox(connection, 0)
    _message_form(connection)
    _reply_form(connection)


def fetch(connection: Connection) -> Iterator[Incoming]:
    """Each is deleted once taken, since an inbox holds only 50. Those from before the connection stay."""
    seen: set[str] = set()
    while True:
        kept = connection.memory.setdefault("kept", [])
        page, rows = _first_unread_page(connection, kept)
        for number, withdrawn in rows.items():
            if number in seen:
                raise Trouble(Fault.FORBIDDEN, _("The bot cannot delete its messages."))
            seen.add(number)
            if message := None if withdrawn else _message(connection, number):
                yield message
            if message and message.arrived_at < connection.created_at - timedelta(seconds=1):
                kept.append(number)
            else:
                _delete(connection, number)
        if not rows:
            if page.html.select_one('.notice a[href*="release=1"]'):  # the inbox is full of those that stay
                raise Trouble(Fault.UNREACHABLE, page.text('.notice:has(a[href*="release=1"])'))
            return


def _inbox(connection: Connection, start: int) -> session.Page:
    """The oldest first. `release` lets in what was held back while it was full."""
    page = session.visit(connection, f"{INBOX}&sk=t&sd=a&release=1&start={start}")
    page.form("form#viewfolder")
    return page


def _first_unread_page(connection: Connection, kept: list[str]) -> tuple[session.Page, dict[str, bool]]:
    """With its new messages by id, and whether the writer has withdrawn each."""
    passed: set[str] = set()
    while True:
        page = _inbox(connection, len(passed))
        rows = {
            str(box["value"]): bool(row.select_one('a.topictitle[href*="action=delete"]'))
            for row in page.html.select(".pmlist .row")
            if (box := row.select_one('input[name="marked_msg_id[]"]'))
        }
        new = {number: withdrawn for number, withdrawn in rows.items() if number not in kept}
        if new or rows.keys() <= passed:  # past the end, it gives the last page again
            return page, new
        passed |= rows.keys()


def _message(connection: Connection, number: str) -> Incoming | None:
    """None if its writer's account has been deleted."""
    post = _open(connection, number)
    if not _sent_at(post):
        _ask_for_exact_times(connection)
        post = _open(connection, number)
    sent_at, content = _sent_at(post), post.select_one(".postbody .content")
    writer = post.select_one(f"p.author :is({_NAME})")
    if not (sent_at and content and writer):
        raise Trouble(Fault.UNREACHABLE, _("This address does not answer as that kind of forum does."))
    people = {_member(link) for link in post.select("p.author a")}  # a group is ""
    if not people:
        raise Trouble(Fault.FORBIDDEN, _("The bot may not view profiles, so it cannot tell who wrote to it."))
    sender, bot = _member(writer), session.user_id(connection)
    if sender in ("", bot):
        return None
    return Incoming(
        id=number,
        sender=sender,
        name=writer.get_text(),
        text=foreign_html.own_words(content),
        arrived_at=sent_at,
        subject=session.Page(post, False).text(".postbody h3"),
        flaw="" if people <= {sender, bot} else messages.NOT_ALONE,
    )


def _open(connection: Connection, number: str) -> Tag:
    """Without the earlier messages that its page lists."""
    return session.visit(connection, f"{INBOX}&p={number}").form(f"#post-{int(number)}")


def _member(link: Tag) -> str:
    return str(httpx.URL(str(link.get("href", ""))).params.get("u", ""))


def _sent_at(post: Tag) -> datetime | None:
    """Not from within a link, since a member's name can look like a time."""
    line = post.select_one("p.author")
    found = _TIME.search(" ".join(map(str, line.find_all(string=True, recursive=False)))) if line else None
    return datetime.fromisoformat(found[0]) if found else None


def _ask_for_exact_times(connection: Connection) -> None:
    """The usual format has no seconds and no zone, and is translated. PHP's "c" is ISO 8601."""
    form = session.visit(connection, PREFERENCES).form("form#ucp")
    session.request(
        connection, PREFERENCES, session.token(form) | {"dateformat": "c", "tz": "UTC", "submit": "1"}
    )


def _delete(connection: Connection, number: str) -> None:
    marked = {
        "marked_msg_id[]": number,
        "cur_folder_id": "0",
        "mark_option": "delete_marked",
        "submit_mark": "1",
    }
    form = session.request(connection, INBOX, marked).form("form#confirm")
    key = httpx.URL(str(form.get("action", ""))).params.get("confirm_key", "")
    confirmed = marked | session.values(form, "confirm", "confirm_uid", "sess", "sid")
    session.request(connection, f"{INBOX}&{httpx.QueryParams(confirm_key=key)}", confirmed)


def _message_form(connection: Connection) -> Tag:
    return _editor(connection, COMPOSE, Fault.FORBIDDEN)


def _reply_form(connection: Connection) -> Tag:
    return _editor(connection, _reply_path(connection), Fault.CLOSED)


def _reply_path(connection: Connection) -> str:
    return f"posting.php?mode=reply&t={connection.topic}"


def _editor(connection: Connection, path: str, fault: Fault) -> Tag:
    page = session.visit(connection, path)
    if page.notice():
        _inbox(connection, 0)  # which raises if the whole forum is closed for the moment
    return page.form("form#postform:has(textarea[name=message])", fault)


def send(connection: Connection, message: Outgoing) -> str:
    """It has no conversations: each message is addressed to one member, by id."""
    fields = {f"address_list[u][{int(message.to)}]": "to", "subject": messages.subject_line(message.subject)}
    _submit(connection, COMPOSE, _message_form(connection), fields | {"message": message.text})
    return ""


def post(connection: Connection, text: str) -> None:
    """Without the form's `topic_cur_post_id`, which would stop it if somebody has just replied."""
    form = _reply_form(connection)
    page = _submit(
        connection, _reply_path(connection), form, session.values(form, "subject") | {"message": text}
    )
    if not page.redirects:
        raise Trouble(Fault.HELD)


def _submit(connection: Connection, path: str, form: Tag, fields: dict[str, str]) -> session.Page:
    fields = fields | session.token(form) | {"disable_smilies": "on"}  # or "(D6.8)" would end in one
    page = session.request(connection, path, fields | {"post": "1"}, writes=True)
    if session.user_id(connection) == session.GUEST:  # the session ended meanwhile
        raise Trouble(Fault.UNREACHABLE)
    if page.redirects or (page.notice() and page.html.select_one('meta[http-equiv="refresh"]')):
        connection.memory["wrote_at"] = timezone.now().timestamp()
        return page
    if page.notice():
        raise Trouble(Fault.UNREACHABLE, page.notice())
    if not (said := page.text("#postform .error")):
        raise Trouble(Fault.SILENT)
    # Only its words mark the flood limit, but a preview makes every other check of the text and not that one.
    if fault := session.request(connection, path, fields | {"preview": "1"}).text("#postform .error"):
        raise Trouble(Fault.REJECTED, fault)
    since = timedelta(seconds=timezone.now().timestamp() - connection.memory.get("wrote_at", 0))
    raise Trouble(Fault.BUSY if since < LONGEST_FLOOD_INTERVAL else Fault.UNREACHABLE, said, FLOOD_INTERVAL)


CHANNEL = Channel(
    kind="phpbb",
    name="phpBB",
    markup="bbcode",
    limit=60_000,
    form=Form,
    check=check,
    fetch=fetch,
    send=send,
    post=post,
)
