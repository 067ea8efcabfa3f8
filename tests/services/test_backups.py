"""The manual's commands for backup and restore, on both databases, while the server runs."""

import re
import subprocess

from tests.gamemaster.ops.manual import example
from tests.services.stack import ROOT, eventually

PLAYED_GAME = """
    from gamemaster.api.tokens import issue
    game = table.resolve(table.border_war(), france="army 1 attack mainz from metz")
    table.send(game, "france", "buy 7 ammo # Война")
    print(game.code, issue(game.gm, "test"))
"""
PATHS = ("", "position/", "reports/1/", "sheets/france/", "seats/", "log/")


def follow(stack, holding, check=True):
    """Runs one of the manual's examples in the stack's folder: what a container would run, and no Docker."""
    script = re.sub(
        r"docker compose .* web python manage.py", "gamemaster", example("hosting", holding), flags=re.M
    )
    script = re.sub(r"^docker .*", "", script, flags=re.M)
    script = re.sub(r"\bgamemaster(?= )", f'python "{ROOT}/manage.py"', script, flags=re.M)
    script = f'before=$(umask)\n{script}test "$(umask)" = "$before"'  # it would outlast the backup
    env = stack.env | {"HOME": str(stack.folder)}
    run = subprocess.run(["sh", "-ec", script], cwd=stack.folder, env=env, capture_output=True, text=True)
    assert not (check and run.returncode), run.stderr
    return run


def back_up_a_game(stack, command):
    """Gives a look at the game, and the GM's client. The game is changed after the backup."""
    code, token = stack.python(PLAYED_GAME, REDIS_URL="").split()
    stack.web.start()

    def send(method, path="", **body):
        response = stack.http(token).request(method, f"/api/v1/games/{code}/{path}", json=body or None)
        return response.raise_for_status().json()

    before = [send("GET", path) for path in PATHS]
    follow(stack, command)
    assert (stack.folder / "games.backup").stat().st_mode & 0o077 == 0
    send("PATCH", title="After the backup")
    stack.web.stop()
    return send, before


def check_play_goes_on(send, before):
    assert [send("GET", path) for path in PATHS] == before
    send("POST", "desk/resolve/", opening=before[0]["phase"]["opening"])
    eventually(lambda: send("GET", "reports/")["count"] == 2, "the next turn")


def test_postgresql(stack):
    send, before = back_up_a_game(stack, "backup - >")
    assert "not empty" in follow(stack, "restore - <", check=False).stderr
    stack.sql("CREATE DATABASE restored")
    stack.env["DATABASE_URL"] = stack.database_url("restored")
    backup = stack.folder / "games.backup"
    whole = backup.read_bytes()
    backup.write_bytes(whole[:-2000])
    assert "pg_restore failed" in follow(stack, "restore - <", check=False).stderr
    backup.write_bytes(whole)
    follow(stack, "restore - <")  # so the failure had left the database empty
    for process in (stack.web, stack.worker, stack.beat):
        process.start()
    check_play_goes_on(send, before)


def test_sqlite(embedded_stack):
    stack, restore = embedded_stack, "gamemaster restore"
    send, before = back_up_a_game(stack, "gamemaster backup")
    assert "exists already" in follow(stack, "gamemaster backup", check=False).stderr
    backup = stack.folder / "games.backup"
    whole = backup.read_bytes()
    backup.write_bytes(whole[: len(whole) // 2])
    assert "not a sound backup" in follow(stack, restore, check=False).stderr
    backup.write_bytes(whole)
    follow(stack, restore)
    assert "not empty" in follow(stack, restore, check=False).stderr
    stack.env["GAMEMASTER_DATA"] = str(stack.folder / "gamemaster-restored")
    stack.web.start()
    check_play_goes_on(send, before)
