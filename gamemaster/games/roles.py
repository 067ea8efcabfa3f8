"""Who somebody is in a game, and so what they may see."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.contrib.auth.models import AnonymousUser
from django.db.models import Q

from gamemaster.accounts.models import User
from gamemaster.games.models import Game, Phase, Player
from rules.core.events import GM, Viewer


@dataclass(frozen=True)
class Role:
    game: Game
    phase: Phase | None  # the current one; none in the lobby
    user: User | None
    player: Player | None  # their seat, or the one that they stand in for this turn

    @property
    def faction(self) -> str | None:
        return self.player.faction if self.player else None

    @property
    def is_gm(self) -> bool:
        return self.user is not None and self.user.pk in (self.game.gm_id, self.game.deputy_id)

    @property
    def by_link(self) -> bool:
        """They hold a seat without an account."""
        return self.player is not None and self.user is not None and not self.user.has_account

    @property
    def blind(self) -> bool:
        """A GM who plays sees no more than a player."""
        return self.is_gm and self.player is not None

    @property
    def is_officer(self) -> bool:
        return self.user is not None and self.game.officers.filter(pk=self.user.pk).exists()

    @property
    def viewer(self) -> Viewer:
        return GM if self.is_gm and not self.blind else Viewer(self.faction)


def role_of(game: Game, user: User | AnonymousUser | None) -> Role:
    phase = game.phases.last()
    if not isinstance(user, User):
        return Role(game, phase, None, None)
    turns = (None, phase.turn if phase else None)
    seats = game.players.filter(user=user, left_at=None).order_by("pk")
    return Role(game, phase, user, next((seat for seat in seats if seat.substitute_turn in turns), None))


def player_ids(game: Game, factions: Iterable[str] | None = None) -> set[int]:
    """The users in those seats, or in all, with this turn's substitutes."""
    turn = game.phases.values_list("turn", flat=True).last()
    seats = game.players.filter(Q(substitute_turn=None) | Q(substitute_turn=turn), left_at=None)
    if factions is not None:
        seats = seats.filter(faction__in=factions)
    return {user for user in seats.values_list("user", flat=True) if user}


def gm_ids(game: Game) -> set[int]:
    return {user for user in (game.gm_id, game.deputy_id) if user}
