"""Prices and unit figures as house rules, and the GM's own kinds of corps."""

from dataclasses import replace
from decimal import Decimal

import pytest

from rules.core import house_rules
from rules.core.case_file import read_case, starting_position, write_case
from rules.core.edits import edited, rows_of
from rules.core.events import Viewer
from rules.core.position import digest
from rules.core.records import FileError
from rules.core.scenario import tables_of
from rules.core.simulate import bot_game, bot_options
from rules.core.start import Start
from rules.core.tables import Edit
from rules.core.words import LANGUAGES
from rules.diplomacy3.model import orders as o
from rules.diplomacy3.model.house_rules import HouseRules
from rules.diplomacy3.model.orders import Kind
from rules.diplomacy3.orders.parse.sheet import parse_sheet
from rules.diplomacy3.ruleset import RULESET
from tests.rules.diplomacy3.games import Game, army, garrison, nation, navy, troops

ARTILLERY = {"own1_name_en": "artillery", "own1_name_bg": "артилерия", "own1_name_ru": "артиллерия"}
MORE = {"own2_name_en": "tanks", "own2_name_bg": "танкове", "own2_name_ru": "танки"}
MORE |= {"own3_name_en": "heavy guns", "own3_name_bg": "тежки оръдия", "own3_name_ru": "тяжёлые пушки"}
NAMED = house_rules.parse(HouseRules, ARTILLERY | MORE)
GUNS = Kind.OWN_1


def test_incomes_prices_and_upkeep_follow_the_house_rules():
    """D3.1, D3.3, D3.5: 100 − 2 × 15 − 40 × 0.25 + 70 + 20, and then 90 more less 2 × 2.5."""
    rules = {"province_income": 20, "capital_income": 70, "infantry_price": 15, "infantry_upkeep": "2.5"}
    game = Game("a-b-c", rules=rules | {"ammo_price": "0.25"}, red=nation("a b"), blue=nation("c"))
    assert game.problems("red", "build 7 infantry in a") and not game.problems("red", "build 6 infantry in a")
    game.play(red="build 2 infantry in a\nbuy 40 ammo").expect("treasury.red=150")
    game.play().expect("treasury.red=235")


@pytest.mark.parametrize(("price", "rounds"), [("0.1", 200), ("0.25", 80)])
def test_a_sum_buys_ammunition_at_this_games_price(price, rounds):
    game = Game("a-b", rules={"ammo_price": price}, red=nation("a"), blue=nation("b"))
    view = RULESET.view(game.position, Viewer("red"))
    assert list(RULESET.read(view, "buy ammo for 20 L").orders) == [o.BuyAmmo(amount=rounds)]


def test_tribute_follows_its_house_rule():
    """D9.2: a fifth of 50."""
    game = Game("a-b", rules={"tribute_percent": 20}, red=nation("a"), blue=nation("b", suzerain="red"))
    game.play().expect("treasury.red=160 treasury.blue=140")


def test_range_strength_and_attack_follow_the_house_rules():
    """D3.3, D6.6: 150 × 5 attack 150 × 3, and each side loses a tenth of the other's power."""
    rules = {"infantry_moves": 2, "infantry_strength": 150, "infantry_attack": 5}
    game = Game("a-b-c-d", rules=rules, red=nation("a b", army("a", 1)), blue=nation("d c", army("d", 1)))
    game.play(red="army 1 move from a to c with hq", blue="army 1 defend d against c").expect("owner.c=red")
    game.play(red="army 1 attack d from c", blue="army 1 defend d against c")
    game.expect("owner.d=red strength.red.1.infantry=105")


def test_a_fleets_range_follows_its_house_rule():
    """D8.1"""
    seas = {"bay": "a gulf", "gulf": "b"}
    red = nation("a", navies=navy("a", "a"))
    game = Game("a-b", seas, rules={"fleet_moves": 1}, red=red, blue=nation("b"))
    assert game.problems("red", "fleet 1-1 move to gulf") and not game.problems(
        "red", "fleet 1-1 move to bay"
    )


@pytest.mark.parametrize(
    "wrong",
    [
        {"infantry_price": 0},
        {"hq_strength": 0},
        {"ammo_price": "0.015"},
        {"cavalry_moves": 9},
        {"own1_name_en": "{turn}"},
        {"own1_symbol": "money"},
    ],
)
def test_a_figure_that_the_engine_cannot_use_is_refused(wrong):
    with pytest.raises(FileError, match=next(iter(wrong))):
        house_rules.parse(HouseRules, wrong)


def with_guns(**rules):
    red = nation("a b", army("b", 1, others=[garrison(2, "b", "own1")]))
    blue = nation("d c", army("d", troops(2, "c")))
    return Game("a-b-c-d", rules=ARTILLERY | rules, red=red, blue=blue)


def test_artillery_is_built_attached_and_paid_for():
    """D3.9: 100 − 2 × 20 + 60 − 3; 57 more; then 57 less 2 × 0.5 to attach and 2 × 2 upkeep."""
    game = Game("a-b-c", rules=ARTILLERY, red=nation("a b", army("b")), blue=nation("c"))
    game.play(red="build 2 artillery in b").expect("treasury.red=117 strength.red.garrison.own1=0")
    game.play().expect("treasury.red=174 strength.red.garrison.own1=120")
    game.play(red="attach 2 artillery in b to army 1").expect("treasury.red=226 strength.red.1.own1=120")
    counter = next(c for c in RULESET.scene(game.view("red"), game.words).counters if c.text == "2")
    assert counter.shape == "artillery" and "Army 1, artillery" in counter.title


def test_artillery_fights_by_its_own_figures():
    """D3.9, D6.6: 2 × 60 × 6 = 720 beats 200 × 3 = 600, loses 60, and uses 2 × 40 ammunition."""
    game = with_guns().play(red="army 1 attack c from b with artillery", blue="army 1 defend c against b")
    game.expect("owner.c=red strength.red.1.own1=60 strength.red.1.infantry=100 ammo.red=9920")


@pytest.mark.parametrize(
    "sheet",
    ["army 1 attack c from b without the artillery", "армия 1 атакует c из b без артиллерии"],
)
def test_artillery_can_be_left_out(sheet):
    """D3.9"""
    orders = RULESET.read(with_guns().view("red"), sheet).orders
    assert list(orders) == [o.Attack(army=1, target="c", origins=("b",), kind=Kind.INFANTRY)]


def read(text):
    return [order for line in parse_sheet(RULESET.board(), text, rules=NAMED) for order in line.orders]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Build 2 Artillery in Berlin", GUNS),
        ("построить 2 корпуса артиллерии в Берлине", GUNS),
        ("postroit 2 artillerii v Berline", GUNS),
        ("proizvedi 2 artileriq v Berlin", GUNS),
        ("произведи 2 танка в Берлин", Kind.OWN_2),
        ("build 2 tank in Berlin", Kind.OWN_2),
        ("построить 2 корпуса тяжелых пушек в Берлине", Kind.OWN_3),
    ],
)
def test_a_kind_is_read_as_people_write_it(text, kind):
    """D3.9, D11"""
    assert read(text) == [o.Build(count=2, kind=kind, place="berlin")]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", NAMED.corps[2:])
def test_every_order_for_a_kind_reads_back(kind, language):
    """D3.9, D11"""
    words = RULESET.words(language, rules=lambda: [NAMED])
    orders = [order.but(kind=kind) for order in RULESET.examples if hasattr(order, "kind")]
    orders.append(o.Deploy(army=1, infantry=("berlin",), **{kind: ("dresden", "munich")}))
    orders.append(o.Restate(army=1, **{kind: ("berlin",), f"{kind}_corps": Decimal(2)}))
    for order in orders:
        assert read(text := RULESET.write(order, words)) == [order], text


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("Paris", "name_of_place"),
        ("Франция", "name_of_place"),
        ("horse", "name_of_order"),
        ("attack", "name_of_order"),
        ("two", "name_of_order"),
        ("Artillery", "name_shared"),
        ("x", "name_short"),
    ],
)
def test_a_name_that_orders_would_mistake_is_refused(name, code):
    """D3.9"""
    faults = RULESET.house_rule_faults(NAMED.but(own4_name_en=name), RULESET.board())
    assert {field: fault.code for field, fault in faults.items()} == {"own4_name_en": code}


def test_units_keep_their_share_of_a_changed_strength_and_a_removed_kind_becomes_infantry():
    """D3.9: 120 of 2 × 60 is 60 of 2 × 30, or 200 of 2 × 100 beside the 100 that were there."""
    game = with_guns().play(red="build 1 artillery in a")
    start = game.position
    game.position = start.under(start.house_rules.but(own1_strength=30))
    game.play().expect("strength.red.1.own1=60 strength.red.garrison.own1=30")
    game.position = start.under(HouseRules())
    game.play().expect("strength.red.1.infantry=300 strength.red.garrison.infantry=100")


def test_a_kind_reaches_case_files_and_the_positions_tables():
    """D3.9"""
    position = with_guns(hq_strength=4).position
    text = write_case(RULESET, position, "Guns")
    assert "cavalry_price" not in text
    assert digest(starting_position(*read_case(text.encode(), lambda _: RULESET))) == digest(position)
    tables = tables_of(RULESET, position.house_rules)
    assert rows_of(tables, position)["armies"]["red", "b", "1"]["own1"] == "2"
    edit = Edit("armies", {"faction": "red", "place": "a", "army": "0", "own1": "3"})
    assert [u.strength for u in edited(tables, position, [edit]).armies if u.place == "a"] == [180]
    words = RULESET.words("bg", rules=lambda: [position.house_rules])
    labels = [words(column.label) for column in tables.find("armies").values if "own" in column.id]
    assert labels == ["Артилерия", "Сила: артилерия"]


@pytest.mark.parametrize("end", ["low", "high", "default"])
def test_bots_play_soundly_at_either_end_of_every_range(end):
    figures = {
        rule.name: rule.default if end == "default" else getattr(rule.setting, end)
        for rule in house_rules.listed(HouseRules)
        if rule.setting.table and rule.setting.low is not None
    }
    built = set()
    for phase in bot_game(RULESET, bot_options(RULESET, 8, **figures, **ARTILLERY), seed=1, turns=5):
        assert not RULESET.validate(phase.resolution.position)
        built |= {unit.kind for unit in phase.resolution.position.armies}
    assert GUNS in built or end != "default"


def test_a_scenario_outlives_a_kind_that_its_author_placed_and_then_removed():
    """D3.9"""
    start = Start(RULESET, RULESET.board().file, NAMED)
    cells = {"faction": "germany", "place": "berlin", "army": "0"}
    start = start.after([Edit("armies", cells | {"own1": "3"})])
    assert [unit.strength for unit in start.position.armies if unit.kind is GUNS] == [180]
    start = replace(start, house_rules=HouseRules()).after([Edit("armies", cells | {"infantry": "1"})])
    assert not RULESET.validate(start.position)


@pytest.mark.parametrize(
    ("clicks", "text"),
    [
        ("build own1 a 2", "build 2 artillery in a"),
        ("army:1:b attack:c own1 done", "army 1 attack c from b with artillery"),
        ("army:1:b deploy own1 a done", "army 1 deploy artillery b, a"),
    ],
)
def test_a_kind_is_ordered_by_click(clicks, text):
    """D3.9"""
    game = with_guns()
    menu = RULESET.choices(game.view("red"), (), tuple(clicks.split()), game.words)
    assert menu.line.lower() == text
    assert not game.problems("red", text)
