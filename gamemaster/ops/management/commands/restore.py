import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from gamemaster.ops import backups


class Command(BaseCommand):
    help = "Fills an empty database from a backup. Start the server afterwards."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="or - for standard input")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            if file == Path("-"):
                backups.restore_from(sys.stdin.buffer)
            else:
                backups.restore(file)
                self.stdout.write(f"Restored from {file}.")
        except OSError as error:
            raise CommandError(error) from error
