"""Acts: what players and the GM append to an open phase, such as a battle's result."""

import hashlib
from collections.abc import Mapping
from datetime import datetime
from typing import Any

import msgspec
from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import arrivals, log, news, store
from gamemaster.games.locks import locked, open_phase, wake
from gamemaster.games.models import Game, Phase
from gamemaster.games.roles import role_of
from rules.core.entry import Form, MatterPage
from rules.core.events import GUEST, Viewer
from rules.core.phase import STOPPED, Act, Ending, Matter, Pending
from rules.core.ruleset import Matters


def pending(phase: Phase, now: datetime | None = None) -> Pending:
    matters = phase.game.ruleset.matters
    if matters is None or phase.awaiting.ending is not Ending.SETTLED:
        return Pending()
    return matters.pending(store.load_position(phase), _all_acts(phase), now or timezone.now())


def _all_acts(phase: Phase) -> tuple[Act, ...]:
    """Once the phase is published, with what its resolution settled."""
    game, made = phase.game, phase.act_records()
    closing_act = game.ruleset.matters and game.ruleset.matters.closing_act
    if not closing_act or phase.state != Phase.State.PUBLISHED:
        return made
    return (*made, closing_act(store.load_events(game, [phase], GUEST), phase.deadline))


def load_view(phase: Phase, viewer: Viewer) -> Any:
    """For showing any phase: its view, with whatever its acts have settled so far."""
    matters = phase.game.ruleset.matters
    if matters is None or matters.view is None or phase.awaiting.ending is not Ending.SETTLED:
        return store.load_view(phase, viewer)
    return matters.view(store.load_position(phase), _all_acts(phase), viewer)


def cut_short(phase: Phase) -> list[tuple[Matter, str]]:
    """Each unsettled matter, with a sentence on what resolving now would do to it."""
    game, unsettled = phase.game, [matter for matter in pending(phase).matters if not matter.settled]
    if game.ruleset.matters is None or not unsettled:
        return []
    told = game.ruleset.matters.cut_short(store.load_position(phase), phase.act_records(), game.words)
    return [(m, told.get(m.id) or _("The rules settle it without the players.")) for m in unsettled]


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
    game: Game,
    user: User,
    kind: str,
    subject: str,
    values: Mapping[str, Any],
    *,
    opening: int,
    as_gm: bool,
    version: str | None = None,
) -> None:
    """`version` is that of the matter's page which the user answers."""
    with locked(game) as game:
        role, phase = role_of(game, user), open_phase(game, opening)
        if not (role.is_gm if as_gm else role.faction):
            raise NotDone(_("This seat is not yours."))
        allow_for_pause(phase)
        now = _time_of_act(phase)
        matter = next((m for m in record_timers(phase, now).matters if m.id == subject), None)
        if matter is None or game.ruleset.matters is None:
            raise NotDone(_("This matter is no longer open."))
        check_version(phase, subject, version)
        record = Act(kind, subject, now, None if as_gm else role.faction, values)
        game.ruleset.matters.check(store.load_position(phase), phase.act_records(), record)
        append(phase, record, user)
        news.acted(phase, record, matter, pending(phase, now).matters)
        if as_gm:
            log.record(game, user, "ruled", matter=matter.title)
        wake(game)


def _time_of_act(phase: Phase) -> datetime:
    """When its request arrived, but never before an act that is already there."""
    if (arrived_at := arrivals.of_request()) is None:
        return timezone.now()
    return max([arrived_at, *phase.acts.order_by("-at").values_list("at", flat=True)[:1]])


def version_of(phase: Phase, matter_id: str) -> str:
    """It changes with what an act would answer, so that a form can name what its user saw."""
    facts = _rules(phase).facts(store.load_position(phase), _all_acts(phase), matter_id)
    return hashlib.sha256(msgspec.json.encode(facts)).hexdigest()[:16]


def check_version(phase: Phase, matter_id: str, version: str | None) -> None:
    if version is not None and version != version_of(phase, matter_id):
        raise NotDone(
            _("Something here has changed since you read it, so nothing was done. Look at it again.")
        )


def matter_phases(game: Game) -> dict[int, Phase]:
    """The phases that are settled by acts, by turn, the newest first."""
    phases = game.phases.filter(superseded=False).exclude(state=Phase.State.REPLACED).order_by("-serial")
    return {phase.turn: phase for phase in phases if phase.awaiting.ending is Ending.SETTLED}


def page(phase: Phase, matter_id: str, viewer: Viewer) -> MatterPage:
    return _rules(phase).page(
        store.load_position(phase), _all_acts(phase), matter_id, viewer, phase.game.words
    )


def all_forms(phase: Phase, matter_id: str) -> tuple[Form, ...]:
    return _rules(phase).all_forms(store.load_position(phase), _all_acts(phase), matter_id, phase.game.words)


def _rules(phase: Phase) -> Matters[Any]:
    """Of a phase that has matters."""
    matters = phase.game.ruleset.matters
    assert matters is not None
    return matters
