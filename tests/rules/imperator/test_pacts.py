import pytest

from rules.imperator.ruleset import RULESET
from tests.rules.imperator.games import game

OFFER = "offer pact to Blue between Europe and Africa"
SOUTH, NORTH = "attack Sahara from Western Europe", "attack Western Europe from Sahara"
END = "place the rest\nend turn"


@pytest.fixture
def play():
    red = {"western-europe": 9, "middle-east": 9, "brazil": 9}
    return game(red, {"sahara": 9, "sudan": 9, "india": 9}, {"southern-europe": 9})


@pytest.fixture
def agreed(play):
    return play.send(OFFER, END, "accept pact with Red")


def test_a_pact_binds_only_those_two_on_that_border(agreed):
    """I2.5"""
    assert agreed.problems(NORTH) == ["pact_binds"]
    assert agreed.problems("attack Southern Europe from Sahara") == []
    assert agreed.problems("attack Middle East from Sudan") == []
    assert agreed.time_out().problems("attack Sahara from Southern Europe") == []
    assert agreed.time_out().problems(SOUTH) == ["pact_binds"]


def test_the_breaker_is_held_back_for_two_more_turns_and_the_other_is_free(agreed):
    """I2.5"""
    assert agreed.send("break pact with Red").problems(NORTH) == ["banned"]
    assert agreed.problems("attack Middle East from Sudan") == []
    assert agreed.time_out(2).problems(SOUTH) == []
    assert agreed.time_out().problems(NORTH) == ["banned"]
    assert agreed.time_out(3).problems(NORTH) == ["banned"]
    assert agreed.time_out(3).problems(NORTH) == []


def test_an_offer_stands_until_the_other_player_s_next_turn_ends(play):
    """I2.5"""
    assert play.send(OFFER).problems(f"accept pact with Blue\n{OFFER}") == ["no_offer", "pact_exists"]
    assert play.time_out().fact("offers") == 1
    assert play.time_out().facts("offers", "pacts") == (0, 0)


def test_an_offer_can_be_declined(play):
    assert play.send(OFFER, END, "decline pact with Red").facts("offers", "pacts") == (0, 0)


def test_a_player_has_at_most_two_pacts(play):
    """I2.5"""
    borders = ("Europe and Africa", "Africa and Asia", "Africa and South America")
    play.send(*(f"offer pact to Blue between {border}" for border in borders), END)
    assert play.problems("accept pact with Red") == ["which_border"]
    assert play.problems("\n".join(f"accept pact with Red between {border}" for border in borders)) == [
        "pacts_full"
    ]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("offer pact to Red between Europe and Asia", "no_rival"),
        ("offer pact to Yellow between Europe and Asia", "no_rival"),
        ("offer pact to Blue between Europe and Australia", "no_border"),
        ("offer pact to Green between Asia and Africa", "no_foothold"),
        ("break pact with Blue", "no_pact"),
    ],
)
def test_pacts_that_cannot_be(play, line, code):
    """I2.5"""
    assert play.problems(line) == [code]


def test_a_pact_shows_on_the_map_in_the_ledger_and_in_a_case_file(agreed):
    arrows = RULESET.scene(agreed.view(), agreed.words).arrows
    assert {arrow.path for arrow in arrows} == {("sahara", "western-europe"), ("western-europe", "sahara")}
    assert "Europe – Africa" in agreed.text(RULESET.ledgers["pacts"][1](agreed.view(), agreed.words))
    agreed.send(
        "break pact with Red", "offer pact to Red between Asia and Africa", "move 1 from Sudan to Sahara"
    )
    assert agreed.through_a_case_file() == agreed.position
