"""Settings under which a process's own clock is ahead by the seconds in the data folder's file `clock`."""

import threading
import time

import time_machine

from gamemaster.settings import *  # noqa: F403
from gamemaster.settings import DATA

_real_time = time_machine.escape_hatch.time.time
_clock = time_machine.travel(time.time()).start()


def _set(ahead):
    """An empty file is one that is being written."""
    wanted = (DATA / "clock").read_text() if (DATA / "clock").exists() else ""
    if wanted and wanted != ahead:
        _clock.move_to(_real_time() + float(wanted))
    return wanted or ahead


def _follow(ahead):
    while True:
        time.sleep(0.02)
        ahead = _set(ahead)


threading.Thread(target=_follow, args=[_set("")], daemon=True).start()
