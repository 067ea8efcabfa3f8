from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from gamemaster.archive.importing import import_game
from gamemaster.archive.tables import unpack
from gamemaster.ops import database
from rules.core.records import FileError


class Command(BaseCommand):
    help = "Reads a file of export_game. It makes missing accounts, and says who is who here."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--user", action="append", default=[], metavar="OLD=NEW", help="who a name in the file is here"
        )

    def handle(self, *args: Any, file: Path, user: list[str], **options: Any) -> None:
        renamed = {old: new for old, _, new in (pair.partition("=") for pair in user)}
        if not all(renamed.values()):
            raise CommandError("--user takes OLD=NEW")
        notes: list[str] = []
        try:
            export = unpack(file)
            database.prepare()
            game = import_game(export, renamed, notes.append)
        except FileError as error:
            raise CommandError(f"{file}: {error}") from error
        self.stdout.write(f"Imported {game.title} at {game.get_absolute_url()}")
        if game.status == game.Status.PAUSED:
            self.stdout.write("It is paused until its GM resumes it.")
        for note in notes:
            self.stdout.write(f"  {note}")
        for unknown in sorted(renamed.keys() - {account.username for account in export.users}):
            self.stderr.write(f"--user {unknown} was not used: the file has nobody of that name.")
