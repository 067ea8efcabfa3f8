"""XenForo 2.1 and later, by its REST API."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from typing import Any, TypeVar

import httpx
from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from msgspec import Struct

from gamemaster.channels import calls
from gamemaster.channels.forms import ConnectionForm, key_field
from gamemaster.channels.forums import conversations, messages
from gamemaster.channels.models import Connection
from gamemaster.channels.protocol import Channel, Incoming, Outgoing, Trouble
from gamemaster.notify.models import Fault

T = TypeVar("T")
SCOPES = ("conversation:read", "conversation:write", "thread:read", "thread:write")
_THREAD = re.compile(r"(?P<folder>.*?/)(?:index\.php[?/])?threads/(?:[^/]*\.)?(?P<id>[0-9]{1,9})(?:[/?&].*)?")


class Form(ConnectionForm):
    password = key_field(
        gettext_lazy(
            "A super administrator makes one under Setup, API keys. It must be a user key for the bot, "
            "and be allowed to read and write threads and conversations."
        )
    )

    def locate(self, url: httpx.URL) -> tuple[str, int]:
        if not (found := _THREAD.fullmatch(url.raw_path.decode())):
            raise forms.ValidationError(_("This is not the address of a XenForo thread."))
        return f"{url.scheme}://{url.netloc.decode()}{found['folder']}", int(found["id"])


class _Error(Struct):
    code: str
    message: str


class _Key(Struct):
    allow_all_scopes: bool
    scopes: list[str] | dict[str, Any]


class _User(Struct):
    user_id: int
    username: str


class _Thread(Struct):
    can_reply: bool


class _Post(Struct):
    message_state: str


class _Pages(Struct):
    last_page: int


class _Conversation(Struct):
    conversation_id: int
    title: str
    user_id: int  # who started it, and is not among the recipients
    recipients: dict[int, str] | tuple[()]  # those who have left too; PHP writes none as a list
    can_reply: bool
    last_message_id: int
    last_message_date: int

    def is_between(self, *members: int) -> bool:
        return {self.user_id, *self.recipients} == set(members)


class _Message(Struct):
    message_id: int
    message_date: int
    user_id: int
    username: str
    message: str  # BBCode, whose quotations the sheet's reader knows; the API's HTML leaves spoilers out


class _Listing(Struct):
    conversations: list[_Conversation]
    pagination: _Pages


class _Page(Struct):
    conversation: _Conversation
    messages: list[_Message]
    pagination: _Pages


def _call(connection: Connection, method: str, path: str, **fields: Any) -> httpx.Response:
    given = {"params" if method == "GET" else "data": fields}
    headers = {"XF-Api-Key": connection.secret.encode()}
    response = calls.request(method, f"{connection.address}api/{path}", headers=headers, **given)
    errors: list[_Error] = []
    if not response.is_success:
        with suppress(Trouble):
            errors = conversations.member(response, "errors", list[_Error])
    said = [error.message for error in errors]
    if any(error.code.startswith("api_key") for error in errors):
        raise Trouble(Fault.DENIED, said)
    calls.expect_permission(response, said)
    return response


def _get(connection: Connection, path: str, name: str, shape: type[T]) -> T:
    return conversations.member(_call(connection, "GET", path), name, shape)


def _bot(connection: Connection) -> int:
    if "user" not in connection.memory:
        user = _get(connection, "me/", "me", _User)
        if user.username.casefold() != connection.account.casefold():  # a super user key acts as a guest
            raise Trouble(
                Fault.DENIED, _("It is not a user key for %(name)s.") % {"name": connection.account}
            )
        connection.memory["user"] = user.user_id
    return int(connection.memory["user"])


def check(connection: Connection) -> None:
    key = _get(connection, "index/", "key", _Key)
    if not key.allow_all_scopes and (missing := [scope for scope in SCOPES if scope not in key.scopes]):
        raise Trouble(
            Fault.FORBIDDEN, _("The key lacks these scopes: %(scopes)s.") % {"scopes": ", ".join(missing)}
        )
    _bot(connection)
    next(_listed(connection), None)
    if not _get(connection, f"threads/{connection.topic}/", "thread", _Thread).can_reply:
        raise Trouble(Fault.CLOSED)


def fetch(connection: Connection) -> Iterator[Incoming]:
    return conversations.unread(connection, _listed(connection), _read)


def _listed(connection: Connection) -> Iterator[conversations.Listed]:
    for page in count(1):
        listing = conversations.decoded(_call(connection, "GET", "conversations/", page=page), _Listing)
        for its in listing.conversations:
            changed_at = datetime.fromtimestamp(its.last_message_date, UTC)
            yield conversations.Listed(str(its.conversation_id), its.last_message_id, changed_at)
        if page >= listing.pagination.last_page:  # it answers a page past the last with an error
            return


def _page(connection: Connection, thread: str, number: int) -> _Page:
    response = _call(connection, "GET", f"conversations/{thread}/", with_messages=1, page=number)
    return conversations.decoded(response, _Page)


def _read(connection: Connection, thread: str, since: datetime) -> Iterator[Incoming]:
    if (first := conversations.unless_shut_out(lambda: _page(connection, thread, 1))) is None:
        return
    bot = _bot(connection)
    for number in range(first.pagination.last_page, 0, -1):
        page = first if number == 1 else _page(connection, thread, number)
        for its in page.messages:
            if its.user_id not in (bot, 0):  # 0 is a deleted member
                yield Incoming(
                    id=str(its.message_id),
                    sender=str(its.user_id),
                    name=its.username,
                    text=its.message,
                    arrived_at=datetime.fromtimestamp(its.message_date, UTC),
                    subject=page.conversation.title,
                    thread=thread,
                    flaw="" if page.conversation.is_between(bot, its.user_id) else messages.NOT_ALONE,
                )
        if any(its.message_date < since.timestamp() for its in page.messages):
            return


def send(connection: Connection, message: Outgoing) -> str:
    if message.thread and _may_go_on(connection, message):
        fields = {"conversation_id": message.thread, "message": message.text}
        _call(connection, "POST", "conversation-messages/", **fields)
        return message.thread
    fields = {"title": messages.subject_line(message.subject), "message": message.text}
    fields |= {"recipient_ids[]": message.to, "open_invite": "0", "conversation_open": "1"}
    response = _call(connection, "POST", "conversations/", **fields)
    return str(conversations.member(response, "conversation", _Conversation).conversation_id)


def _may_go_on(connection: Connection, message: Outgoing) -> bool:
    """Asked each time, since somebody may have been invited."""
    path = f"conversations/{message.thread}/"
    its = conversations.unless_shut_out(lambda: _get(connection, path, "conversation", _Conversation))
    return its is not None and its.can_reply and its.is_between(_bot(connection), int(message.to))


def post(connection: Connection, text: str) -> None:
    response = _call(connection, "POST", "posts/", thread_id=connection.topic, message=text)
    if conversations.member(response, "post", _Post).message_state == "moderated":
        raise Trouble(Fault.HELD)


CHANNEL = Channel(
    kind="xenforo",
    name="XenForo",
    markup="bbcode",
    limit=10_000,
    extras=True,
    form=Form,
    check=check,
    fetch=fetch,
    send=send,
    post=post,
)
