import pytest

from rules.core.events import Viewer
from rules.core.phase import Ending
from rules.core.records import Refusal
from rules.imperator.model.position import JOKER
from rules.imperator.model.turn import Turn, continents
from rules.imperator.ruleset import RULESET
from tests.rules.imperator.games import BOARD, dealt, game


def test_the_world_has_42_countries_in_6_continents():
    """I1.1"""
    sizes = {name: len(members) for name, members in continents(BOARD).items()}
    assert sizes == {
        "north-america": 9,
        "south-america": 4,
        "europe": 7,
        "africa": 6,
        "asia": 12,
        "australia": 4,
    }
    assert (BOARD.places["florida"].region, BOARD.places["brazil"].region) == (
        "north-america",
        "south-america",
    )
    assert len(BOARD.steps_from("alaska")) == 42
    assert "kamchatka" in BOARD.neighbours["alaska"]


def test_sudan_cannot_fight_southern_europe():
    """I1.1"""
    play = game({"sudan": 5}, {"southern-europe": 1})
    assert play.problems("attack Southern Europe from Sudan") == ["not_neighbours"]


@pytest.mark.parametrize(
    ("players", "shares"),
    [
        (2, [(21, 0)] * 2),
        (3, [(14, 0)] * 3),
        (4, [(10, 1)] * 2 + [(11, 0)] * 2),
        (5, [(8, 1)] * 3 + [(9, 0)] * 2),
    ],
)
def test_a_player_who_is_a_country_short_gets_a_joker(players, shares):
    """I1.2"""
    table = Turn(dealt(players).position)
    assert (
        sorted((len(table.countries(id_)), p.cards.count(JOKER)) for id_, p in table.players.items())
        == shares
    )


def test_the_deal_depends_on_the_seed():
    """I1.2"""
    assert dealt(3, "a").position == dealt(3, "a").position
    assert dealt(3, "a").position.provinces != dealt(3, "b").position.provinces


def test_one_player_is_too_few():
    with pytest.raises(Refusal):
        dealt(1)


@pytest.mark.parametrize(("players", "stock"), [(2, 52), (3, 35), (4, 27), (5, 22)])
def test_the_whole_stock_is_placed_one_to_four_in_a_country(players, stock):
    """I1.3"""
    play = dealt(players)
    play.phase(dict.fromkeys(play.position.seats, ""))
    assert [row.strength for row in RULESET.standings(play.view())] == [stock] * players
    assert all(1 <= garrison.strength <= 4 for garrison in play.position.armies)


def test_all_place_at_once_and_then_learn_their_missions():
    """I1.3"""
    play = dealt(3)
    first = {id_: Turn(play.position).countries(id_)[0] for id_ in play.position.seats}
    awaiting = RULESET.awaiting(play.position)
    assert (awaiting.ending, len(awaiting.factions), play.view("red").missions) == (Ending.READY, 3, {})
    assert play.problems(f"place 4 in {first['red']}", "red") == ["full"]
    assert play.problems(f"place 1 in {first['blue']}\nend turn", "red") == ["not_yours", "setting_up"]
    assert RULESET.read(play.view("red"), f"place 3 in {first['red']}").advice[0].cause.values == {
        "stock": 18
    }
    play.phase({id_: f"place 3 in {country}" for id_, country in first.items()})
    assert play.facts(*(f"armies.{country}" for country in first.values())) == (4, 4, 4)
    assert list(RULESET.view(play.position, Viewer("red")).missions) == ["red"]
    assert (play.position.turn, play.last.ends_report) == (1, True)


def test_armies_that_fit_nowhere_are_lost():
    """I1.3"""
    play = game({"peru": 1}, {"brazil": 1}, turn=0, red_stock=9).time_out()
    assert play.facts("armies.peru", "stock.red") == (4, 0)


def test_later_a_country_holds_999():
    """I1.3"""
    play = game({"peru": 998, "argentina": 5}, {"brazil": 1})
    assert play.problems("place 2 in Peru\nmove 2 from Argentina to Peru\nplace 1 in Peru") == [
        "full",
        "full",
    ]
    assert game({"peru": 998}, {"brazil": 1}).time_out().facts("armies.peru", "player") == (999, "blue")
