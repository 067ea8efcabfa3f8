from rules.core.phase import Ending
from rules.imperator.ruleset import RULESET
from tests.rules.imperator.games import game

RED, BLUE = {"peru": 5, "argentina": 3}, {"brazil": 3}


def test_a_turn_is_battle_then_movement_then_placement():
    """I1.4"""
    play = game(RED, BLUE).send("move 1 from Argentina to Peru")
    assert play.problems("attack Brazil from Peru") == ["battle_over"]
    play.send("take reinforcements")
    assert play.problems("move 1 from Argentina to Peru\ntake reinforcements") == [
        "movement_over",
        "reinforced",
    ]
    assert play.send("place 2 in Peru\nend turn").facts("player", "stage", "round") == ("blue", "battle", 1)
    assert play.time_out().facts("player", "round") == ("red", 2)


def test_a_player_s_turn_has_one_clock_and_one_report():
    play = game(RED, BLUE)
    first = RULESET.awaiting(play.position)
    assert (first.ending, first.factions) == (Ending.SUBMISSION, ("red",))
    assert not play.send("attack Brazil from Peru", dice=[1] * 6).last.ends_report
    assert RULESET.awaiting(play.position).clock == first.clock
    assert play.send("end turn").last.ends_report
    assert RULESET.awaiting(play.time_out().position).clock != first.clock


def test_a_player_out_of_time_gets_their_armies_on_the_border():
    """I1.4"""
    play = game({"venezuela": 1, "alaska": 1}, BLUE).time_out()
    assert play.facts("armies.venezuela", "armies.alaska", "player") == (3, 1, "blue")


def test_nobody_acts_out_of_turn_even_in_the_phase_that_ends_it():
    play = game(RED, BLUE)
    assert play.problems("attack Peru from Brazil", "blue") == ["not_your_turn"]
    assert play.problems("place the rest\nend turn\nplace the rest") == ["not_your_turn"]
    play.phase({"blue": "place the rest\nend turn", "red": "place the rest\nend turn"})
    assert play.facts("player", "refused.blue") == ("blue", 2)


def test_lines_after_a_throw_are_judged_when_the_dice_have_fallen():
    play, sheet = game(RED, BLUE, {"alaska": 1}), "attack Brazil from Peru\nmove 3 from Brazil to Peru"
    assert play.problems(sheet) == []
    assert play.phase({"red": sheet}, [1] * 6).refused == ["not_yours"]


def test_an_empty_seat_is_passed_over():
    """I1.4"""
    play = game(RED, BLUE, {"alaska": 1})
    play.position = RULESET.seat(play.position, "blue", False)
    assert play.time_out().facts("player", "armies.brazil", "refused.blue") == ("green", 3, 0)


def test_armies_move_twelve_army_borders_through_their_own_land():
    """I3.1"""
    road = {"argentina": 20, "peru": 1, "venezuela": 1, "mexico": 1, "florida": 1, "alaska": 1}
    play = game(road, BLUE)
    assert play.problems("move 4 from Argentina to Florida") == ["too_far"]
    assert play.problems("move 1 from Argentina to Alaska\nmove 1 from Argentina to Brazil") == [
        "no_way",
        "not_yours",
    ]
    assert play.problems("move 1 from Peru to Mexico\nmove 0 from Argentina to Peru") == [
        "one_stays",
        "no_armies",
    ]
    play.send("move 3 from Argentina to Florida")
    assert play.facts("armies.argentina", "armies.florida") == (17, 4)
    assert play.problems("move 1 from Argentina to Peru") == ["too_far"]
    assert play.time_out(2).problems("move 12 from Argentina to Peru") == []
