"""The feed, link previews and the picture."""

import struct
from xml.etree import ElementTree

import pytest
import time_machine
from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from gamemaster.atlas import pictures
from gamemaster.reports.file_cache import PICTURES
from gamemaster.workshop.library import shelf
from tests.gamemaster.reports.reading import at, found, get, roll_back, war
from tests.gamemaster.table import border_war, client_of, resolve

pytestmark = pytest.mark.django_db


def entries(game, **headers):
    feed = ElementTree.fromstring(get(None, at(game, "feed"), **headers).content)
    return [
        (entry.findtext("{*}title"), entry.find("{*}link").get("href")) for entry in feed.findall("{*}entry")
    ]


def test_the_feed_has_the_reports_that_stand_the_newest_first(game):
    first = ("Turn 1: France takes Mainz", settings.SITE_URL + at(game, "report", 1))
    resolve(game)
    assert entries(game) == [("Turn 2: All is quiet", settings.SITE_URL + at(game, "report", 2)), first]
    roll_back(game)
    assert entries(game) == [first]


def test_the_feed_is_in_the_games_language_whoever_asks():
    game = war(language="ru")
    assert "takes" not in entries(game)[0][0]
    assert entries(game, accept_language="bg") == entries(game)


def test_a_title_stays_text_in_the_feed():
    game = war(title="</title>&\x0b]]>")
    assert ElementTree.fromstring(get(None, at(game, "feed")).content).findtext("{*}title") == "</title>&]]>"


def test_a_link_unfurls_with_the_headline_and_the_map(game):
    page = get(None, at(game, "report", 1)).text
    tags = dict(
        zip(
            found(r'property="og:(\w+)"', page),
            found(r'property="og:\w+" content="(.*?)"', page),
            strict=True,
        )
    )
    assert tags["title"] == "Turn 1: France takes Mainz"
    assert tags["description"].startswith("France attacks Germany and takes Mainz. ")
    assert tags["url"] == settings.SITE_URL + at(game, "report", 1)
    assert tags["image"] == settings.SITE_URL + at(game, "preview", 1, "en")


def test_the_picture_is_a_png_that_is_drawn_once(game, monkeypatch):
    response = get(None, at(game, "picture", 1, "en"))
    png = response.getvalue()
    assert (response["Content-Type"], png[:4]) == ("image/png", b"\x89PNG")
    assert struct.unpack(">I", png[16:20]) == (2400,)
    monkeypatch.delattr(pictures, "png")
    assert get(None, at(game, "picture", 1, "en")).getvalue() == png


def test_an_unknown_language_markup_or_table_is_not_found(game):
    for address in (
        at(game, "picture", 1, "xx"),
        at(game, "post", 1, "html"),
        at(game, "report", 1) + "?csv=x",
    ):
        assert client_of(None).get(address).status_code == 404


def test_an_unlisted_game_is_kept_from_search_engines(game):
    assert "noindex" in get(None, at(war(listed=False), "report", 1)).text
    assert "noindex" not in get(None, at(game, "report", 1)).text


@pytest.mark.parametrize("of", ["report", "scenario"])
def test_a_map_that_is_not_drawn_in_time_says_to_try_again_and_is_tried_ever_more_seldom(
    db, monkeypatch, caplog, of
):
    address = (
        at(resolve(border_war()), "picture", 1, "en")
        if of == "report"
        else reverse("workshop:picture", args=[next(iter(shelf.shipped())), "en"])
    )
    monkeypatch.setattr(pictures, "TIME_LIMIT", 0)
    with time_machine.travel(timezone.now(), tick=False) as clock:
        for seconds, tries in ((0, 1), (30, 1), (31, 2), (61, 2)):
            clock.shift(seconds)
            answer = client_of(None).get(address)
            assert (answer.status_code, answer["Retry-After"]) == (503, "60")
            assert answer["Cache-Control"] == "no-store" and "Try again" in answer.text
            assert caplog.text.count("was not drawn") == tries
        assert not list(PICTURES.folder.iterdir())
        monkeypatch.setattr(pictures, "TIME_LIMIT", 120)
        clock.shift(180)
        assert client_of(None).get(address).content.startswith(b"\x89PNG")
    assert len(list(PICTURES.folder.iterdir())) == 1
