"""Acts: what players and the GM append to an open phase, such as a battle's result."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.games import log, store
from gamemaster.games.locks import Refused, locked, open_phase, wake
from gamemaster.games.models import Game, Phase
from gamemaster.games.roles import role_of
from rules.core.entry import MatterPage
from rules.core.events import Viewer
from rules.core.phase import STOPPED, Act, Ending, Pending


def pending(phase: Phase, now: datetime | None = None) -> Pending:
    matters = phase.game.ruleset.matters
    if matters is None or phase.awaiting.ending is not Ending.SETTLED:
        return Pending()
    return matters.pending(store.load_position(phase), phase.act_records(), now or timezone.now())


def append(phase: Phase, act: Act, user: User | None = None) -> None:
    phase.acts.create(
        kind=act.kind, subject=act.subject, faction=act.faction or "", values=act.values, at=act.at, user=user
    )


def record_timers(phase: Phase, now: datetime) -> Pending:
    """Records each timer that has run out, and gives what is pending then."""
    while (found := pending(phase, now)).timer and found.timer.at <= now:
        append(phase, found.timer)
    return found


def stop_timers(phase: Phase, since: datetime) -> None:
    """The time from then until now does not count, since nobody was bound to act in it."""
    if phase.is_open and phase.awaiting.ending is Ending.SETTLED:
        counted = phase.acts.filter(kind=STOPPED).values_list("at", flat=True)
        append(phase, Act(STOPPED, "", timezone.now(), values={"since": max([since, *counted]).isoformat()}))


def allow_for_pause(phase: Phase) -> None:
    game = phase.game
    if game.status == Game.Status.PAUSED:
        stop_timers(phase, game.log.filter(code__startswith="paused").latest("pk").at)


def act(
    game: Game, user: User, kind: str, subject: str, values: Mapping[str, Any], *, opening: int, as_gm: bool
) -> None:
    with locked(game) as game:
        role, phase = role_of(game, user), open_phase(game, opening)
        if not (role.is_gm if as_gm else role.faction):
            raise Refused(_("This seat is not yours."))
        allow_for_pause(phase)
        now = timezone.now()
        matter = next((m for m in record_timers(phase, now).matters if m.id == subject), None)
        if matter is None or game.ruleset.matters is None:
            raise Refused(_("This matter is no longer open."))
        record = Act(kind, subject, now, None if as_gm else role.faction, values)
        game.ruleset.matters.check(store.load_position(phase), phase.act_records(), record)
        append(phase, record, user)
        if as_gm:
            log.record(game, user, "ruled", matter=matter.title)
        wake(game)


def battle_phases(game: Game) -> dict[int, Phase]:
    """The phases that are settled by acts, by turn, the newest first."""
    phases = game.phases.filter(superseded=False).exclude(state=Phase.State.REPLACED).order_by("-serial")
    return {phase.turn: phase for phase in phases if phase.awaiting.ending is Ending.SETTLED}


def page(phase: Phase, matter_id: str, viewer: Viewer) -> MatterPage:
    game, position = phase.game, store.load_position(phase)
    assert game.ruleset.matters is not None
    return game.ruleset.matters.page(position, phase.act_records(), matter_id, viewer, game.words)
