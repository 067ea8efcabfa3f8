"""Discourse, by its API. A report is posted just as a webhook's is."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from itertools import count
from typing import Any
from urllib.parse import quote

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
from gamemaster.forum import foreign_html
from gamemaster.notify import services
from gamemaster.notify.forms import DiscourseForm, discourse_topic, one_word
from gamemaster.notify.models import Fault, Webhook

POSTS_AT_A_GO = 20
REGULAR = 1  # the `post_type` of what is neither a whisper nor a note such as "invited Maria"
ROOM_FOR_ID = 50  # characters


class Form(ConnectionForm):
    account = forms.CharField(
        label=gettext_lazy("User name of the bot"),
        max_length=100,
        validators=[one_word],
        help_text=DiscourseForm.base_fields["api_user"].help_text,
    )
    password = key_field(
        gettext_lazy(
            "The forum's administrator makes one under Admin, API keys, for the bot as its single user "
            "and with the global scope."
        )
    )

    def locate(self, url: httpx.URL) -> tuple[str, int]:
        return discourse_topic(url)


class _User(Struct):
    id: int
    username: str


class _Row(Struct):
    id: int
    highest_post_number: int
    bumped_at: datetime


class _Rows(Struct):
    per_page: int
    topics: list[_Row]


class _Inbox(Struct):
    topic_list: _Rows
    users: list[_User] = []


class _Post(Struct):
    id: int
    created_at: datetime
    post_type: int
    cooked: str
    user_id: int | None = None
    username: str | None = None
    user_deleted: bool = False


class _Stream(Struct):
    posts: list[_Post]
    stream: list[int] = []  # the id of every post


class _Details(Struct):
    created_by: _User | None = None
    participants: list[_User] = []  # who have written
    allowed_users: list[_User] = []
    allowed_groups: list[Any] = []
    can_create_post: bool = False


class _Topic(Struct):
    title: str
    archetype: str
    details: _Details
    post_stream: _Stream

    def is_between(self, bot: str, member: int) -> bool:
        """Staff can turn a conversation into a public topic, and whoever brought the bot in can leave."""
        its = self.details
        people = [*its.allowed_users, *its.participants, *filter(None, [its.created_by])]
        others = {user.id for user in people if user.id > 0 and user.username.casefold() != bot.casefold()}
        stays = any(user.id == member for user in its.allowed_users)
        return self.archetype == "private_message" and not its.allowed_groups and others == {member} and stays


class _Created(Struct):
    topic_id: int | None = None  # none while a moderator holds it


def _call(connection: Connection, method: str, path: str, **options: Any) -> httpx.Response:
    headers = {"Api-Key": connection.secret.encode(), "Api-Username": connection.account.encode()}
    response = calls.request(method, connection.address + path, headers=headers, **options)
    said: list[str] = []
    if not response.is_success:
        with suppress(Trouble):
            said = conversations.member(response, "errors", list[str])
    calls.expect_permission(response, said)
    return response


def _inbox(connection: Connection) -> Iterator[_Inbox]:
    """Page by page. A wrong key gets the same 403 as a hidden topic, but only a wrong key gets it here."""
    path = f"topics/private-messages/{quote(connection.account, safe='')}.json"
    for page in count():
        try:
            inbox = conversations.decoded(_call(connection, "GET", path, params={"page": page}), _Inbox)
        except Trouble as trouble:
            if trouble.fault == Fault.FORBIDDEN:
                raise Trouble(Fault.DENIED, trouble.reason) from None
            raise
        yield inbox
        if len(inbox.topic_list.topics) < max(inbox.topic_list.per_page, 1):
            return


def _topic(connection: Connection, number: object) -> _Topic:
    return conversations.decoded(_call(connection, "GET", f"t/{number}.json"), _Topic)


def check(connection: Connection) -> None:
    next(_inbox(connection))
    if not _topic(connection, connection.topic).details.can_create_post:
        raise Trouble(Fault.CLOSED)


def fetch(connection: Connection) -> Iterator[Incoming]:
    rows = (row for inbox in _inbox(connection) for row in inbox.topic_list.topics)
    listed = (conversations.Listed(str(row.id), row.highest_post_number, row.bumped_at) for row in rows)
    return conversations.unread(connection, listed, _read)


def _read(connection: Connection, thread: str, since: datetime) -> Iterator[Incoming]:
    if (topic := conversations.unless_shut_out(lambda: _topic(connection, thread))) is None:
        return
    for its in _posts(connection, thread, topic.post_stream, since):
        writer, name = its.user_id or 0, its.username or ""  # the forum's own robots have ids below 0
        written = its.post_type == REGULAR and not its.user_deleted
        if written and writer > 0 and name.casefold() != connection.account.casefold():
            yield Incoming(
                id=str(its.id),
                sender=str(writer),
                name=name,
                text=foreign_html.own_words(foreign_html.parse(its.cooked)),
                arrived_at=its.created_at,
                subject=topic.title,
                thread=thread,
                flaw="" if topic.is_between(connection.account, writer) else messages.NOT_ALONE,
            )


def _posts(connection: Connection, thread: str, first: _Stream, since: datetime) -> Iterator[_Post]:
    """A topic comes with its first posts only. The others are asked for from the end."""
    yield from first.posts
    for ids in conversations.batches(first.stream[len(first.posts) :][::-1], POSTS_AT_A_GO):
        response = _call(connection, "GET", f"t/{thread}/posts.json", params={"post_ids[]": list(ids)})
        posts = conversations.member(response, "post_stream", _Stream).posts
        yield from posts
        if any(its.created_at < since for its in posts):
            return


def send(connection: Connection, message: Outgoing) -> str:
    # It refuses a text that the bot has sent to anyone in the last five minutes. The comment is not shown.
    fields = {"raw": f"{message.text}\n\n<!-- {message.id} -->"}
    if message.thread and _may_go_on(connection, message):
        fields["topic_id"] = message.thread
    else:
        fields |= {"archetype": "private_message", "title": messages.subject_line(message.subject)}
        fields["target_recipients"] = _present_name(connection, message)
    created = conversations.decoded(_call(connection, "POST", "posts.json", json=fields), _Created)
    return str(created.topic_id or "")


def _may_go_on(connection: Connection, message: Outgoing) -> bool:
    """Asked each time, since somebody may have been invited."""
    topic = conversations.unless_shut_out(lambda: _topic(connection, message.thread))
    return bool(
        topic and topic.details.can_create_post and topic.is_between(connection.account, int(message.to))
    )


def _present_name(connection: Connection, message: Outgoing) -> str:
    """A conversation is addressed by name, and the one that we know may be somebody else's by now."""
    path = f"u/{quote(message.name, safe='')}.json"
    response = conversations.unless_shut_out(lambda: _call(connection, "GET", path))
    if response and str((user := conversations.member(response, "user", _User)).id) == message.to:
        return user.username
    for inbox in _inbox(connection):
        for user in inbox.users:
            if str(user.id) == message.to:
                return user.username
    raise Trouble(Fault.REJECTED, _("The forum no longer knows this member."))


def post(connection: Connection, text: str) -> None:
    webhook = Webhook(service=Webhook.Service.DISCOURSE, url=f"{connection.address}posts.json")
    webhook.topic, webhook.api_user, webhook.api_key = connection.topic, connection.account, connection.secret
    answer = services.post(webhook, text)
    if answer.fault == Fault.DENIED:
        next(_inbox(connection))  # which raises if it is the key that was refused
        raise Trouble(Fault.FORBIDDEN, answer.reason)
    if answer.fault:
        raise Trouble(answer.fault, answer.reason, answer.wait)


CHANNEL = Channel(
    kind="discourse",
    name="Discourse",
    markup="markdown",
    limit=services.LIMITS[Webhook.Service.DISCOURSE] - ROOM_FOR_ID,
    extras=True,
    form=Form,
    check=check,
    fetch=fetch,
    send=send,
    post=post,
)
