"""What `serve` does before it answers anybody."""

import gc
from contextlib import closing

from django.conf import settings
from django.core.management import call_command

from gamemaster import jobs
from gamemaster.games import demo, heartbeat
from gamemaster.ops.serving import work
from gamemaster.ops.serving.pools import Pool


def prepare_database() -> None:
    call_command("migrate", verbosity=0)
    gc.collect()  # migrations leave megabytes of old models, which refer to each other
    if not settings.REDIS_URL:
        heartbeat.after_restart()


def prepare_demo(*, elsewhere: bool) -> dict[str, str]:
    """Gives the logins. Python would keep the memory that the bots used, so another process may do it."""
    if not elsewhere:
        return _play_demo()
    with closing(Pool("demo", most=1, threads=1, prepare=work.prepare_for_tasks, niceness=0)) as pool:
        return pool.call(_play_demo)


def _play_demo() -> dict[str, str]:
    prepare_database()
    logins = demo.fresh_logins()
    for game in demo.missing_games():
        print(f"Bots are playing the first turns of {game.title} ...", flush=True)
        demo.play_opening(game)
    jobs.sweep_once()  # here, so that a demo that is only looked at stays one process
    return logins
