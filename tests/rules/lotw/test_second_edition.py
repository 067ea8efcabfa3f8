"""The rulings of edition 2, and how a player is told of them."""

from decimal import Decimal

import pytest

from rules.core.dice import Dice
from rules.core.events import GM, Viewer
from rules.core.orders import Severity
from rules.core.records import Refusal
from rules.core.simulate import bot_options
from rules.lotw.model import goal, land
from rules.lotw.model.battle import Battle
from rules.lotw.model.position import Province
from rules.lotw.ruleset import RULESET
from rules.lotw.turn.battles.automatic import odds
from tests.rules.lotw.games import LINE, Turn, text_of, view

SECOND = f"edition: 2\n{LINE}"
ROAD = """
edition: 2
map: {borders: {1: [2], 2: [3]}}
factions:
  julii: {provinces: [1]}
  egypt: {provinces: [2], played: false}
  gaul: {provinces: [3], money: {3: 4000, 2: %d}}
"""


def start(players, **changes):
    return RULESET.setup(bot_options(RULESET, players, **changes), Dice("1"))


def given(position, faction, count):
    others = [id_ for id_ in position.provinces if land.holder(position, id_) not in (None, faction)]
    return position.with_provinces(dict.fromkeys(others[:count], Province(owner=faction)))


def problems(case, sheet):
    return [(p.severity, p.cause.code) for p in RULESET.read(view(case=case), sheet).lines[0].problems]


def forecast(case, sheet):
    seen = view(case=case)
    words = RULESET.words("en", seen.world.board)
    return text_of(RULESET.forecast(seen, RULESET.read(seen, sheet).orders, words))


@pytest.mark.parametrize(("players", "needed"), [(2, 10), (5, 10), (6, 11), (10, 18), (20, 34)])
def test_a_win_takes_a_third_of_the_land_in_play_and_at_least_twice_a_start(players, needed):
    """L1.10: five provinces a player, and three that begin as rebel."""
    assert goal.provinces_needed(start(players)) == needed


def test_land_that_will_turn_rebel_is_in_play_from_the_set_up():
    """L1.10."""
    assert goal.provinces_needed(start(2, unplayed_land="rebel")) == 34


def test_a_chosen_number_comes_before_the_share():
    """L1.10."""
    assert goal.provinces_needed(start(10, provinces_to_win=25)) == 25
    assert goal.provinces_needed(start(10, victory_share=0)) == 50
    assert goal.provinces_needed(start(10, edition=1)) == 50


def test_a_player_who_leaves_takes_only_their_homeland_out_of_play():
    """L1.10."""
    assert goal.in_play(RULESET.seat(given(start(10), "gaul", 10), "gaul", False)) == 53 - 5


def test_the_eighteenth_province_of_53_wins():
    """L1.10."""

    def outcome(more):
        position = given(start(10), "gaul", more).but(turn=1, armies=())
        return RULESET.resolve(
            RULESET.resolve(position, {}, (), Dice("1")).position, {}, (), Dice("1")
        ).outcome

    assert outcome(12) is None
    assert outcome(13).winners == ("gaul",)


def test_players_are_told_how_far_victory_is():
    """L1.10."""
    position, words = given(start(10), "gaul", 11).but(turn=1), RULESET.words("en")
    seen = RULESET.view(position, Viewer("julii"))
    assert RULESET.more_standings(seen, words)["Still needed, of 18 to win"]["gaul"] == 2
    assert "Provinces to win 18" in text_of(RULESET.overview(seen, "julii", words))
    assert "Gaul: provinces still needed to win: 2." in text_of(
        RULESET.briefing((), seen, "julii", words).threats
    )


def test_the_lobby_warns_of_a_goal_that_is_already_met():
    """L1.10."""
    [advice] = RULESET.lobby_advice(bot_options(RULESET, 2, provinces_to_win=5))
    assert advice.code == "already_won"


@pytest.mark.parametrize(
    ("sheet", "told"),
    [
        ("from 2 to 3 2999 attack", [(Severity.ILLEGAL, "attack_too_small")]),
        ("from 2 to 3 2999", [(Severity.DOUBTFUL, "too_small_to_enter")]),
        ("counterattack from 2 to 3 2999", [(Severity.ILLEGAL, "attack_too_small")]),
        ("from 2 to 3 3000 attack", []),
        ("from 2 to 1 1", []),
    ],
)
def test_checking_names_the_least_attack(sheet, told):
    """L2.2."""
    assert problems(SECOND, sheet) == told


def test_a_small_sum_enters_when_allowed_in_the_same_turn():
    """L2.2, L1.9."""
    assert Turn(SECOND, julii="from 2 to 3 500", gaul="allow Julii").facts()["money.julii.3"] == 500


def test_a_small_sum_passes_through_unplayed_land_unless_an_army_bars_it():
    """L2.2, L1.3."""
    assert problems(ROAD % 0, "from 1 to 2 500") == []
    assert problems(ROAD % 9000, "from 1 to 2 500") == [(Severity.DOUBTFUL, "too_small_to_enter")]


def test_a_small_sum_in_the_way_scatters_and_the_report_says_so():
    """L2.2."""
    turn = Turn(ROAD % 1, julii="from 1 to 2 3000")
    report = RULESET.report(turn.manoeuvres.events, RULESET.view(turn.position, GM), turn.words)
    assert "is too little to attack, and scatters" in text_of(report.blocks)
    assert RULESET.validate(turn.position) == ()
    assert (turn.facts()["battle_count"], turn.facts()["money.gaul"]) == (0, 13000)


def test_a_counterattack_on_the_page_needs_the_garrison_too():
    """L2.2, L3.7."""
    turn = Turn(SECOND, gaul="from 3 to 2 4000 attack")
    turn.act("rule", "2", winners=["julii"])
    with pytest.raises(Refusal, match="attack_too_small"):
        turn.act("counterattack", "offer-2", "julii", target="3", amount=2999)
    turn.act("counterattack", "offer-2", "julii", target="3", amount=3000)


def test_too_few_survivors_are_offered_no_counterattack():
    """L2.2, L3.7."""
    turn = Turn(SECOND, gaul="from 3 to 2 4000 attack")
    turn.act("rule", "2", winners=["julii"], survivors_julii=2999)
    assert [matter.id for matter in turn.pending().matters] == ["2"]


def test_the_menu_offers_no_attack_that_is_too_small():
    """L2.2."""
    seen = view(case=SECOND)
    words = RULESET.words("en", seen.world.board)
    assert RULESET.choices(seen, (), ["army:2", "3"], words).amount.low == 3000
    menu = RULESET.choices(seen, RULESET.read(seen, "from 2 to 1 8000").orders, ["army:2"], words)
    assert [option.token for option in menu.options] == ["1"]
    assert "3,000" in menu.barred["3"]


@pytest.mark.parametrize(
    ("armies", "faces"),
    [
        ({"a": 4000, "b": 65000}, [0, 10000]),
        ({"a": 4000, "b": 12000}, [0, 10000]),
        ({"a": 4000, "b": 8000}, [2000, 8000]),
        ({"a": 3000, "b": 9000, "c": 9000}, [0, 5000, 5000]),
    ],
)
def test_a_side_outmatched_three_to_one_has_no_chance(armies, faces):
    """L3.6."""
    battle = Battle("1", "province", ("1",), armies, tuple((id_,) for id_ in armies), "a")
    assert [side.faces for side in odds(battle, Decimal(1), sure_win_ratio=3)] == faces


def test_the_forecast_says_when_a_ruling_bites():
    """L2.2, L3.6."""
    assert "0%. From 3 : 1 the stronger side always wins." in forecast(SECOND, "from 2 to 3 4000 attack")
    assert "at least your minimum garrison, 3,000" in forecast(SECOND, "from 2 to 3 500")


def test_each_of_ten_recommended_seats_has_at_least_two_neighbours():
    position = start(10)
    assert min(len(land.neighbours_of(position, faction)) for faction in land.played(position)) == 2
    assert bot_options(RULESET, 10, edition=1).played[8:] == ("macedon", "egypt")


@pytest.mark.parametrize("players", range(2, 11))
def test_any_number_of_recommended_seats_touch(players):
    """L1.3."""
    assert RULESET.lobby_advice(bot_options(RULESET, players)) == ()
