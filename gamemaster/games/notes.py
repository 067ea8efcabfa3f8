"""A player's private notes on a game. No export holds them, and nobody else can ask for them."""

from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games.display import spell_number
from gamemaster.games.locks import locked
from gamemaster.games.models import Game, Notes
from gamemaster.games.roles import Role

LONGEST = 20_000  # characters


class Changed(NotDone):
    """The notes were saved from somewhere else meanwhile."""


def may_keep(role: Role) -> bool:
    """Whoever loses their seat keeps their notes."""
    if role.user is None:
        return False
    return role.player is not None or role.is_gm or role.game.players.filter(user=role.user).exists()


def of(role: Role) -> Notes:
    """Unsaved, if there are none yet."""
    whose = {"game": role.game, "user": role.user}
    return Notes.objects.filter(**whose).first() or Notes(**whose)


def save(role: Role, text: str, revision: int) -> Notes:
    """`revision` is the one that was edited, so that a stale page overwrites nothing."""
    text = text.replace("\r\n", "\n").replace("\0", "")
    if len(text) > LONGEST:
        message = _("This is too long. The limit in characters is %(limit)s, and it has %(length)s.")
        raise NotDone(message % {"limit": spell_number(LONGEST), "length": spell_number(len(text))})
    with locked(role.game):
        notes = of(role)
        if text == notes.text:  # as when a request is sent again
            return notes
        if revision != notes.revision:
            raise Changed(_("Your notes have been changed elsewhere since you read them."))
        notes.text, notes.revision = text, notes.revision + 1
        notes.save()
        return notes


def missing_from(text: str, saved: str) -> str:
    """The lines that saving `text` would lose."""
    return "\n".join(line for line in saved.split("\n") if line not in text)


def join(game: Game, holder: User, account: User) -> None:
    """When a seat's link is added to an account that has notes on the game already."""
    found = {notes.user_id: notes for notes in Notes.objects.filter(game=game, user__in=(holder, account))}
    if len(found) == 2:
        kept, other = found[account.pk], found[holder.pk]
        kept.text, kept.revision = f"{kept.text}\n\n{other.text}", max(kept.revision, other.revision) + 1
        kept.save()
        other.delete()


def forget(user: User) -> None:
    Notes.objects.filter(user=user).delete()
