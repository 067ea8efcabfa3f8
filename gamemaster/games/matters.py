"""One matter as one person sees it, for its page and for the API alike."""

from dataclasses import dataclass
from datetime import datetime

from gamemaster.games import acts
from gamemaster.games.models import Game, Phase
from gamemaster.games.roles import Role
from rules.core.entry import Form, MatterPage
from rules.core.events import GM
from rules.core.phase import Matter


@dataclass(frozen=True)
class Shown:
    phase: Phase
    matter: Matter
    page: MatterPage
    version: str
    acts: tuple[Form, ...]  # what their faction may do now
    rulings: tuple[Form, ...]  # and what they may do as the GM
    stands_at: datetime | None  # none while no timer runs


def find(role: Role, turn: int, matter_id: str) -> Shown | None:
    phase = acts.matter_phases(role.game).get(turn)
    matter = next((m for m in acts.pending(phase).matters if m.id == matter_id), None) if phase else None
    if phase is None or matter is None:
        return None
    # Read first: if an act arrives meanwhile, the form is refused rather than taken for what was not seen.
    version = acts.version_of(phase, matter_id)
    page, live = acts.page(phase, matter_id, role.viewer), phase.is_open and phase == role.phase
    return Shown(
        phase,
        matter,
        page,
        version,
        acts=page.forms if live and role.player else (),
        rulings=acts.page(phase, matter_id, GM).forms if live and role.is_gm else (),
        stands_at=page.stands_at if live and role.game.status == Game.Status.RUNNING else None,
    )
