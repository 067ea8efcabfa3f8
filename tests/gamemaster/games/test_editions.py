"""A later release changes a ruling and the map, while a game of the first release runs."""

import dataclasses
from io import StringIO
from pathlib import Path
from typing import Annotated

import msgspec
import pytest
from django.core.management import call_command
from django.utils import timezone

from gamemaster.archive.export import export_game
from gamemaster.errors import NotDone
from gamemaster.games import editions, gm, seats, sheets, store
from gamemaster.games.models import Game
from gamemaster.reports.maps import geometry_url
from rules import registry
from rules.core import maps
from rules.core.board import Board
from rules.core.case_file import read_case
from rules.core.editions import Edition
from rules.core.house_rules import Setting
from rules.core.records import FileError
from rules.core.simulate import bot_options
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.table import client_of, lobby, position, resolve, started, sweep, user

pytestmark = pytest.mark.django_db
RELEASED = Path(__file__).parents[2] / "fixtures" / "v1"
FIRST = registry.get("lotw")
ACROSS = "from 8 to 5 500"  # the border that the second map closes


class Rules(FIRST.house_rules_type, frozen=True, kw_only=True):
    tithe: Annotated[int, Setting("L4.1", "Tithe", "Paid to every treasury after each phase.", 0, 9)] = 0


class Position(FIRST.position_type, frozen=True, kw_only=True):
    house_rules: Rules


def resolve_with_tithe(before, *rest):
    result = FIRST.resolve(before, *rest)
    tithe, factions = before.house_rules.tithe, result.position.factions
    paid = {id_: faction.but(treasury=faction.treasury + tithe) for id_, faction in factions.items()}
    return result.but(position=result.position.but(factions=paid))


def second_map(**more_places):
    file = FIRST.board().file
    cut = {
        one: file.places[one].but(neighbours=tuple(n for n in file.places[one].neighbours if n != other))
        for one, other in (("5", "8"), ("8", "5"))
    }
    return Board(file.but(version=2, places={**file.places, **cut, **more_places}))


@pytest.fixture
def upgrade(monkeypatch):
    def install(board=None, **changes):
        values = {"tithe": 3, "confirm_hours": 6, "unplayed_land": "rebel"}
        second = dataclasses.replace(
            FIRST,
            editions=(Edition(1), Edition(2, "A tithe is paid.", values, map_version=2)),
            house_rules_type=Rules,
            position_type=Position,
            setup=lambda *given: Position(**msgspec.structs.asdict(FIRST.setup(*given))),
            resolve=resolve_with_tithe,
            **changes,
        )
        boards = {(each.id, b.file.version): b for each in registry.every() for b in each.boards()}
        boards["lotw", 2] = board or second_map()
        monkeypatch.setattr(maps, "bundled", lambda package, version=1: boards[package, version])
        monkeypatch.setattr("rules.lotw.ruleset.RULESET", second)
        store.forget_positions()

    yield install
    store.forget_positions()


@pytest.fixture
def old_game(upgrade):
    call_command("import_game", RELEASED / "lotw.json.gz", stdout=StringIO())
    game = Game.objects.get()
    gm.resume(game, game.gm)
    gm.extend(game, game.gm, game.current_phase().opening, timezone.now() + game.schedule.period)
    upgrade()
    return Game.objects.get()


def play_a_turn(game):
    turn = game.current_phase().turn
    while resolve(game).current_phase().turn == turn:
        pass
    return game


def treasury(game):
    return position(game).factions["julii"].treasury


def crosses(game):
    return "5" in position(game).board.neighbours["8"]


def verify(game, folder):
    (file := folder / "game.json.gz").write_bytes(export_game(game))
    call_command("verify_game", file, stdout=(said := StringIO()))
    return said.getvalue()


def pages_open(game):
    client = client_of(game.holders().get(faction="julii").name)
    own = ("table/", "rules/", "standings/", "case.yaml", "reports/")
    urls = ["/", *(game.get_absolute_url() + path for path in own)]
    urls += [report.get_absolute_url() for report in game.reports.all()]
    return {client.get(url).status_code for url in urls} == {200}


def test_an_old_game_plays_on_by_its_old_rules_and_map_and_verifies(old_game, tmp_path):
    assert sheets.read(old_game.current_phase(), "julii", ACROSS).orders
    play_a_turn(play_a_turn(old_game))
    assert (treasury(old_game), crosses(old_game), old_game.board.file.version) == (0, True, 1)
    assert pages_open(old_game)
    assert verify(old_game, tmp_path).startswith("Confirmed")


def test_new_games_and_bots_get_the_newest_edition(upgrade, tmp_path):
    upgrade()
    game = resolve(started("julii", "gaul", ruleset="lotw"))
    assert (game.current_phase().edition, treasury(game), crosses(game)) == (2, 3, False)
    assert verify(game, tmp_path).startswith("Confirmed")
    assert "usually" not in client_of(None).get(game.get_absolute_url() + "rules/").text
    for edition, expected in ((None, (3, 2)), (1, (0, 1))):
        options = bot_options(game.ruleset, edition=edition)
        assert (options.house_rules.tithe, options.board.file.version) == expected


def test_the_gm_sees_what_changes_and_moves_on_from_the_next_turn(old_game, tmp_path):
    game, desk = old_game, old_game.get_absolute_url() + "desk/settings/"
    gm.change_house_rules(game, game.gm, {"confirm_hours": 20})
    page = client_of(game.gm.username).get(desk).text
    for line in (
        "A tithe is paid.",
        "“Tithe” (L4.1) changes from 0 to 3.",
        "“Hours to dispute a result” (L3.4) stays at 20 in this game; new games have 6.",
        "“Unplayed land” (L1.3) stays at “Cannot be captured” in this game",
        "These places get other neighbours: 5 ",
    ):
        assert line in page
    old_shapes = geometry_url(game, "en")
    client_of(game.gm.username).post(desk, {"form": "edition", "edition": 2})
    assert (
        "Edition 2 applies from the next turn."
        in client_of(None).get(game.get_absolute_url() + "rules/").text
    )
    game.refresh_from_db()
    assert crosses(game)
    play_a_turn(game)
    assert (treasury(game), crosses(game), game.board.file.version) == (0, False, 2)
    assert (treasury(play_a_turn(game)), position(game).house_rules.confirm_hours) == (2 * 3, 20)
    assert pages_open(game)
    assert "immutable" in client_of(None).get(old_shapes)["Cache-Control"]
    assert verify(game, tmp_path).startswith("Confirmed")


def test_a_rollback_reopens_a_turn_by_the_edition_and_map_that_it_had(old_game, tmp_path):
    editions.move_on(old_game, old_game.gm, 2)
    game = play_a_turn(old_game)
    gm.roll_back(game, game.gm, gm.last_report(game).number, "A slip")
    game.refresh_from_db()
    assert (game.current_phase().edition, game.board.file.version, crosses(game)) == (1, 1, True)
    assert (play_a_turn(game).current_phase().edition, crosses(game)) == (2, False)
    assert verify(game, tmp_path).startswith("Confirmed")


def test_a_game_keeps_its_map_if_the_new_one_has_other_places_and_so_does_its_case(old_game, upgrade):
    upgrade(second_map(atlantis=FIRST.board().places["5"].but(neighbours=())))
    api = Caller(old_game.gm.username, old_game)
    assert "keeps its map" in api("GET", "desk/edition/")["changes"][-1]
    assert api("POST", "desk/edition/", edition=2)["edition"] == 2
    game = play_a_turn(old_game)
    assert (position(game).house_rules.tithe, crosses(game)) == (3, True)
    _, case = read_case(client_of(None).get(game.get_absolute_url() + "case.yaml").content, registry.get)
    assert (case.edition, case.board.file.version) == (2, 1)


def test_the_new_map_waits_for_a_position_that_fits_it(old_game, upgrade):
    upgrade(validate=lambda each: ("a fault",) * (each.board.file.version == 2))
    editions.move_on(old_game, old_game.gm, 2)
    assert crosses(play_a_turn(old_game))
    assert old_game.log.filter(code="map_waits").count() == 1


def test_a_lobby_moves_on_whole(upgrade):
    game = lobby("lotw")
    Game.objects.filter(pk=game.pk).update(edition=1, house_rules={})
    game.refresh_from_db()
    upgrade()
    with pytest.raises(NotDone, match="edition 3"):
        editions.move_on(game, game.gm, 3)
    editions.move_on(game, game.gm, 2)
    for faction in ("julii", "gaul"):
        seats.give(game, game.gm, faction, user(faction))
    gm.start(game, game.gm)
    assert (position(sweep(game)).house_rules.unplayed_land, crosses(game)) == ("rebel", False)


def test_a_case_is_of_edition_1_unless_it_says_otherwise(upgrade):
    upgrade()
    for text, expected in (("", (1, 0, 1)), ("edition: 2", (2, 3, 2))):
        game = lobby("lotw", f"ruleset: lotw\nplayed: [julii, gaul]\n{text}")
        assert (game.edition, game.house_rules["tithe"], game.board.file.version) == expected
    with pytest.raises(FileError, match="no edition 3"):
        read_case(b"ruleset: lotw\nedition: 3", registry.get)
