"""The report's page, and the archive with its slider."""

import pytest

from gamemaster.games import gm
from gamemaster.reports import html
from rules import registry
from rules.core.document import Table
from tests.gamemaster.reports.reading import (
    ATTACK,
    at,
    found,
    get,
    read,
    roll_back,
    rows_of,
    under_way,
    words,
)
from tests.gamemaster.table import border_war, client_of, lobby, resolve

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("ruleset", registry.IDS)
def test_every_ruleset_has_a_newspaper_whose_links_all_lead_somewhere(ruleset):
    game = under_way(ruleset)
    report = game.reports.exclude(published_at=None).last()
    page = get(None, report.get_absolute_url()).text
    assert page.index('class="headline"') < page.index("data-map") < page.index('class="document"')
    assert found(r'<h1 class="headline">(.+?)</h1>', page) == found(r'og:title" content=".*?: (.+?)">', page)

    own = get("gm", report.get_absolute_url()).text
    rulebook = get(None, at(game, "rulebook")).text
    assert set(found(r'/rules/#(.+?)"', page + own)) <= set(found(r'class="rule" id="(.+?)"', rulebook))
    assert set(found(r'href="#(section-\d+)"', page)) <= set(found(r'<h2 id="(.+?)"', page))
    for table in found(r'class="download" href="([^"]+csv=.+?)"', page):
        assert len(rows_of(get(None, table))) > 1

    faction, place = game.players.first().faction, next(iter(game.board.places), "0,0")
    others = [at(game, "ledger", slug) for slug in game.ruleset.ledgers]
    others += [at(game, "faction", faction), at(game, "place", place), at(game, "standings")]
    for address in (*others, at(game, "index"), at(game, "post", report.number, "bbcode")):
        assert "{" not in read("one", address, accept_language="bg"), address  # no blank is left unfilled


def test_the_headline_is_the_biggest_event_and_a_battle_opens_to_its_arithmetic(game):
    page = get(None, at(game, "report", 1)).text
    assert found(r'<h1 class="headline">(.+?)</h1>', page) == ["France takes Mainz"]
    battle = found(r'<details class="fold">(.+?)</details>', page)[0]
    assert "attacking: 500 × 2 = 1,000 D5.2" in words(battle)
    assert f'href="{at(game, "rulebook")}#D5.2"' in battle
    assert f'href="{at(game, "place", "mainz")}" data-locate="mainz"' in battle


def test_each_order_shows_its_verdict_and_cause():
    game = resolve(border_war(), france=ATTACK, germany="army 2 attack paris from kiel")
    page = read("germany", at(game, "report", 1))
    assert "army 1 attack Mainz from Metz — Mainz was taken." in page
    assert "refused. Kiel does not border Paris." in page


def test_a_player_reads_their_private_part_and_can_see_the_public_copy(game):
    """D1.5"""
    assert "For your eyes only" in read("france", at(game, "report", 1))
    public = read("france", at(game, "public", 1))
    assert "For your eyes only" not in public
    assert "This is the public copy." in public


def test_the_gms_commentary_and_acts_are_in_the_report():
    game = border_war()
    gm.answer(game, game.gm, game.current_phase().opening, {}, "A **quiet** week.")
    page = get(None, at(resolve(game), "report", 1)).text
    assert "A <strong>quiet</strong> week." in page
    assert "gm started the game." in page


def test_a_rolled_back_report_keeps_its_address_and_is_marked(game):
    roll_back(game)
    resolve(game, france="")
    old, new = (get(None, at(game, "report", number)).text for number in (1, 2))
    assert "France takes Mainz" in old
    assert "no longer stands" in old
    assert "All is quiet" in new
    assert "no longer stands" not in new
    assert 'rel="prev"' not in new
    assert read(None, at(game, "index")).count("Rolled back") == 1


def test_the_seed_is_shown_only_once_the_game_is_over(game):
    assert game.seed not in read(None, at(game, "report", 1)) + read(None, at(game, "log"))
    gm.end(game, game.gm, ["france"], reason="Enough")
    page = read(None, at(game, "report", 1))
    assert "Victory goes to France." in page
    assert game.seed in page


def test_the_slider_has_a_frame_for_the_start_and_each_report_that_stands(game):
    resolve(game)
    roll_back(game)
    resolve(game, france="army 1 attack berlin from mainz")
    captions = [
        words(found("<figcaption.*?>(.+?)</figcaption>", get(None, at(game, "frame", step)).text)[0])
        for step in range(3)
    ]
    assert captions == [
        "Where it all began",
        "Turn 1 France takes Mainz",
        "Turn 2 France enters the capital of Germany",
    ]
    assert client_of(None).get(at(game, "frame", 3)).status_code == 404


@pytest.mark.parametrize(("asked", "step"), [("0", 0), ("", 1), ("7", 1), ("-1", 1), ("x", 1)])
def test_the_slider_works_without_javascript(game, asked, step):
    assert f'max="1" value="{step}"' in get(None, f"{at(game, 'index')}?at={asked}").text


def test_a_game_has_no_archive_until_it_starts_and_no_report_until_it_is_resolved():
    assert client_of(None).get(at(lobby(), "index")).status_code == 404
    game = border_war()
    assert "The first report appears here" in read(None, at(game, "index"))
    for number in (0, 1, 10**30):
        assert client_of(None).get(at(game, "report", number)).status_code == 404


def test_a_report_shortens_a_long_table_and_leaves_out_a_blank_column():
    game = border_war()
    short, long = (Table("t", ("Rank", "Notes"), tuple((i, "") for i in range(n))) for n in (20, 21))
    assert "All 21 rows" in html.render((long,), game, brief=True)
    assert "<details" not in html.render((long,), game) + html.render((short,), game, brief=True)
    assert html.render((long,), game, brief=True).count("<td") == 21
