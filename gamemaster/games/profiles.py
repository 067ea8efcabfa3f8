"""A member's games, results and punctuality. Any number of members and games takes one query."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Subquery, TextChoices
from django.db.models.functions import Coalesce
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import pgettext_lazy

from gamemaster.accounts.models import User
from gamemaster.games.models import Application, Game, LogEntry, Miss, Phase, Player, Sheet
from gamemaster.games.roles import Role


class SeatResult(TextChoices):
    PLAYING = "playing", pgettext_lazy("result", "Playing")
    WON = "won", pgettext_lazy("result", "Won")
    DRAWN = "drawn", pgettext_lazy("result", "Drawn")
    LOST = "lost", pgettext_lazy("result", "Lost")
    RESIGNED = "resigned", pgettext_lazy("result", "Resigned")
    REMOVED = "removed", pgettext_lazy("result", "Removed")


@dataclass
class Totals:
    results: Counter[SeatResult] = field(default_factory=Counter)
    turns: int = 0
    missed: int = 0

    @property
    def games(self) -> int:
        return self.results.total()

    @property
    def in_time(self) -> int:
        return self.turns - self.missed

    @property
    def percent(self) -> int | None:
        """Rounded down, so that 100 means that no turn was missed."""
        return 100 * self.in_time // self.turns if self.turns else None

    @property
    def by_result(self) -> list[tuple[SeatResult, int]]:
        return [(result, self.results[result]) for result in SeatResult if self.results[result]]


def has_one(user: User) -> bool:
    """A deleted account has no profile, and nor has a seat without an account."""
    return user.is_active and user.has_account


def member_named(name: str) -> User:
    if not (name.isprintable() and has_one(user := get_object_or_404(User, username=name))):
        raise Http404
    return user


def totals_of(users: Iterable[User]) -> dict[int, Totals]:
    """By user id. Unlisted games count, though only their own people see which they are."""
    totals = {user.pk: Totals() for user in users}
    rows = _with_turns(_counted().filter(user__in=totals))
    for user, faction, left, outcome, turns, missed in rows.values_list(
        "user", "faction", "left", "game__outcome", "turns", "missed"
    ):
        totals[user].results[_result(faction, left, outcome)] += 1
        totals[user].turns += turns
        totals[user].missed += missed
    return totals


def applications(role: Role) -> list[tuple[Application, Totals | None]]:
    """For the GM. One who may not know names gets no totals either, which would tell as much."""
    waiting = list(role.game.applications.select_related("user").order_by("pk"))
    totals = totals_of(each.user for each in waiting) if role.knows_names else {}
    return [(each, totals.get(each.user_id)) for each in waiting]


def seats_of(user: User, reader: User | None) -> QuerySet[Any]:
    """Those that the reader may know of, the newest first, with `turns` and how many were `in_time`."""
    shown = Q(game__listed=True)
    if reader:
        took_part = Exists(Player.objects.filter(game=OuterRef("game"), user=reader))
        shown |= Q(game__gm=reader) | Q(game__deputy=reader) | Q(took_part)
    seats = _with_turns(_counted().filter(shown, user=user)).select_related("game")
    seats = seats.annotate(in_time=F("turns") - F("missed"))
    newest_first: QuerySet[Any] = seats.defer("game__opening_case", "game__scenario").order_by("-pk")
    return newest_first


def result_of(seat: Player) -> SeatResult:
    return _result(seat.faction, seat.left, seat.game.outcome)


def _result(faction: str, left: str, outcome: dict[str, Any] | None) -> SeatResult:
    if left:  # in play, only a dead faction's player moves on to another seat
        return SeatResult.LOST if left == Player.Left.MOVED_ON else SeatResult(left)
    if not outcome:
        return SeatResult.PLAYING
    if not outcome["winners"]:
        return SeatResult.DRAWN
    return SeatResult.WON if faction in outcome["winners"] else SeatResult.LOST


def _held_in_play() -> QuerySet[Player]:
    """By people: neither substitutes, nor those who left the lobby."""
    seats = Player.objects.filter(user__isnull=False, substitute_turn=None)
    begun = Phase.objects.filter(game=OuterRef("game"))
    return seats.filter(
        Q(Exists(begun), left_at=None) | Q(Exists(begun.filter(opened_at__lte=OuterRef("left_at"))))
    )


def _counted() -> QuerySet[Player]:
    """An anonymous game counts only once it has ended, since a missed turn would point to a seat."""
    rivals = _held_in_play().filter(~Q(user=OuterRef("user")), game=OuterRef("game"))
    named = Q(game__anonymous=False) | Q(game__status=Game.Status.ENDED)
    return _held_in_play().filter(named, _by_choice(), Exists(rivals), game__practice=False)


def _by_choice() -> Q:
    """Or anybody could spoil a stranger's share, by seating them in a game that they never open."""
    user, game = OuterRef("user"), OuterRef("game")
    asked = LogEntry.objects.filter(game=game, subject=user, code__in=("joined", "accepted"))
    return Q(Exists(asked)) | Q(Exists(Sheet.objects.filter(phase__game=game, entered_by=user)))


def _with_turns(seats: QuerySet[Player]) -> QuerySet[Any]:
    """A turn counts if the seat sent a sheet in it, or missed one. A rollback takes it out."""

    def of_seat(name: str) -> OuterRef:
        return OuterRef(OuterRef(name))

    sent = Sheet.objects.filter(
        phase=OuterRef("pk"),
        faction=of_seat("faction"),
        saved_at__gte=of_seat("joined_at"),
        saved_at__lte=Coalesce(of_seat("left_at"), "saved_at"),
    )
    missed = Exists(Miss.objects.filter(phase=OuterRef("pk"), player=of_seat("pk")))
    return seats.annotate(turns=_turns(Q(Exists(sent)) | Q(missed)), missed=_turns(Q(missed)))


def _turns(which: Q) -> Coalesce:
    played = Phase.objects.filter(
        which, game=OuterRef("game"), state=Phase.State.PUBLISHED, superseded=False, turn__gt=0
    )
    counted = played.order_by().values("game").annotate(n=Count("turn", distinct=True)).values("n")
    return Coalesce(Subquery(counted), 0)
