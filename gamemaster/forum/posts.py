"""Writing in a thread, and the GM's moderation. Under the game's lock, numbers and seats hold still."""

from dataclasses import dataclass, replace
from datetime import timedelta

from django.utils import timezone, translation
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.forum import bookmarks, news, threads
from gamemaster.forum.models import Post, Thread
from gamemaster.games import log, silence
from gamemaster.games.locks import locked
from gamemaster.games.models import Game
from gamemaster.games.roles import Role, role_of
from gamemaster.limits import usual

ONLOOKERS_POSTS = 30  # an hour, in one game


@dataclass(frozen=True)
class Draft:
    author: User
    text: str
    markup: str = Post.Markup.MARKDOWN


def closed_to(role: Role, thread: Thread) -> str:
    """Why a signed-in user cannot write in a thread that they can read; empty if they can."""
    if thread.kind == Thread.Kind.ANNOUNCEMENTS:
        return "" if role.is_gm else _("Only the GM writes here.")
    if role.game.silent and not _may_break_silence(role, thread):
        return str(silence.WHY)
    return _("The GM has locked this thread.") if thread.locked and not role.is_gm else ""


def _may_break_silence(role: Role, thread: Thread) -> bool:
    """A battle's sides must arrange it, and the staff judge it. `letters.py` sees to letters."""
    if thread.private or (role.is_gm and not role.blind):
        return True
    about = thread.matter
    if not (about and (found := threads.find_matter(role.game, about["turn"], about["id"]))):
        return False
    return role.faction in found[1].factions or role.is_gm or role.is_officer


def _faction_of(role: Role, thread: Thread) -> str:
    """In an anonymous game a GM or an officer who plays signs by name where no mere player could write."""
    if role.game.hides_names and closed_to(replace(role, user=None), thread):
        return ""
    return role.faction or ""


def reply(thread: Thread, draft: Draft) -> Post:
    with locked(thread.game) as game:
        role, thread = role_of(game, draft.author), threads.saved(thread)
        if why := closed_to(role, thread):
            raise NotDone(why)
        post = append(role, thread, draft)
        news.posted(post)
        return post


def start_topic(game: Game, subject: str, draft: Draft) -> Post:
    with locked(game) as game:
        topic = Thread(game=game, kind=Thread.Kind.TOPIC, subject=subject)
        role = role_of(game, draft.author)
        if why := closed_to(role, topic):
            raise NotDone(why)
        return append(role, topic, draft)


def append(role: Role, thread: Thread, draft: Draft) -> Post:
    """The caller holds the lock, and has checked that the author may write here."""
    if not (role.player or role.is_gm):
        since = timezone.now() - timedelta(hours=1)
        recent = Post.objects.filter(thread__game=role.game, author=draft.author, at__gt=since)
        if recent.count() >= ONLOOKERS_POSTS:
            raise NotDone(_("You have written a lot in the last hour. Try again later."))
    (usual.ANNOUNCEMENTS if thread.kind == Thread.Kind.ANNOUNCEMENTS else usual.POSTS).spend(draft.author)
    thread.length, thread.posted_at = thread.length + 1, timezone.now()
    thread.save()
    bookmarks.move(thread, draft.author, thread.length)
    return thread.posts.create(
        number=thread.length,
        author=draft.author,
        faction=_faction_of(role, thread),
        by_gm=role.is_gm,
        by_officer=thread.kind == Thread.Kind.MATTER and role.is_officer,
        text=draft.text,
        markup=draft.markup,
    )


def set_hidden(post: Post, gm: User, hidden: bool) -> None:
    with locked(post.thread.game) as game:
        if Post.objects.filter(pk=post.pk, hidden=not hidden).update(hidden=hidden):
            log.record(game, gm, "post_hidden" if hidden else "post_shown", subject=post.author)


def set_locked(thread: Thread, gm: User, lock: bool) -> None:
    with locked(thread.game) as game, translation.override(game.language):
        thread = threads.saved(thread)
        if thread.locked != lock:
            thread.locked = lock
            thread.save()
            log.record(game, gm, "thread_locked" if lock else "thread_unlocked", thread=thread.title)
