"""The map's counters and arrows, a nation's overview, and the rulebook."""

from decimal import Decimal
from string import Formatter

from rules.core.dice import Dice
from rules.core.document import Figures, Table
from rules.core.events import GM, GUEST, known_to
from rules.core.house_rules import listed
from rules.core.play import play
from rules.diplomacy3.model.house_rules import HouseRules
from rules.diplomacy3.orders.read import read
from rules.diplomacy3.ruleset import RULESET
from rules.diplomacy3.show.overview import overview
from rules.diplomacy3.show.rulebook import RULEBOOK, tables
from rules.diplomacy3.show.scene import plan, scene, trace
from tests.rules.diplomacy3.orders.world import WORDS, germany, midgame, opening


def planned(sheet, position=None):
    view = germany(position or midgame())
    return plan(view, read(view, sheet).orders, WORDS)


def tables_of(view, nation="germany"):
    return {block.id: block.rows for block in overview(view, nation, WORDS) if isinstance(block, Table)}


def test_counters_show_corps_or_numbers_and_garrisons_are_faded():
    shown = scene(germany(midgame()), WORDS)
    assert {(c.shape, c.text, c.faded) for c in shown.counters if c.place == "berlin"} == {
        ("hq", "1", False),
        ("infantry", "4", False),
        ("infantry", "3.7", False),
        ("infantry", "2", True),
        ("cavalry", "3", False),
    }
    assert shown.owners["ghent"] == "germany"
    assert "berlin" in [mark.place for mark in shown.marks]


def test_each_order_draws_its_arrow_once():
    sheet = """army 1 attack Wroclaw from Berlin with hq
        army 1 defend Dresden against Wroclaw
        army 2 land Norwich from Hamburg via North Sea
        fleet 1-2 bombard Norwich"""
    assert sorted((arrow.kind, arrow.path) for arrow in planned(sheet).arrows) == [
        ("attack", ("berlin", "wroclaw")),
        ("attack", ("hamburg", "german-bight", "north-sea", "norwich")),
        ("bombard", ("north-sea", "norwich")),
        ("defend", ("dresden", "wroclaw")),
    ]


def test_what_is_to_be_built_or_set_up_is_shown_faded():
    (built,) = planned("build 2 cavalry in Munich").counters
    (moved,) = planned("army 1 deploy hq Munich", opening()).counters
    assert [(c.place, c.shape, c.text, c.faded) for c in (built, moved)] == [
        ("munich", "cavalry", "+2", True),
        ("munich", "hq", "1", True),
    ]


def test_a_turns_trace_has_its_attack_its_battle_and_only_the_defence_that_was_tested():
    events = play(RULESET, midgame(), {"germany": "army 1 attack Szczecin from Berlin"}, (), Dice("1")).events
    shown = trace(known_to(GUEST, events), WORDS)
    assert [(mark.place, mark.title) for mark in shown.marks] == [
        ("szczecin", "Battle: Szczecin (Germany – Poland)")
    ]
    assert ("berlin", "szczecin") in [arrow.path for arrow in shown.arrows if arrow.kind == "attack"]
    assert {arrow.path[0] for arrow in shown.arrows if arrow.kind == "defend"} == {"szczecin"}


def test_the_overview_adds_up_income_and_upkeep():
    """D3.1, D3.3: 14 provinces and a capital; 17.34 infantry, 3 cavalry, 2 HQs, 3 fleets and a command."""
    figures = next(
        block for block in overview(germany(midgame()), "germany", WORDS) if isinstance(block, Figures)
    )
    assert dict(figures.items)["Income"] == 190
    assert dict(figures.items)["Upkeep"] == Decimal("17.34") + Decimal("3.6") + 6 + 15 + 1


def test_only_a_nation_and_the_gm_see_its_effectiveness():
    """D1.5"""
    assert tables_of(germany(midgame()))["services"][0] == ("Land", 10, "steady", 0)
    assert tables_of(RULESET.view(midgame(), GM))["services"][0][2] == "steady (100)"
    assert "services" not in tables_of(germany(midgame()), "france")
    assert set(tables_of(RULESET.view(midgame(), GUEST))) == {
        "army-1",
        "army-2",
        "garrisons",
        "fleets",
        "loans",
    }


def test_the_rulebook_fills_in_every_house_rule_in_its_own_clause():
    used = {
        (name, clause.id)
        for chapter in RULEBOOK
        for clause in chapter.clauses
        for _, name, _, _ in Formatter().parse(clause.rule + clause.ruling + clause.departure)
        if name
    }
    used |= {(name, clause.id) for chapter in RULEBOOK for clause in chapter.clauses for name in clause.later}
    rules = listed(HouseRules)
    assert {(rule.name, rule.setting.clause) for rule in rules if not rule.setting.column} <= used
    assert {name for name, _ in used} <= {rule.name for rule in rules}


def test_the_rulebooks_table_of_units_is_the_engines():
    """D3.3"""
    values = {rule.name: rule.default for rule in listed(HouseRules)}
    rows = {label: [cell.format(**values) for cell in cells] for label, *cells in tables.UNITS}
    assert rows["Price"] == ["10", "12", "50", "50", "25"]
    assert rows["Ammunition"] == ["16", "8", "125", "–", "–"]
    assert rows["Defence"] == ["×3", "×1.5", "–", "–", "–"]


def test_the_overview_counts_no_strength_for_an_hq():
    """D6.1: 10 infantry of 100, 5 cavalry of 80 and a fleet of 100, as in the standings."""
    figures = overview(germany(opening()), "germany", WORDS)[0]
    assert dict(figures.items)["Strength"] == 1500


def test_the_menu_of_an_army_says_how_to_attack():
    menu = RULESET.choices(germany(midgame()), (), ("army:1:dresden",), WORDS)
    assert menu.prompt == "Army 1 in Dresden: click where it should attack or move."


def test_an_attack_by_replenishing_troops_stands_with_a_warning():
    """D4.5. The cavalry is whole, and is not replenished."""
    sheet = "army 1 attack Prague from Dresden\ndefend Berlin all-round with cavalry\nreplenish infantry"
    reading = read(germany(midgame()), sheet)
    assert len(reading.orders) == 3
    assert [[p.cause.code for p in line.problems] for line in reading.lines] == [
        ["fights_replenishing"],
        [],
        [],
    ]


def test_bulgarian_doubles_a_preposition_before_its_own_sound():
    view, words = germany(midgame()), RULESET.words("bg")
    orders = read(view, "build 1 infantry in Frankfurt\nbuild 1 infantry in Berlin").orders
    written = [RULESET.write(order, words) for order in orders]
    assert written == ["произведи 1 ПК във Франкфурт", "произведи 1 ПК в Берлин"]
    assert read(view, "\n".join(written)).orders == orders
