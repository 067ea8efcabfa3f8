import msgspec
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from gamemaster.accounts.deletion import delete_account
from gamemaster.mapmaking import drafts
from gamemaster.press.models import Piece
from gamemaster.uploads import store
from gamemaster.uploads.models import Picture
from gamemaster.workshop import storage
from gamemaster.workshop.library import files
from gamemaster.workshop.models import ColumnMatches, Scenario
from tests.gamemaster.table import client_of, user
from tests.gamemaster.workshop.small_world import painted, text_of

pytestmark = pytest.mark.django_db


def pictured(data=b"pixels"):
    scenario = painted()
    scenario.picture = store.keep_encoded(
        drafts.Picture(data=data, content_type="image/png", width=1, height=1)
    )
    scenario.map["geometry"]["picture"] = scenario.picture_id
    scenario.save()
    return scenario


def delete(scenario):
    client_of(scenario.owner.username).post(reverse("workshop:delete", args=[scenario.code]))


def start(**fields):
    return client_of("gm").post(reverse("workshop:new"), {"ruleset": "diplomacy3", **fields}).json()


def game_of(scenario):
    game = files.game_from(files.file_of(scenario), gm=user("gm"))
    game.save()
    return game


def test_a_picture_goes_with_the_last_scenario_that_has_it():
    scenario = pictured()
    files.keep(user("ann"), files.file_of(scenario))
    delete_account(user("gm"))
    assert Picture.objects.exists() and not ColumnMatches.objects.exists()
    delete(Scenario.objects.get())
    assert not Picture.objects.exists()


def test_a_game_keeps_its_picture():
    scenario = pictured()
    game_of(scenario)
    delete(scenario)
    assert not Scenario.objects.exists()
    assert client_of(None).get(Picture.objects.get().get_absolute_url()).content == b"pixels"


def test_a_picture_that_only_a_report_shows_loses_its_public_address():
    scenario = pictured()
    Piece.objects.create(
        game=game_of(painted()), author=user("gm"), kind="picture", turn=1, picture=scenario.picture_id
    )
    delete(scenario)
    assert client_of(None).get(Picture.objects.get().get_absolute_url()).status_code == 404


@pytest.mark.parametrize("limit", ["MOST_SCENARIOS", "MOST_MEGABYTES"])
def test_a_full_workshop_takes_nothing_until_a_scenario_is_deleted(limit, monkeypatch):
    scenario = pictured(bytes(1024 * 1024))
    monkeypatch.setattr(storage, limit, 1)
    assert "Your workshop is full" in start(way="bundled")["refused"]
    copied = client_of("gm").post(reverse("workshop:copy", args=["italy"]), follow=True)
    assert "Your workshop is full" in text_of(copied.content)
    delete(scenario)
    assert "url" in start(way="bundled")


def test_a_map_file_cannot_borrow_a_picture_that_is_not_public():
    scenario = pictured()
    data = msgspec.json.encode(scenario.map)
    start(way="file", upload=SimpleUploadedFile("map.json", data))
    assert Scenario.objects.filter(picture=scenario.picture).count() == 2
    Picture.objects.update(guarded=True)
    assert "this server lacks" in start(way="file", upload=SimpleUploadedFile("map.json", data))["refused"]
    assert store.under(files.file_of(scenario).start().board) == ""
