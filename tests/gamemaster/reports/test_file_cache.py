"""The files that processes share: made once, capped, and never half written."""

import errno
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from gamemaster.reports import file_cache, own_cache
from gamemaster.reports.file_cache import PICTURES
from rules.core.events import GM, Viewer

ANOTHER_PROCESS = """
import os, sys
from django.conf import settings
settings.configure(DATA=sys.argv[1], PACKAGE=sys.argv[2], PICTURE_CACHE_MB=1)
from gamemaster.reports.file_cache import PICTURES

def make():
    print("making", flush=True)
    return sys.stdin.buffer.readline()

PICTURES.get_or_make(("map",), make)
"""


def files():
    return [path for path in PICTURES.folder.rglob("*") if path.is_file()]


@pytest.fixture
def maker(settings):
    """Another process, which has begun to make the map and ends it with the line that it is given."""
    command = [sys.executable, "-c", ANOTHER_PROCESS, settings.DATA, settings.PACKAGE]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"making\n"
        yield process
        process.kill()


def test_of_many_threads_one_makes_it():
    made = []

    def make():
        made.append(time.sleep(0.05))
        return b"map"

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: PICTURES.get_or_make(("map",), make), range(8))) == {b"map"}
    assert len(made) == len(files()) == 1


def test_a_process_waits_for_what_another_is_making(maker):
    with ThreadPoolExecutor(1) as pool:
        asked = pool.submit(PICTURES.get_or_make, ("map",), lambda: b"ours")
        time.sleep(0.1)
        maker.communicate(b"theirs")
        assert asked.result() == b"theirs"


def test_a_maker_that_hangs_holds_up_nobody_for_good(maker):
    assert replace(PICTURES, patience=0.05).get_or_make(("map",), lambda: b"ours") == b"ours"


def test_the_oldest_go_first_and_the_first_releases_pictures_count_too(settings):
    settings.PICTURE_CACHE_MB = 1
    (old := PICTURES.folder / "game" / "1-2-en.png").parent.mkdir(parents=True)
    old.write_bytes(bytes(300_000))
    for number in range(5):
        time.sleep(0.02)
        PICTURES.get_or_make((number,), lambda: bytes(300_000))
    assert [number for number in range(5) if PICTURES.get((number,))] == [2, 3, 4]
    assert len(files()) == 3


def test_a_full_disk_leaves_no_part_of_a_file_and_the_reader_is_still_served(monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", full)
    assert PICTURES.get_or_make(("map",), lambda: b"map") == b"map"
    assert files() == []


def test_a_failure_to_make_it_leaves_no_file():
    with pytest.raises(ZeroDivisionError):
        PICTURES.get_or_make(("map",), lambda: bytes(1 // 0))
    assert files() == []


def test_an_upgrade_makes_everything_anew(monkeypatch):
    PICTURES.get_or_make(("map",), lambda: b"old")
    monkeypatch.setattr(file_cache, "code_version", lambda: "later")
    assert PICTURES.get_or_make(("map",), lambda: b"new") == b"new"


def test_a_readers_own_entry_is_nobody_elses_and_cannot_be_changed():
    france = Viewer("france")
    own_cache.value(france, ("plan",), lambda: ["attack"]).clear()
    found = [own_cache.value(viewer, ("plan",), list) for viewer in (france, Viewer("germany"), GM)]
    assert found == [["attack"], [], []]


def test_the_entry_that_was_read_longest_ago_gives_way(monkeypatch):
    monkeypatch.setattr(own_cache.entries, "most_bytes", 3000)
    for name in "abac":
        own_cache.value(GM, (name,), lambda: bytes(1000))
    assert [name for name in "acb" if own_cache.value(GM, (name,), bytes)] == ["a", "c"]
