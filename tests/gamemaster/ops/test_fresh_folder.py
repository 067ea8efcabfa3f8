"""Commands as the first thing that is run on a machine."""

import gzip
import subprocess
import sys

import pytest

from tests.gamemaster.ops.manual import ROOT

RELEASED = ROOT / "tests/fixtures/v1"


@pytest.fixture
def run(tmp_path):
    def command(*words, **env):
        env = {"GAMEMASTER_DATA": str(tmp_path / "new" / "data"), "PYTHONUTF8": "1"} | env
        options = {"cwd": tmp_path, "env": env, "capture_output": True, "encoding": "utf-8", "input": ""}
        done = subprocess.run([sys.executable, ROOT / "manage.py", *words], **options)
        assert "Traceback" not in done.stderr
        return done.returncode, done.stdout + done.stderr

    return command


def test_a_server_can_begin_with_an_import(run):
    code, said = run("import_game", RELEASED / "imperial.json.gz")
    assert code == 0 and said.startswith("Imported Imperial")


@pytest.mark.parametrize(
    "command",
    [
        "export_game abc game.gz",
        "check_sweep",
        "backup games.backup",
        "createsuperuser --no-input --username=anna --email=anna@example.org",
        "changepassword anna",
    ],
)
def test_a_command_that_needs_the_database_says_that_it_is_empty(run, tmp_path, command):
    code, said = run(*command.split())
    assert code == 1 and "database is empty" in said
    assert [path.name for path in tmp_path.iterdir()] == ["new"]


def test_a_bad_import_leaves_the_folder_fit_for_a_restore(run, tmp_path):
    (tmp_path / "backup").write_bytes(gzip.decompress((RELEASED / "database.sqlite3.gz").read_bytes()))
    assert "cannot be read as an exported game" in run("import_game", "backup")[1]
    assert run("restore", "backup")[0] == 0


def test_an_import_does_not_migrate_under_an_older_server(run):
    run("migrate", "contenttypes")
    code, said = run("import_game", RELEASED / "imperial.json.gz")
    assert code == 1 and "older than this program" in said


def test_a_database_that_cannot_be_reached_is_named(run, tmp_path):
    code, said = run("check_sweep", DATABASE_URL=f"sqlite:///{tmp_path}/nowhere/games", SECRET_KEY="key")
    assert code == 1 and "cannot be reached" in said
