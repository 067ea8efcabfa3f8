"""Run by `test_sixth_ruleset.py`, in a copy of the project that has Hills."""

import pytest

from rules import registry
from rules.core.case_file import read_case, starting_position
from tests.gamemaster.table import client_of, resolve, started

PAGES = ("table/", "players/", "reports/1/", "standings/", "rules/", "forum/")


@pytest.mark.django_db
def test_hills_is_played_to_a_victory_and_has_every_page():
    assert "Outguess your rival" in client_of(None).get("/new/").text
    game = started("red", "blue", ruleset="hills")
    resolve(game, red="Send 4 to Ash Hill\nsend 2 to birch hill", blue="send 2 to Birch Hill")
    for name in (None, "red", "gm"):
        assert {client_of(name).get(game.get_absolute_url() + path).status_code for path in PAGES} == {200}
    report = client_of(None).get(game.get_absolute_url() + "reports/1/").text
    assert "Red takes Ash Hill" in report
    assert "takes Birch Hill" not in report
    case = client_of("red").get(game.get_absolute_url() + "case.yaml").content
    assumed = starting_position(*read_case(case, registry.get))
    assert assumed.reserves == {"red": 6, "blue": 6}  # Blue's 10 is secret, and is assumed to be one levy
    assert client_of("gm").get(game.get_absolute_url() + "desk/correct/").status_code == 200
    resolve(game, red="send 3 to Birch Hill\nsend 3 to Cedar Hill")
    assert game.outcome["winners"] == ["red"]
