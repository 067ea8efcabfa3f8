import pytest

from rules.core.records import FileError, Refusal
from rules.core.simulate import bot_options
from rules.imperator.ruleset import RULESET
from tests.rules.imperator.games import game, hand, holding


@pytest.fixture
def play():
    return game(holding("australia"), {"brazil": 1}, {"peru": 1}, red_held={"australia": 1})


def test_a_country_handed_over_breaks_a_continent(play):
    values = {"country": "indonesia", "owner": "blue", "armies": 7, "energy": "4.5"}
    assert [field.name for field in RULESET.corrections(play.position, play.words)[0].fields] == list(values)
    play.position = RULESET.correct(play.position, "country", values)
    assert play.facts("owner.indonesia", "armies.indonesia", "energy.indonesia") == ("blue", 7, 4.5)
    assert play.position.factions["red"].held == {}
    assert play.through_a_case_file() == play.position


def test_a_player_corrected_out_of_their_last_country_is_out(play):
    play.position = RULESET.correct(
        play.position, "country", {"country": "brazil", "owner": "red", "armies": 1, "energy": None}
    )
    assert play.time_out().fact("player") == "green"


def test_armies_can_be_granted(play):
    play.position = RULESET.correct(play.position, "stock", {"player": "red", "stock": 5})
    assert play.send("take reinforcements").fact("stock.red") == 5 + 2 + 2


@pytest.mark.parametrize(
    ("kind", "values"),
    [
        ("country", {"country": "peru", "owner": "red", "armies": 0}),
        ("country", {"country": "peru", "owner": "red", "armies": 1, "energy": "NaN"}),
        ("country", {"country": "atlantis", "owner": "red", "armies": 1}),
        ("country", {"country": "peru", "owner": "purple", "armies": 1}),
        ("stock", {"player": "red", "stock": -1}),
        ("weather", {}),
    ],
)
def test_a_bad_correction_is_refused_with_a_reason(play, kind, values):
    with pytest.raises(Refusal) as refusal:
        RULESET.correct(play.position, kind, values)
    assert play.words.explain(refusal.value.cause)


def test_nobody_joins_after_the_deal(play):
    with pytest.raises(Refusal):
        RULESET.seat(play.position, "purple", True)


def test_the_lobby_points_out_a_movement_limit_without_energy():
    assert RULESET.lobby_advice(bot_options(RULESET, movement_limit=True))
    assert not RULESET.lobby_advice(bot_options(RULESET, movement_limit=True, energy=True))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"blue_countries": {"peru": 1}}, "Peru must be on the map once"),
        ({"red_cards": hand("A"), "blue_cards": hand("J")}, "held twice"),
        ({"red_cards": hand("A" * 15)}, "not in the deck"),
        ({"red_held": {"asia": 0}}, "continent or mission"),
        ({"red_colour": "red"}, "unknown field"),
        ({"rest": {"go": {"player": "green"}}}, "still in the game"),
        ({"rest": {"pacts": [{"parties": ["red", "red"], "continents": ["asia", "europe"]}]}}, "two players"),
    ],
)
def test_a_faulty_case_names_its_fault(keys, message):
    with pytest.raises(FileError, match=message):
        game({"peru": 1}, {"brazil": 1}, **keys)
