"""What one viewer knows: the whole map, but no dice and nobody else's counterattacks."""

from collections.abc import Mapping

from rules.core.events import Viewer
from rules.core.incidents import known
from rules.core.records import Record
from rules.lotw.model.battle import Battle
from rules.lotw.model.position import Plans, Position, Secrets


class View(Record, frozen=True):
    faction: str | None
    world: Position  # with no secrets in it
    plans: Mapping[str, Plans]
    battles: tuple[Battle, ...] | None = None  # still to be fought, if `world` is as the others left it


def view(position: Position, viewer: Viewer) -> View:
    plans = {id_: plan for id_, plan in position.secrets.plans.items() if viewer.is_privy_to(id_)}
    return View(viewer.faction, position.but(secrets=Secrets(), incidents=known(position, viewer)), plans)


def assume(view: View) -> Position:
    """Others are taken to have ordered no counterattack."""
    return view.world.but(secrets=Secrets(plans=view.plans))
