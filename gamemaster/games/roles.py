"""Who somebody is in a game, and so what they may see."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from django.contrib.auth.models import AnonymousUser
from django.db.models import Q

from gamemaster.accounts.models import User
from gamemaster.games.models import Application, Game, Phase, Player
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
    def shut_out(self) -> bool:
        """A practice game is its player's alone."""
        return self.game.practice and self.player is None

    @property
    def blind(self) -> bool:
        """A GM who plays sees no more than a player."""
        return self.is_gm and self.player is not None

    @cached_property
    def knows_names(self) -> bool:
        """In an anonymous game only a GM who has given up playing may know who holds a seat."""
        if not self.game.hides_names:
            return True
        return self.is_gm and not self.blind and has_seen_names(self.game, self.user)

    def name_in(self, seat: Player) -> str:
        """For the pages on which a GM manages seats. All others show `seat.name`."""
        return seat.true_name if self.knows_names else seat.name

    def applicant(self, application: Application) -> str:
        return str(application.user) if self.knows_names else self.game.name_of(application.user)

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


def has_run(game: Game, user: User) -> bool:
    """As its GM or deputy, now or earlier."""
    if user.pk in gm_ids(game):
        return True
    return game.log.filter(Q(code="deputy", subject=user) | Q(code="handed_over", user=user)).exists()


def has_seen_names(game: Game, user: User | None) -> bool:
    return game.log.filter(code="names_seen", user=user).exists()
