"""The rulings of edition 2, each beside what edition 1 does in the same position."""

import pytest

from rules.core.dice import Dice
from rules.core.events import GUEST
from rules.core.simulate import bot_options
from rules.diplomacy3.orders.choices.armies import army_token
from rules.diplomacy3.ruleset import RULESET
from tests.rules.diplomacy3.games import Game, army, nation, navy, text_of, troops

FIRST, SECOND = (dict(RULESET.edition(number).house_rules) for number in (1, 2))


def border(corps, rules=SECOND, *defenders):
    """Red's a borders Blue's capital x, and its y."""
    return Game("x-a-y", rules=rules, red=nation("a", army("a", corps)), blue=nation("x y", *defenders))


@pytest.mark.parametrize(
    ("corps", "target", "owner"), [(0.99, "y", "blue"), (1, "y", "red"), (2.99, "x", "blue"), (3, "x", "red")]
)
def test_d6_7_a_province_takes_100_strength_and_a_capital_300(corps, target, owner):
    sheet = f"army 1 attack {target} from a"
    border(corps).play(red=sheet).expect(f"owner.{target}={owner}")
    border(corps, FIRST).play(red=sheet).expect(f"owner.{target}=red")


def test_d6_7_the_check_the_menu_the_forecast_and_the_verdict_all_say_that_they_are_too_few():
    game, sheet = border(2), "army 1 attack x from a"
    assert game.problems("red", sheet) == ["doubtful too_few_to_take"]
    assert game.problems("red", "army 1 attack y from a") == []
    forecast = game.forecast("red", sheet)
    assert "It takes 300 strength to take X, even if it is empty, and you send 200." in forecast
    assert "against nobody" not in forecast
    hints = {
        o.token: o.hint
        for o in RULESET.choices(game.view("red"), (), [army_token(1, "a")], game.words).options
    }
    assert (hints["attack:x"], hints["attack:y"]) == ("too few: it takes 300 strength", "")
    assert game.play(red=sheet).causes("red") == ["were_too_few"]


def test_d6_7_too_few_who_win_the_battle_stay_out_and_the_report_says_why():
    game = border(2, SECOND, army("x", 1)).play(red="army 1 attack x from a")
    game.expect("owner.x=blue strength.blue.1.infantry=60")  # a tenth of 200 × 2
    assert "no nation sent the 300 strength" in text_of(game.report(GUEST).blocks)


def test_d6_7_attackers_from_two_provinces_add_up_and_supporters_do_not():
    def game():
        red = nation("a b", army("a", troops(4, "a b")))
        return Game("a-x-b a-b x-y", rules=SECOND, red=red, blue=nation("x y"))

    game().play(red="army 1 attack x from a, b").expect("owner.x=red")
    game().play(red="army 1 attack x from a\narmy 1 support x from b").expect("owner.x=blue")


def test_d6_7_the_province_goes_to_the_strongest_of_those_who_are_enough():
    red, green = nation("a", army("a", 0.9)), nation("g", army("g", 1))
    game = Game("a-y-g x-y", rules=SECOND, red=red, green=green, blue=nation("x y"))
    game.play(red="army 1 attack y from a", green="army 1 move from g to y").expect(
        "owner.y=green"
    )  # 180 : 100


@pytest.mark.parametrize(("rules", "left"), [(FIRST, 0), (SECOND, 80)])
def test_d6_8_a_sliver_on_a_friends_ground_bars_no_retreat(rules, left):
    red = nation("a", army("a", [troops(0.99, "a"), troops(0.01, "g")], cavalry=troops(1, "a")))
    game = Game(
        "a-y-g x",
        rules={**rules, "lethality": 0},
        red=red,
        green=nation("g", allows=["red", "blue"]),
        blue=nation("x y", army("y", cavalry=1)),
    )
    game.play(red="army 1 attack y from a, g with infantry\narmy 1 attack y from a with cavalry")
    game.expect(f"owner.y=red strength.blue.1.cavalry={left}")


@pytest.mark.parametrize(("corps", "left"), [(0.01, "9999.2"), (2, "9840"), (4, "9680"), (5, "9680")])
def test_d6_2_twenty_corps_draw_for_at_most_five_times_the_attackers_strength(corps, left):
    border(corps, SECOND, army("x", 20)).play(red="army 1 attack x from a").expect(f"ammo.blue={left}")


def test_d6_2_so_do_attackers_and_those_who_meet_on_a_border():
    border(20, SECOND, army("x", 1)).play(red="army 1 attack x from a").expect("ammo.red=9920")
    met = border(20, SECOND, army("x", 1)).play(red="army 1 attack x from a", blue="army 1 attack a from x")
    met.expect("ammo.red=9920")  # the meeting leaves nobody to defend x


@pytest.mark.parametrize(("rules", "left"), [(FIRST, "9875"), (SECOND, "9993.75")])
@pytest.mark.parametrize("sheet", ["army 1 land x from a", "navy 1 attack bay"])
def test_d6_2_a_fleet_spends_little_on_a_sliver(rules, left, sheet):
    red = nation("a", army("a", 0.01), navies=navy("a", {"in": "a", "strength": 1}))
    game = Game("a x", {"bay": "a x"}, rules=rules, red=red, blue=nation("x", navies=navy("x", "x")))
    game.play(red=sheet, blue="navy 1 attack bay").expect(f"ammo.blue={left}")  # 5 of its 100 strength


def test_d2_3_an_unplayed_nation_accepts_only_what_it_started_with():
    red, world = nation("a b y"), {"founders": {"y": "blue"}}
    game = Game(
        "a-b-x-y-g", rules=SECOND, world=world, red=red, blue=nation("x", played=False), green=nation("g")
    )
    assert game.problems("red", "cede b to blue") == ["illegal land_unwanted"]
    assert game.problems("red", "cede b to green") == ["doubtful needs_acceptance"]
    game.play(red="cede b to blue\ncede y to blue").expect("owner.b=red owner.y=blue")


def conquered(rules):
    blue = {"provinces": [], "capital": "x", "size": 1, "played": False, "ammo": 0}
    red, green = nation("a b x"), nation("g", army("g", 20))
    return Game("b-a-x-g", rules=rules, world={"founders": {"x": "blue"}}, red=red, green=green, blue=blue)


def test_d2_3_nor_is_it_restored_with_a_province_that_was_never_its_own():
    assert conquered(SECOND).problems("red", "restore blue with x, b for 0") == ["illegal land_unwanted"]
    assert conquered(FIRST).problems("red", "restore blue with x, b for 0") == []


@pytest.mark.parametrize(("rules", "ammo"), [(FIRST, 0), (SECOND, 160)])
def test_d9_2_a_new_vassal_has_ammunition_for_two_battles(rules, ammo):
    conquered(rules).play(red="vassalize blue").expect(f"ammo.blue={ammo}")  # 2 × (4 × 16 + 2 × 8)


@pytest.mark.parametrize(("rules", "red"), [(FIRST, 27), (SECOND, 2)])
@pytest.mark.parametrize(("terms", "green"), [("vassalize", 27), ("annex", 13)])
def test_d9_3_a_vassals_points_are_lost_when_it_is_settled_again(rules, red, terms, green):
    game = conquered(rules).play(red="vassalize blue").play(green="army 1 attack x from g")
    game.expect("points.red=27").play(green=f"{terms} blue").expect(f"points.red={red} points.green={green}")
    assert ("no longer count for Red" in text_of(game.report(GUEST).blocks)) is (rules is SECOND)


@pytest.mark.parametrize(
    ("rules", "suzerain", "facing"),
    [(FIRST, None, "all-round"), (SECOND, None, "against A"), (SECOND, "red", "all-round")],
)
def test_d1_4_an_unplayed_capital_faces_an_ally_but_not_its_suzerain(rules, suzerain, facing):
    blue = nation("x y", army("x", 4), played=False, allows=["red"], suzerain=suzerain)
    game = Game("a-x-y", rules=rules, red=nation("a", army("a", 4)), blue=blue)
    assert game.default_orders("blue")[0].lower() == f"army 1 defend x {facing}".lower()


def empire(rules=SECOND, size=13, **more):
    """Red has taken Blue's y and z, and has marched on to z. Only y borders Blue's capital x."""
    red = nation("a y z b c d e f g h i j", army("z", 1), **more)
    blue = nation("x", played=False, size=size, ammo=0)
    return Game(
        "x-y-z-a b-c-d-e-f-g-h-i-j",
        rules=rules,
        world={"founders": {"y": "blue", "z": "blue"}},
        red=red,
        blue=blue,
    )


def test_d1_4_an_empires_province_revolts_if_it_is_unguarded_and_next_to_its_land():
    assert "you will lose Y to a revolt" in empire().forecast("red", "")
    empire().play(red="army 1 move from z to a").expect("owner.y=blue owner.z=red").play().expect(
        "owner.z=blue"
    )
    empire().play(red="army 1 move from z to y").expect("owner.y=red owner.z=red")


@pytest.mark.parametrize("how", [{"rules": FIRST}, {"size": 12}, {"honours": {"capitals": ["blue"]}}])
def test_d1_4_only_an_empire_whose_capital_has_never_fallen_resists(how):
    game = empire(**how)
    assert game.default_orders("blue") == []
    game.play().expect("owner.y=red")


def test_d1_4_an_empire_raises_infantry_until_upkeep_takes_half_of_its_income():
    assert empire().default_orders("blue") == ["build 10 infantry in x"]  # all of its 100 L
    dear = empire({**SECOND, "infantry_upkeep": 5})
    assert dear.default_orders("blue") == ["build 5 infantry in x"]  # 25 L of its 50


@pytest.mark.parametrize(("rules", "problems"), [(FIRST, ["illegal not_homeland"]), (SECOND, [])])
def test_d1_3_an_army_may_start_in_a_colony(rules, problems):
    red = nation("a e", army("a", 2))
    game = Game("a-x-e", rules=rules, turn=0, world={"overseas": ["e"]}, red=red, blue=nation("x"))
    assert game.problems("red", "army 1 deploy hq e infantry e") == problems
    assert game.problems("red", "army 1 deploy hq x") == ["illegal not_homeland"]


@pytest.mark.parametrize(("edition", "money"), [(1, [160, 160, 160]), (2, [640, 160, 80])])
def test_d1_3_a_crowded_power_has_a_war_chest(edition, money):
    nations = RULESET.setup(bot_options(RULESET, edition=edition), Dice("0")).factions
    assert [nations[id_].treasury for id_ in ("italy", "ottoman", "spain")] == money
