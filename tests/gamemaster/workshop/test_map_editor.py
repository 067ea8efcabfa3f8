"""The start page and the map editor, through the requests that their scripts send."""

import json
import random
from io import BytesIO
from itertools import count

import msgspec
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from gamemaster.archive.export import export_game
from gamemaster.archive.importing import import_game
from gamemaster.archive.tables import unpack
from gamemaster.atlas import pictures
from gamemaster.atlas.custom import read_map
from gamemaster.games.models import Game
from gamemaster.uploads import store
from gamemaster.uploads.models import Picture
from gamemaster.workshop import changes, patches
from gamemaster.workshop.finishing import readable
from gamemaster.workshop.models import Scenario
from rules import registry
from rules.core.scene import Scene
from tests.gamemaster.table import client_of, lobby
from tests.gamemaster.workshop import drawn

pytestmark = pytest.mark.django_db
TOKENS = count()


def start(data=None, **fields):
    upload = {"upload": SimpleUploadedFile("Our war.png", data)} if data is not None else {}
    return client_of("gm").post("/workshop/new/", {"ruleset": "lotw", "way": "picture", **upload, **fields})


class Editor:
    def __init__(self, scenario):
        self.scenario, self.client = scenario, client_of("gm")
        self.state = self.client.get(scenario.get_absolute_url()).context["state"]

    def send(self, change, token=None, revision=None):
        body = {
            "revision": revision or self.state["revision"],
            "token": token or str(next(TOKENS)),
            "change": change,
        }
        answer = self.client.post(
            reverse("workshop:edit_map", args=[self.scenario.code]), body, "application/json"
        )
        self.state = self.state | {"refused": None} | answer.json()
        self.scenario.refresh_from_db()
        return self.state["refused"]

    def do(self, edit, *names, **values):
        places = {"places": [self[name]["id"] for name in names]} if names else {}
        assert self.send({"edit": edit, **places, **values}) is None

    def __getitem__(self, name):
        return next(place for place in self.state["places"] if place["name"] == name)

    def neighbours(self, name):
        return {place["name"] for place in self.state["places"] if place["id"] in self[name]["neighbours"]}

    def faults(self):
        return [fault["text"] for fault in self.state["faults"]]


@pytest.fixture
def editor():
    return Editor(drawn.scenario())


def playable(editor):
    assert editor.faults() == []
    return read_map(msgspec.json.encode(readable(editor.scenario.draft)))


def test_an_uploaded_picture_lacks_only_names():
    url = start(drawn.picture()).json()["url"]
    editor = Editor(Scenario.objects.get())
    assert (url, editor.scenario.title) == (editor.scenario.get_absolute_url(), "Our war")
    assert editor.faults() == ["9 areas have no name."]


def test_a_named_picture_is_a_map_with_its_factions_and_sea(editor):
    board = playable(editor)
    assert board.seas == {"inner-sea"}
    assert board.neighbours["falmark"] == ("brenna", "elva", "galmar", "inner-sea")
    assert board.places["alba"].owner == board.places["falmark"].owner != board.places["dorna"].owner


def test_faults_name_their_places_and_go_when_mended(editor):
    editor.do("border", "Alba", "Brenna", way="none")
    editor.do("border", "Alba", "Elva", way="none")
    (fault,) = editor.state["faults"]
    assert (fault["places"], fault["tool"]) == ([editor["Alba"]["id"]], "border")
    assert fault["text"].startswith("Alba is cut off")
    editor.do("border", "Dorna", "Alba", way="strait")
    file = playable(editor).file
    assert file.links == (("dorna", "alba"),)
    assert [x for x, _ in file.geometry.crossings[0].line] == pytest.approx([600, 200], abs=8)
    editor.do("name", place=editor["Elva"]["id"], name=" АЛБА ")
    assert editor.faults()[0].startswith("Several areas are called Alba")


def test_merge_split_and_out_of_play(editor):
    editor.do("merge", "Alba", "Brenna")
    assert editor.neighbours("Alba") == {"Corvia", "Elva", "Falmark"}
    editor.do("split", place=editor["Alba"]["id"], line=[[250, 0], [250, 205]])
    assert editor.faults() == ["1 area has no name."]
    assert editor.neighbours("") == {"Alba", "Corvia", "Falmark"}
    editor.do("out", "")
    assert len(playable(editor).places) == 8


def test_a_faction_always_has_one_capital(editor):
    editor.do("mark", "Alba", mark="capital", on=True)
    editor.do("banner", kind="faction", name="Albion")
    albion = editor.state["banners"]["faction"][-1]["id"]
    editor.do("paint", "Alba", "Inner Sea", kind="faction", id=albion)
    board = playable(editor)
    assert sorted(p.owner for p in board.places.values() if p.capital) == sorted(board.factions)
    assert (board.places["alba"].owner, board.factions["albion"].tag) == ("albion", "ALB")
    editor.do("mark", "Alba", mark="sea", on=True)
    editor.do("drop", kind="faction", id=albion)
    assert playable(editor).seas == {"alba", "inner-sea"}


def test_a_region_has_an_outline_and_a_bonus(editor):
    editor.do("banner", kind="region", name="North")
    editor.do("paint", "Alba", "Brenna", kind="region", id="r1")
    editor.do("banner", kind="region", id="r1", bonus=7)
    editor.do("banner", kind="region", id="r1", colour="#112233")
    file = playable(editor).file
    assert (file.regions["r1"].bonus, list(file.geometry.regions)) == (7, ["r1"])
    editor.do("drop", kind="region", id="r1")
    assert not playable(editor).file.geometry.regions


def test_points_and_links_are_enough(editor):
    editor.do("points", step="start")
    for name, at in {"West": [100, 100], "Middle": [400, 120], "East": [700, 100]}.items():
        editor.do("point", at=at, name=name)
    assert len(editor.faults()) == 2
    editor.do("points", step="join")
    file = playable(editor).file
    assert editor.neighbours("West") == {"Middle"}
    assert (len(file.geometry.crossings), file.geometry.picture) == (2, editor.scenario.picture_id)


def test_undo_and_redo_survive_a_reload(editor):
    editor.do("out", "Halden")
    before = editor.scenario.map
    editor.do("out", "Alba", "Elva")
    after, editor = editor.scenario.map, Editor(editor.scenario)
    assert editor.state["undo"] == "Out of play: Alba, Elva"
    editor.send("undo")
    assert json.dumps(editor.scenario.map) == json.dumps(before)
    editor.send("redo")
    assert json.dumps(editor.scenario.map) == json.dumps(after)
    editor.send("undo")
    editor.do("out", "Dorna")
    assert editor.state["redo"] is None


def test_a_patch_gives_its_target():
    dice = random.Random(1)

    def value(depth):
        if depth and dice.random() < 0.7:
            return {key: value(depth - 1) for key in dice.sample("abcd", dice.randrange(5))}
        return dice.choice([None, 2, "x", [3]])

    for source, target in ((value(3), value(3)) for _ in range(500)):
        assert patches.applied(source, patches.between(source, target)) == target


def test_a_stale_tab_changes_nothing_and_is_shown_the_map(editor):
    stale, old = Editor(editor.scenario), Scenario.objects.get()
    editor.do("name", place=editor["Alba"]["id"], name="Albania")
    assert "another tab" in stale.send({"edit": "out", "places": [stale["Alba"]["id"]]})
    assert stale["Albania"]
    with pytest.raises(changes.Stale):
        changes.save(old, old.revision, "Title", title="Lost")


def test_a_request_sent_again_is_carried_out_once(editor):
    editor.do("out", "Alba")
    editor.do("out", "Elva")
    revision = editor.state["revision"]
    assert [editor.send("undo", "lost", revision) for _ in range(2)] == [None, None]
    assert len(editor.state["places"]) == 8


@pytest.mark.parametrize(
    "change",
    [
        {"edit": "name", "place": "a1", "name": "?!"},
        {"edit": "name", "place": "a1", "name": "x" * 61},
        {"edit": "out", "places": ["nowhere"]},
        {"edit": "border", "places": ["a1", "a1"], "way": "border"},
        {"edit": "paint", "places": ["a1"], "kind": "faction", "id": "nobody"},
        {"edit": "banner", "kind": "faction", "name": " "},
        {"edit": "banner", "kind": "faction", "id": "f1", "colour": "url(#x)"},
        {"edit": "point", "at": [-5, 5]},
        {"edit": "unknown"},
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(editor, change):
    revision = editor.state["revision"]
    assert editor.send(change)
    assert editor.scenario.revision == revision


def test_only_its_owner_reaches_a_scenario(editor):
    for name, method in (("map", "get"), ("edit_map", "post"), ("delete", "post")):
        url = reverse(f"workshop:{name}", args=[editor.scenario.code])
        assert getattr(client_of("rival"), method)(url).status_code == 404
    editor.client.post(url)
    assert not Scenario.objects.exists()


@pytest.mark.parametrize("ruleset", ["diplomacy3", "lotw", "imperator", "imperial"])
def test_a_bundled_map_is_playable_and_keeps_its_ids(ruleset):
    start(way="bundled", ruleset=ruleset, bundled=ruleset)
    own, board = registry.get(ruleset).boards()[0], playable(Editor(Scenario.objects.get()))
    assert (board.places, board.factions) == (own.places, own.factions)


def test_a_part_of_a_bundled_map():
    assert start(way="bundled", ruleset="diplomacy3", part="on").json()["url"].endswith("#keep")
    editor = Editor(Scenario.objects.get())
    editor.do("keep", places=["paris", "berlin"])
    assert set(editor.scenario.draft.factions) == {"france", "germany"}


@pytest.mark.parametrize(
    ("data", "fields", "message"),
    [
        (None, {}, "Choose a file"),
        (b"%PDF-1.7\n", {}, "PDF"),
        (None, {"way": "world", "region": "{"}, "at least two cities"),
        (b"x", {"ruleset": "imperial"}, "its own map"),
    ],
)
def test_the_start_page_says_what_is_wrong(data, fields, message):
    assert message in start(data, **fields).json()["refused"]
    assert not Scenario.objects.exists()


def test_only_the_pixels_of_an_upload_are_served():
    kept = store.keep(drawn.picture() + b"<script>")
    served = client_of(None).get(kept.get_absolute_url())
    assert b"<script>" not in served.content
    assert Image.open(BytesIO(served.content)).size == (800, 600)


def test_the_picture_is_under_a_game_in_pages_pngs_and_exports(editor, tmp_path):
    editor.do("look", picture=True)
    board = playable(editor)
    game = lobby("lotw", custom_map=msgspec.to_builtins(board.file))
    Scenario.objects.all().delete()
    (file := tmp_path / "game.gz").write_bytes(export_game(game))
    Game.objects.filter(pk=game.pk).delete()
    Picture.objects.all().delete()

    game = import_game(unpack(file), {"gm": "gm"})
    page = client_of("gm").get(game.get_absolute_url(), follow=True)
    assert f'href="{Picture.objects.get().get_absolute_url()}"' in page.text

    def colour_of_the_sea(underneath):
        png = pictures.png(game.board, Scene(), game.words, width=900, underneath=underneath)
        return Image.open(BytesIO(png)).convert("RGB").getpixel((200, 620))

    # Seven tenths of our sea, #b3d2e0, over the picture's #7fb2e5.
    assert colour_of_the_sea(store.under(game.board)) == pytest.approx((163, 200, 226), abs=2)
    assert colour_of_the_sea("") != pytest.approx((163, 200, 226), abs=2)
