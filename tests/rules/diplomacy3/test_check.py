import pytest

from tests.rules.diplomacy3.games import Game, army, garrison, nation, navy, troops

GAME = Game(
    "a-b-c-x-y c-void y-z",
    {"bay": "b x gulf", "gulf": "y"},
    red=nation(
        "a b c",
        army("a", troops(4, "a c"), troops(1, "c")),
        army("b"),
        garrisons=[garrison(2, "b")],
        navies=navy("b", "b"),
        fleets=["b"],
    ),
    blue=nation("y x", army("x", 1)),
    green=nation("z", played=False),
)


@pytest.mark.parametrize(
    ("sheet", "code"),
    [
        ("army 3 defend a all-round", "no_army"),
        ("army 1 defend b all-round", "no_troops"),
        ("army 1 defend a all-round with cavalry", "no_such_troops"),
        ("army 1 defend a against c", "not_neighbours"),
        ("army 1 attack x from a", "not_neighbours"),
        ("army 1 attack b from a", "own_province"),
        ("army 1 attack void from c", "out_of_play"),
        ("army 1 defend a all-round with infantry\narmy 1 move from a to b", "all_named"),
        ("army 1 move from c to a", "out_of_range"),
        ("army 1 move from c to c", "already_there"),
        ("army 1 move hq from c to b", "hq_elsewhere"),
        ("army 1 transport from a to bay", "not_a_province"),
        ("army 1 land z from a", "not_a_port"),
        ("army 1 deploy infantry y, z", "nowhere_to_deploy"),
        ("army 2 deploy cavalry a", "none_of_kind"),
        ("army 1 replenish infantry", "at_full_strength"),
        ("garrison move 3 infantry from b to a", "too_few_corps"),
        ("garrison move 1 cavalry from b to a", "no_garrison"),
        ("garrison defend a against b", "no_garrison_at_all"),
        ("transfer 1 infantry in a from army 1 to army 1", "same_army"),
        ("attach fleet 1-1 to navy 1", "fleet_is_attached"),
        ("attach fleet 0-1 to navy 2", "no_navy"),
        ("detach fleet 0-1", "fleet_is_unattached"),
        ("fleet 1-2 move bay", "no_fleet"),
        ("fleet 1-1 attack x", "not_a_sea"),
        ("fleet 1-1 move a", "not_a_port"),
        ("fleet 1-1 move bay\nnavy 1 move gulf", "no_free_fleets"),
        ("build 1 fleet in a", "not_a_port"),
        ("build 21 hq in a", "too_many_at_once"),
        ("train land 1\ntrain land 2", "said_before"),
        ("allow blue\nforbid blue", "said_before"),
        ("pay 5 to red", "oneself"),
        ("pay 60 to blue\npay 60 to green", "beyond_treasury"),
        ("lend 5 to green at 1001% for 2 turns", "loan_limits"),
        ("repay blue", "no_debt"),
        ("cede a to blue", "own_capital"),
        ("cede x to green", "not_yours"),
        ("release blue", "not_your_vassal"),
    ],
)
def test_an_illegal_order_names_its_cause(sheet, code):
    assert GAME.problems("red", sheet) == [f"illegal {code}"]


@pytest.mark.parametrize(
    ("sheet", "code"),
    [
        ("build 11 infantry in a", "short_of_money"),
        ("army 1 transport from c to y", "needs_permission"),
        ("army 1 move from c to x", "move_is_attack"),
        ("army 1 attack x from c with hq", "hq_does_not_follow"),
        ("fleet 1-1 bombard x", "covers_no_landing"),
        ("borrow 5 from blue at 1% for 2 turns", "needs_match"),
        ("borrow 5 from green at 1% for 2 turns", "unplayed_partner"),
        ("cede c to green", "troops_remain"),
        ("cede b to blue\ndisband 2 infantry in b", "needs_acceptance"),
    ],
)
def test_what_may_yet_come_right_is_only_doubtful(sheet, code):
    assert GAME.problems("red", sheet) == [f"doubtful {code}"]


def test_a_loan_on_the_sheet_counts_toward_its_bills():
    sheet = "build 11 infantry in a\nborrow 10 from blue at 1% for 2 turns"
    assert GAME.problems("red", sheet) == ["doubtful needs_match"]
