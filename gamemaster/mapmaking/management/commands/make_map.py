from pathlib import Path
from typing import Any

import msgspec
from django.core.management.base import BaseCommand, CommandError, CommandParser

from gamemaster.mapmaking import make
from gamemaster.mapmaking.drafts import MAX_UPLOAD
from rules.core.map_check import faults
from rules.core.records import FileError
from rules.core.words import LANGUAGES


class Command(BaseCommand):
    help = "Makes a map file from a picture or another game's map. It exits with 1 if faults remain."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("source", type=Path, metavar="SOURCE", help="a picture, a .map or a TripleA zip")
        parser.add_argument("--names", type=Path, metavar="CSV", help="a picture's places: name,x,y,sea")
        parser.add_argument(
            "--out", type=Path, metavar="MAP.json", required=True, help="written even if faults remain"
        )
        parser.add_argument("--language", choices=LANGUAGES, default="en", help="that the names are in")

    def handle(self, *args: Any, source: Path, names: Path | None, out: Path, **options: Any) -> None:
        try:
            spots = make.read_spots(_read(names)) if names else []
            draft = make.from_file(_read(source), spots, options["language"])
            out.write_bytes(msgspec.json.encode(draft.file) + b"\n")
        except FileError as error:
            raise CommandError(error) from error
        except OSError as error:
            raise CommandError(f"{error.filename}: {error.strerror}") from error
        places = draft.file.places
        found = faults(draft.file)
        if unnamed := [id_ for id_, place in places.items() if not place.names]:
            found.append(f"places without a name: {', '.join(unnamed)}")
        seas = sum(place.sea for place in places.values())
        borders = sum(len(place.neighbours) for place in places.values()) // 2
        counts = f"provinces: {len(places) - seas}, seas: {seas}, borders: {borders}, faults: {len(found)}"
        self.stdout.write("\n".join([counts, *draft.notes, *(f"fault: {fault}" for fault in found)]))
        if found:
            raise SystemExit(1)


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_UPLOAD + 1)
