"""Private letters, which belong to seats."""

from datetime import datetime, timedelta
from typing import Any

from django.shortcuts import get_object_or_404
from rest_framework import serializers

from gamemaster.api.access import PLAYERS_AND_GM, phase_of
from gamemaster.api.bodies import Body, faults_of, posted
from gamemaster.api.endpoints import endpoint
from gamemaster.api.paging import Page, Pager
from gamemaster.forum import bookmarks, letters, models
from gamemaster.forum.forms import POST_LIMIT, LetterForm, PostForm
from gamemaster.games.access import member
from gamemaster.games.roles import Role
from rules.core.records import Record

RETRY = timedelta(seconds=30)  # the first release promised this to programs, which had no key to send


class Letter(Record, frozen=True):
    id: str
    subject: str
    parties: list[str]
    posts: int
    unread: int
    posted_at: datetime


class Post(Record, frozen=True):
    """`text` is as it was typed. `faction` is null for a GM who does not play."""

    letter: str
    number: int
    author: str
    faction: str | None
    text: str
    markup: str
    at: datetime


class Reply(Body):
    text = serializers.CharField(max_length=POST_LIMIT)
    markup = serializers.ChoiceField(
        models.Post.Markup.values, required=False, help_text="Markdown if unsaid."
    )


class NewLetter(Reply):
    to = serializers.ListField(child=serializers.CharField(), help_text=f"Factions, and `{models.GM}`.")
    subject = serializers.CharField(max_length=120)


@endpoint("GET", PLAYERS_AND_GM)
def list_letters(role: Role, pager: Pager) -> Page[Letter]:
    """Your seat's letters, the latest first. The GM has only those that are addressed to the GM."""
    return pager(
        bookmarks.with_unread(letters.readable(role).prefetch_related("parties"), role.user), _letter
    )


@endpoint("POST", PLAYERS_AND_GM, body=NewLetter, status=201, resent_within=RETRY, in_practice=False)
def send_letter(role: Role, **written: Any) -> Post:
    """Write to other factions, or to the GM."""
    phase_of(role)  # seats change hands freely in the lobby
    _check(form := LetterForm(role, posted(written)), written)
    to, subject = form.cleaned_data["to"], form.cleaned_data["subject"]
    return _post(letters.send(role.game, to, subject, form.draft(member(role))))


@endpoint("GET", PLAYERS_AND_GM)
def read_letter(role: Role, letter: str, pager: Pager) -> Page[Post]:
    """A letter and its replies, the oldest first. Those that you fetch count as read."""
    thread = get_object_or_404(letters.readable(role), slug=letter)
    page = pager(thread.posts.select_related("author"), _post)
    bookmarks.move(thread, member(role), page.results[-1].number)
    return page


@endpoint("POST", PLAYERS_AND_GM, body=Reply, status=201, resent_within=RETRY)
def answer_letter(role: Role, letter: str, **written: Any) -> Post:
    """Reply to all of a letter's parties."""
    thread = get_object_or_404(letters.readable(role), slug=letter)
    _check(form := PostForm(posted(written)), written)
    return _post(letters.reply(thread, form.draft(member(role))))


def _check(form: PostForm, written: dict[str, Any]) -> None:
    if faults := faults_of(form, written):
        raise serializers.ValidationError(faults)


def _letter(thread: Any) -> Letter:
    parties = letters.parties_to(thread)
    return Letter(thread.slug, thread.subject, parties, thread.length, thread.unread, thread.posted_at)


def _post(post: models.Post) -> Post:
    author = post.signature
    return Post(post.thread.slug, post.number, author, post.faction or None, post.text, post.markup, post.at)
