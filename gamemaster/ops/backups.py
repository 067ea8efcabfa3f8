"""Copying the whole database to a file and back, each database by its own means."""

import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from django.core.cache import cache
from django.core.management.base import CommandError
from django.db import connection

from gamemaster.ops.database import is_empty
from gamemaster.reports.file_cache import PAGES, PICTURES


def back_up(path: Path) -> None:
    """It is one moment's state even while games are played, and the file appears whole or not at all."""
    if path.exists():
        raise CommandError(f"{path} exists already")
    if is_empty():
        raise CommandError("the database is empty: are GAMEMASTER_DATA and DATABASE_URL those of the server?")
    with TemporaryDirectory(dir=path.parent) as folder:
        unfinished = Path(folder) / path.name
        unfinished.touch(mode=0o600)  # it holds every secret of every game
        if connection.vendor == "sqlite":
            with closing(sqlite3.connect(unfinished)) as copy:
                connection.connection.backup(copy)
        else:
            _postgres_tool("pg_dump", "--format=custom", f"--file={unfinished}")
        unfinished.replace(path)


def restore(path: Path) -> None:
    """Only into an empty database, so that a slip of the hand costs nothing."""
    if not path.is_file():
        raise CommandError(f"there is no file {path}")
    if not is_empty():
        raise CommandError("the database is not empty: restore into a new one, or a new data folder")
    if connection.vendor == "sqlite":
        _restore_sqlite(path)
    else:
        _postgres_tool("pg_restore", "--single-transaction", "--no-owner", "--no-acl", str(path.resolve()))
    # These are kept by the numbers of reports and phases, and later ones will be numbered anew.
    for kept in (cache, PAGES, PICTURES):
        kept.clear()


def back_up_to(stream: BinaryIO) -> None:
    with TemporaryDirectory() as folder:
        back_up(path := Path(folder) / "backup")
        with path.open("rb") as file:
            shutil.copyfileobj(file, stream)
    stream.flush()


def restore_from(stream: BinaryIO) -> None:
    with TemporaryDirectory() as folder:
        with (path := Path(folder) / "backup").open("wb") as file:
            shutil.copyfileobj(stream, file)
        restore(path)


def _restore_sqlite(path: Path) -> None:
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True)) as copy:
        try:
            copy.execute("SELECT 1 FROM games_game")
            (verdict,) = copy.execute("PRAGMA integrity_check").fetchone()
        except sqlite3.DatabaseError as error:
            verdict = str(error)
        if verdict != "ok":
            raise CommandError(f"{path} is not a sound backup of a Gamemaster on SQLite: {verdict}")
        copy.backup(connection.connection)


def _postgres_tool(tool: str, *arguments: str) -> None:
    """It connects as `dbshell` does, with the password kept off the command line."""
    (_psql, *address, name), env = connection.client.settings_to_cmd_args_env(connection.settings_dict, [])
    command = [tool, *address, f"--dbname={name}", *arguments]
    if subprocess.run(command, env=os.environ | (env or {})).returncode:
        raise CommandError(f"{tool} failed")
