"""A page of a thread as one reader sees it, on the forum or under a report or a battle."""

from typing import Any

from django.core.paginator import Paginator

from gamemaster.forum import bookmarks, hidden, markup, posts, threads
from gamemaster.forum.forms import PostForm
from gamemaster.forum.models import POSTS_A_PAGE, Post, Thread, page_of
from gamemaster.games.roles import Role


def open_at(role: Role, thread: Thread, page: str | None = None) -> dict[str, Any]:
    """The context of `forum/parts/thread.html`: by default the first unread page, which is now read."""
    read = bookmarks.read(thread, role.user)
    every = thread.posts.select_related("author") if thread.pk else Post.objects.none()
    shown = Paginator(every, POSTS_A_PAGE).get_page(page or page_of(read + 1))
    if role.user and shown.end_index() > read:
        bookmarks.move(thread, role.user, shown.end_index())
    return {
        "thread": thread,
        "heading": hidden.title_for(role, thread),
        "posts": shown,
        "first_unread": read + 1 if role.user else None,
        "closed": posts.closed_to(role, thread),
        "moderates": role.is_gm and not thread.private,
    }


def usual_markup(role: Role) -> str:
    """That of the user's last post."""
    last = Post.objects.filter(author=role.user).order_by("pk").last()
    return last.markup if last else Post.Markup.MARKDOWN


def reply_form(role: Role, thread: Thread, quoting: str = "", written_in: str = "") -> PostForm:
    """`quoting` is a post's number."""
    written_in = written_in if written_in in Post.Markup.values else usual_markup(role)
    initial = {"markup": written_in}
    if threads.is_number(quoting):
        for post in Post.objects.filter(thread=thread.pk, number=int(quoting), hidden=False):
            text = post.text if post.markup == written_in else markup.plain(post.text, post.markup)
            initial["text"] = markup.quote(text, post.signature, written_in)
    return PostForm(initial=initial)
