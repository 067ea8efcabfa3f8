import gzip
import json
from io import StringIO

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import transaction

from gamemaster.accounts.models import User
from gamemaster.archive import tables
from gamemaster.archive.export import export_game
from gamemaster.errors import NotDone
from gamemaster.forum.models import Thread, Treaty
from gamemaster.games import gm, seats
from gamemaster.games.models import Game
from rules import registry
from tests.gamemaster.table import (
    at_deadline,
    border_war,
    client_of,
    lobby,
    position,
    resolve,
    send,
    started,
    sweep,
    user,
)

pytestmark = pytest.mark.django_db


def run(*args):
    out = StringIO()
    call_command(*map(str, args), stdout=out)
    return out.getvalue()


def eventful():
    """Dice, a rollback, a late joiner, a house rule, a correction, secrets, and a sheet in the open turn."""
    game = border_war()
    gm.change_house_rules(game, game.gm, {"luck": 20})
    resolve(resolve(game), france="army 1 attack mainz from metz")
    gm.roll_back(game, game.gm, 2, "again")
    seats.join(game, user("late"), "switzerland")
    values = {"nation": "germany", "amount": "77"}
    gm.correct(game, game.gm, game.current_phase().opening, "money", values, change="more", reason="owed")
    send(game, "germany", "an early zzdraft")
    resolve(game, germany="buy 10 ammo")
    letter = game.threads.create(kind=Thread.Kind.LETTER, subject="zzletter", length=1)
    letter.posts.create(number=1, author=user("france"), text="zzletter")
    game.treaties.create(kind="peace", text="zztreaty", secret=True, state=Treaty.State.SIGNED, turn=1)
    game.webhooks.create(service="discord", url="https://hooks.example.org/zzkey")
    send(game, "france", "buy 20 ammo")
    return game


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.json.gz"


@pytest.fixture
def moved(file):
    """The code of a game that was exported in mid-turn, and is not in this database."""
    with transaction.atomic():
        code = eventful().code
        run("export_game", code, file)
        transaction.set_rollback(True)
    return code


def edit(file, change):
    export = json.loads(gzip.decompress(file.read_bytes()))
    change(export["tables"])
    file.write_bytes(gzip.compress(json.dumps(export).encode()))


def test_export_import_and_export_again_gives_the_same_game(moved, file):
    border_war()  # so that its rows get other keys
    run("import_game", file)
    game = Game.objects.get(code=moved)
    assert export_game(game) == file.read_bytes()
    ammo = game.ruleset.facts(position(game), ())["ammo.france"]
    assert game.ruleset.facts(position(resolve(game)), ())["ammo.france"] == ammo + 20
    with pytest.raises(CommandError, match="here already"):
        run("import_game", file)


def test_a_seat_is_not_given_to_a_stranger_of_the_same_name(moved, file):
    User.objects.create_user("france", "stranger@example.org")
    with pytest.raises(CommandError, match="--user france=NAME"):
        run("import_game", file)
    assert not Game.objects.exists()
    run("import_game", file, "--user", "france=francois")
    assert Game.objects.get().holders().get(faction="france").name == "francois"


def test_every_table_of_a_game_is_exported():
    of_games = {
        model
        for label in ("games", "forum", "notify", "channels", "press")
        for model in apps.get_app_config(label).get_models()
    }
    left_out = {model.__name__ for model in of_games - {table.model for table in tables.TABLES}}
    assert left_out == {
        "Heartbeat",
        "Preferences",
        "Outbox",
        "Code",
        "Taken",
        "Entered",
        "Film",
        "Notes",
        "Pack",
    }


def test_anyone_can_download_and_verify_an_ended_game_without_its_secrets(file):
    game = eventful()
    url = game.get_absolute_url() + "export.json.gz"
    assert client_of("gm").get(url).status_code == 404
    gm.end(game, game.gm, [], reason="done")
    file.write_bytes(client_of(None).get(url).content)
    public, whole = (gzip.decompress(data).decode() for data in (file.read_bytes(), export_game(game)))
    for secret in ("zzletter", "zztreaty", "zzkey", "zzdraft", "@example.org", game.invitation):
        assert secret in whole
        assert secret not in public
    assert "Corrections by the GM: 1" in run("verify_game", file)


def last_attack(export):
    return [sheet for sheet in export["games.sheet"] if "attack" in sheet["text"]][-1]


@pytest.mark.parametrize(
    ("tamper", "difference"),
    [
        (
            lambda export: export["games.faction"][-3].update(treasury="999"),
            r"factions\.france\.treasury is 999",
        ),
        (lambda export: last_attack(export).update(text=""), "turn 2: events"),
        (lambda export: export["games.game"][0].update(seed="other"), "the seed's hash"),
        (lambda export: export["games.event"].pop(), "events"),
        (lambda export: export["games.province"][0].update(owner="switzerland"), "the first position"),
    ],
)
def test_a_tampered_export_fails_with_the_first_difference(moved, file, tamper, difference):
    edit(file, tamper)
    with pytest.raises(CommandError, match=f"differs: .*{difference}"):
        run("verify_game", file)


def test_a_newer_version_of_the_rules_is_not_replayable(moved, file):
    edit(file, lambda export: export["games.phase"][0].update(ruleset_version=99))
    with pytest.raises(CommandError, match="not replayable"):
        run("verify_game", file)


@pytest.mark.parametrize("command", ["import_game", "verify_game"])
def test_a_bad_file_gets_a_clear_error(moved, file, command, monkeypatch):
    edit(file, lambda export: export["games.phase"][-1].update(rest=7))
    with pytest.raises(CommandError, match="damaged"):
        run(command, file)
    monkeypatch.setattr(tables, "MAX_UNPACKED", 100)
    with pytest.raises(CommandError, match="at most 100 MB"):
        run(command, file)
    file.write_text("hello")
    with pytest.raises(CommandError, match="cannot be read"):
        run(command, file)
    assert not Game.objects.exists()


@pytest.mark.parametrize("ruleset", registry.IDS)
def test_a_game_of_bots_verifies_with_every_roll(ruleset, file):
    game = lobby(ruleset)
    for faction in game.ruleset.seats_on(game.board)[:2]:
        seats.give(game, game.gm, faction, None)
    gm.start(game, game.gm)
    for _ in range(3):
        if sweep(game).in_play:
            resolve(game)
    run("export_game", game.code, file)
    assert run("verify_game", file).startswith(f"Confirmed: {game.phases.count() - 1} phases")


def test_a_game_that_goes_on_after_its_end_has_new_dice_and_still_verifies(file):
    game = started("red", "blue", ruleset="imperator")
    resolve(resolve(resolve(game)))
    revealed = game.seed
    gm.end(game, game.gm, [], reason="by mistake")
    gm.roll_back(game, game.gm, gm.last_report(game).number, "go on")
    seats.give(game, game.gm, "red", None)
    resolve(resolve(resolve(sweep(game))))
    assert game.seed != revealed
    assert game.seed not in client_of(None).get(game.get_absolute_url() + "reports/log/").text
    run("export_game", game.code, file)
    assert run("verify_game", file).startswith("Confirmed")
    edit(file, lambda export: export["games.game"][0].update(seed=revealed))
    with pytest.raises(CommandError, match="the seed's hash"):
        run("verify_game", file)


def save_changed(game, file, **changes):
    """As another game, so that it can be imported beside this one."""
    export = json.loads(gzip.decompress(export_game(game)))
    export["tables"]["games.game"][0].update({"code": "another"} | changes)
    file.write_bytes(gzip.compress(json.dumps(export).encode()))


def test_a_download_that_waited_behind_the_rollback_of_an_end_is_refused():
    game = resolve(border_war())
    gm.end(game, game.gm, [], reason="a slip")
    game.refresh_from_db()  # what the download saw before it got the lock
    gm.roll_back(game, game.gm, gm.THE_END, "play on")
    with pytest.raises(NotDone, match="once it has ended"):
        export_game(game, public=True)


def test_a_game_whose_end_was_taken_back_verifies_but_not_with_another_winner(file):
    game = resolve(border_war())
    gm.end(game, game.gm, ["france"], reason="a slip")
    gm.roll_back(game, game.gm, gm.THE_END, "play on")
    gm.end(resolve(game, france="army 1 attack mainz from metz"), game.gm, ["germany"], reason="agreed")
    save_changed(game, file)
    run("verify_game", file)
    save_changed(game, file, outcome={"winners": ["france"]})
    with pytest.raises(CommandError, match="the outcome"):
        run("verify_game", file)


def test_a_game_that_is_imported_after_its_deadline_waits_for_its_gm(file):
    game = border_war()
    save_changed(game, file)
    with at_deadline(game, hours=2):
        assert "paused" in run("import_game", file)
        assert sweep(Game.objects.get(code="another")).current_phase().turn == 1


@pytest.mark.parametrize(
    "change", [{"code": "a b"}, {"schedule_plain": {"time_zone": "Mars/Olympus"}}, {"language": "xx"}]
)
def test_a_game_that_no_page_could_show_is_not_imported(file, change):
    save_changed(border_war(), file, **change)
    with pytest.raises(CommandError):
        run("import_game", file)
    assert Game.objects.count() == 1


def test_phases_in_a_newer_format_are_not_imported(file):
    game = border_war()
    game.phases.update(format_version=2)
    save_changed(game, file)
    with pytest.raises(CommandError, match="phase format 2 is newer"):
        run("import_game", file)


def test_an_export_over_an_old_file_is_still_private(file):
    file.touch(mode=0o644)
    run("export_game", border_war().code, file)
    assert file.stat().st_mode & 0o777 == 0o600
