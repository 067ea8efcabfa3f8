"""The standings call each measure by the game's name, show it once, and never give a secret as 0."""

import pytest
from django.template import Context, Template
from django.utils.html import strip_tags

from gamemaster.games import store
from gamemaster.reports import history
from rules.core.events import Viewer
from tests.gamemaster.reports.reading import at, found, get, read, rows_of
from tests.gamemaster.table import resolve, started

pytestmark = pytest.mark.django_db

# W3.2: the west has a city of 5 people and a village of 2. The city starves when the bridge is hit.
TWO_TURNS = """
ruleset: missile_war
house_rules: {max_turns: 2}
factions:
  west:
    design: |
      Government: Absolute monarchy
      10 ++++++++++..++++++........
      11 ++++++++++..++++++........
      Village: 2,10
      Capital: 2,10
      Road: 3,10-9,10
      Bridge: 10,10-11,10
      City: 12,10
  east: {starter: republic}
"""


def chart_titles(game):
    return found(r'role="img" aria-label="([\w ]+):', get(None, at(game, "standings")).text)


@pytest.fixture
def war():
    return resolve(started("west", "east", ruleset="missile_war", case=TWO_TURNS), east="Fire 10,10")


def test_a_secret_population_is_said_to_be_secret(war):
    """W5.1."""
    assert "Kept secret: Population, Missiles." in read(None, at(war, "standings"))
    assert chart_titles(war) == ["Unburnt land"]
    assert "Rank" not in read(None, at(war, "faction", "west"))


def test_the_table_shows_a_player_their_own_population_and_a_question_mark(war):
    rows = war.ruleset.standings(store.load_view(war.current_phase(), Viewer("west")))
    tag = Template("{% load documents %}{% brief_standings game rows %}")
    words = strip_tags(tag.render(Context({"game": war, "rows": rows})).replace("<", " <")).split()
    assert (words[words.index("West") + 1], words[words.index("East") + 1]) == ("7", "?")


def test_after_the_war_the_chart_falls_where_the_population_fell(war):
    resolve(war)
    west = [row.points for rows in history.series(war).values() for row in rows if row.faction == "west"]
    assert west == [7, 7, 2]
    assert chart_titles(war)[0] == "Population"


def test_imperial_shows_wealth_once_and_counts_rounds():
    game = started("red", "blue", ruleset="imperial")
    for _ in range(3):
        resolve(game)
    head, *_rows = rows_of(get(None, at(game, "standings") + "?csv=standings"))
    assert head[2:5] == ["Wealth", "Land", "Strength"]
    assert chart_titles(game) == ["Wealth", "Land", "Strength"]
    report = read(None, at(game, "report", 2))
    assert "Round 1" in report
    assert "Turn 1" not in report
