import os
from contextlib import nullcontext
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from gamemaster import jobs
from gamemaster.games import demo


class Command(BaseCommand):
    help = "Migrates the database and serves the site. Without REDIS_URL it resolves turns too."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--demo", action="store_true", help="create demo games once, and print logins")
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if "SITE_URL" not in os.environ:
            settings.SITE_URL = f"http://{'127.0.0.1' if host == '0.0.0.0' else host}:{port}"
            settings.ALLOWED_HOSTS.append(host)
        try:
            server = create_server(
                get_wsgi_application(),
                host=host,
                port=port,
                threads=6,
                max_request_body_size=settings.LARGEST_WORKSHOP_REQUEST,
                clear_untrusted_proxy_headers=False,  # `PROXIES` decides whether they are trusted
            )
        except (OSError, ValueError, OverflowError) as error:
            raise CommandError(f"cannot listen on {host}:{port}: {error}. Try another --port.") from error
        settings.DATA.mkdir(parents=True, exist_ok=True)
        call_command("migrate", verbosity=0)
        if options["demo"]:
            self.set_up_demo()
        self.say(f"Gamemaster is at {settings.SITE_URL}/ (Ctrl+C stops it)")
        with nullcontext() if settings.REDIS_URL else jobs.embedded_worker():
            server.run()

    def set_up_demo(self) -> None:
        logins = demo.fresh_logins()
        for game in demo.missing_games():
            self.say(f"Bots are playing the first turns of {game.title} ...")
            demo.play_opening(game)
        self.say("\nSign in as one of these. The passwords are new at each start.")
        for name, password in logins.items():
            self.say(f"  {name:<8}  password: {password}")
        self.say("")

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
