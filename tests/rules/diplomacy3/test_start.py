from collections import Counter
from decimal import Decimal

import pytest

from rules.core.dice import Dice
from rules.core.phase import Options
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.house_rules import HouseRules
from rules.diplomacy3.model.position import Service
from rules.diplomacy3.ruleset import RULESET
from rules.diplomacy3.turn.contact import in_contact
from tests.rules.diplomacy3.games import Game, army, garrison, nation, navy, troops

START = RULESET.setup(Options(RULESET.board(), HouseRules(), ("spain",)), Dice("0"))


@pytest.mark.parametrize(
    ("id_", "provinces", "units", "undeveloped"),
    [
        ("russia", 12, (10, 5, 1, 1, 1), False),
        ("italy", 12, (7, 3, 1, 2, 1), False),
        ("japan", 12, (3, 2, 1, 3, 1), False),
        ("india", 19, (15, 7, 2, 1, 1), True),
        ("china", 29, (22, 12, 3, 1, 1), True),
        ("persia", 15, (16, 8, 2, 0, 0), True),
        ("cuba", 2, (4, 2, 1, 0, 0), True),
        ("siam", 3, (5, 2, 1, 0, 0), False),
        ("iraq", 4, (6, 3, 1, 0, 0), True),
        ("holland", 5, (7, 4, 1, 0, 0), False),
        ("poland", 6, (8, 4, 1, 0, 0), False),
    ],
)
def test_nations_start_as_the_table_says(id_, provinces, units, undeveloped):
    """D1.2"""
    counts = Counter()
    for unit in START.armies:
        counts[unit.owner, unit.kind] += unit.corps
    assert tuple(counts[id_, kind] for kind in ("infantry", "cavalry", "hq", "fleet", "command")) == units
    assert (START.factions[id_].size, START.factions[id_].undeveloped) == (provinces, undeveloped)


def test_twenty_one_of_47_nations_are_undeveloped():
    """D1.2"""
    assert Counter(nation.undeveloped for nation in START.factions.values()) == {True: 21, False: 26}


def test_a_nation_starts_with_a_turns_income_and_ammunition_for_two_battles():
    """D1.3"""
    spain = START.factions["spain"]
    assert (spain.treasury, spain.ammo) == (160, 2 * (7 * 16 + 3 * 8 + 2 * 125))
    assert START.secrets["spain"].naval == Service(Decimal(10), Decimal(100))
    assert START.secrets["china"].land == Service(Decimal(0), Decimal(100))


def test_every_unit_starts_attached_at_home_and_in_contact():
    """D1.3"""
    hqs = {(unit.owner, unit.army): unit.place for unit in START.armies if unit.kind == "hq"}
    assert RULESET.validate(START) == ()
    for unit in START.armies:
        assert unit.army and ground.homeland(START, unit.owner)(unit.place)
        assert not unit.is_troops or in_contact(START, unit.owner, hqs[unit.owner, unit.army], [unit.place])


def test_starting_allies_allow_each_other_but_a_pact_opens_nothing():
    """D2.1, D2.2"""
    assert len(RULESET.treaties) == 8
    assert START.factions["britain"].allows == ("france", "india", "spain")
    assert START.factions["persia"].allows == ("austria", "france", "india", "sweden")


def setting_up():
    red = nation("a b c d e", army("a", 6, 1), navies=navy("a", "a", "a"))
    return Game(
        "a-b-c-d-e-x",
        {"bay": "a", "gulf": "d e"},
        turn=0,
        world={"overseas": ["e"]},
        red=red,
        blue=nation("x"),
    )


def test_the_set_up_deploys_anywhere_in_the_homeland_and_costs_nothing():
    """D1.3"""
    game = setting_up().play(
        red="army 1 deploy hq d infantry c, d cavalry b\nfleet 1-2 move d\nnavy 1 move hq to d"
    )
    game.expect("hq.red.1=d corps.red.1.infantry.c=3 corps.red.1.infantry.a=0 corps.red.1.cavalry.b=1")
    game.expect("fleet.red.1-1.place=a fleet.red.1-2.place=d command.red.1=d treasury.red=100")
    assert game.position.turn == 1


def test_the_set_up_refuses_colonies_inland_berths_and_other_orders():
    """D1.1, D1.3"""
    sheet = "army 1 deploy hq e\nnavy 1 move b\nbuy 10 ammo"
    assert setting_up().problems("red", sheet) == [
        "illegal not_homeland",
        "illegal not_a_port",
        "illegal setting_up",
    ]


def border(**blue):
    return {"red": nation("a", army("a", 2)), "blue": nation("b c d", **blue)}


def test_an_unplayed_nation_faces_foreign_troops_buys_ammunition_and_replenishes():
    """D1.4"""
    armies = {1: army("b", troops(4, "b d", strength=360))}
    game = Game("a-b-c-d", **border(played=False, ammo=28, armies=armies)).play()
    game.expect("ammo.blue=128 strength.blue.1.infantry=380 refused.blue=0")
    assert [(s.place, s.against) for s in game.position.factions["blue"].stances] == [
        ("b", ("a",)),
        ("d", ()),
    ]


def test_an_unplayed_nation_keeps_the_money_that_its_debts_need():
    """D1.4"""
    loans = [{"lender": "red", "borrower": "blue", "overdue": 95}]
    game = Game("a-b-c-d", world={"loans": loans}, **border(played=False, ammo=0, armies={1: army("d", 4)}))
    assert "buy 50 ammo" in game.default_orders("blue")


def test_a_missed_turn_repeats_the_defence_orders_that_still_apply():
    """D1.4"""
    game = Game("a-b-c-d", **border(armies={1: army("c", troops(2, "b c"))}, garrisons=[garrison(1, "d")]))
    sheet = "army 1 defend b against c\narmy 1 defend c all-round\ngarrison defend d against c"
    game.play(red="army 1 attack b from a", blue=sheet).expect("owner.b=red")
    assert game.default_orders("blue") == [
        "garrison defend d against c",
        "army 1 defend c all-round with infantry",
    ]


def test_a_caretaker_plays_a_missed_turn_like_an_unplayed_nation():
    """D1.4"""
    game = Game("a-b-c-d", rules={"missed_turn": "caretaker"}, **border(armies={1: army("b", 2)}))
    game.play(red="army 1 attack b from a").expect("battle.b.defence=600")
