"""What has been worded for one reader, who will load it again each time that somebody else is ready.

It holds secrets, so it stays in this process's memory, and each entry belongs to one viewer.
"""

import hashlib
import pickle
from collections.abc import Callable
from typing import TypeVar, cast

from gamemaster.recent import Recent
from gamemaster.reports.file_cache import Key
from rules.core.events import Viewer

T = TypeVar("T")
entries = Recent(most_bytes=8_000_000)
clear = entries.clear


def value(viewer: Viewer, key: Key, make: Callable[[], T]) -> T:
    """Each caller gets a copy, and so cannot change what the next one gets."""
    name = (viewer, hashlib.sha256(repr(key).encode()).digest())
    if (found := entries.get(name)) is not None:
        return cast(T, pickle.loads(found))
    made = make()
    entries.add(name, pickle.dumps(made))
    return made
