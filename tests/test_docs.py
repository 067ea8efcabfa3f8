"""The manual's links and examples. Those of the API and hosting are run beside their own tests."""

import json
import re
import shlex
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import transaction

from rules import registry
from rules.core.dice import Dice
from rules.core.events import Viewer
from rules.core.orders import Severity
from rules.core.simulate import bot_options
from rules.diplomacy3.orders.examples import EXAMPLES
from rules.diplomacy3.orders.read import read
from rules.diplomacy3.orders.write import english
from rules.missile_war.orders.read import read_design
from rules.missile_war.ruleset import RULESET as MISSILE_WAR
from tests.gamemaster.ops import manual
from tests.gamemaster.table import border_war, resolve
from tests.rules.diplomacy3.orders.world import germany, opening, understood
from tests.rules.missile_war.countries import at_war, gunner, seen_by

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


def pairs(text):
    return re.findall(r"^\| `([^`]+)` \| `([^`]+)` \|$", text, re.M)


def test_every_order_of_diplomacy3_is_shown_in_english_and_bulgarian():
    tables, _ = manual.page("games/diplomacy3-orders").split("## Prose")
    english_lines, bulgarian_lines = zip(*pairs(tables), strict=True)
    assert understood("\n".join(english_lines)) == understood("\n".join(bulgarian_lines))
    assert sorted(understood("\n".join(english_lines))) == sorted(map(english, EXAMPLES))


def test_the_prose_of_diplomacy3_is_read_as_its_page_says():
    prose, free = manual.page("games/diplomacy3-orders").split("## Prose")[1].split("## Free wording")
    typed, meant = zip(*pairs(prose), strict=True)
    assert list(map(understood, typed)) == list(map(understood, meant))
    typed, meant = zip(*pairs(free), strict=True)
    view = germany(opening().but(turn=1))
    assert [read(view, text).orders for text in typed] == [read(view, text).orders for text in meant]


def test_the_design_and_salvos_on_missile_wars_page_are_understood():
    design = read_design("west", manual.example("games/missile-war", "Government"))
    assert all(line.orders for line in design.lines)
    aiming = seen_by("west", at_war(gunner(), gunner()))
    for row in re.findall(r"^\| `Fire.*", manual.page("games/missile-war"), re.M):
        salvos = [MISSILE_WAR.read(aiming, text).lines[0].orders for text in re.findall("`(.+?)`", row)]
        assert salvos[0]
        assert salvos == [salvos[0]] * 3


def commands(holding):
    return [shlex.split(line, comments=True)[2:] for line in manual.example("files", holding).splitlines()]


def run(words):
    call_command(*words, stdout=(out := StringIO()))
    return out.getvalue()


def test_the_case_on_the_files_page_passes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("case.yaml").write_text(manual.example("files", "ruleset:"), "utf-8")
    report, facts, checked = map(run, commands("adjudicate"))
    assert "Франция" in report
    assert json.loads(facts)[0]["owner.mainz"] == "france"
    assert checked.endswith("1 passed, 0 failed\n")


def test_the_files_page_names_every_field_of_a_simulation():
    [summary] = map(run, commands("--seed 3"))
    section = manual.page("files").split("| Field |")[1].split("##")[0]
    assert set(json.loads(summary)) == set(re.findall(r"`(\w+)`", section)) - {"null"}


@pytest.mark.django_db
def test_a_game_moves_to_another_server_as_the_files_page_says(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    export, verify, import_ = commands("export_game")
    with transaction.atomic():
        code = resolve(border_war()).code
        run([word.replace("CODE", code) for word in export])
        transaction.set_rollback(True)
    assert run(verify).startswith("Confirmed: 1 phase")
    assert f"/games/{code}/" in run(import_)
