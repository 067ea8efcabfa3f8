"""The player's pages, as a browser without scripts uses them."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from gamemaster.accounts.models import User
from gamemaster.games import staff
from gamemaster.games.models import Game
from gamemaster.games.schedule import Schedule
from tests.gamemaster.table import (
    BORDER_WAR,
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
ATTACK = "army 1 attack mainz from metz"
GALLIC_WAR = """
ruleset: lotw
map: {borders: {1: [2], 2: [3]}}
factions: {julii: {provinces: [1]}, gaul: {provinces: [3, 2]}}
"""
JSON = {"headers": {"Accept": "application/json"}}


def post(name, game, path, data=None, **options):
    return client_of(name).post(game.get_absolute_url() + path, data or {}, **options)


def get(name, game, path):
    return client_of(name).get(game.get_absolute_url() + path).text


def box(response):
    return re.search(r'<textarea id="sheet".*?>\n(.*?)</textarea>', response.text, re.S)[1]


def new_game(**changes):
    client = client_of("host")
    page = client.get("/new/diplomacy3/").context
    data = {field.html_name: field.value() for form in (page["form"], page["rules"]) for field in form}
    data = {name: value for name, value in data.items() if value is not None and value is not False}
    return client.post("/new/diplomacy3/", data | {"title": "Ours"} | changes)


def test_the_form_that_creates_a_game_sets_its_schedule_and_house_rules():
    new_game(days=[2, 6], at="19:30", time_zone="Europe/Sofia", **{"rule-luck": 15})
    game = Game.objects.get()
    assert (game.gm.username, game.house_rules["luck"]) == ("host", 15)
    assert game.schedule == Schedule("Europe/Sofia", (2, 6), game.schedule.at.replace(hour=19, minute=30))


def test_a_house_rule_out_of_range_is_refused_and_the_form_keeps_its_text():
    page = new_game(description="Our own words", **{"rule-lethality": 99}).text
    assert "less than or equal to" in page
    assert "Our own words" in page
    assert not Game.objects.exists()


def test_a_game_starts_from_a_case_file_with_its_house_rules():
    new_game(case=SimpleUploadedFile("case.yaml", f"{BORDER_WAR}turn: 7\nhouse_rules: {{luck: 5}}".encode()))
    game = Game.objects.get()
    post("ann", game, "players/join/", {"faction": "switzerland"})
    post("host", game, "desk/start/")
    assert (position(game).turn, position(game).house_rules.luck) == (7, 5)
    assert position(game).factions["switzerland"].played


def test_a_faulty_map_is_refused_with_each_fault():
    faulty = b"{format: 1, id: x, version: 1, places: {a: {neighbours: [b, nowhere]}, b: {}}}"
    errors = new_game(map=SimpleUploadedFile("map.yaml", faulty)).context["files"].errors["map"][0]
    assert "nowhere" in errors
    assert len(errors.splitlines()) > 1


def test_an_unlisted_game_is_on_nobody_s_home_page_but_its_own_people_s():
    lobby(title="Hush", listed=False)
    assert "Hush" not in client_of("stranger").get("/").text
    assert "Hush" in client_of("gm").get("/").text


def test_the_home_page_says_what_waits_and_gives_the_deadline_in_my_zone():
    game = border_war(schedule=Schedule("Europe/Sofia", (6,)))
    client = client_of("france")
    assert "21:00 Europe/Sofia" in client.get("/").text
    client.cookies["time_zone"] = "Asia%2FTokyo"
    assert re.search("0[34]:00 Asia/Tokyo", client.get("/").text)
    assert "Give your orders" in client.get("/").text
    send(game, "france", "", ready=True)
    assert "Nothing waits for you" in client.get("/").text


def test_checking_explains_each_line_and_saves_nothing():
    game = border_war()
    page = post(
        "france", game, "table/save/", {"text": f"{ATTACK}\nbuild 1 infantry in Pariss", "check": ""}
    ).text
    assert "Pariss: did you mean Paris?" in page
    assert "army 1 attack Mainz from Metz" in page
    assert not game.current_phase().sheets.exists()


def test_wrong_lines_do_not_stop_the_right_ones_and_saving_gives_a_receipt():
    game = border_war()
    data = {"text": f"army 9 fly\r\n{ATTACK}", "opening": 1, "revision": 0}
    assert "Revision 1, with 1 order," in post("france", game, "table/save/", data, follow=True).text
    assert position(resolve(game)).provinces["mainz"].owner == "france"


def test_a_form_of_the_last_turn_is_refused_and_keeps_its_text():
    game = resolve(border_war())
    response = post("france", game, "table/save/", {"text": ATTACK, "opening": 1, "revision": 0})
    assert (response.status_code, box(response)) == (409, ATTACK)
    assert "The game has moved on" in response.text
    assert not game.current_phase().sheets.exists()


@pytest.mark.parametrize(
    ("text", "limit"), [("x" * 70_000, "64 KB"), ("x\n" * 1001, "1,000 lines")], ids=["KB", "lines"]
)
def test_a_sheet_past_a_limit_is_refused_and_stays_in_the_form(text, limit):
    response = post("france", border_war(), "table/save/", {"text": text, "opening": 1, "revision": 0})
    assert (response.status_code, box(response)) == (409, text)
    assert limit in response.text


def test_a_writer_who_was_signed_out_keeps_their_text():
    assert box(post(None, border_war(), "table/save/", {"text": ATTACK})) == ATTACK


def test_a_stale_save_is_refused_and_both_texts_are_shown():
    game = border_war()
    send(game, "france", "buy 10 ammo")
    stale = {"text": ATTACK, "opening": 1, "revision": 0}
    response = post("france", game, "table/save/", stale)
    assert (response.status_code, box(response)) == (409, ATTACK)
    assert "<pre>buy 10 ammo</pre>" in response.text
    answer = post("france", game, "table/save/", stale, **JSON).json()
    assert (
        post("france", game, "table/save/", stale | {"revision": answer["revision"]}, **JSON).status_code
        == 200
    )


def test_users_text_stays_text():
    hostile = '</textarea></script><b id="x">'
    game = border_war(title=hostile, description=hostile)
    send(game, "france", hostile)
    for path in ("table/", "players/", "table/revisions/"):
        assert hostile not in get("france", game, path)
    assert hostile not in get("gm", game, "desk/sheet/france/")
    assert "<b id" not in post("france", game, "table/help/check/", {"text": hostile}).text


def test_a_sandbox_plays_every_side_and_leaves_the_game_alone():
    game = border_war()
    send(game, "germany", "buy 7310 ammo")
    post("france", game, "table/sandbox/copy/", {"serial": 1})
    assert "7310" not in get("france", game, "table/sandbox/?side=germany")
    post("france", game, "table/sandbox/", {"text": ATTACK, "side": "germany"})
    defence = {"text": "army 1 defend mainz against metz", "step": ""}
    page = post("france", game, "table/sandbox/?side=germany", defence, follow=True)
    assert "Turn 2" in page.text
    assert re.search(r"1,000.*300", page.text, re.S)
    assert position(game).turn == 1
    assert "Turn 2" not in get("germany", game, "table/sandbox/")


def test_a_player_asks_for_time_once_and_the_gm_sees_it():
    game = border_war()
    asking = {"form": "time", "time-reason": "Exams"}
    post("france", game, "players/", asking)
    assert "asked already" in post("france", game, "players/", asking).text
    assert "Exams" in get("gm", game, "desk/")


def test_a_battle_is_reported_and_stands_when_its_hours_run_out():
    game = resolve(started("julii", "gaul", ruleset="lotw", case=GALLIC_WAR), julii="from 1 to 2 7000 attack")
    report = {
        "form": "report",
        "opening": 2,
        "report-winners": ["julii"],
        "report-link": "javascript:alert(1)",
    }
    assert "valid URL" in post("julii", game, "battles/1/2/", report).text
    post("julii", game, "battles/1/2/", report | {"report-link": "https://example.org/replay"})
    assert "https://example.org/replay" in get(None, game, "battles/1/2/")
    assert "Waits for you" in get("gaul", sweep(game), "battles/")
    with time_machine.travel(timezone.now() + timedelta(hours=12)):
        assert position(sweep(game)).provinces["2"].owner == "julii"


def test_an_officer_or_outsider_gets_no_battle_forms():
    game = resolve(started("julii", "gaul", ruleset="lotw", case=GALLIC_WAR), julii="from 1 to 2 7000 attack")
    staff.appoint(game, game.gm, user("judge"), "officer")
    for form in ("report", "gm-rule"):
        post("judge", game, "battles/1/2/", {"form": form, "opening": 2, f"{form}-winners": ["julii"]})
    assert not game.current_phase().acts.exists()


def test_a_right_balance_is_ticked_and_a_title_is_not():
    game = started("julii", "gaul", ruleset="lotw", case=GALLIC_WAR)
    shown = post("julii", game, "table/help/check/", {"text": "Julii, turn 1\n1 - 10000"}).json()["reading"]
    assert re.findall(r"Not an order|The figures agree", shown) == ["Not an order", "The figures agree"]


def test_the_time_at_which_a_result_stands_is_in_the_readers_zone():
    """L3.4: 12 hours after the report, which is 21 hours on in Tokyo."""
    noon = timezone.now().replace(hour=12, minute=0)
    with time_machine.travel(noon, tick=False):
        game = started("julii", "gaul", ruleset="lotw", case=GALLIC_WAR)
        resolve(game, julii="from 1 to 2 7000 attack")
        post("julii", game, "battles/1/2/", {"form": "report", "opening": 2, "report-winners": ["julii"]})
        User.objects.filter(username="gaul").update(time_zone="Asia/Tokyo")
        assert re.search(r"Undisputed, it stands at .*09:00 Asia/Tokyo", get("gaul", game, "battles/1/2/"))


def test_an_illegal_design_is_saved_but_not_ready():
    game = started("west", "east", ruleset="missile_war")
    sheet = {"text": "Land: 5,5-6,6", "opening": 1, "revision": 0, "ready": ""}
    assert "you are not ready" in post("west", game, "table/save/", sheet, **JSON).json()["receipt"]
    saved = game.current_phase().latest_sheets()["west"]
    assert (saved.text, saved.ready) == ("Land: 5,5-6,6", False)


def test_the_editor_refuses_a_body_nested_past_all_reason():
    game = started("west", "east", ruleset="missile_war")
    body = '{"text":' + "[" * 20_000
    assert post("west", game, "table/help/editor/", body, content_type="application/json").status_code == 400
