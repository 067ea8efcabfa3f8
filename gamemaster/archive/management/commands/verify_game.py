from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from gamemaster.archive.importing import MALFORMED
from gamemaster.archive.replay import Differs, NotReplayable, Replay
from gamemaster.archive.tables import unpack
from rules.core.records import FileError


class Command(BaseCommand):
    help = "Replays an exported game, with no database. Exits 1 at the first difference, 2 if it cannot tell."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            replay = Replay(unpack(file))
            confirmed = sum(1 for _ in replay.run())
        except Differs as difference:
            raise CommandError(f"{file} differs: {difference}") from difference
        except NotReplayable as error:
            raise CommandError(f"{file} is not replayable: {error}", returncode=2) from error
        except FileError as error:
            raise CommandError(f"{file}: {error}") from error
        except MALFORMED as error:
            raise CommandError(f"{file}: it is damaged: {error!r}") from error
        corrections = sum("correction" in (phase.amendment or {}) for phase in replay.phases)
        self.stdout.write(f"Confirmed: {confirmed} phases follow from their orders, acts and dice.")
        if replay.trusted:
            self.stdout.write(
                "These orders were taken on trust, as the file has them, since an older version made them "
                "and this one would make others:"
            )
            for phase, faction in replay.trusted:
                self.stdout.write(f"  phase {phase.serial}, turn {phase.turn}: {faction}")
        self.stdout.write(f"Corrections by the GM: {corrections}")
        self.stdout.write(f"The seed's hash, as published at the start: {replay.game.seed_hash}")
