"""Unread marks."""

from typing import Any

from django.db.models import F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce

from gamemaster.accounts.models import User
from gamemaster.forum.models import Bookmark, Thread


def read(thread: Thread, user: User | None) -> int:
    bookmark = Bookmark.objects.filter(thread=thread.pk, user=user).first()
    return bookmark.read if bookmark else 0


def move(thread: Thread, user: User, number: int) -> None:
    """Forward only."""
    thread.bookmarks.get_or_create(user=user)
    thread.bookmarks.filter(user=user, read__lt=number).update(read=number)


def with_unread(threads: QuerySet[Thread], user: User | None) -> QuerySet[Any]:
    """The latest first, each with its number of `unread` posts."""
    marks = Bookmark.objects.filter(thread=OuterRef("pk"), user=user).values("read")
    return threads.annotate(unread=F("length") - Coalesce(Subquery(marks), 0)).order_by("-posted_at", "-pk")
