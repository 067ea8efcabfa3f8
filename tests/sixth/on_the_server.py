"""Run by `test_sixth_ruleset.py`, in a copy of the project that has Hills."""

import pytest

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
    resolve(game, red="send 3 to Birch Hill\nsend 3 to Cedar Hill")
    assert game.outcome["winners"] == ["red"]
