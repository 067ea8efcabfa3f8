"""What the server needs to know about matters that players fight out in another program."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from rules.core.phase import Act

P = TypeVar("P")


@dataclass(frozen=True, kw_only=True)
class Elsewhere(Generic[P]):
    # By a matter's id, the factions that must meet to play it: none unless it can be played now.
    to_meet: Callable[[P, Sequence[Act], str], tuple[str, ...]] = lambda *_: ()
    no_show: str = ""  # the kind of act which claims that somebody did not come
    with_files: tuple[str, ...] = ()  # the kinds of act that can carry screenshots and a replay
    replay_suffixes: tuple[str, ...] = ()  # such as ".rpy"
    clauses: tuple[str, ...] = ()  # shown on its page; all but the first are folded away
