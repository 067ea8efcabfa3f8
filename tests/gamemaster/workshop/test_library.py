import json

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from gamemaster import jobs
from gamemaster.accounts.deletion import delete_account
from gamemaster.games import gm, seats
from gamemaster.games.models import Game
from gamemaster.workshop.library import files, shelf, trials
from gamemaster.workshop.models import Published, Scenario, Trial
from rules.core.records import FileError
from tests.gamemaster import table
from tests.gamemaster.api.calls import Caller
from tests.gamemaster.table import client_of, resolve, sweep, user
from tests.gamemaster.workshop.small_world import ask, edits, painted, position, text_of, unpainted

pytestmark = pytest.mark.django_db
SETTINGS = {
    "title": "War",
    "language": "en",
    "at": "20:00",
    "time_zone": "UTC",
    "hours": 24,
    "review_hours": 24,
}
SETTINGS |= {"joining": "open", "missed_limit": 0, "forum_limit": 10000}


def step(scenario, name="publish", **posted):
    url = reverse(f"workshop:{name}", args=[scenario.code])
    response = client_of("gm").post(url, posted, follow=True) if posted else client_of("gm").get(url)
    scenario.refresh_from_db()
    return response


def as_shown(response, *names):
    """What a browser would send of those forms, untouched."""
    fields = (field for name in names for field in response.context[name])
    return {f.html_name: f.value() for f in fields if f.value() is not None and f.value() is not False}


def hosted(scenario, *factions):
    step(scenario, "host", **as_shown(step(scenario, "host"), "rules"), **SETTINGS)
    game = Game.objects.latest("pk")
    for faction in factions:
        seats.give(game, game.gm, faction, user(faction))
    gm.start(game, game.gm)
    return sweep(game)


@pytest.mark.parametrize(
    ("ruleset", "players"),
    [
        ("diplomacy3", ("serbia", "greece")),
        ("lotw", ("serbia", "greece")),
        ("imperator", ("serbia", "bulgaria")),
        ("imperial", ("red", "blue")),
    ],
)
def test_a_game_keeps_its_own_copy_and_is_verified(ruleset, players, tmp_path):
    scenario = painted(ruleset)
    game = hosted(scenario, *players)
    assert {id_ for id_, faction in table.position(game).factions.items() if faction.played} == set(players)
    assert table.position(game).provinces["sofia"].owner == "bulgaria"
    assert "Bulgaria" in text_of(client_of(None).get(reverse("reports:rulebook", args=[game.code])).content)
    assert client_of("gm").get(reverse("desk:position", args=[game.code])).status_code == 200
    scenario.delete()
    call_command("export_game", resolve(resolve(game)).code, tmp_path / "game.json.gz")
    call_command("verify_game", tmp_path / "game.json.gz")


def test_the_rules_page_and_first_steps_describe_the_scenario():
    scenario = painted()
    ask(scenario, "edit", edits=edits("game", turn="7"))
    about = {"description": "Three <kings>.", "first_steps": "Hold Sofia.", "rule-points_to_win": 30}
    step(
        scenario,
        "rules",
        **as_shown(step(scenario, "rules"), "form", "rules") | about,
        revision=scenario.revision,
    )
    assert scenario.house_rules == {"points_to_win": 30}
    game = hosted(scenario, "serbia")
    rules = text_of(client_of(None).get(reverse("reports:rulebook", args=[game.code])).content)
    assert "Three <kings>." in rules and "Serbia 2 Belgrade 1,200.5 184" in rules
    assert "47 nations" not in rules and "five defensive alliances" not in rules
    first = text_of(client_of("serbia").get(reverse("play:table", args=[game.code])).content)
    assert "Hold Sofia." in first and "Before turn 1" not in first
    assert (game.current_phase().turn, table.position(game).house_rules.points_to_win) == (7, 30)


def test_imperator_on_another_map_names_nothing_of_the_original_world():
    game = hosted(painted("imperator"), "serbia", "bulgaria")
    page = client_of(None).get(reverse("reports:rulebook", args=[game.code]))
    clauses = " ".join(c.rule + c.ruling for _title, chapter in page.context["chapters"] for c in chapter)
    assert "18 countries" in clauses
    assert [each for each in ("Asia", "Europe", "42 countries", "14 of each") if each in clauses] == []


def test_a_scenario_with_faults_is_neither_hosted_published_nor_tried():
    scenario = unpainted()
    for action in ("publish", "try"):
        assert "cannot be played yet" in text_of(step(scenario, action=action).content)
    assert step(scenario, "host").status_code == 302
    assert not (Published.objects.exists() or Trial.objects.exists())


def test_a_download_uploads_as_the_same_scenario():
    scenario = painted()
    data = client_of("gm").get(reverse("workshop:publish", args=[scenario.code]) + "?download").content
    copy = files.upload(user("anna"), data)
    assert position(copy) == position(scenario) and copy.about["author"] == "gm"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"scenario_format": 2, "new": 1}, "newer version"),
        ({"ruleset": "missile_war"}, "no scenarios"),
        ({"house_rules": {"luck": 99}}, "luck must be"),
        ({"position": [{"table": "game", "row": {"turn": "-1"}}]}, "edit 1"),
        ({"about": {"title": ""}}, "damaged"),
    ],
)
def test_a_bad_file_is_refused(change, message):
    plain = json.loads(files.download(files.file_of(painted())).content)
    with pytest.raises(FileError, match=message):
        files.read(json.dumps(plain | change).encode())


def test_the_library_has_it_as_it_was_published():
    scenario, guest = painted(), client_of(None)
    step(scenario, action="publish")
    key = Published.objects.get().key
    ask(scenario, "edit", edits=edits("game", turn="7"))
    assert "You have changed it since." in text_of(step(scenario).content)
    assert "Small war" in text_of(guest.get(reverse("workshop:library")).content)
    assert guest.get(reverse("workshop:picture", args=[key, "en"])).content.startswith(b"\x89PNG")
    client_of("anna").post(reverse("workshop:copy", args=[key]))
    assert position(Scenario.objects.get(owner=user("anna"))).turn == 0
    step(scenario, action="withdraw")
    assert guest.get(reverse("workshop:entry", args=[key])).status_code == 404


@pytest.mark.parametrize("key", ["balkans-1912", "italy"])
def test_a_shipped_scenario_has_a_picture(key):
    assert client_of(None).get(reverse("workshop:picture", args=[key, "bg"])).content.startswith(b"\x89PNG")


def test_a_deleted_account_takes_its_scenarios_with_it():
    shelf.publish(painted())
    delete_account(user("gm"))
    assert not (Scenario.objects.exists() or Published.objects.exists())


def test_a_trial_gives_the_same_games_however_it_is_cut_up_and_writes_once_a_stretch(monkeypatch):
    monkeypatch.setattr(trials, "GAMES", 2)
    monkeypatch.setattr(trials, "TURNS", 4)
    scenario, found = painted(), []
    for seconds in (60, 0):
        monkeypatch.setattr(trials, "STRETCH_SECONDS", seconds)
        assert "<progress" in step(scenario, action="try").content.decode()
        with CaptureQueriesContext(connection) as queries:
            trials.play_on()
        assert [query["sql"][:6] for query in queries] == ["SELECT", "UPDATE"]
        while Trial.objects.get().state == "playing":
            jobs.sweep_once()
        found.append(Trial.objects.get())
    assert found[0].results == found[1].results and found[0].stretches == 2 < found[1].stretches
    assert "Games played: 2." in text_of(step(scenario).content)


def test_the_api_uploads_publishes_and_hosts():
    text, anna = files.download(files.file_of(painted())).content.decode(), Caller("anna")
    made = anna("POST", "scenarios/", file=text)
    assert made["faults"] == [] and any("Ammunition" in line for line in made["defaulted"])
    Caller("boris").fails(404, "GET", f"scenarios/{made['key']}/")
    key = anna("PATCH", f"scenarios/{made['key']}/", published=True)["library_key"]
    assert key in [each["key"] for each in anna("GET", "scenarios/")["results"]]
    assert anna("POST", f"scenarios/{made['key']}/trial/")["trial"]["state"] == "playing"
    game = Caller("boris")("POST", "games/", ruleset="diplomacy3", title="War", scenario=key)
    assert sorted(seats.free_factions(Game.objects.get(code=game["code"]))) == [
        "bulgaria",
        "greece",
        "serbia",
    ]


@pytest.mark.parametrize(("key", "seats_", "provinces"), [("balkans-1912", 7, 45), ("italy", 6, 30)])
def test_a_shipped_scenario_is_whole_and_named_in_every_language(key, seats_, provinces):
    file = files.playable(files.read(files.download(shelf.find(key)).content))
    start = file.start()
    assert len(start.options.played) == seats_ and len(start.board.provinces) >= provinces
    named = [*file.map.places.values(), *file.map.factions.values()]
    assert all(each.names.keys() == {"en", "bg", "ru"} for each in named)
    assert file.about.translations.keys() == {"bg", "ru"}
    assert client_of(None).get(reverse("workshop:entry", args=[key])).status_code == 200
