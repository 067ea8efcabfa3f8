"""A cache in one process's memory, bounded by size."""

import threading
from collections import OrderedDict
from collections.abc import Hashable

ENTRY_BYTES = 200  # about what a key and its place take


class Recent:
    """The entry that was used longest ago gives way."""

    def __init__(self, most_bytes: int) -> None:
        self.most_bytes, self._bytes = most_bytes, 0
        self._entries: OrderedDict[Hashable, bytes] = OrderedDict()
        self._changing = threading.Lock()

    def get(self, key: Hashable) -> bytes | None:
        with self._changing:
            if (found := self._entries.get(key)) is not None:
                self._entries.move_to_end(key)
        return found

    def add(self, key: Hashable, data: bytes) -> None:
        with self._changing:
            if key not in self._entries:
                self._entries[key] = data
                self._bytes += len(data) + ENTRY_BYTES
            while self._bytes > self.most_bytes:
                self._bytes -= len(self._entries.popitem(last=False)[1]) + ENTRY_BYTES

    def clear(self) -> None:
        with self._changing:
            self._entries.clear()
            self._bytes = 0
