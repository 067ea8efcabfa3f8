"""The recruiting post, and seating those who answer it from a pasted list."""

import pytest

from gamemaster.reports import recruiting
from gamemaster.reports.splitting import size
from rules import registry
from tests.gamemaster.by_link import seated
from tests.gamemaster.forum.games import at
from tests.gamemaster.table import border_war, client_of, lobby

pytestmark = pytest.mark.django_db


def paste(game, lines):
    return client_of("gm").post(
        at(game, "desk:links"), {"form": "roster", "roster-lines": lines}, follow=True
    )


def table(game):
    return {seat.faction: seat.name for seat in game.holders()}


@pytest.mark.parametrize(
    "lines",
    [
        "Jean-Luc 2 - France\nСтария Фриц - Germany",
        "\ufeffPlayers:\r\n\r\n1. FRANCE: Jean-Luc 2\r\n2) Германия — @Стария\u00a0Фриц\r\nItaly - free\r\n",
        "Our game\nJean-Luc 2 (France)\nGermany (Стария Фриц)\nItaly -",
        "france\tJean-Luc 2\n* Стария Фриц, Германия",
        "France Jean-Luc 2\nGermany-Стария Фриц",
    ],
)
def test_a_list_is_read_as_people_write_it_and_can_be_pasted_twice(lines):
    game = lobby()
    for _paste in range(2):
        assert paste(game, lines).text.count("This link opens your seat") == 2
    assert table(game) == {"france": "Jean-Luc 2", "germany": "Стария Фриц"}


def test_a_faulty_list_names_each_line_and_seats_nobody():
    game = lobby()
    seated(game, "italy", "Cavour")
    page = paste(
        game, "\nIvan - France\nPetar - Atlantis\nMaria - Italy\nIvan - Germany\nSpain - Russia"
    ).text
    for fault in (
        "Line 3: “Petar - Atlantis” names no faction",
        "Line 4: Italy is played by Cavour.",
        "Line 5: Ivan already has a seat",
        "Line 6: “Spain - Russia” names more than one",
        "Ivan - France",
    ):
        assert fault in page
    assert table(game) == {"italy": "Cavour"}


def test_the_gm_is_asked_before_a_forum_name_replaces_a_player():
    game = border_war()
    form = {"form": "seat", "seat-faction": "france", "seat-forum_name": "Ivan"}
    asked = client_of("gm").post(at(game, "desk:seats"), form)
    assert table(game)["france"] == "france"
    done = client_of("gm").post(at(game, "desk:seats"), form | {"agreed": asked.context["question"].key})
    assert (done.url, table(game)["france"]) == (at(game, "desk:links"), "Ivan")


def test_the_post_has_the_map_free_nations_schedule_and_way_in_and_no_secret():
    game = lobby(joining="invitation")
    seated(game, "france", "[/list]@everyone")
    [post] = recruiting.parts(game, "bbcode")
    free, rest = post.split("Free factions")[1].split("[u]Players")
    assert "Germany" in free and "France" not in free and "France: ［/list］＠everyone" in rest
    assert "[u]Schedule" in rest and "write to gm" in rest and game.invitation not in post
    picture = client_of(None).get(post.split("[img]")[1].split("[/img]")[0])
    assert picture.getvalue().startswith(b"\x89PNG")


@pytest.mark.parametrize("ruleset", registry.IDS)
def test_the_post_is_in_the_games_language_and_fits_discord(ruleset):
    parts = recruiting.parts(lobby(ruleset, language="ru", description="Длинно. " * 400), "discord")
    assert "Набор игроков" in parts[0] and len(parts) > 1 and max(map(size, parts)) <= 2000
