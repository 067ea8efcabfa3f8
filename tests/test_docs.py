"""The manual's links and examples. Those of the API, hosting and files are run beside their own tests."""

import re
from pathlib import Path

import pytest

from rules import registry
from rules.core.dice import Dice
from rules.core.events import Viewer
from rules.core.orders import Severity
from rules.core.simulate import bot_options

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+)", page.read_text("utf-8"))
    return {(page.parent / target).resolve() for target in targets}


def test_every_link_leads_to_a_file():
    assert [(page.name, str(path)) for page in PAGES for path in links(page) if not path.exists()] == []


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) <= links(PAGES[0])


@pytest.mark.parametrize("ruleset_id", ["diplomacy3", "lotw", "imperator", "imperial", "missile_war"])
def test_the_players_page_has_an_order_that_the_game_understands(ruleset_id):
    row = rf"\(games/{ruleset_id.replace('_', '-')}\.md\) \| `([^`]+)`"
    [example] = re.findall(row, (ROOT / "docs/playing.md").read_text("utf-8"))
    ruleset = registry.get(ruleset_id)
    options = bot_options(ruleset)
    view = ruleset.view(ruleset.setup(options, Dice("0")), Viewer(options.played[0]))
    [line] = ruleset.read(view, example).lines
    severities = {problem.severity for problem in line.problems}
    assert line.orders or severities == {Severity.ILLEGAL}  # understood, though not legal before turn 1
