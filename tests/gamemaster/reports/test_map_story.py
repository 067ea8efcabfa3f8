"""The steps of a turn, the part of the map that a picture frames, and the chronicle."""

import random
from datetime import timedelta
from io import BytesIO

import pytest
import time_machine
from django.utils import timezone
from PIL import Image

from gamemaster.games import gm
from gamemaster.mapmaking.engine import shrinking
from gamemaster.press.models import Film
from gamemaster.reports import chronicle, copies, film, history, theatre
from rules.core.events import GUEST
from rules.core.scene import Arrow, Mark, Scene, Standing
from tests.gamemaster.reports.reading import at, found, get, read
from tests.gamemaster.table import client_of, lobby, resolve, sweep


def test_a_battle_s_step_has_the_report_s_words_and_the_attack_s_arrow(game):
    story = copies.story(game.reports.get(), GUEST)
    (battle,) = (step for step in theatre.steps(game, story) if step.battle)
    assert (battle.battle, battle.places) == ("mainz", ["mainz", "metz"])
    assert ("metz", "mainz") in [story.scene.arrows[number].path for number in battle.arrows]
    assert battle.text in read(None, at(game, "report", 1))


def story_of(headline, *battles, arrows=()):
    marks = tuple(Mark(place, "battle", place) for place in battles)
    return copies.Story(headline, (), Scene(marks=marks, arrows=arrows), battles)


def test_moves_come_first_and_by_faction(db):
    arrows = (
        Arrow("attack", "germany", ("strasbourg", "nancy")),
        Arrow("move", "france", ("paris", "lille"), failed=True),
        Arrow("move", "france", ("brest", "rouen")),
    )
    steps = theatre.steps(lobby(), story_of("", "nancy", arrows=arrows))
    assert [(step.title, step.arrows) for step in steps] == [("France", [1, 2]), ("Nancy", [0])]
    assert steps[0].text == "Paris → Lille (failed); Brest → Rouen"


@pytest.mark.parametrize(
    ("headline", "framed"), [("Japan takes Seoul", {"seoul"}), ("War", {"nancy", "berlin"})]
)
def test_a_picture_frames_the_front_that_the_headline_is_about(db, headline, framed):
    assert set(theatre.main_theatre(lobby(), story_of(headline, "nancy", "seoul", "berlin"))) == framed


def test_the_link_s_preview_is_a_small_jpeg(game):
    response = get(None, at(game, "preview", 1, "en"))
    data = response.getvalue()
    assert (response["Content-Type"], Image.open(BytesIO(data)).size) == ("image/jpeg", (1200, 630))
    assert len(data) < 300_000


def noise(seed, size):
    out = BytesIO()
    Image.frombytes("RGB", size, random.Random(seed).randbytes(size[0] * size[1] * 3)).save(out, "png")
    return out.getvalue()


def test_the_busiest_pictures_are_made_to_fit():
    assert len(shrinking.jpeg(noise(0, (1200, 630)), 290_000)) <= 290_000
    data = shrinking.gif([noise(seed, (60, 60)) for seed in range(9)], 20_000)
    assert len(data) <= 20_000
    assert Image.open(BytesIO(data)).n_frames == 3  # 9, then 5, then 3


def test_the_orders_page_can_fetch_the_last_report_s_arrows(game):
    assert at(game, "arrows", 1) in client_of("germany").get(game.get_absolute_url(), follow=True).text
    assert "Metz → Mainz" in get("germany", at(game, "arrows", 1)).json()["overlay"]


@pytest.fixture
def ended(game):
    resolve(game, france="army 1 attack berlin from mainz")
    gm.end(game, game.gm, ["france"], reason="Enough")
    game.refresh_from_db()
    return game


def test_the_chronicle_tells_the_fall_of_a_capital_and_has_charts_and_a_post(ended):
    page = get(None, at(ended, "chronicle_post", "bbcode")).text
    (post,) = found(r"readonly>(.*?)</textarea>", page)
    assert "A capital falls: Berlin. Its new master: France." in post
    assert f"[img]{film.url(ended.reports.last())}[/img]" in post
    assert "Victory goes to France." in post
    assert 'class="chart card"' in page
    assert at(ended, "chronicle") in get(None, at(ended, "report", 2)).text


def test_turning_points_are_changes_of_lead_falls_and_the_largest_swings(ended):
    def rows(**land):
        return tuple(Standing(faction, n, n, 0, 0) for faction, n in land.items())

    series = {
        0: rows(germany=6, france=3, switzerland=1),
        1: rows(france=5, germany=5),
        2: rows(france=9, germany=1),
    }
    first, second = chronicle.turning_points(ended, series)
    assert first.facts == ["Driven from the map: Switzerland."]  # and drawing level is no lead
    assert second.facts == [
        "New leader: France.",
        "A capital falls: Berlin. Its new master: France.",
        "The game's largest gain of land: France, +4.",
    ]


def test_the_film_is_drawn_once_and_by_the_worker(ended, monkeypatch):
    address = at(ended, "film", 2)
    assert "is being drawn" in read(None, at(ended, "chronicle"))
    assert client_of(None).get(address).status_code == 503
    sweep(ended)
    monkeypatch.delattr(film, "_drawn")
    sweep(ended)
    assert Image.open(BytesIO(get(None, address).content)).n_frames == 3
    assert address in get(None, at(ended, "chronicle")).text


def test_a_film_that_cannot_be_drawn_is_given_up(ended, monkeypatch):
    monkeypatch.setattr("gamemaster.atlas.pictures.TIME_LIMIT", 0)
    film.ask_for(history.standing_reports(ended).last())
    for hours in range(film.TRIES + 1):
        with time_machine.travel(timezone.now() + timedelta(hours=hours, seconds=1)):
            film.draw_next()
    assert Film.objects.get().tries == film.TRIES
    assert "could not be drawn" in read(None, at(ended, "chronicle"))


@pytest.mark.parametrize("length", [1, 24, 25, 1000])
def test_a_film_has_a_bounded_number_of_frames_and_ends_with_the_last(length):
    chosen = film.spaced(list(range(length)), 24)
    assert (len(set(chosen)), chosen[-1]) == (min(length, 24), length - 1)
