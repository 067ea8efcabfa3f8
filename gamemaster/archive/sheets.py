"""The sheets of one exported phase, as they were understood when it was resolved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules.core import readings, recall
from rules.core.events import Event
from rules.core.orders import Reading
from rules.core.phase import Sheet
from rules.core.play import default_sheets, ranked, read_each
from rules.core.readings import Stored
from rules.core.ruleset import AnyRuleset


@dataclass
class PlayedSheets:
    """What today's version wrote is read again. What an older one wrote is taken from the file."""

    ruleset: AnyRuleset
    position: Any
    sent: Mapping[str, Stored]
    events: Sequence[Event]
    resolved_by: int
    trusted: list[str] = field(default_factory=list)  # whose orders today's version would make otherwise
    read_again: dict[str, Reading[Any]] = field(default_factory=dict)

    def sheets(self) -> dict[str, Sheet[Any]]:
        ruleset, position = self.ruleset, self.position
        sent = read_each(ruleset, position, {id_: stored.text for id_, stored in self.sent.items()})
        defaults = read_each(ruleset, position, default_sheets(ruleset, position, sent))
        return ranked(
            {id_: self._sent(id_, today) for id_, today in sent.items()},
            {id_: self._default(id_, today) for id_, today in defaults.items()},
        )

    def _sent(self, faction: str, today: Reading[Any]) -> Reading[Any]:
        stored = self.sent[faction]
        if stored.read_by == self.ruleset.version:
            self.read_again[faction] = today
            return today
        reading = readings.load(self.ruleset, stored)
        if stored.notes is None:
            reading = recall.with_problems(self.ruleset, reading, self.events, faction)
        return self._taken(faction, reading, today)

    def _default(self, faction: str, today: Reading[Any]) -> Reading[Any]:
        if self.resolved_by == self.ruleset.version:
            return today
        orders = recall.default_orders(self.events, faction)
        return self._taken(faction, recall.with_problems(self.ruleset, orders, self.events, faction), today)

    def _taken(self, faction: str, reading: Reading[Any], today: Reading[Any]) -> Reading[Any]:
        if reading.orders != today.orders:
            self.trusted.append(faction)
        return reading
