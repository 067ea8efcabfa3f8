"""What the bot does in small positions, and what it promises in `MANNERS`."""

from functools import partial

import pytest

from rules.core.bots import Brief, Treaty
from rules.core.dice import Dice
from rules.core.events import of_kind
from rules.core.series import REFUSED, played
from rules.core.simulate import bot_game, bot_options
from rules.lotw.model import land
from rules.lotw.model.events import Marched
from rules.lotw.model.orders import Allow, Counterattack, Forbid, Move, Plague
from rules.lotw.model.position import Province
from rules.lotw.model.sums import ledger_of
from rules.lotw.ruleset import RULESET
from tests.players.lotw.scripts import SCRIPTS
from tests.rules.lotw.games import position, view

SEEDS = range(6)
# The Julii stand between two weak borders.
BETWEEN = """
edition: 2
house_rules: {provinces_to_win: %d, barbarian_allowance: 10000}
map: {borders: {1: [2], 2: [3], 3: [4], 4: [5], 5: [6]}}
factions:
  gaul: {provinces: [1, 2], money: {1: 22000, 2: 4000}, allows: [%s]}
  julii: {provinces: [3, 4], allows: [%s], money: {3: 20000, 4: 20000}}
  egypt: {provinces: [6, 5], money: {6: 17000, 5: 3000}}
"""
OPEN = BETWEEN % (6, "", "")


def orders(case, seed=0, brief=None):
    seen = view(case=case)
    reading = RULESET.read(seen, RULESET.bots.sheet(seen, Dice(str(seed)), brief or Brief()))
    assert all(line.orders for line in reading.lines)
    return reading.orders


def attacked(given):
    return {order.target for order in given if isinstance(order, Move) and order.attack}


def answer(case, *others, brief=None):
    treaty = Treaty("non-aggression", ("julii", *others))
    said = RULESET.bots.answer(view(case=case), treaty, brief or Brief())
    return said.signs, said.reason.code


def bound(kind):
    return Brief(treaties=(Treaty(kind, ("julii", "gaul")),))


def test_the_hard_bot_attacks_on_both_fronts_and_the_easy_one_on_one():
    assert any(attacked(orders(OPEN, seed)) == {"2", "5"} for seed in SEEDS)
    for seed in SEEDS:
        given = orders(OPEN, seed, Brief("easy"))
        assert len(attacked(given)) == 1
        assert not any(isinstance(order, Counterattack) for order in given)


@pytest.mark.parametrize("kind", ["non-aggression", "defensive", "full"])
def test_it_keeps_a_treaty_and_lets_in_only_an_ally(kind):
    for seed in SEEDS:
        given = orders(OPEN, seed, bound(kind))
        assert attacked(given) == {"5"}
        assert kind == "non-aggression" or Allow(faction="gaul") in given


def after_conquests(faction, **won):
    """On the bundled map, where a win takes ten provinces."""
    seen = view(faction, "{map: lotw, edition: 2, played: [julii, gaul, senate, carthage]}")
    changed = {place: Province(owner=owner) for owner, places in won.items() for place in places.split()}
    armies = tuple(army for army in seen.world.armies if army.place not in changed)
    return seen.but(world=seen.world.with_provinces(changed).but(armies=armies))


@pytest.mark.parametrize(
    ("faction", "other", "won", "code"),
    [
        ("julii", "gaul", {"gaul": "5"}, "bot_wants_homeland"),
        ("julii", "gaul", {"gaul": "98 99"}, "bot_fears_leader"),
        ("julii", "gaul", {"gaul": "5 6 7"}, "bot_signs"),
        ("senate", "julii", {"senate": "7 8 9"}, "bot_signs"),
        ("senate", "julii", {"senate": "8 9"}, "bot_means_to_win"),
    ],
)
def test_its_answer_follows_the_state_of_the_war(faction, other, won, code):
    said = RULESET.bots.answer(after_conquests(faction, **won), Treaty("full", (faction, other)), Brief())
    assert (said.signs, said.reason.code) == (code == "bot_signs", code)


def test_a_beaten_bot_asks_its_neighbours_for_peace():
    """L1.9."""
    sheet = RULESET.bot(after_conquests("julii", gaul="5 6 7"), Dice("1"))
    assert sheet.startswith("allow Gaul\nallow Senate")


def test_it_answers_a_treaty_by_its_rule():
    assert answer(OPEN, "gaul") == (True, "bot_signs")
    assert answer(BETWEEN % (3, "", ""), "gaul") == (False, "bot_means_to_win")
    assert answer(OPEN, "gaul", "egypt") == (False, "bot_needs_a_rival")
    assert answer(OPEN, "egypt", brief=bound("full")) == (False, "bot_needs_a_rival")


def test_it_returns_passage_by_the_same_rule():
    """L1.9."""
    given = orders(BETWEEN % (6, "julii", ""))
    assert Allow(faction="gaul") in given
    assert "2" not in attacked(given)
    assert Allow(faction="gaul") not in orders(BETWEEN % (3, "julii", ""))


def test_it_withdraws_passage_a_turn_before_it_attacks():
    """L1.9."""
    given = orders(BETWEEN % (3, "julii", "gaul"))
    assert Forbid(faction="gaul") in given
    assert "2" not in attacked(given)


def test_it_brings_money_by_sea_to_a_capital_in_danger():
    """L2.3."""
    case = """
edition: 2
map: {borders: {1: [2], 3: []}, seas: {bay: [1, 3]}}
factions:
  julii: {provinces: [1, 3], money: {1: 3000, 3: 17000}, plague_used: true}
  gaul: {provinces: [2], money: {2: 19000}}
"""
    assert all(Move(origin="3", target="1", amount=14000) in orders(case, seed) for seed in SEEDS)


def test_it_passes_money_along_a_chain_to_stop_a_revolt():
    """L4.4."""
    case = """
house_rules: {garrison: 5000}
unrest: [3]
map: {borders: {1: [2], 2: [3], 4: []}}
factions:
  julii: {provinces: [1, 2, 3], money: {1: 25000, 2: 5000}}
  gaul: {provinces: [4]}
"""
    assert ledger_of(position(case), "julii", orders(case)).undermanned() == []


def test_it_declares_its_plague_when_it_is_about_to_be_overrun():
    """L2.7."""
    case = """
edition: 2
map: {borders: {1: [2, 3]}}
factions:
  julii: {provinces: [1]}
  gaul: {provinces: [2, 3], money: {2: 60000, 3: 60000}}
"""
    assert Plague() in orders(case)


def test_other_dice_give_other_sheets():
    start = view(case="{map: lotw, edition: 2, played: [julii, gaul, senate, carthage]}")
    assert len({RULESET.bot(start, Dice(str(seed))) for seed in range(10)}) >= 3


@pytest.mark.parametrize(
    "changes",
    [
        {"edition": 1},
        {"unplayed_land": "rebel", "contiguity_from_turn": 1},
        {"event_chance": 100, "garrison": 9500, "wall_bonus": 4},
        {"battles": "reported"},
    ],
)
def test_no_line_is_refused_under_other_rules(changes):
    game = played(RULESET, bot_game(RULESET, bot_options(RULESET, 5, **changes), seed=2, turns=8))
    assert game.counts[REFUSED] == 0 < game.counts["battle"]


def test_every_script_can_sit_at_a_table():
    options = bot_options(RULESET, len(SCRIPTS))
    players = dict(zip(options.played, SCRIPTS.values(), strict=True))
    assert played(RULESET, bot_game(RULESET, options, seed=1, turns=4, players=players)).counts["capture"]


def test_a_treaty_holds_through_a_war():
    treaty = Brief(treaties=(Treaty("non-aggression", ("julii", "senate")),))
    players = dict.fromkeys(("julii", "senate"), partial(RULESET.bots.sheet, brief=treaty))
    for phase in bot_game(RULESET, bot_options(RULESET, 4), seed=3, turns=8, players=players):
        for march in (each.march for each in of_kind(Marched, phase.resolution.events) if each.march.attack):
            assert {march.faction, land.owner(phase.before, march.target)} != {"julii", "senate"}
