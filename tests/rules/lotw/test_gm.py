import pytest

from rules.core.case_file import write_case
from rules.core.dice import Dice
from rules.core.phase import Options
from rules.core.play import play
from rules.core.records import FileError, Refusal
from rules.lotw.model import money
from rules.lotw.model.house_rules import HouseRules
from rules.lotw.ruleset import RULESET
from tests.rules.lotw.games import LINE, START, Turn, position


def advice(*played, **house_rules):
    return RULESET.lobby_advice(Options(RULESET.board(), HouseRules(**house_rules), played))


def test_the_lobby_warns_when_played_factions_do_not_touch():
    """L1.3."""
    assert [cause.values for cause in advice("julii", "gaul", "egypt")] == [
        {"some": ["egypt"], "others": ["gaul", "julii"]}
    ]
    assert advice("julii", "gaul", "senate") == advice("julii", "egypt", unplayed_land="rebel") == ()


def test_a_newcomer_gets_the_allowance_and_those_passing_through_get_a_turn_to_leave():
    """L1.3, L1.6."""
    crossing = Turn("{map: lotw, played: [julii, egypt]}", julii="from 5 to 4 2000").resolve().position
    joined = RULESET.seat(crossing, "gaul", True)
    assert money.of(joined, "gaul") == dict.fromkeys(["3", "4", "41", "42", "43"], 13_000)
    battles = play(RULESET, joined, {}, (), Dice("1")).position
    assert RULESET.battles(RULESET.resolve(battles, {}, (), Dice("1")).events) == 0


def test_a_dead_faction_cannot_be_taken():
    """L1.6."""
    turn = Turn(julii="from 2 to 5 9000")
    with pytest.raises(Refusal):
        RULESET.seat(turn.resolve(**{"battle-5": "win-julii"}).position, "scipii", True)


def test_a_seat_changed_during_the_battles_counts_from_the_next_turn():
    turn = Turn(START, julii="from 5 to 4 9000")
    turn.position = RULESET.seat(RULESET.seat(turn.position, "gaul", False), "egypt", True)
    facts = turn.facts(**{"battle-4": "win-julii"})
    assert (facts["owner.4"], facts["money.gaul"], facts["money.egypt.26"]) == ("julii", 0, 10_000)


def test_removing_an_absent_player_is_a_call_that_frees_the_seat():
    """L2.6: an empty sheet is not an absence."""
    turn = Turn(
        LINE.replace("[1, 2]}", "[1, 2], absences: 2}").replace("[4, 3]}", "[4, 3], absences: 2}"), gaul=""
    )
    assert [(call.id, call.default) for call in turn.resolve().calls] == [("absent-julii", "keep")]
    assert (turn.resolve().dismissed, turn.resolve(**{"absent-julii": "vacant"}).dismissed) == (
        (),
        ("julii",),
    )


def test_two_absences_are_not_enough_for_removal():
    """L2.6: it takes more than two turns."""
    assert Turn(LINE.replace("[1, 2]}", "[1, 2], absences: 1}"), gaul="").resolve().calls == ()


def test_a_changed_house_rule_governs_the_next_turn():
    """L5.1."""
    second = Turn().resolve().position
    assert second.house_rules == HouseRules()
    changed = second.but(house_rules=HouseRules(provinces_to_win=2))
    battles = play(RULESET, changed, {}, (), Dice("1")).position
    assert RULESET.resolve(battles, {}, (), Dice("1")).outcome.winners == ("gaul", "julii")


def test_a_position_in_mid_turn_survives_a_case_file():
    case = (
        "{map: lotw, played: [julii, gaul, senate], unrest: [6], pacifying: {98: {faction: julii, turns: 1}}}"
    )
    sheet = "from 5 to 4 6500 attack\ngive 7 to Gaul\nallow Gaul\nprotest 9\ncounterattack from 8 to 2 100"
    turn = Turn(case, julii=sheet, senate="plague")
    for each in (turn.position, turn.resolve().position):
        assert position(write_case(RULESET, each, "Saved").replace("ruleset: lotw\n", "")) == each


@pytest.mark.parametrize(
    ("case", "fault"),
    [
        (LINE.replace("provinces: [5]", "provinces: [5], gold: 1"), "gold"),
        (LINE.replace("provinces: [5]", "provinces: [4]"), "listed twice"),
        (LINE.replace("provinces: [5]", "provinces: [77]"), "77 is not a province"),
        (LINE.replace("provinces: [5]", "provinces: [5], money: {5: -1}"), "not below zero"),
        (LINE.replace("provinces: [5]", "provinces: [5], allows: [huns]"), "huns is not a faction"),
        (f"rebel: [1]{LINE}", "only land without an owner"),
    ],
)
def test_a_faulty_case_is_refused_by_name(case, fault):
    with pytest.raises(FileError, match=fault):
        position(case)


def test_corrections_change_what_they_name():
    corrected = position()
    for kind, values in {
        "money": {"faction": "julii", "place": "5", "amount": 0},
        "owner": {"place": "4", "owner": None},
        "count": {"place": "4", "turns": 2, "pacifier": "gaul"},
        "capital": {"faction": "julii", "place": "9"},
        "permissions": {"faction": "julii", "allows": ["gaul"]},
        "plague": {"faction": "julii", "used": True},
    }.items():
        corrected = RULESET.correct(corrected, kind, values)
    julii, massilia = corrected.factions["julii"], corrected.provinces["4"]
    assert (julii.capital, julii.allows, julii.plague_used) == ("9", ("gaul",), True)
    assert (massilia.rebel, massilia.pacifier, massilia.held) == (True, "gaul", 2)
    assert sum(money.of(corrected, "julii").values()) == 40_000


@pytest.mark.parametrize(
    ("kind", "values"),
    [
        ("money", {"faction": "julii", "place": "5", "amount": -1}),
        ("money", {"faction": "egypt", "place": "5", "amount": 1}),
        ("owner", {"place": "tyrrhenian-sea", "owner": "julii"}),
        ("count", {"place": "5", "turns": 2}),
        ("capital", {"faction": "huns", "place": "5"}),
        ("weather", {}),
    ],
)
def test_an_impossible_correction_is_refused(kind, values):
    with pytest.raises(Refusal):
        RULESET.correct(position(), kind, values)
