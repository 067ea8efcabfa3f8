from rules.core.events import Viewer
from tests.rules.diplomacy3.games import Game, army, garrison, nation, navy, text_of

SEAS = {"north": "a middle", "middle": "z south", "south": "x far", "far": "b"}


def ocean(red=(), blue=(), green=(), armies=(), **more):
    """Red's a, Green's z and Blue's x lie along three zones, and Red's b on a fourth."""
    return Game(
        "a b z x-y",
        SEAS,
        red=nation("a b", *armies, navies=navy("a", *red), **more),
        blue=nation("y x", army("x", 1), navies=navy("x", *blue)),
        green=nation("z", navies=navy("z", *green)),
    )


def test_a_fleet_sails_three_steps_and_docks_only_in_a_friendly_port():
    """D8.1"""
    game = ocean(["a", "a", "middle", "middle"])
    game.play(red="fleet 1-1 move south\nfleet 1-2 move far\nfleet 1-3 move b\nfleet 1-4 move z")
    game.expect(
        "fleet.red.1-1.place=south fleet.red.1-2.place=a fleet.red.1-3.place=b fleet.red.1-4.place=middle"
    )


def test_a_navy_order_covers_the_fleets_in_range_that_no_other_line_names():
    """D8.1"""
    game, sheet = ocean(["a", "north", "north"]), "navy 1 move far\nfleet 1-3 move a"
    assert game.problems("red", sheet) == ["doubtful fleet_stays"]
    game.play(red=sheet).expect("fleet.red.1-1.place=a fleet.red.1-2.place=far fleet.red.1-3.place=a")


def test_when_a_port_falls_its_fleet_puts_to_sea_and_its_command_moves_weakened():
    """D8.1"""
    red = nation("b a", navies=navy("a", "a"))
    game = Game("x-a b", {"bay": "a b"}, red=red, blue=nation("x", army("x", 1))).play(
        blue="army 1 attack a from x"
    )
    game.expect("fleet.red.1-1.place=bay fleet.red.1-1.strength=100 command.red.1=b strength.red.1.command=1")


def test_the_fleets_of_a_lost_command_are_unattached_and_go_to_port():
    """D4.2, D8.1"""
    red = nation("b a", navies=navy("a", "bay", hq_strength=1))
    game = Game("x-a b", {"bay": "a b"}, red=red, blue=nation("x", army("x", 1))).play(
        blue="army 1 attack a from x"
    )
    game.expect("command.red.1=0 fleet.red.0-1.place=b")


def test_a_command_moves_to_another_port():
    """D8.1"""
    game = Game("a b", {"bay": "a b"}, red=nation("a b", navies=navy("a"))).play(red="navy 1 move hq to b")
    game.expect("command.red.1=b")


def test_fleets_that_merely_meet_or_are_allowed_do_not_fight():
    """D8.2"""
    ocean(["a"], ["middle"]).play(red="navy 1 move middle").expect(
        "ammo.red=10000 fleet.blue.1-1.place=middle"
    )
    assert ocean(["a"], ["middle"], allows=["blue"]).play(red="navy 1 attack middle").causes("red") == [
        "met_nobody"
    ]


def test_an_attack_on_named_nations_spares_the_others():
    """D8.2"""
    game = ocean(["a"], ["middle"], ["middle"], allows=["blue"]).play(red="navy 1 attack middle against blue")
    game.expect("fleet.blue.1-1.strength=87.5 fleet.green.1-1.strength=100 ammo.green=10000")


def test_power_is_divided_among_enemies_by_their_strength():
    """D8.2"""
    game = ocean(["a", "a"], ["middle"] * 3, ["middle"]).play(red="navy 1 attack middle")
    game.expect("fleet.blue.1-1.strength=93.75 fleet.green.1-1.strength=93.75 fleet.green.1-1.place=middle")
    assert game.expect("fleet.red.1-1.strength=80 fleet.red.1-1.place=a").causes("red") == ["beaten_at_sea"]


def test_equal_fleets_both_stay():
    """D8.2"""
    game = ocean(["a"], ["x"]).play(red="navy 1 attack middle", blue="navy 1 attack middle")
    game.expect("fleet.red.1-1.place=middle fleet.blue.1-1.place=middle fleet.red.1-1.strength=87.5")


def test_a_beaten_fleet_without_a_friendly_port_is_lost():
    """D8.2"""
    blue = nation("y", navies=navy("a", "bay"))
    game = Game("a-y", {"bay": "a"}, red=nation("a", navies=navy("a", "a")), blue=blue)
    game.play(red="navy 1 attack bay").expect("fleet.blue.1-1.strength=0 fleet.blue.0-1.strength=0")


def test_an_intercepted_convoy_fights_at_a_tenth_stays_and_has_paid():
    """D8.3"""
    game = ocean(blue=["x"], armies=[army("a", 3)]).play(
        red="army 1 land x from a with hq", blue="navy 1 attack middle"
    )
    game.expect("interception.middle.red=30 strength.red.1.infantry=287.5 fleet.blue.1-1.strength=97")
    assert game.expect("hq.red.1=a battle.x.attack=0 treasury.red=129").causes("red") == ["intercepted"]


def test_a_beaten_or_idle_fleet_stops_no_convoy():
    """D8.3"""
    landing = "army 1 land x from a"
    ocean(blue=["middle"], armies=[army("a", 3)]).play(red=landing).expect("owner.x=red")
    game = ocean(["a", "a"], ["x"], armies=[army("a", 3)])
    game.play(red=landing + "\nnavy 1 attack middle", blue="navy 1 attack middle").expect("owner.x=red")


def test_reinforcements_stay_when_their_army_is_turned_back_at_sea():
    """D4.3, D8.3"""
    red = nation("a b c", army("a", 1), garrisons=[garrison(2, "c")])
    game = Game("a b-c x", {"bay": "a b x"}, red=red, blue=nation("x", navies=navy("x", "x")))
    game.play(
        red="army 1 transport from a to b\ngarrison move 2 infantry from c to b joining army 1",
        blue="navy 1 attack bay",
    )
    assert game.expect("corps.red.garrison.infantry.c=2").causes("red") == ["intercepted", "army_not_there"]


def test_a_bombarding_fleet_counts_unless_it_is_beaten():
    """D5.7, D8.4"""
    sheet = "army 1 land x from a\nnavy 1 bombard x"
    ocean(["a"], armies=[army("a", 2)]).play(red=sheet).expect(
        "battle.x.attack=600 fleet.red.1-1.place=south"
    )
    game = ocean(["a"], green=["z"], armies=[army("a", 2)])
    game.play(red=sheet, green="navy 1 attack south").expect("battle.x.attack=0 fleet.red.1-1.place=b")


def test_a_fleet_beaten_on_another_side_of_the_coast_leaves_the_landing_unaided():
    """D8.4"""
    red = nation("a b", army("a", 2), navies=navy("b", "b"))
    blue = nation("y x", army("x", 1), navies=navy("x", "x"))
    game = Game("a b x-y", {"east": "a x", "west": "b x"}, red=red, blue=blue)
    game.play(red="army 1 land x from a\nnavy 1 bombard x", blue="navy 1 attack west").expect(
        "battle.x.attack=300"
    )


def test_a_bombardment_without_a_landing_uses_no_ammunition():
    """D8.4"""
    assert ocean(["a"]).play(red="navy 1 bombard x").expect("ammo.red=10000").causes("red") == ["no_landing"]


def test_a_closed_port_is_not_called_out_of_range():
    """D5.6, D8.1: z is two zones away, and Green allows nobody."""
    game = ocean(["a"], armies=[army("a", 1)])
    game.play(red="navy 1 move z\narmy 1 transport from a to z")
    assert game.causes("red") == ["ground_closed", "ground_closed"]
    game.expect("refused.red=2 fleet.red.1-1.place=a corps.red.1.infantry.a=1")


def test_the_smaller_of_two_victors_does_not_win_against_the_odds():
    """D8.2: Red's 125 meets a quarter of Blue's 200."""
    game = ocean(["middle"], ["middle"] * 2, ["middle"] * 3)
    game.play(red="navy 1 attack middle against blue", green="navy 1 attack middle against blue")
    text = text_of(game.report(Viewer("red")).blocks)
    assert "Victory at sea for Green and Red in Middle\n" in text and "Red: 125 against 50." in text


def test_a_fleet_that_turns_back_a_lone_hq_has_attacked_its_nation():
    """D2.2, D8.3"""
    red, blue = nation("a b", army("a"), allows=["blue"]), nation("x", navies=navy("x", "s"))
    game = Game("a b x", {"s": "a b x"}, red=red, blue=blue)
    game.play(red="army 1 transport hq from a to b", blue="navy 1 attack s").expect("hq.red.1=a")
    assert game.causes("blue") == ["stopped_convoy"]
    assert game.position.factions["red"].allows == ()


def test_a_fleet_sunk_by_its_convoy_is_not_called_unbeaten():
    """D8.3: a tenth of 12,000 is 1,200, and a tenth of that is more than the fleet's 100."""
    game = ocean(blue=["middle"], armies=[army("a", 120)], treasury=1000)
    game.play(red="army 1 land z from a", blue="navy 1 attack middle")
    game.expect("fleet.blue.1-1.strength=0 strength.red.1.infantry=11987.5 owner.z=green")
    assert game.causes("blue") == ["stopped_convoy"]


def test_bombarding_a_host_for_a_landing_ends_its_permission():
    """D2.2, D8.4"""
    red, green = nation("a", army("a", 1)), nation("z", navies=navy("z", "s"))
    game = Game("a z x-y", {"s": "a x z"}, red=red, green=green, blue=nation("y x", allows=["green"]))
    assert "doubtful ends_permission" in game.problems("green", "navy 1 bombard x")
    game.play(green="navy 1 bombard x")
    assert game.position.factions["blue"].allows == ("green",)
    game.play(red="army 1 land x from a", green="navy 1 bombard x")
    assert game.position.factions["blue"].allows == ()
