"""Making a game, filling its seats, and what its players send besides sheets."""

from zoneinfo import ZoneInfo

import pytest

from gamemaster.api.game_settings import Settings, SettingsBody
from gamemaster.games.forms import SettingsForm
from gamemaster.games.models import Game
from tests.gamemaster.api import world
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.table import BORDER_WAR, border_war, lobby, position, sweep, user

pytestmark = pytest.mark.django_db


def test_a_game_is_made_joined_and_started():
    settings = {"days": [6], "at": "21:00", "time_zone": "Europe/Sofia"}
    made = Caller("gm")(
        "POST", "games/", ruleset="diplomacy3", title="Война", case=BORDER_WAR, settings=settings
    )
    assert (made["status"], made["phase"], made["you"]) == ("lobby", None, {"faction": None, "gm": True})
    game = Game.objects.get(code=made["code"])
    host, ann = Caller("gm", game), Caller("ann", game)
    assert "not started" in ann.fails(404, "GET", "position/")["message"]
    assert ann("POST", "seats/", faction="france") == {"seated": True}
    assert host("PUT", "seats/germany/", user=None)["holder"]["user"] is None
    started = host("POST", "desk/start/")
    assert (started["status"], started["phase"]["awaited"]) == ("running", ["france", "germany"])
    deadline = game.current_phase().deadline.astimezone(ZoneInfo("Europe/Sofia"))
    assert f"{deadline:%a %H:%M}" == "Sun 21:00"
    assert ann("GET")["you"] == {"faction": "france", "gm": False}


def test_the_api_has_every_setting_that_the_pages_have():
    assert set(SettingsForm.base_fields) - {"title", "description"} == set(SettingsBody().fields)
    assert set(SettingsBody().fields) == set(Settings.__struct_fields__)


def test_a_change_touches_only_what_it_names_and_what_is_read_can_be_sent_back():
    host = Caller("gm", game := border_war())
    before = host("GET")
    entries = game.log.count()
    writable = {name: before[name] for name in ("title", "description", "settings", "house_rules")}
    assert host("PATCH", **writable) == before
    assert game.log.count() == entries
    assert host("PATCH", settings={"early": False}) == before | {
        "settings": before["settings"] | {"early": False}
    }


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"settings": {"time_zone": "Mars/Olympus"}}, "settings.time_zone"),
        ({"settings": {"hours": 0}}, "settings.hours"),
        ({"settings": {"erly": True}}, "settings.erly"),
        ({"settings": {"days": [7]}}, "settings.days.0"),
        ({"settings": 5}, "settings"),
        ({"house_rules": {"nonsense": 1}}, "house_rules.nonsense"),
        ({"case": "ruleset: ["}, "case"),
        ({"map": "nonsense"}, "map"),
        ({"ruleset": "chess"}, "ruleset"),
    ],
)
def test_a_bad_new_game_names_the_field(change, field):
    error = Caller("gm").fails(400, "POST", "games/", **{"ruleset": "lotw", "title": "A game"} | change)
    assert (error["code"], list(error["fields"])) == ("invalid", [field])
    assert not Game.objects.exists()


def test_a_change_is_made_whole_or_not_at_all():
    host = Caller("gm", lobby("lotw"))
    before = host("GET")
    changed = {"battles": "auto"}
    assert before["house_rules"]["battles"] == "reported"
    host.fails(400, "PATCH", house_rules=changed, settings={"time_zone": "Mars/Olympus"})
    host.fails(400, "PATCH", house_rules=changed | {"provinces_to_win": 1})
    assert host("GET") == before
    assert host("PATCH", house_rules=changed)["house_rules"] == before["house_rules"] | changed


def test_an_unlisted_game_is_listed_only_to_its_own():
    shown, hidden = lobby("lotw"), border_war(listed=False)

    def codes(name, query=""):
        return [game["code"] for game in Caller(name)("GET", f"games/{query}")["results"]]

    assert codes(None) == codes("france") == codes(None, "?status=lobby&ruleset=lotw") == [shown.code]
    assert codes("france", "?mine=true") == [hidden.code]
    assert codes("gm", "?mine=true") == [hidden.code, shown.code]
    assert codes("outsider", "?mine=true") == codes(None, "?status=running") == []
    Caller(None).fails(401, "GET", "games/?mine=true")


def test_an_application_waits_for_the_gm_and_an_invitation_does_not():
    game = lobby(case=BORDER_WAR, joining="application")
    host, ann, bob = (Caller(name, game) for name in ("gm", "ann", "bob"))
    assert ann("POST", "seats/", faction="france", note="Please") == {"seated": False}
    (application,) = host("GET", "applications/")["results"]
    host("POST", f"applications/{application['id']}/accept/")
    assert bob("POST", "seats/", faction="germany", invitation=host("GET", "desk/")["invitation"])["seated"]
    holders = {s["faction"]: s["holder"] and s["holder"]["user"] for s in bob("GET", "seats/")["results"]}
    assert holders == {"france": "ann", "germany": "bob", "switzerland": None}


def test_resent_requests_for_a_seat_change_nothing():
    game = lobby(case=BORDER_WAR)
    host, ann = Caller("gm", game), Caller("ann", game)
    user("bob")
    for _ in range(2):
        assert ann("POST", "seats/", faction="france") == {"seated": True}
        host("PUT", "seats/germany/", user="BOB")
    assert (game.players.count(), game.log.count()) == (2, 2)


def test_a_battle_is_reported_confirmed_and_resolved():
    game = world.battle()
    carthage, numidia, egypt = (Caller(name, game) for name in ("carthage", "numidia", "egypt"))
    (battle,) = egypt("GET", "battles/")["results"]
    address, opening = f"battles/{battle['turn']}/{battle['id']}/", egypt.opening
    report = {"opening": opening, "kind": "report", "values": {"winners": ["carthage"]}}
    assert list(egypt.fails(400, "POST", address + "acts/", **report)["fields"]) == ["kind"]
    too_many = report | {"values": {"winners": ["carthage"], "survivors_carthage": 37001}}
    assert "values.survivors_carthage" in carthage.fails(400, "POST", address + "acts/", **too_many)["fields"]
    assert carthage("POST", address + "acts/", **report)["waiting_for"] == ["numidia"]
    assert "confirm" in [form["kind"] for form in numidia("GET", address)["acts"]]
    assert numidia("POST", address + "acts/", opening=opening, kind="confirm")["settled"]
    sweep(game)
    assert position(game).provinces["33"].owner == "carthage"
    numidia.fails(409, "POST", address + "acts/", opening=opening, kind="confirm")


def test_a_letter_is_sent_once_read_and_answered():
    game = border_war()
    france, germany = Caller("france", game), Caller("germany", game)
    letter = {"to": ["germany"], "subject": "Peace?", "text": "<b>Yes?</b>"}
    sent = france("POST", "letters/", **letter)
    assert france("POST", "letters/", **letter) == sent
    assert [each["unread"] for each in germany("GET", "letters/")["results"]] == [1]
    assert germany("GET", f"letters/{sent['letter']}/")["results"] == [sent]
    assert [each["unread"] for each in germany("GET", "letters/")["results"]] == [0]
    assert germany("POST", f"letters/{sent['letter']}/", text="No")["number"] == 2
    Caller("gm", game).fails(404, "GET", f"letters/{sent['letter']}/")
    assert "20000" in france.fails(400, "POST", "letters/", **letter | {"text": "a" * 20_001})["message"]
