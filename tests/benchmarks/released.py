"""Release 11502de beside today's code, so that one run can measure both on the same game."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from django.conf import settings
from django.db import connection

from tests.benchmarks import games, server
from tests.services.stack import ROOT

COMMIT = "11502de"
NAME = f"Release {COMMIT}"


class Checkout(NamedTuple):
    """Some version's code, with a data folder."""

    root: Path
    data: Path

    @property
    def process(self):
        """The arguments with which `subprocess` runs a program in it."""
        own = {"GAMEMASTER_DATA": str(self.data), "PYTHONPATH": str(self.root)}
        return {"cwd": self.root, "env": os.environ | own}

    def run(self, code):
        """What that Python prints, once Django is set up. The release has `tests.benchmarks.games` too."""
        command = [sys.executable, "-c", f"import django; django.setup()\n{code}"]
        return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, **self.process).stdout

    def serving(self, *arguments):
        return server.serving(*arguments, **self.process)


def today():
    return Checkout(ROOT, settings.DATA)


@contextmanager
def unpacked():
    """The release, from this repository's history, with an empty database."""
    with TemporaryDirectory() as folder:
        release, archive = Checkout(Path(folder, "code"), Path(folder, "data")), Path(folder, "code.tar")
        subprocess.run(["git", "archive", "--output", archive, COMMIT], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, release.root)
        release.run("from tests.benchmarks import games; games.migrate()")
        yield release


def take_over(release):
    """Upgrades a copy of the release's data to be this process's own. Its sessions stay signed in."""
    connection.close()
    shutil.copytree(release.data, settings.DATA, dirs_exist_ok=True)
    settings.SECRET_KEY = (settings.DATA / "secret-key").read_text()
    games.migrate()
