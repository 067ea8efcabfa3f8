"""What is costly to make and the same for everybody, as files that all of a host's processes share."""

import hashlib
import logging
import os
import pickle
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from secrets import token_hex
from typing import TypeVar, cast

from django.conf import settings
from django.core.files import locks

import rules

T = TypeVar("T")
Key = tuple[object, ...]  # of values whose `repr` tells them apart
log = logging.getLogger(__name__)
_LOOK_EVERY = 0.01  # seconds


@dataclass(frozen=True)
class FileCache:
    """A key names all that its value depends on, so nothing is ever changed. No secret may go in."""

    name: str
    limit: str  # the setting that caps it, in megabytes
    patience: float  # seconds to wait for another maker, who may be frozen

    @property
    def folder(self) -> Path:
        return Path(settings.DATA, self.name)

    def get(self, key: Key) -> bytes | None:
        try:
            return self._path(key).read_bytes()
        except OSError:
            return None

    def get_or_make(self, key: Key, make: Callable[[], bytes]) -> bytes:
        """Of all who ask at once, one makes it and the others wait."""
        if (found := self.get(key)) is not None:
            return found
        lock = self._path(key).with_suffix(".lock")
        try:
            with self._holding(lock):
                if (found := self.get(key)) is None:
                    self._put(key, found := make())
        finally:
            with suppress(OSError):
                lock.unlink()
        return found

    def value(self, key: Key, make: Callable[[], T]) -> T:
        return cast(T, pickle.loads(self.get_or_make(key, lambda: pickle.dumps(make()))))

    @contextmanager
    def one_at_a_time(self) -> Iterator[None]:
        with self._holding(self.folder.with_suffix(".lock")):
            yield

    def clear(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def _path(self, key: Key) -> Path:
        return self.folder / hashlib.sha256(repr((code_version(), key)).encode()).hexdigest()[:32]

    @contextmanager
    def _holding(self, lock: Path) -> Iterator[None]:
        """The system frees the lock of a process that dies. On a full disk, everybody makes their own."""
        with ExitStack() as stack:
            with suppress(OSError):
                self.folder.mkdir(exist_ok=True)
                file, until = stack.enter_context(lock.open("ab")), time.monotonic() + self.patience
                while not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB) and time.monotonic() < until:
                    time.sleep(_LOOK_EVERY)
            yield

    def _put(self, key: Key, data: bytes) -> None:
        """Nobody ever reads half a file, even after a power cut."""
        path = self._path(key)
        unfinished = path.with_suffix(f".{token_hex(4)}")
        try:
            with unfinished.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(path)
        except OSError as error:
            log.warning("A file of the %s cache was not kept: %s", self.name, error)
        finally:
            with suppress(OSError):
                unfinished.unlink()
        self._trim()

    def _trim(self) -> None:
        """The oldest go first."""
        room = getattr(settings, self.limit) * 1_000_000
        for _made, size, path in sorted(_files(str(self.folder)), reverse=True):
            if (room := room - size) < 0:
                with suppress(OSError):
                    Path(path).unlink()


def _files(folder: str) -> Iterator[tuple[int, int, str]]:
    """Each one's time, size and path. The first release kept its pictures in a folder for each game."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                yield from _files(entry.path)
                continue
            with suppress(OSError):  # another process has just removed it
                yield entry.stat().st_mtime_ns, entry.stat().st_size, entry.path


@cache
def code_version() -> str:
    """Any upgrade may change a report's words or a map's look. Hosts with the same code agree on it."""
    digest = hashlib.sha256()
    for package in (settings.PACKAGE, Path(rules.__file__).parent):
        for folder, inner, names in os.walk(package):
            inner[:] = sorted(set(inner) - {"__pycache__", "migrations"})
            for name in sorted(name for name in names if name.endswith((".py", ".mo", ".toml"))):
                digest.update(Path(folder, name).read_bytes())
    return digest.hexdigest()[:12]


PAGES = FileCache("pages", "PAGE_CACHE_MB", patience=10)
PICTURES = FileCache("pictures", "PICTURE_CACHE_MB", patience=60)
