import json

import pytest
from django.core.management import call_command
from django.urls import reverse

from gamemaster.games import gm, log
from tests.gamemaster import table
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.table import border_war, client_of, resolve, user
from tests.gamemaster.workshop.small_world import ask, edits, painted, position, text_of

pytestmark = pytest.mark.django_db


def test_a_cell_is_saved_undone_and_survives_a_renaming():
    scenario = painted()
    ask(scenario, "edit", edits=edits("factions", faction="greece", allows="Serbia, Bulgaria"))
    ask(scenario, "edit", capital="salonica")
    assert position(scenario).factions["greece"].capital == "salonica"
    ask(scenario, "undo")
    scenario.map["factions"]["f1"]["names"] = {"en": "Rascia"}
    greece = position(scenario).factions["greece"]
    assert (greece.capital, greece.allows) == ("athens", ("bulgaria", "rascia"))


def test_a_stale_tab_changes_nothing_and_is_brought_up_to_date():
    scenario = painted()
    answer = ask(scenario, "edit", revision=1, edits=edits("game", turn="7"))
    assert "another tab" in answer["refused"] and answer["revision"] == scenario.revision
    assert position(scenario).turn == 0


def test_the_page_lists_what_is_left_out_and_defaulted():
    answer = ask(painted(), "edit", edits=edits("provinces", place="plovdiv", owner=""))
    status = text_of(answer["parts"]["status"])
    assert "out of play for good: Plovdiv." in status
    assert "Ammunition: not given, so it is 184 (Serbia), 128 (Bulgaria) and 120 (Greece)." in status


class Desk:
    """The editor in a running game, whose script keeps the pending edits."""

    def __init__(self, game):
        self.game, self.pending = game, []
        self.url, self.opening = reverse("desk:position", args=[game.code]), game.current_phase().opening

    def ask(self, action, **fields):
        sent = {"action": action, "opening": self.opening, "pending": json.dumps(self.pending), **fields}
        answer = client_of("gm").post(self.url, sent).json()
        self.pending = answer.get("pending", self.pending)
        return answer

    def edit(self, table, **row):
        return self.ask("edit", edits=edits(table, **row))


def test_several_corrections_have_one_reason_and_survive_a_rollback_and_verification(tmp_path):
    game = resolve(border_war())
    desk = Desk(game)
    desk.edit("factions", faction="germany", treasury="250", land_morale="77")
    desk.edit("provinces", place="mainz", owner="France")
    desk.ask("import", pasted="Borrower\tLender\tAmount\nFrance\tGermany\t40")
    assert table.position(game).loans == ()
    assert "url" in desk.ask("correct", reason="As agreed")
    assert "moved on" in desk.ask("correct", reason="As agreed")["refused"]
    (sentence,) = map(log.sentence, game.log.filter(code="corrected"))
    for told in (
        "Mainz: Owner Germany → France",
        "→ 250",
        "Amount — → 40",
        "morale is set in secret",
        "As agreed",
    ):
        assert told in sentence
    assert "77" not in sentence.partition("Reason")[0]

    corrected = table.position(game)
    gm.roll_back(game, game.gm, gm.last_report(game).number, "A slip")
    assert table.position(game).loans == ()
    assert table.position(resolve(game)) == corrected
    call_command("export_game", resolve(game).code, tmp_path / "game.json.gz")
    call_command("verify_game", tmp_path / "game.json.gz")


def test_a_cell_that_is_put_back_is_no_correction_and_a_fault_stops_them_all():
    desk = Desk(border_war())
    desk.edit("factions", faction="france", treasury="5")
    desk.edit("factions", faction="france", treasury="100")
    assert desk.pending == []
    assert "Switzerland must have" in desk.edit("provinces", place="bern", owner="france")["parts"]["status"]
    assert "Switzerland must have" in desk.ask("correct", reason="Why not")["refused"]


def test_a_gm_who_plays_can_set_a_secret_but_learns_none():
    game = border_war()
    secret = {"nation": "germany", "branch": "land", "morale": "87.65"}
    gm.correct(game, game.gm, game.current_phase().opening, "service", secret, reason="Test")

    def seen():
        desk = Desk(game)
        csv = client_of("gm").get(desk.url, {"download": "factions"}).content.decode()
        api = str(Caller("gm", game)("GET", "desk/tables/"))
        return ["87.65" in text for text in (str(desk.ask("show", table="factions")), csv, api)]

    assert seen() == [True] * 3
    game.players.filter(faction="france").update(user=user("gm"))
    assert seen() == [False] * 3
    desk = Desk(game)
    desk.edit("factions", faction="germany", land_morale="100")  # the same as its stand-in
    desk.edit("factions", faction="germany", treasury="1")
    desk.ask("correct", reason="Test")
    assert table.position(game).secrets["germany"].land.morale == 100


def test_the_api_makes_all_of_its_edits_or_none():
    game = border_war()
    address, good = (
        f"games/{game.code}/desk/tables/",
        {"table": "factions", "row": {"faction": "France", "ammo": 650}},
    )
    bad = {"table": "provinces", "row": {"place": "Mainzz", "owner": "France"}}
    body = {"opening": game.current_phase().opening, "reason": "A slip"}
    refused = Caller("gm").send("POST", address, body | {"edits": [good, bad]})
    assert refused.status_code == 400 and "did you mean Mainz?" in refused.content.decode()
    assert table.position(game).factions["france"].ammo == 10000
    assert Caller("gm").send("POST", address, body | {"edits": [good]}).status_code == 200
    assert table.position(game).factions["france"].ammo == 650
