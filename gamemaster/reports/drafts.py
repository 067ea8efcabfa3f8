"""A turn before it is published, as one GM sees it, for the desk and the API alike."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from gamemaster.games import publish
from gamemaster.games.models import Phase
from gamemaster.games.roles import Role
from gamemaster.reports import copies
from rules.core.phase import Call, Calls, Resolution


@dataclass(frozen=True)
class Draft:
    """An open phase has no calls and no copy: the real dice stay unseen until orders are final."""

    role: Role
    phase: Phase

    @cached_property
    def _resolution(self) -> Resolution[Any] | None:
        return publish.resolve(self.phase) if self.phase.state == Phase.State.DRAFT else None

    @cached_property
    def calls(self) -> list[tuple[Call, str]]:
        """Those that this GM may know of, each with its present answer."""
        asked, answers = self._resolution.calls if self._resolution else (), Calls(self.phase.act_records())
        return [(call, answers.ask(call)) for call in asked if self.role.viewer.may_know(call.audience)]

    @cached_property
    def copy(self) -> copies.Copy | None:
        return (
            copies.of_resolution(self.phase, self._resolution, self.role.viewer) if self._resolution else None
        )
