import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from gamemaster.ops import backups


class Command(BaseCommand):
    help = "Copies the whole database to a new file. The server may keep running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="or - for standard output")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            if file == Path("-"):
                backups.back_up_to(sys.stdout.buffer)
            else:
                backups.back_up(file)
                self.stdout.write(f"Backed up to {file}.")
        except OSError as error:
            raise CommandError(error) from error
