"""The export format: gzipped JSON that holds a game's rows. `docs/files.md` describes it."""

import gzip
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from django.db.models import Field, Model, Q

from gamemaster.accounts.models import SeatLink
from gamemaster.amendments import models as amendments
from gamemaster.battles import models as battles
from gamemaster.channels import models as channels
from gamemaster.forum import models as forum
from gamemaster.games import models as games
from gamemaster.notify import models as notify
from gamemaster.press import models as press
from rules.core.records import FileError, Record

EXPORT_FORMAT = 1
MAX_UNPACKED = 100 * 1024 * 1024
MAX_VALUES = 10_000_000  # or 100 MB of empty rows would take gigabytes of memory
Row = dict[str, Any]


class Account(Record, frozen=True):
    username: str  # blank if it was deleted
    email: str = ""
    forum_name: str = ""  # of somebody who has a seat's link and no account


class Export(Record, frozen=True):
    format: int
    public: bool
    users: tuple[Account, ...]
    tables: Mapping[str, list[Row]]  # by model; a row names a row or a user by its place, from 1
    pictures: Mapping[str, bytes] = {}  # the uploads that the game shows, by digest

    def rows(self, model: type[Model]) -> list[Row]:
        return self.tables.get(model._meta.label_lower, [])


class Table(NamedTuple):
    model: type[Model]
    game: str  # the lookup from a row to its game
    public: Q | None = Q()  # which rows a public export has; none for no rows


def _public_treaty(path: str = "") -> Q:
    states = (forum.Treaty.State.SIGNED, forum.Treaty.State.DENOUNCED)
    return Q(**{f"{path}secret": False, f"{path}state__in": states})


def _played(path: str = "") -> Q:
    """Input that was never resolved stays secret, since the game's end may be rolled back."""
    return Q(**{f"{path}phase__state": games.Phase.State.PUBLISHED})


# A table comes after those that it cannot be saved without.
TABLES = (
    Table(games.Game, "pk"),
    Table(games.Game.officers.through, "game"),
    Table(games.Phase, "game"),
    Table(games.Report, "game"),
    Table(games.Player, "game"),
    Table(SeatLink, "user__seats__game", None),
    Table(games.Miss, "phase__game"),
    Table(games.Vote, "player__game"),
    Table(games.Application, "game", None),
    Table(games.LogEntry, "game"),
    *(Table(model, "phase__game") for model in (games.Faction, games.Province, games.Army, games.Loan)),
    *(Table(model, "phase__game", _played()) for model in (games.Act, games.Event)),
    Table(games.Sheet, "phase__game", games.Sheet.is_newest() & _played()),
    Table(games.Order, "sheet__phase__game", games.Sheet.is_newest("sheet__") & _played("sheet__")),
    Table(forum.Thread, "game", ~Q(kind=forum.Thread.Kind.LETTER)),
    Table(forum.Party, "thread__game", None),
    Table(forum.Post, "thread__game", ~Q(thread__kind=forum.Thread.Kind.LETTER) & Q(hidden=False)),
    Table(forum.Bookmark, "thread__game", None),
    Table(forum.Treaty, "game", _public_treaty()),
    Table(forum.Signatory, "treaty__game", _public_treaty("treaty__")),
    Table(forum.WarAims, "game", Q(secret=False)),
    Table(amendments.Amendment, "game"),
    Table(amendments.Proposal, "game", Q(post__hidden=False)),
    Table(amendments.Ballot, "proposal__game", Q(proposal__post__hidden=False)),
    Table(press.Piece, "game", Q(report__isnull=False, hidden=False)),
    Table(battles.Appointment, "game"),
    Table(battles.Attachment, "game", None),
    Table(notify.Invitation, "game", None),
    Table(notify.Webhook, "game", None),
    Table(channels.Connection, "game", None),
    Table(channels.Identity, "player__game", None),
)


def columns(model: type[Model]) -> list[Field[Any, Any]]:
    return [field for field in model._meta.fields if not field.primary_key]


def pack(export: Export) -> bytes:
    return gzip.compress(msgspec.json.encode(export), compresslevel=6, mtime=0)


def unpack(path: Path) -> Export:
    try:
        with gzip.open(path) as file:
            data = file.read(MAX_UNPACKED + 1)
        if len(data) > MAX_UNPACKED:
            raise FileError("a game may be at most 100 MB unpacked")
        if sum(map(data.count, b",[{")) > MAX_VALUES:
            raise FileError(f"a game may hold at most {MAX_VALUES:,} values")
        export = msgspec.json.decode(data, type=Export)
    except (OSError, EOFError, zlib.error, msgspec.DecodeError, RecursionError) as error:
        raise FileError(f"it cannot be read as an exported game: {error}") from error
    if export.format > EXPORT_FORMAT:
        raise FileError(f"export format {export.format} is newer than this program's {EXPORT_FORMAT}")
    if len(export.rows(games.Game)) != 1:
        raise FileError("it must hold exactly one game")
    return export
