"""What every part of a story is told with."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules.core.story.deeds import REMEMBERED_TURNS, Deeds, Past
from rules.core.words import Words


@dataclass(frozen=True)
class Teller:
    deeds: Deeds
    earlier: Mapping[int, Deeds]  # by turn
    past: Past
    played: Collection[str]
    words: Words
    used: Counter[str] = field(default_factory=Counter)

    def vary(self, messages: Sequence[str], **values: Any) -> str:
        """Takes the wordings in rotation, within a story and from turn to turn. A story never changes."""
        index = self.past.turn - 1 + self.used[messages[0]]
        self.used[messages[0]] += 1
        return self.words(messages[index % len(messages)], **values)

    def turns_running(self, turns: Iterable[int]) -> int:
        """How many in a row end with this one, given the earlier ones; 0 if more than are remembered."""
        known, count = set(turns), 1
        while self.past.turn - count in known:
            count += 1
        return count if count <= REMEMBERED_TURNS else 0
