"""The form for house rules, and a game whose GM changes a price and adds a kind of unit."""

from decimal import Decimal
from io import StringIO

import pytest
from django.core.management import call_command
from django.http import QueryDict
from django.urls import reverse
from django.utils.http import urlencode

from gamemaster.games import gm
from gamemaster.games.house_rules_form import HouseRulesForm
from tests.gamemaster.table import border_war, client_of, lobby, position, resolve

pytestmark = pytest.mark.django_db


def form_of(game, **typed):
    return HouseRulesForm(QueryDict(urlencode({f"rule-{name}": text for name, text in typed.items()})), game)


@pytest.mark.parametrize(
    ("ruleset", "name", "typed", "meant"),
    [
        ("diplomacy3", "cavalry_upkeep", " 1,5 ", Decimal("1.5")),
        ("diplomacy3", "fleet_price", "1,500", 1500),
        ("diplomacy3", "infantry_fare", "0", 0),
        ("lotw", "allowance", "12 500", 12_500),
        ("lotw", "allowance", "12.500", 12_500),
    ],
)
def test_a_figure_is_taken_as_people_type_it_and_changes_nothing_else(ruleset, name, typed, meant):
    form = form_of(lobby(ruleset), **{name: typed})
    assert form.is_valid() and form.changed_data == [name] and form.cleaned_data[name] == meant


def test_a_field_left_out_keeps_its_value_and_an_empty_figure_is_the_usual_one():
    game = lobby(house_rules={"infantry_price": 15, "cavalry_price": 20, "luck": 5})
    form = form_of(game, cavalry_price="")
    assert form.is_valid() and form.plain(changed_only=True) == {"cavalry_price": "12"}


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("infantry_price", "0"),
        ("hq_moves", "1,5"),
        ("ammo_price", "NaN"),
        ("luck", "-"),
        ("own1_name_en", "<b>"),
    ],
)
def test_what_cannot_be_used_is_refused_at_its_field(name, typed):
    form = form_of(lobby(), **{name: typed})
    assert list(form.errors) == [name] and f'value="{typed}"' in str(form).replace("&lt;b&gt;", "<b>")


def test_dearer_infantry_and_artillery_apply_from_the_next_turn_and_the_game_verifies(tmp_path):
    """D3.3, D3.9. France earns 60 and pays 8 upkeep, so it has 152, and then 152 − 15 − 2 × 20 + 52."""
    game, client = border_war(), client_of("gm")
    desk, rules = reverse("desk:settings", args=[game.code]), reverse("reports:rulebook", args=[game.code])
    assert "is a place or a nation" in client.post(desk, {"form": "rules", "rule-own1_name_en": "Metz"}).text
    typed = {"form": "rules", "rule-infantry_price": "15", "rule-own1_name_en": "artillery"}
    assert client.post(desk, typed).status_code == 302
    assert "Infantry, price" in client.get(rules).text
    game = resolve(game, france="build 1 artillery in paris")
    assert position(game).factions["france"].treasury == 152
    game = resolve(game, france="build 1 infantry in paris\nbuild 2 artillery in paris")
    assert position(game).factions["france"].treasury == 149
    assert "Name in Russian" in client.get(rules).text

    gm.change_house_rules(game, game.gm, {"own1_name_en": "guns"})
    assert game.words("{kind:cause}", kind="own1") == "artillery"  # as long as orders are read by that name
    game = resolve(game)
    assert game.words("{kind:cause}", kind="own1") == "guns"
    assert [unit.strength for unit in position(game).armies if unit.kind == "own1"] == [120]

    gm.change_house_rules(game, game.gm, {"own1_name_en": ""})
    game = resolve(game)
    assert [unit.strength for unit in position(game).armies if not unit.army] == [300]
    call_command("export_game", game.code, file := tmp_path / "game.json.gz", stdout=StringIO())
    call_command("verify_game", file, stdout=StringIO())
