"""Games that were exported from SQLite move into a PostgreSQL database that nothing has set up."""

import gzip
import json

from tests.services.stack import ROOT, eventually

RELEASED = ROOT / "tests/fixtures/v1"
GAMES = json.loads((RELEASED / "contents.json").read_text("utf-8"))["games"]
RESOLVE = """
    from gamemaster.games import gm
    from gamemaster.games.models import Game
    for game in Game.objects.all():
        gm.resume(game, game.gm)
        gm.close(game, game.gm, game.current_phase().opening)
"""
PUBLISHED = "SELECT game_id, COUNT(*) FROM games_phase WHERE state = 'published' GROUP BY 1 ORDER BY 1"
# An import that comes after the deadline pauses the game and logs it. These are the rest of its play.
PLAY = ("phase", "faction", "province", "army", "loan", "event", "sheet", "order", "player", "report")


def manage(stack, *words, **options):
    return stack.run("python", "manage.py", *words, **options)


def kept(before, after):
    """The rows of `after`, in the columns that `before` has, since a later release may add some."""
    return [{name: new[name] for name in old} for old, new in zip(before, after, strict=True)]


def tables(file):
    return json.loads(gzip.decompress(file.read_bytes()))["tables"]


def test_all_five_games_arrive_whole_and_play_on(stack):
    stack.sql("CREATE DATABASE fresh")
    stack.env["DATABASE_URL"] = stack.database_url("fresh")
    for ruleset in GAMES:
        manage(stack, "import_game", RELEASED / f"{ruleset}.json.gz")
    assert stack.sql("SELECT COUNT(*) FROM accounts_user WHERE username = 'gm'") == [(1,)]
    for ruleset, game in GAMES.items():
        manage(stack, "export_game", game["code"], again := stack.folder / ruleset)
        before, after = tables(RELEASED / f"{ruleset}.json.gz"), tables(again)
        for table in (*(f"games.{name}" for name in PLAY), "forum.post"):
            assert kept(before[table], after[table]) == before[table], table

    published = dict(stack.sql(PUBLISHED))
    stack.python(RESOLVE)
    stack.worker.start()
    stack.beat.start()
    eventually(lambda: all(count > published[id_] for id_, count in stack.sql(PUBLISHED)), "the next phases")
    for ruleset, game in GAMES.items():
        manage(stack, "export_game", game["code"], again := stack.folder / ruleset)
        assert manage(stack, "verify_game", again).stdout.startswith("Confirmed")


def test_a_file_that_postgresql_refuses_halfway_leaves_nothing(stack):
    export = json.loads(gzip.decompress((RELEASED / "imperial.json.gz").read_bytes()))
    export["tables"]["forum.thread"][0]["subject"] = "x" * 5000  # SQLite would take it
    (file := stack.folder / "game.json.gz").write_bytes(gzip.compress(json.dumps(export).encode()))
    refused = manage(stack, "import_game", file, check=False)
    assert refused.returncode == 1 and "it is damaged" in refused.stderr
    assert stack.sql("SELECT id FROM games_game UNION SELECT id FROM accounts_user") == []
