"""Somebody's games, each with what waits for them there. The queries are the same for any number of games."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from django.db.models import OuterRef, Q, Subquery
from django.urls import reverse
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.forum import unread
from gamemaster.games.models import Application, Game, Phase, Player, Sheet
from gamemaster.games.roles import Role
from gamemaster.play import open_matters
from rules.core.phase import Ending


class Task(NamedTuple):
    label: str
    url: str


class Card(NamedTuple):
    role: Role
    tasks: list[Task]


def cards(account: User | None, by_link: Sequence[Player]) -> list[Card]:
    """Those that wait for the user come first, then by deadline."""
    roles = _roles(account, by_link)
    ready, in_forum = _readiness(roles), unread.waiting(roles)
    applied_to = set(
        Application.objects.filter(game__in=[r.game for r in roles if r.is_gm]).values_list("game")
    )
    found = []
    for role in roles:
        tasks = _player_tasks(role, ready.get((role.game.pk, role.faction)))
        tasks += _gm_tasks(role, applied=(role.game.pk,) in applied_to) if role.is_gm else []
        found.append(Card(role, tasks + [Task(*pair) for pair in in_forum[role.game.pk]]))
    return sorted(found, key=_urgency)


def _urgency(card: Card) -> tuple[bool, bool, datetime, int]:
    game, phase = card.role.game, card.role.phase
    return not card.tasks, not game.in_play, phase.deadline if phase else game.created_at, game.pk


def _roles(account: User | None, by_link: Sequence[Player]) -> list[Role]:
    """As `role_of` gives them one by one. Where the account has a part, a link counts for nothing."""
    seats = [*(account.seats.filter(left_at=None).order_by("pk") if account else ()), *by_link]
    theirs = Q(pk__in=[seat.game_id for seat in seats])
    if account:
        theirs |= Q(gm=account) | Q(deputy=account)
    last = Phase.objects.filter(game=OuterRef("pk")).order_by("-serial").values("pk")[:1]
    games = Game.objects.filter(theirs).defer("opening_case").annotate(last=Subquery(last))
    phases = Phase.objects.select_related("open_matters").defer("rest").in_bulk([game.last for game in games])
    roles = []
    for game in games:
        if phase := phases.get(game.last):
            phase.game = game
        turns = (None, phase.turn if phase else None)
        held = (seat for seat in seats if seat.game_id == game.pk and seat.substitute_turn in turns)
        seat = next(held, None)
        role = Role(game, phase, account, None if seat in by_link else seat)
        if role.is_gm or role.player:
            roles.append(role)
        elif seat:
            roles.append(Role(game, phase, seat.user, seat))
    return roles


def _readiness(roles: Sequence[Role]) -> dict[tuple[int, str | None], bool]:
    """By game and faction, for each that has saved a sheet in the current phase."""
    playing = [role for role in roles if role.phase and role.player]
    newest = Sheet.objects.filter(
        Sheet.is_newest(),
        phase__in=[role.phase for role in playing],
        faction__in={r.faction for r in playing},
    )
    return {(game, id_): ready for game, id_, ready in newest.values_list("phase__game", "faction", "ready")}


def _player_tasks(role: Role, ready: bool | None) -> list[Task]:
    """`ready` is none without a sheet."""
    phase, code = role.phase, [role.game.code]
    if role.faction is None or phase is None or not phase.is_open:
        return []
    if phase.awaiting.ending is Ending.SETTLED:
        waits = role.faction in open_matters.of(phase).waiting_for
        return [Task(_("A battle waits for you"), reverse("play:matters", args=code))] if waits else []
    if ready or role.faction not in phase.awaiting.awaited:
        return []
    if phase.awaiting.ending is Ending.SUBMISSION:
        return [Task(_("It is your turn"), reverse("play:table", args=code))]
    label = _("Give your orders") if ready is None else _("Saved, but not ready")
    return [Task(label, reverse("play:table", args=code))]


def _gm_tasks(role: Role, *, applied: bool) -> list[Task]:
    game, phase = role.game, role.phase
    disputed = phase is not None and phase.is_open and open_matters.of(phase).disputed
    possible = [
        (_("Start the game"), "desk:desk", game.status == Game.Status.LOBBY),
        (_("Resume the game"), "desk:desk", game.status == Game.Status.PAUSED),
        (_("Review the draft"), "desk:draft", phase is not None and phase.state == Phase.State.DRAFT),
        (_("Rule on a dispute"), "play:matters", disputed),
        (_("Answer an application"), "desk:seats", applied),
    ]
    return [Task(label, reverse(name, args=[game.code])) for label, name, due in possible if due]
