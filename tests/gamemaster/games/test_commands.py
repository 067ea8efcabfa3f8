import json
import os
import subprocess
import sys
from io import StringIO

import pytest
from django.contrib.auth import authenticate
from django.core.management import CommandError, call_command

from gamemaster.games import acts, demo, store
from gamemaster.games.models import Game
from rules import registry
from rules.core.events import GUEST
from tests.gamemaster.table import BORDER_WAR

# 500 strength at x2, against 100 unprepared over Mainz's 3 directions.
CASE = (
    BORDER_WAR
    + """
steps:
  - orders: {france: army 1 attack mainz from metz}
    expect: {battle.mainz.attack: 1000, battle.mainz.defence: 33.33}
"""
)


def run(*args):
    out = StringIO()
    call_command(*map(str, args), stdout=out)
    return out.getvalue()


@pytest.fixture
def case(tmp_path):
    (tmp_path / "case.yaml").write_text(CASE)
    return tmp_path / "case.yaml"


def test_adjudicate_prints_the_report(case):
    assert "Mainz" in run("adjudicate", case).splitlines()[0]


def test_adjudicate_prints_cyrillic_into_a_pipe_of_any_encoding(case):
    command = [sys.executable, "manage.py", "adjudicate", case, "--language", "bg"]
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "Франция превзема" in printed.decode()


def test_adjudicate_prints_facts_as_json(case):
    [facts] = json.loads(run("adjudicate", case, "--json"))
    assert (facts["battle.mainz.attack"], facts["owner.mainz"]) == (1000, "france")


def test_adjudicate_checks_a_folder_and_exits_1_on_a_mismatch(case, capsys):
    assert run("adjudicate", "--check", case.parent).endswith("1 passed, 0 failed\n")
    case.write_text(CASE.replace("1000", "999"))
    with pytest.raises(SystemExit, match="1"):
        call_command("adjudicate", "--check", str(case.parent))
    assert "expected 999" in capsys.readouterr().out


def test_adjudicate_names_a_missing_file(tmp_path):
    with pytest.raises(CommandError, match=r"nothing\.yaml: No such file"):
        run("adjudicate", tmp_path / "nothing.yaml")


def test_simulate_repeats_with_its_seed():
    one, same, other = (
        json.loads(run("simulate", "lotw", "--seed", n, "--turns", 3, "--json")) for n in (1, 1, 2)
    )
    assert list(one) == ["turns", "orders", "refused", "battles", "winner", "digest", "order_us"]
    assert (one["turns"], one["digest"]) == (3, same["digest"])
    assert one["digest"] != other["digest"]


def test_a_series_adds_up_the_games_of_its_seeds():
    options = ("simulate", "missile_war", "--turns", 30, "--json")
    alone = [json.loads(run(*options, "--seed", seed)) for seed in (5, 6, 7)]
    whole = json.loads(run(*options, "--seed", 5, "--games", 3))
    winners = [game["winner"] for game in alone]
    assert whole["games"] == 3 and any(winners)
    assert [seat["wins"] for seat in whole["seats"]] == [winners.count(s["faction"]) for s in whole["seats"]]
    assert whole["half_ended_by"] == sorted(game["turns"] for game in alone)[1]
    assert "| Seat " in run(*options[:-1], "--games", 1)


@pytest.mark.parametrize("flag", ["--games", "--jobs", "--turns", "--players", "--edition"])
def test_simulate_refuses_a_zero(flag):
    with pytest.raises(CommandError, match=flag):
        run("simulate", "lotw", flag, 0)


@pytest.mark.django_db
def test_the_demo_has_every_game_under_way_and_is_made_once():
    first = demo.fresh_logins()
    for game in demo.missing_games():
        demo.play_opening(game)
    assert demo.missing_games() == []
    assert authenticate(username=demo.GM, password=first[demo.GM])
    assert demo.fresh_logins() != first

    games = {game.ruleset_id: game for game in Game.objects.filter(status=Game.Status.RUNNING).order_by("pk")}
    assert list(games) == registry.IDS
    war = games["diplomacy3"]
    assert war.ruleset.battles(store.load_events(war, war.phases.all(), GUEST)) >= 3
    assert any(not matter.settled for matter in acts.pending(games["lotw"].current_phase()).matters)


@pytest.mark.parametrize("id_", ["a/b", "@gm", "*", "x" * 41])
def test_a_case_cannot_give_a_faction_an_id_that_means_something_else(case, id_):
    case.write_text(BORDER_WAR.replace("germany:", f'"{id_}":'))
    with pytest.raises(CommandError, match="an id is 1 to 40"):
        run("adjudicate", case)
