"""Deleting a practice game with every row that hangs on it. No other game is ever deleted."""

from typing import Any

from django.db import models, transaction
from django.db.models import ManyToOneRel, QuerySet

from gamemaster.accounts.models import User
from gamemaster.games.models import Game
from gamemaster.practice.models import GuestGame


@transaction.atomic
def erase_game(game: Game) -> None:
    """With its guest, if it has one. It does nothing if the game is gone already."""
    rows = Game.objects.filter(pk=game.pk, practice=True)
    if not rows.select_for_update().values_list("pk"):
        return
    guests = list(GuestGame.objects.filter(game=game).values_list("guest", flat=True))
    _erase(rows)
    User.objects.filter(pk__in=guests).delete()


def _erase(rows: QuerySet[Any], above: tuple[type[models.Model], ...] = ()) -> None:
    """`delete` would load every row, and then refuse: a game's history is protected against it.

    Phases and reports name each other, but the database checks that only when the transaction ends.
    """
    above = (*above, rows.model)
    for relation in rows.model._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and (model := relation.field.model) not in above:
            naming = model._base_manager.filter(**{f"{relation.field.name}__in": rows})
            if relation.on_delete is models.SET_NULL:
                naming.update(**{relation.field.name: None})
            elif naming.exists():
                _erase(naming, above)
    rows._raw_delete(rows.db)
