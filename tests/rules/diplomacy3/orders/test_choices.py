"""Click entry: every order can be made, only what stands is offered, and no path is a dead end."""

import random
from decimal import Decimal
from typing import get_args

import pytest

from rules.core.entry import Menu
from rules.core.events import GUEST
from rules.diplomacy3.model.orders import AnyOrder, Restatement
from rules.diplomacy3.orders.choices import choices
from rules.diplomacy3.orders.read import read
from rules.diplomacy3.ruleset import RULESET
from tests.rules.diplomacy3.orders.world import WORDS, germany, midgame, opening

CLICKS = {
    "army:1:berlin attack:wroclaw done": "army 1 attack Wroclaw from Berlin",
    "army:1:dresden attack:wroclaw spread from:berlin with-hq": (
        "army 1 attack Wroclaw from Dresden, Berlin with infantry spread with hq"
    ),
    "army:1:dresden all-round": "army 1 defend Dresden all-round with infantry",
    "army:1:berlin defend against:dresden against:rostock cavalry done": (
        "army 1 defend Berlin against Dresden, Rostock with cavalry"
    ),
    "army:1:dresden support wroclaw for austria": (
        "army 1 support Wroclaw from Dresden with infantry for Austria"
    ),
    "army:1:berlin move:nuremberg done": "army 1 move cavalry from Berlin to Nuremberg",
    "army:1:berlin move-hq dresden": "army 1 move hq from Berlin to Dresden",
    "army:1:berlin transport munich via frankfurt done": (
        "army 1 transport from Berlin to Munich via Frankfurt"
    ),
    "army:2:hamburg land norwich with-hq done": "army 2 land Norwich from Hamburg with infantry with hq",
    "army:1:berlin deploy infantry rostock dresden done": "army 1 deploy infantry Berlin, Rostock",
    "army:1:berlin replenish infantry 100": "army 1 replenish infantry",
    "army:1:berlin replenish infantry:here 20": "army 1 replenish infantry in Berlin 20",
    "army:1:berlin replenish hq": "army 1 replenish hq",
    "army:1:berlin transfer:infantry:2 3": "transfer 3 infantry in Berlin from army 1 to army 2",
    "army:2:hamburg detach:infantry 3.67": "detach 3.67 infantry in Hamburg from army 2",
    "army:1:berlin disband:cavalry 1": "disband 1 cavalry in Berlin from army 1",
    "army:1:berlin disband": "disband army 1",
    "garrison:infantry:berlin attach:1 2": "attach 2 infantry in Berlin to army 1",
    "garrison:infantry:berlin to:dresden:1 1": (
        "garrison move 1 infantry from Berlin to Dresden joining army 1"
    ),
    "garrison:infantry:berlin transport to:munich: 2": "garrison transport 2 infantry from Berlin to Munich",
    "garrison:infantry:berlin defend dresden done": "garrison defend Berlin against Dresden",
    "garrison:infantry:berlin replenish 50": "garrison replenish infantry in Berlin",
    "fleet:1:1 move:north-sea": "fleet 1-1 move North Sea",
    "fleet:1:2 attack north-sea britain done": "fleet 1-2 attack North Sea against Britain",
    "fleet:1:2 bombard norwich": "fleet 1-2 bombard Norwich",
    "fleet:1:1 replenish 10": "fleet 1-1 replenish 10",
    "fleet:1:1 detach": "detach fleet 1-1",
    "fleet:0:1 attach:1": "attach fleet 0-1 to navy 1",
    "fleet:0:1 disband": "disband fleet 0-1",
    "command:1:0 move:skagerrak": "navy 1 move Skagerrak",
    "command:1:0 attack north-sea done": "navy 1 attack North Sea",
    "command:1:0 bombard norwich": "navy 1 bombard Norwich",
    "command:1:0 move-hq rostock": "navy 1 move hq to Rostock",
    "command:1:0 replenish": "navy 1 replenish hq",
    "command:1:0 disband": "disband navy 1",
    "build fleet hamburg 2": "build 2 fleet in Hamburg",
    "ammo 300": "buy 300 ammo",
    "train naval:2": "train naval 2",
    "pay italy 20": "pay 20 to Italy",
    "bid 0 6.5": "lend 60 to Greece at 6.5% for 4 turns",
    "lend france 100 5 1": "lend 100 to France at 5% for 1 turn",
    "borrow france 500 0 9": "borrow 500 from France at 0% for 9 turns",
    "repay france": "repay France",
    "allow france": "allow France",
    "forbid italy": "forbid Italy",
    "cede munich austria": "cede Munich to Austria",
    "accept france": "accept France",
    "release denmark": "release Denmark",
    "settle:belgium annex": "annex Belgium",
    "settle:belgium split ghent": "vassalize Belgium keeping Ghent",
    "settle:belgium restore with:liege indemnity 90": "restore Belgium with Brussels, Liège for 90",
}


def menu(clicks, sheet="", position=None):
    view = germany(position or midgame())
    return choices(view, read(view, sheet).orders, clicks.split(), WORDS)


def tokens(clicks, sheet="", position=None):
    return [option.token for option in menu(clicks, sheet, position).options]


@pytest.mark.parametrize(("clicks", "line"), CLICKS.items())
def test_clicks_write_a_line(clicks, line):
    assert menu(clicks).line == line
    path = clicks.split()
    for step, token in enumerate(path[1:], 1):
        asked = menu(" ".join(path[:step]))
        assert asked.amount or token in [option.token for option in asked.options]


def test_every_order_can_be_made_by_clicking():
    made = {type(order) for line in CLICKS.values() for order in read(germany(midgame()), line).orders}
    assert made == set(get_args(AnyOrder)) - set(get_args(Restatement))


def test_setting_up_offers_only_deployment():
    assert {option.group for option in menu("", position=opening()).options} == {"Armies", "Fleets"}
    army = tokens("", position=opening())[0]
    assert menu(f"{army} infantry munich cologne done", position=opening()).line == (
        "army 1 deploy infantry Munich, Cologne"
    )
    assert "konigsberg" not in tokens(f"{army} hq", position=opening())
    assert menu("fleet:1:1 rostock", position=opening()).line == "fleet 1-1 move Rostock"


@pytest.mark.parametrize("seed", range(3))
def test_random_clicks_always_end_in_a_line_that_stands_with_those_before_it(seed):
    dice, view, lines = random.Random(seed), germany(midgame()), []
    for _ in range(10):
        orders, picked = read(view, "\n".join(lines)).orders, []
        while not (step := choices(view, orders, picked, WORDS)).line:
            ends = step.amount and [step.amount.low, step.amount.initial, step.amount.high]
            picked.append(str(dice.choice(ends)) if ends else dice.choice(step.options).token)
        lines.append(step.line)
    assert len(read(view, "\n".join(lines)).orders) == len(lines), lines


def test_troops_that_have_their_order_get_no_second():
    assert "all-round" not in tokens("army:1:dresden", "army 1 attack Wroclaw from Dresden")
    assert menu("army:1:berlin all-round", "army 1 move cavalry from Berlin to Dresden").line.endswith(
        "infantry"
    )


def test_support_is_one_click_away_once_there_is_an_attack():
    assert "support:wroclaw" not in tokens("army:1:berlin")
    assert "support:wroclaw" in tokens("army:1:berlin", "army 1 attack Wroclaw from Dresden")


def test_prices_are_shown_and_limit_what_is_offered():
    """D3.3, D5.6: 4 infantry and 3 cavalry pay 4 + 6 lira a step."""
    assert {o.token: o.hint for o in menu("army:1:berlin transport").options}["dresden"] == "10 L"
    amount = menu("build cavalry berlin", "buy 1000 ammo").amount
    assert (amount.high, amount.unit_price) == (8, Decimal(12))
    assert tokens("build", "buy 1850 ammo") == ["infantry", "cavalry"]


@pytest.mark.parametrize(
    "clicks",
    [
        "nonsense",
        "ammo 0",
        "ammo 1.5",
        "ammo NaN",
        "ammo 99999",
        "ammo 5 5",
        "build fleet munich",
        "repay italy",
    ],
)
def test_a_forged_token_gives_an_empty_menu(clicks):
    assert menu(clicks) == Menu()


def test_a_guest_is_offered_nothing():
    assert choices(RULESET.view(midgame(), GUEST), (), (), WORDS) == Menu()
