"""A public map is one file for all readers, made once and kept by browsers. A secret stays in its page."""

import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from django.core.cache import cache
from django.urls import reverse

from gamemaster.atlas import drawing, pictures
from gamemaster.games import commentary, incidents
from gamemaster.reports import copies, own_cache, preparing
from gamemaster.reports.file_cache import PAGES
from rules.core.incidents import Effect
from rules.core.scene import Mark, Scene
from tests.gamemaster.reports.reading import at, found, get, roll_back, war
from tests.gamemaster.table import client_of, resolve, sweep

pytestmark = pytest.mark.django_db


def table(game):
    return reverse("play:table", args=[game.code])


def script(name, address):
    [src] = found(r'<script src="([^"]+/drawings/[^"]+)"', get(name, address).text)
    return src


def still(name, address):
    [href] = found(r'<noscript>.*?<use href="([^"]+)#map"', get(name, address).text)
    return href


def layers(src):
    return json.loads(get(None, src).text.partition(" = ")[2].removesuffix(";"))


def test_all_players_get_one_map_which_is_drawn_once_and_kept_for_good(game, monkeypatch):
    src = script("france", table(game))
    assert "Mainz · France" in layers(src)
    monkeypatch.delattr(drawing, "layers")
    assert script("germany", table(game)) == src
    assert get("germany", src)["Cache-Control"] == "public, max-age=31536000, immutable"


def test_a_report_has_its_arrows_and_a_writers_table_has_none(game):
    [src] = {script(name, at(game, "report", 1)) for name in ("france", "germany", "gm", None)}
    assert "map-arrow" in layers(src)
    assert "map-arrow" in layers(script(None, table(game)))
    assert "map-arrow" not in layers(script("france", table(game)))


def test_a_host_that_never_made_the_page_draws_the_same_map(game):
    for name, address in (("france", table(game)), (None, table(game)), ("france", at(game, "report", 1))):
        src = script(name, address)
        PAGES.clear()
        assert "immutable" in get(None, src)["Cache-Control"]


def test_without_scripts_the_map_is_a_file_that_needs_no_other(game):
    svg = ElementTree.fromstring(get(None, still("france", table(game))).text)
    ids = {f"#{node.get('id')}" for node in svg.iter()}
    assert {"#map", *(node.get("href") for node in svg.iter() if node.get("href"))} <= ids
    assert "Mainz" in svg.itertext()


def test_a_turn_played_again_after_a_rollback_has_another_address_and_map(game):
    before = script("france", table(game))
    roll_back(game)
    after = script("france", table(resolve(game, france="buy 1 ammo")))
    assert "Mainz · Germany" in layers(after)
    assert "Mainz · France" in layers(before)


def test_an_address_from_before_an_upgrade_gets_a_map_that_is_not_kept(game):
    response = get(None, at(game, "drawing", "report-1", "en", "old"))
    assert response["Cache-Control"] == "public, no-cache"
    assert "Mainz" in response.text


@pytest.mark.parametrize(
    "file",
    [
        "report-9/en-x.js",
        "phase-1-9/en-x.js",
        f"phase-{'9' * 30}/en-x.js",
        "report-1/xx-x.js",
        "report-1/en-x.svg?step=99",
    ],
)
def test_what_is_no_map_is_not_found(game, file):
    assert client_of(None).get(f"/games/{game.code}/drawings/{file}").status_code == 404


def test_no_proxy_may_keep_an_unlisted_games_map_or_picture(monkeypatch):
    monkeypatch.setattr(pictures, "rasterised", lambda svg, width: svg.encode())
    game = war(listed=False)
    for address in (script(None, table(game)), at(game, "picture", 1, "en")):
        assert get(None, address)["Cache-Control"].startswith("private")


def test_a_secret_on_the_map_stays_in_its_readers_page(game, monkeypatch):
    ruleset = game.ruleset

    def scene(view, words):
        plot = (Mark("mainz", "rebel", "xyzzy"),) if view.me == "france" else ()
        return ruleset.scene(view, words) + Scene(marks=plot)

    monkeypatch.setattr(
        type(game), "ruleset", replace(ruleset, scene=scene, scene_secrets=lambda view: view.me)
    )
    for address in (table(game), at(game, "report", 1)):
        own = get("france", address).text
        assert "xyzzy" in own and "/drawings/" not in own
        src = script("germany", address)
        assert "xyzzy" not in get("germany", address).text + get("france", src).text


def test_a_secret_event_is_marked_on_its_own_nations_table_alone(game):
    secret = {"effect": Effect.MONEY, "faction": "france", "amount": 1, "secret": True, "news": "xyzzy"}
    incidents.declare(game, game.gm, game.current_phase().opening, **secret)
    [own] = found(r'<svg class="map-canvas".*?class="map-buttons', get("france", table(game)).text)
    assert "xyzzy" in own
    assert "xyzzy" not in layers(script("germany", table(game)))


def test_a_players_copy_from_public_blocks_reads_as_one_written_whole(game, monkeypatch):
    def article():
        return found(
            r"<article.*</article>", get("france", at(game, "report", 1)).text.replace("/public/?", "/?")
        )

    shared = article()
    own_cache.clear()
    monkeypatch.setattr(copies, "public_html", lambda report: {})
    assert article() == shared != []


def test_a_guest_who_holds_the_report_is_not_sent_it_again_until_it_changes(game):
    address = at(game, "report", 1)
    held = {"If-None-Match": get(None, address)["ETag"]}
    assert client_of(None).get(address, headers=held).status_code == 304
    commentary.mend(game.reports.get(), game.gm, "A bold stroke")
    assert "A bold stroke" in client_of(None).get(address, headers=held).text


def test_a_sweep_makes_a_new_reports_maps_and_picture_before_anybody_asks(game, monkeypatch):
    monkeypatch.setattr(preparing, "AT_A_GO", 1)
    monkeypatch.setattr(pictures, "rasterised", lambda svg, width: svg.encode())
    sweep(game)
    assert preparing.claim() == []
    monkeypatch.delattr(drawing, "layers")
    monkeypatch.delattr(pictures, "png")
    for address in (table(game), at(game, "report", 1)):
        assert "Mainz" in layers(script("france", address))
    picture = get(None, at(game, "picture", 1, "en"), accept_encoding="gzip")
    assert b"Mainz" in picture.content  # and so it is not compressed again


def test_nothing_is_drawn_ahead_for_a_lone_player(game, monkeypatch):
    monkeypatch.setattr(preparing, "AT_A_GO", 1)
    assert preparing.claim() == [game.reports.get().pk]
    cache.clear()
    game.players.filter(faction="germany").update(user=None)
    assert preparing.claim() == []
