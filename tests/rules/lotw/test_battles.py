from datetime import timedelta

import pytest

from rules.core.dice import ScriptedDice
from rules.core.events import GM, GUEST, Viewer, known_to, of_kind
from rules.core.records import Refusal
from rules.lotw.model.events import BattleFought
from rules.lotw.ruleset import RULESET
from tests.rules.lotw.games import LINE, NOON, Turn, text_of

JULII, GAUL, SCIPII = Viewer("julii"), Viewer("gaul"), Viewer("scipii")
ATTACK = "from 2 to 3 6000 attack"
ALLIED = LINE.replace("[1, 2]}", "[1, 2], allows: [scipii]}")


@pytest.fixture
def turn():
    return Turn(julii=ATTACK)


def refusal(turn, *args, **values):
    with pytest.raises(Refusal) as raised:
        turn.act(*args, **values)
    assert turn.words.explain(raised.value.cause)
    return raised.value.cause.code


def test_a_turn_is_manoeuvres_on_a_clock_then_battles_on_the_schedule():
    """L2.1."""
    turn = Turn(f"house_rules: {{manoeuvre_hours: 30}}{LINE}")
    battles, manoeuvres = RULESET.awaiting(turn.position), RULESET.awaiting(turn.resolve().position)
    assert (battles.ending, battles.hours, battles.name.values) == ("settled", None, {"turn": 1})
    assert (manoeuvres.ending, manoeuvres.hours, manoeuvres.name.values) == ("ready", 30, {"turn": 2})
    assert turn.pending().matters == ()


def test_the_page_says_who_fights_with_what_who_hosts_and_where():
    """L3.3: spent money defends too."""
    turn = Turn(LINE.replace("[4, 3]", "[3, 4]"), julii=ATTACK, gaul="from 4 to 3 2000")
    text = text_of(turn.page("3", GUEST).blocks)
    assert "Host Gaul Battlefield Large stone walls Julii 6000 Gaul 15000" in text
    assert turn.forms("3", GUEST) == turn.forms("3", SCIPII) == []
    assert turn.forms("3", JULII) == ["report", "claim_no_show"]
    assert turn.forms("3", GM) == ["rule", "rule_automatic", "rule_no_show"]


def test_a_result_stands_when_the_loser_confirms(turn):
    """L3.4."""
    turn.act("report", "3", "julii", winners=["julii"], survivors_julii=4000, link="https://example.org/r")
    assert (turn.matter("3").waiting_for, turn.matter("3").settled) == (("gaul",), False)
    assert refusal(turn, "confirm", "3", "julii") == "not_open"
    assert "https://example.org/r" in [getattr(block, "text", "") for block in turn.page("3", GUEST).blocks]
    turn.act("confirm", "3", "gaul")
    assert turn.matter("3").settled
    assert turn.pending().timer is None
    assert turn.resolve().calls == ()
    assert (turn.facts()["owner.3"], turn.facts()["money.julii.3"]) == ("julii", 4000)


def test_a_concession_stands_at_once_unless_it_costs_the_winner(turn):
    """L3.4."""
    turn.act("report", "3", "gaul", winners=["julii"], survivors_julii=1)
    assert turn.matter("3").waiting_for == ("julii",)
    other = Turn(julii=ATTACK)
    other.act("report", "3", "gaul", winners=["julii"])
    assert other.matter("3").settled


def test_nobody_can_declare_that_everyone_won(turn):
    turn.act("report", "3", "julii", winners=["julii", "gaul"])
    assert turn.matter("3").waiting_for == ("gaul",)


def test_an_undisputed_result_stands_after_twelve_hours_and_holds_the_turn_until_then(turn):
    """L3.4, L3.5."""
    turn.act("report", "3", "julii", hour=1, winners=["julii"])
    pending = turn.pending()
    assert pending.timer.at == pending.hold_until == NOON + timedelta(hours=13)
    assert refusal(turn, "stand", "3", hour=12.9) == "not_open"
    assert refusal(turn, "dispute", "3", "gaul", hour=13) == "too_late_to_dispute"
    turn.act(pending.timer.kind, "3", hour=13)
    assert (turn.pending().timer, turn.pending().hold_until, turn.matter("3").settled) == (None, None, True)


def test_a_dispute_stops_the_clock_and_falls_to_the_dice_unless_the_gm_answers(turn):
    """L3.4, L3.6."""
    turn.act("report", "3", "julii", winners=["julii"], survivors_julii=3000)
    turn.act("dispute", "3", "gaul", hour=11, reason="They used the red line")
    assert turn.matter("3").disputed
    assert turn.pending().timer is None
    assert "They used the red line" in text_of(turn.page("3", GUEST).blocks)
    resolution = turn.resolve(ScriptedDice("", [1]))
    assert [(call.id, call.default) for call in resolution.calls] == [("battle-3", "automatic")]
    assert [(e.result.roll, e.result.winners) for e in of_kind(BattleFought, resolution.events)] == [
        (1, ("gaul",))
    ]
    assert turn.facts(**{"battle-3": "report"})["money.julii.3"] == 3000
    assert turn.facts(**{"battle-3": "win-julii"})["money.julii.3"] == 6000


def test_a_report_is_replaced_only_after_a_dispute_and_then_needs_confirming(turn):
    turn.act("report", "3", "julii", winners=["julii"])
    assert refusal(turn, "report", "3", "gaul", winners=["gaul"]) == "not_open"
    turn.act("dispute", "3", "gaul")
    turn.act("report", "3", "julii", winners=["julii"], survivors_julii=500)
    assert turn.pending().timer is None
    turn.act("confirm", "3", "gaul")
    assert (turn.matter("3").disputed, turn.facts()["money.julii.3"]) == (False, 500)


@pytest.mark.parametrize(
    ("values", "code"),
    [
        ({}, "name_winners"),
        ({"winners": "julii"}, "name_winners"),
        ({"winners": ["scipii"]}, "name_winners"),
        ({"winners": ["julii"], "survivors_julii": 6001}, "bad_survivors"),
        ({"winners": ["julii"], "survivors_julii": -1}, "bad_survivors"),
        ({"winners": ["julii"], "survivors_julii": "5"}, "bad_survivors"),
        ({"winners": ["julii"], "link": "my replay"}, "bad_link"),
        ({"winners": ["julii"], "link": "https://example.org/" + "r" * 500}, "text_too_long"),
    ],
)
def test_a_bad_report_is_refused_with_its_cause(turn, values, code):
    assert refusal(turn, "report", "3", "julii", **values) == code


@pytest.mark.parametrize(
    ("kind", "subject", "faction"),
    [("report", "3", "scipii"), ("rule", "3", "julii"), ("report", "4", "julii"), ("stand", "3", "julii")],
)
def test_only_the_right_person_may_act(turn, kind, subject, faction):
    assert refusal(turn, kind, subject, faction, winners=["julii"]) == "not_open"


def test_a_no_show_needs_the_gm(turn):
    """L3.5."""
    assert refusal(turn, "claim_no_show", "3", "julii", absent=["julii"]) == "name_absentees"
    turn.act("claim_no_show", "3", "julii", absent=["gaul"])
    assert (turn.matter("3").disputed, turn.matter("3").settled) == (True, False)
    assert turn.facts(ScriptedDice("", [1]))["owner.3"] == "gaul"
    assert turn.facts(**{"battle-3": "no-show"})["owner.3"] == "julii"
    turn.act("rule_no_show", "3", absent=["gaul"])
    assert turn.matter("3").status.values == {"factions": ["julii"]}


def test_the_others_fight_on_without_a_no_show():
    """L3.5."""
    turn = Turn(gaul="from 3 to 2 5000", scipii="from 5 to 2 5000")
    turn.act("rule_no_show", "2", absent=["julii"])
    assert turn.matter("2").waiting_for == ("gaul", "scipii")
    assert refusal(turn, "report", "2", "gaul", winners=["julii"]) == "name_winners"


def test_the_gms_automatic_result_is_the_one_that_the_turn_ends_with(turn):
    """L3.6."""
    turn.act("rule_automatic", "3")
    [winner] = turn.matter("3").status.values["factions"]
    assert {turn.facts(ScriptedDice("", [roll]))["owner.3"] for roll in (1, 10_000)} == {winner}
    assert "The die of 10,000 shows" in text_of(turn.page("3", GUEST).blocks)


def test_automatic_battles_are_settled_at_once_and_ask_the_gm_nothing():
    """L3.6."""
    turn = Turn(f"house_rules: {{battles: auto}}{LINE}", julii="from 2 to 3 1 attack")
    assert [(m.id, m.settled) for m in turn.pending().matters] == [("3", True), ("offer-3", False)]
    assert turn.resolve().calls == ()


def test_a_slow_meeting_holds_up_only_its_two_provinces():
    """L3.2."""
    case = LINE.replace("3: [4]", "3: [4], 5: [4]")
    turn = Turn(case, gaul="from 3 to 2 5000", julii=ATTACK, scipii="from 5 to 4 1000")
    assert [(m.id, m.status.code) for m in turn.pending().matters] == [
        ("2-3", "status_to_play"),
        ("2", "status_waits"),
        ("3", "status_waits"),
        ("4", "status_to_play"),
    ]
    assert "Attacker Gaul Host Julii Battlefield Steppe" in text_of(turn.page("2-3", GUEST).blocks)
    assert refusal(turn, "report", "3", "gaul", winners=["julii"]) == "not_open"
    turn.act("report", "2-3", "gaul", winners=["julii"])
    assert (turn.matter("2").status.code, turn.matter("3").status.code) == (
        "status_no_battle",
        "status_to_play",
    )


def test_the_gm_overrules_a_result_until_a_later_battle_rests_on_it():
    """L3.4, L3.5."""
    turn = Turn(gaul="from 3 to 2 5000", julii=ATTACK)
    turn.act("report", "2-3", "gaul", winners=["julii"])
    turn.act("rule", "2-3", winners=["gaul"])
    turn.act("report", "2", "gaul", winners=["gaul"])
    assert refusal(turn, "rule", "2-3", winners=["julii"]) == "not_open"


def test_a_guests_arrival_can_be_protested_during_the_battles():
    """L3.1."""
    turn = Turn(ALLIED, scipii="from 5 to 2 4000")
    assert (turn.matter("2").waiting_for, turn.facts()["battle_count"]) == (("scipii", "julii"), 0)
    turn.act("keep_peace", "2", "scipii")
    assert refusal(turn, "protest", "2", "gaul") == "not_open"
    turn.act("protest", "2", "julii")
    assert (turn.matter("2").status.code, turn.facts()["battle_count"]) == ("status_to_play", 1)


def test_a_gathering_is_settled_when_all_keep_the_peace():
    turn = Turn(ALLIED, scipii="from 5 to 2 4000")
    for faction in ("julii", "scipii"):
        turn.act("keep_peace", "2", faction)
    assert turn.matter("2").settled


@pytest.mark.parametrize(
    ("mark", "sides"), [("", ["julii scipii", "gaul"]), ("attack", ["julii", "gaul", "scipii"])]
)
def test_a_guest_sides_with_its_host_unless_it_attacks(mark, sides):
    """L3.6."""
    case = ALLIED.replace("[5]}\n", "[5], allows: [julii]}\n")
    turn = Turn(case, scipii=f"from 5 to 2 4000 {mark}", gaul="from 3 to 2 5000")
    [fought] = of_kind(BattleFought, turn.resolve().events)
    assert [" ".join(side) for side in fought.battle.sides] == sides


def test_only_the_winner_who_would_take_the_province_can_pass_it_on():
    """L3.4."""
    turn = Turn(gaul="from 3 to 2 6000", scipii="from 5 to 2 5000")
    turn.act("report", "2", "julii", winners=["gaul", "scipii"])
    turn.act("name_captor", "2", "scipii", captor="scipii")
    assert turn.facts()["owner.2"] == "gaul"
    assert refusal(turn, "name_captor", "2", "gaul", captor="julii") == "bad_captor"
    turn.act("name_captor", "2", "gaul", captor="scipii")
    assert turn.facts()["owner.2"] == "scipii"


def test_there_are_no_teams_in_a_rebel_province():
    """L4.5."""
    case = f"rebel: [2]{LINE.replace('[1, 2]', '[1]')}"
    turn = Turn(case, julii="from 1 to 2 3000", gaul="from 3 to 2 4000")
    assert refusal(turn, "report", "2", "julii", winners=["julii", "gaul"]) == "no_teams"


def test_a_counterattack_is_offered_to_a_defender_who_sent_no_sheet(turn):
    """L3.7."""
    turn.act("report", "3", "julii", winners=["gaul"])
    assert turn.matter("offer-3").waiting_for == ("gaul",)
    assert refusal(turn, "counterattack", "offer-3", "gaul", target="2", amount=13_001) == "counter_too_large"
    assert refusal(turn, "counterattack", "offer-3", "gaul", target="4", amount=1) == "bad_counter_target"
    turn.act("counterattack", "offer-3", "gaul", target="2", amount=9000)
    turn.act("report", "counter-2", "gaul", winners=["julii"])
    assert [(m.id, m.settled) for m in turn.pending().matters] == [
        ("3", True),
        ("offer-3", True),
        ("counter-2", True),
    ]


def test_an_unanswered_offer_lapses(turn):
    turn.act("report", "3", "julii", winners=["gaul"])
    assert (turn.facts()["battle_count"], turn.facts()["owner.2"]) == (1, "julii")


def test_a_sheet_can_decline_counterattacks_so_that_the_turn_need_not_wait():
    turn = Turn(julii=ATTACK, gaul="no counterattack")
    turn.act("report", "3", "julii", winners=["gaul"])
    assert all(matter.settled for matter in turn.pending().matters)


def test_a_counterattack_ordered_before_the_result_follows_an_automatic_defence(turn):
    """L3.5, L3.7."""
    turn.act("counterattack", "3", "gaul", target="2", amount=7777)
    assert turn.facts(ScriptedDice("", [1, 10_000]))["owner.2"] == "gaul"
    assert turn.facts(ScriptedDice("", [10_000]))["owner.2"] == "julii"


def test_counterattacks_stay_secret_until_all_set_out():
    """L3.7."""
    turn = Turn(julii=f"{ATTACK}\nfrom 2 to 5 1000", gaul="counterattack from 3 to 2 7777")
    turn.act("report", "3", "julii", winners=["gaul"])

    def seen_by(viewer):
        view, events = RULESET.view(turn.position, viewer), known_to(viewer, turn.manoeuvres.events)
        pages = [turn.page(matter.id, viewer) for matter in turn.pending().matters]
        return repr((view, events, pages, turn.pending(), turn.page("offer-3", GM).forms))

    assert "7777" in seen_by(GAUL)
    assert "7777" not in seen_by(JULII) + seen_by(GUEST)
    assert turn.position.secrets.seed not in seen_by(GM)
    turn.act("report", "5", "scipii", winners=["julii"])
    assert "7777" in seen_by(JULII)


def test_a_correction_drops_a_report_that_no_longer_fits(turn):
    turn.act("report", "3", "gaul", winners=["gaul"], survivors_gaul=12_000)
    turn.position = RULESET.correct(turn.position, "money", {"faction": "gaul", "place": "3", "amount": 5000})
    assert turn.matter("3").status.code == "status_to_play"
