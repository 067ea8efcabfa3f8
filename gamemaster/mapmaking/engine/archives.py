"""Finding the map in a zip. Nothing is unpacked to disk."""

import zlib
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import BadZipFile, ZipFile

from gamemaster.mapmaking.drafts import MAX_FILES, MAX_UNPACKED, Made, new_file
from gamemaster.mapmaking.engine.conquest import from_conquest
from gamemaster.mapmaking.engine.triplea import from_triplea
from rules.core.records import Refusal, cause


def from_archive(data: bytes, language: str) -> Made:
    """It has no places if the zip holds no map."""
    try:
        archive = ZipFile(BytesIO(data))
    except (BadZipFile, ValueError, NotImplementedError) as error:
        raise Refusal("damaged_archive") from error
    entries = archive.infolist()
    if len(entries) > MAX_FILES or sum(entry.file_size for entry in entries) > MAX_UNPACKED:
        raise Refusal("too_large_unpacked", limit=MAX_UNPACKED // 1024**2, files=MAX_FILES)
    paths = sorted(entry.filename for entry in entries if not entry.filename.startswith("__MACOSX"))
    by_name = {PurePosixPath(path.replace("\\", "/")).name.lower(): path for path in reversed(paths)}

    def read(name: str) -> bytes:
        try:
            return archive.read(by_name[name.lower()]) if name.lower() in by_name else b""
        except (BadZipFile, RuntimeError, OSError, EOFError, zlib.error) as error:
            raise Refusal("damaged_archive") from error

    names = sorted(by_name, key=lambda name: (len(name), name))  # variants have longer names
    maps = [name for name in names if name.endswith(".map")]
    games = [name for name in names if name.endswith(".xml") and "polygons.txt" in by_name]
    if games := [name for name in games if b"<connection" in read(name)]:
        made = from_triplea(games[0], read, language)
    elif maps:
        made = from_conquest(read(maps[0]), language, read)
    else:
        return Made(new_file({}))
    first, *others = games or maps
    return made.but(notes=(*made.notes, cause("games_in_archive", name=first))) if others else made
