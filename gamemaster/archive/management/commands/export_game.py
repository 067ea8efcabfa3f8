from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from gamemaster.archive.export import export_game
from gamemaster.games.models import Game


class Command(BaseCommand):
    help = "Writes a whole game, even in mid-turn, to one file. It holds every secret, so keep it safe."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("code", help="as in the game's address, /games/CODE/")
        parser.add_argument("file", type=Path, help="to write, such as game.json.gz")

    def handle(self, *args: Any, code: str, file: Path, **options: Any) -> None:
        game = Game.objects.filter(code=code).first()
        if game is None:
            raise CommandError(f"there is no game with the code {code}")
        try:
            file.touch(mode=0o600)
            file.chmod(0o600)  # it may have been there already
            file.write_bytes(export_game(game))
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}") from error
        self.stdout.write(f"Wrote {game.title} to {file}")
