"""Who is mailed about what happens in a game's forum."""

from collections.abc import Iterable

from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.forum import letters, news, threads
from gamemaster.forum.factions import sighted_masters
from gamemaster.forum.models import GM, Post, Thread, Treaty, WarAims
from gamemaster.games.roles import gm_ids, player_ids
from gamemaster.notify.notices import mail


@news.posted.listen
def posted(post: Post) -> None:
    thread, game, about = post.thread, post.thread.game, post.thread.matter
    if thread.kind == Thread.Kind.ANNOUNCEMENTS:
        mail(
            game,
            player_ids(game) - {post.author_id},
            "announcement",
            post.number,
            values={"post": post.number},
        )
    elif about and (found := threads.find_matter(game, about["turn"], about["id"])):
        _until_read(post, player_ids(game, found[1].factions), "battle_post", thread=thread.slug)


@news.letter_sent.listen
def letter_sent(post: Post) -> None:
    game, parties = post.thread.game, letters.parties_to(post.thread)
    readers = player_ids(game, parties) | (sighted_masters(game) if GM in parties else set())
    _until_read(post, readers, "letter", letter=post.thread.slug)


def _until_read(post: Post, readers: Iterable[int], kind: str, **values: str) -> None:
    """One mail for each reader, and no more until they have read the thread."""
    thread = post.thread
    read = dict(thread.bookmarks.values_list("user", "read"))
    for user in set(readers) - {post.author_id}:
        mail(thread.game, [user], kind, f"{thread.slug} {read.get(user, 0)}", values=values)


@news.treaty_proposed.listen
def treaty_proposed(treaty: Treaty, user: User) -> None:
    _tell_parties(treaty, user, "proposal", "")


@news.treaty_answered.listen
def treaty_answered(treaty: Treaty, user: User | None, faction: str, step: str) -> None:
    _tell_parties(treaty, user, "treaty", f"{faction} {step}")


def _tell_parties(treaty: Treaty, user: User | None, kind: str, occasion: str) -> None:
    """Whether a GM speaks for one of the parties is settled when the mail is worded."""
    game, parties = treaty.game, treaty.signatories.values_list("faction", flat=True)
    readers = (player_ids(game, parties) | gm_ids(game)) - {user and user.pk}
    mail(game, readers, kind, f"{treaty.slug} {occasion}", values={"treaty": treaty.slug})


@news.war_aims_changed.listen
def war_aims_changed(aims: WarAims) -> None:
    readers = player_ids(aims.game, [aims.vassal])
    mail(aims.game, readers, "war_aims", timezone.now(), values={"faction": aims.vassal})
