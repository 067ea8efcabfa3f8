"""What the newspaper of Diplomacy III puts first."""

import pytest

from gamemaster.reports import copies
from rules.core.events import GUEST
from tests.gamemaster.table import resolve, started

pytestmark = pytest.mark.django_db

# France's four armies face Germany's capital and three minor nations, each held by one corps.
FOUR_FRONTS = """
ruleset: diplomacy3
map:
  borders: {metz: [paris, berlin, bern, brussels, amsterdam], berlin: [kiel]}
factions:
  france:
    provinces: [paris, metz]
    experience: {land: 100}
    armies:
      1: {hq: metz, infantry: {corps: 1, in: [metz]}}
      2: {hq: metz, infantry: {corps: 9, in: [metz]}}
      3: {hq: metz, infantry: {corps: 9, in: [metz]}}
      4: {hq: metz, infantry: {corps: 9, in: [metz]}}
  germany: {provinces: [berlin, kiel], armies: {1: {hq: kiel, infantry: {corps: 1, in: [berlin]}}}}
  switzerland: {provinces: [bern], played: false, garrisons: [{kind: infantry, corps: 1, in: bern}]}
  belgium: {provinces: [brussels], played: false, garrisons: [{kind: infantry, corps: 1, in: brussels}]}
  holland: {provinces: [amsterdam], played: false, garrisons: [{kind: infantry, corps: 1, in: amsterdam}]}
"""


@pytest.fixture
def report():
    targets = enumerate(("berlin", "bern", "brussels", "amsterdam"), 1)
    sheet = "\n".join(f"army {number} attack {place} from metz" for number, place in targets)
    game = started("france", "germany", case=FOUR_FRONTS)
    resolve(game, france=sheet, germany="army 1 defend berlin against metz")
    return copies.of_report(game.reports.get(), GUEST)


def test_a_players_capital_is_more_news_than_a_minor_nation_and_other_battles_follow(report):
    assert "Switzerland has lost its last province" in report.text
    assert report.headline == "France takes Berlin, the capital of Germany"
    assert "the last land of Holland, Switzerland and Belgium" in report.story.lead


def test_a_victory_by_hidden_factors_is_called_one_against_the_odds(report):
    """D1.5: 100 x 2 attacks 100 x 3, and experience makes up the difference."""
    assert "France takes Berlin (200 : 300, against the odds)" in report.text
    assert report.text.count("against the odds") == 1
