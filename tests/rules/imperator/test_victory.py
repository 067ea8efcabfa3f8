import pytest

from rules.core.dice import Dice
from rules.core.events import GUEST
from rules.imperator.model.position import Mission
from rules.imperator.model.turn import Turn
from rules.imperator.ruleset import RULESET
from rules.imperator.turn import missions
from tests.rules.imperator.games import BOARD, dealt, game, holding

ATTACK, WIN = "attack Brazil from Peru", [6, 1]
TWENTY_FIVE = holding("asia", "europe", "australia") | {"argentina": 1, "peru": 2}
POINTS = {"game": "points", "rounds": 1}


def winner(red, mission, blue=None, **keys):
    """After Red takes Brazil, which is Blue's last country unless `blue` gives more."""
    play = game(red, {"brazil": 1, **(blue or {})}, {"greenland": 1}, red_mission=mission, **keys)
    outcome = play.send(ATTACK, dice=WIN).last.outcome
    return outcome and outcome.winners


def test_destroying_the_named_player_wins():
    """I5.1"""
    assert winner({"peru": 2}, {"destroy": "blue"}) == ("red",)
    assert winner(TWENTY_FIVE, {"destroy": "green"}) is None


@pytest.mark.parametrize("victim", ["red", "purple"])
def test_an_order_to_destroy_oneself_or_nobody_means_26_countries(victim):
    """I5.1"""
    assert winner(TWENTY_FIVE, {"destroy": victim}) == ("red",)
    assert winner({c: n for c, n in TWENTY_FIVE.items() if c != "japan"}, {"destroy": victim}) is None


def test_when_another_destroys_the_victim_it_means_26_countries():
    """I5.1"""
    assert winner({"peru": 2}, {"destroy": "green"}, green_mission={"destroy": "blue"}) is None
    play = game(
        {"peru": 2},
        {"brazil": 1},
        holding("asia", "europe", "north-america"),
        green_mission={"destroy": "blue"},
    )
    assert play.send(ATTACK, dice=WIN).fact("winner") == "green"


@pytest.mark.parametrize(
    ("others", "mission", "winners"),
    [
        (["asia"], {"continents": ["asia", "south-america"]}, ("red",)),
        (["africa"], {"continents": ["asia", "south-america"]}, None),
        (["europe"], {"continents": ["europe", "south-america"], "and_another": True}, None),
        (["europe", "africa"], {"continents": ["europe", "south-america"], "and_another": True}, ("red",)),
    ],
)
def test_missions_of_continents(others, mission, winners):
    """I5.1"""
    assert winner(holding("south-america", *others, but=["brazil"]) | {"peru": 2}, mission) == winners


def test_eighteen_countries_need_two_armies_each():
    """I5.1"""
    red = holding("asia", "africa", armies=2) | {"japan": 1}
    play = game(red, {"brazil": 1}, {"peru": 1}, red_mission={"countries": 18, "armies": 2})
    assert play.send("place 1 in China").last.outcome is None
    assert play.send("place 1 in Japan").last.outcome.winners == ("red",)
    assert play.problems("end turn", "red") == ["game_over"]
    assert "Hold 18 countries with 2 armies" in play.text(play.report(GUEST).blocks)


def test_the_deck_of_missions():
    """I5.1: five players to destroy, six sets of continents, and with more than two players 18 countries."""
    assert [len(missions.deck(Turn(dealt(players).position))) for players in (2, 3)] == [11, 12]
    assert len({player.mission for player in dealt(5).time_out().position.factions.values()}) == 5


def test_a_mission_that_is_fulfilled_at_the_start_is_drawn_again():
    """I5.1"""
    world, drawn = game(holding("asia", "africa"), {"peru": 1}).position, set()
    for seed in range(80):
        table = Turn(world)
        missions.deal(table, Dice(str(seed)))
        drawn.add(table.players["red"].mission)
    assert set(missions.deck(table)) - drawn == {Mission(continents=("asia", "africa"))}


def test_the_whole_world_has_no_missions_and_ends_with_the_last_country():
    """I5.2"""
    assert {p.mission for p in dealt(3, game="world").time_out().position.factions.values()} == {None}
    red = {country: 2 for country in BOARD.provinces if country not in ("brazil", "argentina")}
    play = game(red, {"brazil": 1, "argentina": 1}, rules={"game": "world"})
    assert play.send("attack Brazil from Venezuela", dice=WIN).last.outcome is None
    assert play.send("attack Argentina from Peru", dice=WIN).last.outcome.winners == ("red",)
    assert RULESET.awaiting(play.position).factions == ()


def test_in_the_whole_world_a_bonus_grows():
    """I5.2"""
    play = game(holding("europe"), {"peru": 1}, rules={"game": "world"})
    assert [play.time_out(2).send("take reinforcements").fact("stock.red") - 2 for _ in range(3)] == [
        10,
        20,
        30,
    ]


def test_after_the_last_round_countries_and_continents_are_points():
    """I5.3"""
    play = game(holding("europe"), holding("asia", but=["japan"]), rules={"game": "points"}, turn=11)
    assert play.time_out(3).last.outcome is None
    assert play.time_out().facts("points.red", "points.blue", "winner") == (17, 11, "red")


def test_a_tie_on_points_is_shared():
    """I5.3"""
    assert game({"peru": 1}, {"india": 1}, rules=POINTS).time_out(2).last.outcome.winners == ("red", "blue")


@pytest.mark.parametrize(
    ("red", "blue", "conquests", "goal"),
    [
        ({}, {}, 0, "destroyer"),
        (
            holding("europe", "australia", "south-america", but=["brazil"]),
            {"india": 1},
            0,
            "three_continents",
        ),
        (
            dict.fromkeys(["alaska", "iceland", "congo", "japan", "indonesia"], 1),
            {"india": 1},
            0,
            "everywhere",
        ),
        ({}, {"india": 1}, 8, "nine_countries"),
    ],
)
def test_each_hard_goal_gives_five_points_once(red, blue, conquests, goal):
    """I5.3"""

    def points(**rules):
        go = {"go": {"player": "red", "conquests": conquests}}
        play = game(red | {"peru": 2}, {"brazil": 1} | blue, {"quebec": 1}, rules=POINTS | rules, rest=go)
        play.send(ATTACK, "take reinforcements", dice=WIN)
        return play.fact("points.red"), play.position.factions["red"].goals

    without, none = points(goals=False)
    assert (points(), none) == ((without + 5, (goal,)), ())
