"""Standings and their charts, factions, places and ledgers."""

import pytest

from gamemaster.reports import charts, history
from tests.gamemaster.reports.reading import at, found, get, read, roll_back, rows_of
from tests.gamemaster.table import border_war, client_of, resolve, user

pytestmark = pytest.mark.django_db


def land(game):
    return {
        turn: {row.faction: row.land for row in rows}["france"] for turn, rows in history.series(game).items()
    }


def test_the_standings_name_each_factions_player(game):
    head, *rows = rows_of(get(None, at(game, "standings") + "?csv=standings"))
    table = [dict(zip(head, row, strict=True)) for row in rows]
    assert [(row["Faction"], row["Land"], row["Player"]) for row in table] == [
        ("France", "3", "france"),
        ("Germany", "2", "germany"),
        ("Switzerland", "1", ""),
    ]


def test_there_are_charts_of_points_land_money_and_strength_once_a_turn_is_played(game):
    titles = found(r'role="img" aria-label="(\w+:[^"]+)"', get(None, at(game, "standings")).text)
    assert [title.split(":")[0] for title in titles] == ["Points", "Land", "Money", "Strength"]
    assert " ".join(titles[1].split()) == "Land: France 3; Germany 2; Switzerland 1"
    assert "Turn by turn" not in read(None, at(border_war(), "standings"))


def test_a_chart_draws_a_line_to_scale(game):
    """France goes from 2 provinces to 3, on an axis from 0 to 3."""
    (chart,) = (chart for chart in charts.charts(game, history.series(game)) if chart.title == "Land")
    two = charts.BOTTOM - (charts.BOTTOM - charts.TOP) * 2 // 3
    assert chart.named[0].points == f"{charts.LEFT},{two} {charts.RIGHT},{charts.TOP}"


def test_a_chart_forgets_a_turn_that_was_rolled_back(game):
    assert land(game) == {0: 2, 1: 3}
    roll_back(game)
    assert land(resolve(game, france="")) == {0: 2, 1: 2}


def test_a_long_history_is_thinned_but_keeps_its_ends():
    assert history.thinned(list(range(201))) == [*range(0, 200, 4), 200]


def test_an_axis_has_round_steps_and_labels_keep_apart():
    assert charts.round_steps(-30, 870) == [-200, 0, 200, 400, 600, 800, 1000]
    assert charts.spread([100, 101, 222, 222]) == [100, 115, 207, 222]


def test_a_factions_page_has_its_rank_provinces_and_holders(game):
    page = read(None, at(game, "faction", "france"))
    assert "Rank 1 of 3." in page
    assert "Provinces Mainz Metz Paris Played by france" in page


def test_a_provinces_page_has_its_owners_neighbours_and_last_battle(game):
    page = read(None, at(game, "place", "mainz"))
    assert "Who has held it France Turn 1 Germany At the start" in page
    assert "Neighbours Berlin Germany Bern Switzerland Metz France" in page
    assert "In the last report France takes Mainz" in page
    roll_back(game)
    assert "Who has held it Germany At the start" in read(None, at(game, "place", "mainz"))


@pytest.mark.parametrize("name", ["faction", "place", "ledger"])
def test_what_is_not_in_the_game_has_no_page(game, name):
    assert client_of(None).get(at(game, name, "atlantis")).status_code == 404


def test_the_loans_ledger_shows_a_guest_who_owes_what(game):
    """D3.6"""
    assert "Nobody owes anything." in read(None, at(game, "ledger", "loans"))
    resolve(
        game, france="lend 40 to germany at 5% for 3 turns", germany="borrow 40 from france at 5% for 3 turns"
    )
    assert rows_of(get(None, at(game, "ledger", "loans") + "?csv=debts"))[1][:4] == [
        "Germany",
        "France",
        "40.00",
        "5.00",
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", " \t=1", "＝1"])
def test_a_name_is_no_formula_in_a_spreadsheet(game, name):
    player = user("france")
    player.username = name
    player.save()
    assert rows_of(get(None, at(game, "standings") + "?csv=standings"))[1][-1] == f"'{name}"


def test_a_spreadsheet_has_plain_numbers_in_any_language_and_a_safe_file_name(game):
    game.title = 'Война "1900"\r\n/..'
    game.save()
    english, russian = (
        get(None, at(game, "report", 1) + "?csv=economy", accept_language=code) for code in ("en", "ru")
    )
    assert russian.content.startswith("\ufeff".encode())  # or Excel garbles Cyrillic
    assert rows_of(russian)[0] != rows_of(english)[0]
    assert [[*map(float, row[1:])] for row in rows_of(russian)[1:]] == [
        [*map(float, row[1:])] for row in rows_of(english)[1:]
    ]
    assert russian["Content-Disposition"].endswith("%D0%B0-1900-1-economy.csv")
