"""The rules on a battle's page, the reason for a ruling, and wins and losses."""

import pytest

from gamemaster.amendments import texts
from gamemaster.archive import tables
from gamemaster.archive.export import export_game
from gamemaster.archive.replay import Replay
from gamemaster.games import gm
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.play.test_battle_pages import BATTLE, Tab, act, attacked, settled
from tests.gamemaster.table import resolve

pytestmark = pytest.mark.django_db
REASON = "Gaul used the red line {x} <b>"


def test_the_page_has_the_army_rules_with_the_gms_own():
    """L3.3, L3.4."""
    game = attacked()
    texts.write(game, game.gm, title="", clause="L3.3", text="No **elephants**.")
    texts.write(game, game.gm, title="Armies", clause="", text="At most two onagers.")
    texts.write(game, game.gm, title="", clause="L1.5", text="No swaps.")
    text = Tab(None, game).text
    for said in ("no use of the red line", "No <strong>elephants", "two onagers", "after 12 h undisputed"):
        assert said in text
    assert "No swaps" not in text


@pytest.mark.parametrize(
    ("kind", "typed"),
    [("rule", {"winners": "julii"}), ("rule_automatic", {}), ("rule_no_show", {"absent": "gaul"})],
)
def test_a_ruling_needs_a_reason_which_the_report_and_the_posts_print(kind, typed, tmp_path):
    """L3.5."""
    game = attacked()
    tab = Tab("gm", game)
    assert "This field is required." in tab.press(f"gm-{kind}", **typed)
    assert not settled(game)
    assert "red line {x} &lt;b&gt;" in tab.press(f"gm-{kind}", reason=REASON, **typed)
    resolve(game)
    assert "reason: “Gaul used the red line {x} &lt;b&gt;”" in Tab(None, game, "reports/2/").text
    for length in ("short", "full"):
        post = Caller(None, game)("GET", f"reports/2/post/bbcode/?length={length}")
        assert "reason: “Gaul used the red line {x}" in "".join(post["parts"])
    (path := tmp_path / "game.gz").write_bytes(export_game(game))
    assert len(list(Replay(tables.unpack(path)).run())) == 2


def test_a_program_may_rule_without_a_reason():
    game = attacked()
    ruling = {"opening": game.current_phase().opening, "kind": "rule", "values": {"winners": ["gaul"]}}
    assert Caller("gm", game)("POST", BATTLE + "rulings/", **ruling)["settled"]
    assert "s reason" not in Tab(None, resolve(game), "reports/2/").text


def test_the_standings_count_the_battles_of_the_reports_that_stand():
    """L3.4."""

    def counts():
        columns = Caller(None, game)("GET", "position/")["more_standings"]
        return columns["Battles won"], columns["Battles lost"]

    game = attacked()
    assert "Battles won" not in Tab(None, game, "standings/").text
    act(game, "julii", "report", winners=["julii"])
    act(game, "gaul", "confirm")
    resolve(game)
    assert counts() == ({"julii": 1, "gaul": 0}, {"julii": 0, "gaul": 1})
    assert "Battles lost" in Tab(None, game, "standings/").text
    gm.roll_back(game, game.gm, 2, "again")
    assert counts() == ({}, {})
    Tab("gm", game).press("gm-rule", winners="gaul", reason="The replay shows it")
    resolve(game)
    assert counts() == ({"julii": 0, "gaul": 1}, {"julii": 1, "gaul": 0})
