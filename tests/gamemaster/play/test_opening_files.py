"""A case or a map on the form for a new game."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from gamemaster.games.models import Game
from gamemaster.games.opening import case_position
from tests.gamemaster.table import client_of
from tests.gamemaster.workshop.small_world import text_of

pytestmark = pytest.mark.django_db
CASE = """ruleset: diplomacy3
factions:
  france:
    provinces: [paris]
    treasury: 50
  germany:
    provinces: [berlin]
    treasury: 60
"""
MAP = """format: 1
id: isles
version: 1
factions: {red: {names: {en: Redland}}}
places:
  harbour: {neighbours: [ridge], owner: red, capital: true}
  ridge: {neighbours: [harbour]}
"""
MAP_CASE = "ruleset: diplomacy3\nfactions: {red: {provinces: [harbour, ridge]}}"


def post(previous=None, title="War", language="en", **files):
    """With what the page before it holds, as a browser would."""
    client, url = client_of("gm"), reverse("play:new_game", args=["diplomacy3"])
    page = previous or client.get(url)
    fields = (field for name in ("form", "rules") for field in page.context[name])
    data = {f.html_name: f.value() for f in fields if f.value() is not None and f.value() is not False}
    data |= re.findall(r'name="(kept_\w+|reviewed)" value="([^"]*)"', page.content.decode())
    uploads = {
        name.partition(".")[0]: SimpleUploadedFile(name, text.encode()) for name, text in files.items()
    }
    return client.post(url, data | uploads | {"title": title}, headers={"Accept-Language": language})


def test_what_is_left_out_and_defaulted_is_listed_before_the_game_is_made():
    shown = post(case=CASE)
    text = text_of(shown.content)
    assert "nobody can ever own them" in text and "take no part" in text
    assert (
        "No `ammo` is given for France and Germany, so it is 10,000" in text and "No `treasury`" not in text
    )
    assert not Game.objects.exists()
    assert post(shown).status_code == 302
    assert case_position(Game.objects.get()).factions["france"].ammo == 10000


def test_a_form_error_keeps_the_files():
    assert post(post(title="", map=MAP, case=MAP_CASE)).status_code == 302
    assert list(case_position(Game.objects.get()).provinces) == ["harbour", "ridge"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("paris", "Paris", "line 4: Paris is not a province of this map; did you mean `paris`?"),
        (
            "treasury: 60",
            "treasure: 60",
            "line 8: factions.germany: unknown field `treasure`; did you mean `treasury`?",
        ),
        ("60", "12,5", "line 8: factions.germany.treasury: write a number, such as 1200.5, not 12,5"),
        ("germany", "Германия", "line 6: there is no such faction: Германия; did you mean `germany`?"),
    ],
)
def test_an_error_names_its_line_and_the_likely_fix(old, new, message):
    assert post(case=CASE.replace(old, new)).context["files"].errors == {"case": [message]}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("owner:", "ownr:", "line 6: map.places.harbour: unknown field `ownr`; did you mean `owner`?"),
        (
            "[harbour]",
            "[harbour, ridg]",
            "line 7: place ridge: unknown neighbour ridg; did you mean `ridge`?",
        ),
    ],
)
def test_a_fault_in_the_map_is_not_blamed_on_the_case(old, new, message):
    assert post(map=MAP.replace(old, new), case=MAP_CASE).context["files"].errors == {"map": [message]}


def test_a_spreadsheet_is_sent_to_the_workshop():
    (error,) = post(**{"case.csv": "Province,Owner"}).context["files"].errors["case"]
    assert error.startswith("This is a spreadsheet. Take it to the workshop")


@pytest.mark.parametrize(
    ("language", "files", "message"),
    [
        (
            "bg",
            {"case": CASE.replace("treasury: 60", "treasure: 60")},
            "ред 8: factions.germany: непознат ключ `treasure`; може би `treasury`?",
        ),
        ("ru", {"case": CASE.replace("paris", "Paris")}, "карты; может быть, `paris`?"),
        ("ru", {"case": CASE.replace("berlin", "paris")}, "factions: paris встречается дважды"),
        (
            "bg",
            {"map": MAP.replace("[ridge]", "[ridge, '{ridg}']")},
            "ред 6: място harbour: непознат съсед {ridg}; може би `ridge`?",
        ),
    ],
)
def test_a_fault_is_told_in_the_language_of_the_page(language, files, message):
    assert message in text_of(post(language=language, **files).content)
