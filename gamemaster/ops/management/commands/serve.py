import os
import signal
import sys
from contextlib import AbstractContextManager, nullcontext
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from waitress.server import create_server

from gamemaster import jobs
from gamemaster.ops.serving import background, start_up, work
from gamemaster.ops.serving.child import SWITCH_SECONDS
from gamemaster.ops.serving.front import Front

MOST_PROCESSES = 4  # unless more are asked for
CONNECTIONS = 500  # Windows can watch no more
OPEN_FILES = 4096


class Command(BaseCommand):
    help = "Migrates the database and serves the site. Without REDIS_URL it resolves turns too."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--demo", action="store_true", help="create demo games once, and print logins")
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--processes",
            type=int,
            default=os.environ.get("WEB_CONCURRENCY") or min(os.cpu_count() or 1, MOST_PROCESSES),
            help="the most that draw pages under load; with 0, one process does everything",
        )

    def handle(self, *args: Any, host: str, port: int, processes: int, **options: Any) -> None:
        if processes < 0:
            raise CommandError("--processes cannot be less than 0.")
        if "SITE_URL" not in os.environ:
            settings.SITE_URL = f"http://{'127.0.0.1' if host == '0.0.0.0' else host}:{port}"
            settings.ALLOWED_HOSTS.append(host)
        server = _listen(host, port, Front(processes))
        settings.DATA.mkdir(parents=True, exist_ok=True)
        if options["demo"]:
            self.print_logins(start_up.prepare_demo(elsewhere=processes > 0))
        else:
            start_up.prepare_database()
        work.site()
        _tune_process()
        with _worker(processes):
            self.say(f"Gamemaster is at {settings.SITE_URL}/ (Ctrl+C stops it)")
            server.run()

    def print_logins(self, logins: dict[str, str]) -> None:
        self.say("\nSign in as one of these. The passwords are new at each start.")
        for name, password in logins.items():
            self.say(f"  {name:<8}  password: {password}")
        self.say("")

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()


def _listen(host: str, port: int, front: Any) -> Any:
    try:
        return create_server(
            front,
            _dispatcher=front,
            host=host,
            port=port,
            connection_limit=CONNECTIONS,
            channel_timeout=30,  # browsers keep idle connections, which count toward the limit
            asyncore_use_poll=True,
            max_request_body_size=settings.LARGEST_WORKSHOP_REQUEST,
            clear_untrusted_proxy_headers=False,  # `PROXIES` decides whether they are trusted
        )
    except (OSError, ValueError, OverflowError) as error:
        raise CommandError(f"cannot listen on {host}:{port}: {error}. Try another --port.") from error


def _tune_process() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)  # macOS allows 256
        wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))


def _worker(processes: int) -> AbstractContextManager[None]:
    if settings.REDIS_URL:
        return nullcontext()
    return background.worker() if processes else jobs.embedded_worker()
