"""For a worker's `--include`: the resolution of a game raises or hangs, if its title says so."""

import os
import time

from django.conf import settings

from gamemaster.games import publish

resolve = publish.resolve


def resolve_or_break(phase):
    if phase.game.title == "raises":
        raise ZeroDivisionError("a fault in the rules")
    if phase.game.title == "hangs":
        (settings.DATA / "hanging").write_text(str(os.getpid()))
        time.sleep(3600)
    return resolve(phase)


publish.resolve = resolve_or_break
