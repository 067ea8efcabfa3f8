"""What has been worded for one reader, who will load it again each time that somebody else is ready.

It holds secrets, so it stays in this process's memory, and each entry belongs to one viewer.
"""

import hashlib
import pickle
import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar, cast

from gamemaster.reports.file_cache import Key
from rules.core.events import Viewer

T = TypeVar("T")
MOST_BYTES = 8_000_000
_entries: OrderedDict[tuple[Viewer, bytes], bytes] = OrderedDict()  # the one used longest ago first
_changing = threading.Lock()


def value(viewer: Viewer, key: Key, make: Callable[[], T]) -> T:
    """Each caller gets a copy, and so cannot change what the next one gets."""
    name = (viewer, hashlib.sha256(repr(key).encode()).digest())
    with _changing:
        if (found := _entries.get(name)) is not None:
            _entries.move_to_end(name)
    if found is not None:
        return cast(T, pickle.loads(found))
    made = make()
    _keep(name, pickle.dumps(made))
    return made


def _keep(name: tuple[Viewer, bytes], data: bytes) -> None:
    with _changing:
        _entries[name] = data
        over = sum(map(len, _entries.values())) - MOST_BYTES
        while over > 0:
            over -= len(_entries.popitem(last=False)[1])


def clear() -> None:
    with _changing:
        _entries.clear()
