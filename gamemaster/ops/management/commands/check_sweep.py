from typing import Any

from django.core.management.base import BaseCommand, CommandError

from gamemaster.ops.health import LATE_SECONDS, since_sweep


class Command(BaseCommand):
    help = "Fails unless the sweep has run lately. It is beat's health check."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        seconds = since_sweep()
        if seconds is None or seconds > LATE_SECONDS:
            raise CommandError(f"no sweep has run in the last {LATE_SECONDS} s: are beat and a worker up?")
        self.stdout.write(f"The last sweep ran {seconds} s ago.")
