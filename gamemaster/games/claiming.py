"""Adding a seat that a link opens to an account."""

from contextlib import suppress

from django.db import IntegrityError, transaction
from django.db.models import ManyToOneRel
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import links, log, notes, seats
from gamemaster.games.locks import locked
from gamemaster.games.models import Game, Player
from gamemaster.games.roles import role_of

# The log goes on naming who acted then. An account has its own settings, and nobody else knows its calendar.
_LEFT_BEHIND = ("games.logentry", "notify.preferences")


def check(game: Game, account: User) -> None:
    """Refuses an account that could learn or keep a second seat's secrets."""
    if game.holders().filter(user=account).exists():
        raise NotDone(_("%(user)s already has a seat in this game.") % {"user": account})
    seats.check_stayed_blind(game, account)
    if account.pk not in (game.gm_id, game.deputy_id) and seats.knows_secrets(game, account):
        raise NotDone(_("You have had another part in this game, so only the GM can give you this seat."))


def claim(game: Game, seat: Player, account: User) -> None:
    """The seat keeps its row, and so its absences and vote. The link stops working."""
    with locked(game) as game:
        link = links.link_of(links.still_held(game, seat))
        check(game, account)
        if seat.substitute_turn is not None and role_of(game, account).is_gm:
            raise NotDone(_("A substitute cannot be someone who plays or runs this game."))
        holder = link.user
        link.delete()
        game.applications.filter(user=account).delete()
        notes.join(game, holder, account)
        _hand_over(holder, account)
        User.objects.filter(pk=holder.pk).update(seat_email="")
        log.record(game, account, "seat_claimed", subject=holder, faction=seat.faction)


def _hand_over(holder: User, account: User) -> None:
    """Whatever names the holder, in any app: the seat, sheets, posts, bookmarks and waiting mail."""
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.field.model._meta.label_lower not in _LEFT_BEHIND:
            rows, name = relation.field.model._base_manager, relation.field.name
            for pk in list(rows.filter(**{name: holder}).values_list("pk", flat=True)):
                with suppress(IntegrityError), transaction.atomic():  # the account has such a row of its own
                    rows.filter(pk=pk).update(**{name: account})
