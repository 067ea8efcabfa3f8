"""The posts in a copied web page. Its HTML shows where a quotation ends, which its plain text does not."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from gamemaster.forum.foreign_html import NOT_THEIR_WORDS, own_words, parse
from gamemaster.inbox.threads import Message, framed

if TYPE_CHECKING:
    from bs4 import Tag

LONGEST_PAGE = 1_000_000  # characters

# The text of a post, and its author's name, in each kind of forum.
_BODIES = ", ".join(
    (
        ".postbody .content, .postbody + .content, .author ~ .content",  # phpBB
        ".message-body .bbWrapper",  # XenForo
        ".cooked",  # Discourse
        "[id^=message-content]",  # Discord
        ".post > .inner[id^=msg_]",  # Simple Machines
        ".postcontent",  # vBulletin
        "[data-role=commentContent]",  # Invision
    )
)
_AUTHORS = (
    ".username, .username-coloured, [class*=username_], .message-name, .poster h4 > a, .cAuthorPane_author"
)
_NOT_POSTS = f"{NOT_THEIR_WORDS}, [id^=message-reply-context]"


def as_text(html: str) -> str:
    """For the inbox's text box: each post under its author's name. Empty if plain text would do as well."""
    page = parse(html)
    marked = page.select_one("blockquote, s, strike, del, [style*=line-through], .signature")
    for other in page.select(_NOT_POSTS):
        other.replace_with(page.new_tag("div"))
    if posts := _posts(page):
        return "".join(map(framed, posts))
    return own_words(page) if marked else ""


def _posts(page: Tag) -> list[Message]:
    found = page.select(_BODIES)
    ids = {id(body) for body in found}
    bodies = [body for body in found if not any(id(parent) in ids for parent in body.parents)]
    held = Counter(id(parent) for body in bodies for parent in body.parents)
    posts: list[Message] = []
    for body in bodies:
        author = _author(body, held)
        if not author and posts and str(body.get("id")).startswith("message-content"):
            author = posts[-1].author  # Discord names the writer of several messages in a row once
        posts.append(Message(author, own_words(body)))
    return [post for post in posts if post.text]


def _author(body: Tag, held: Counter[int]) -> str:
    """The first name in the smallest part of the page that has one, and has no other post."""
    mentioned = {id(name) for name in body.select(_AUTHORS)}
    for parent in body.parents:
        if held[id(parent)] > 1:
            break
        for name in parent.select(_AUTHORS):
            if id(name) not in mentioned and (text := " ".join(name.get_text().split())):
                return text
    return ""
