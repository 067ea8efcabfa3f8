"""Private letters. They belong to seats, and the GM reads only those that are addressed to the GM."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from gamemaster.errors import NotDone
from gamemaster.forum import bookmarks, news, posts, threads
from gamemaster.forum.factions import living, sighted_masters, unplayed
from gamemaster.forum.models import GM, Party, Post, Thread
from gamemaster.forum.posts import Draft
from gamemaster.games import silence
from gamemaster.games.locks import locked
from gamemaster.games.models import Game
from gamemaster.games.roles import Role, role_of


def party_of(role: Role) -> str | None:
    """A GM who plays is only their faction here."""
    return role.faction or (GM if role.is_gm else None)


def readable(role: Role) -> QuerySet[Thread]:
    party = party_of(role)
    return role.game.threads.filter(parties__faction=party) if party else Thread.objects.none()


def addressees(role: Role) -> list[str]:
    """The GM answers for unplayed factions, so without a GM who does not play they take no letters."""
    factions = living(role)
    if role.game.silent and role.faction:
        return [GM] if sighted_masters(role.game) else []
    reachable = (
        [GM, *factions] if sighted_masters(role.game) else [f for f in factions if f not in unplayed(role)]
    )
    return [party for party in reachable if party != party_of(role)]


def send(game: Game, to: Iterable[str], subject: str, draft: Draft) -> Post:
    with locked(game) as game:
        role, to = role_of(game, draft.author), list(to)
        sender = party_of(role)
        if len({sender, *to} - {GM}) > 1:  # even the GM's letter to two would let them answer each other
            silence.check_may_talk(game)
        if sender is None or not set(to) <= set(addressees(role)):
            raise NotDone(_("The seats have changed since this page was loaded."))
        parties = dict.fromkeys([sender, *to, *([GM] if unplayed(role).intersection(to) else [])])
        letter = game.threads.create(kind=Thread.Kind.LETTER, subject=subject)
        Party.objects.bulk_create(Party(thread=letter, faction=party) for party in parties)
        return _deliver(role, letter, draft)


def reply(letter: Thread, draft: Draft) -> Post:
    with locked(letter.game) as game:
        role = role_of(game, draft.author)
        if party_of(role) not in parties_to(letter):
            raise NotDone(_("This seat is not yours."))
        if len(set(parties_to(letter)) - {GM}) > 1:  # written after an end that was rolled back
            silence.check_may_talk(game)
        return _deliver(role, threads.saved(letter), draft)


def parties_to(letter: Thread) -> list[str]:
    return [party.faction for party in letter.parties.all()]


def _deliver(role: Role, letter: Thread, draft: Draft) -> Post:
    post = posts.append(role, letter, draft)
    news.letter_sent(post)
    return post


def unread(role: Role) -> QuerySet[Thread]:
    return bookmarks.with_unread(readable(role), role.user).filter(unread__gt=0)
