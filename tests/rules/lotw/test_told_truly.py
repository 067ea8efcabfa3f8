"""The desk, the map and the report say what is so, during a turn's battles and after them."""

import pytest

from rules.core.dice import ScriptedDice
from rules.core.events import GUEST, Viewer
from rules.lotw.ruleset import RULESET
from tests.rules.lotw.games import LINE, NOON, Turn, text_of
from tests.rules.lotw.test_showing import report

ATTACK = "from 2 to 3 6500 attack"
RESTLESS = f"unrest: [2]{LINE}".replace("[1, 2]}", "[1, 2], money: {1: 20000}}")


def close(turn, *rolls, **answers):
    events = turn.resolve(ScriptedDice("", rolls), **answers).events
    turn.acts.append(RULESET.matters.closing_act(events, NOON))


def statuses(turn):
    return {matter.id: turn.words.explain(matter.status) for matter in turn.pending().matters}


def scene(turn):
    return RULESET.scene(RULESET.matters.view(turn.position, turn.acts, GUEST), turn.words)


def armies(turn, *places):
    return {(c.place, c.faction, c.text, c.faded) for c in scene(turn).counters if c.place in places}


def marked(turn, shape):
    return [mark.place for mark in scene(turn).marks if mark.shape == shape]


def cut_short(turn):
    told = RULESET.matters.cut_short(turn.position, turn.acts, turn.words)
    assert set(told) == {matter.id for matter in turn.pending().matters if not matter.settled}
    return told


def test_the_gm_is_told_what_closing_the_turn_does_to_each_matter():
    """L3.5."""
    turn = Turn(julii=ATTACK)
    assert cut_short(turn) == {"3": "No result has been reported, so the dice decide."}
    turn.act("claim_no_show", "3", "gaul", absent=["julii"])
    assert "claimed against Julii is passed over" in cut_short(turn)["3"]
    turn.act("report", "3", "gaul", winners=["gaul"], survivors_gaul=8000)
    assert cut_short(turn) == {
        "3": "The dice replace the reported result. Won by Gaul. Survivors: Gaul – 8,000."
    }
    turn.act("confirm", "3", "julii")
    assert cut_short(turn) == {"offer-3": "The chance of Gaul to counterattack lapses."}


def test_battles_behind_a_meeting_battle_are_cut_short_too():
    assert set(cut_short(Turn(julii=ATTACK, gaul="from 3 to 2 500 attack"))) == {"2-3", "2", "3"}


def test_a_battle_left_to_the_dice_shows_its_result_and_the_offer_that_lapsed():
    """L3.6: 1 is in Gaul's 80%, and half of 6,500 rounded down is 3,000 of its 13,000."""
    turn = Turn(julii=ATTACK)
    close(turn, 1)
    assert statuses(turn) == {"3": "Won by Gaul", "offer-3": "Not used before the turn ended"}
    assert "Gaul 13000 3000 10000" in text_of(turn.page("3", GUEST).blocks)
    assert "The die of 10,000 shows 1." in text_of(turn.page("3", GUEST).blocks)
    assert all(matter.settled for matter in turn.pending().matters)


def test_a_dispute_that_the_gm_answered_is_no_longer_disputed():
    """L3.4."""
    turn = Turn(julii=ATTACK)
    turn.act("report", "3", "julii", winners=["julii"], survivors_julii=2000)
    turn.act("dispute", "3", "gaul")
    close(turn, **{"battle-3": "report"})
    assert (statuses(turn), turn.matter("3").disputed) == ({"3": "Won by Julii"}, False)
    assert "The GM ruled on the result. 3 falls to Julii." in text_of(turn.page("3", GUEST).blocks)


def test_an_order_to_counterattack_that_was_not_carried_out_stays_secret():
    """L3.7: 10,000 survive, so that 12,000 is too much."""
    turn = Turn(julii=ATTACK, gaul="counterattack from 3 to 2 12000\ncounterattack from 3 to 2 4000")
    close(turn, 1, 1)
    public, own = (text_of(turn.page("offer-3", viewer).blocks) for viewer in (GUEST, Viewer("gaul")))
    assert ("4000" in public, "12000" in public, "12000" in own) == (True, False, True)


def test_the_map_follows_the_battles_as_they_are_settled():
    """L3.4, L3.7."""
    turn = Turn(julii=ATTACK)
    turn.act("report", "3", "gaul", winners=["gaul"], survivors_gaul=8000)
    assert armies(turn, "3") == {("3", "gaul", "13k", False), ("3", "julii", "6.5k", True)}
    turn.act("confirm", "3", "julii")
    assert (armies(turn, "3"), marked(turn, "battle")) == ({("3", "gaul", "8k", False)}, [])
    turn.act("counterattack", "offer-3", "gaul", target="2", amount=5000)
    assert armies(turn, "2", "3") == {
        ("3", "gaul", "3k", False),
        ("2", "gaul", "5k", True),
        ("2", "julii", "3.5k", False),
    }
    assert marked(turn, "battle") == ["2"]


@pytest.mark.parametrize(
    ("sheet", "warned"), [("from 1 to 2 2999", ["2"]), ("from 1 to 2 3000", []), ("plague", [])]
)
def test_only_a_province_that_will_revolt_has_a_countdown(sheet, warned):
    """L4.4, L2.7."""
    turn = Turn(RESTLESS, julii=sheet)
    assert marked(turn, "countdown") == warned
    assert turn.resolve().position.provinces["2"].rebel == bool(warned)


def test_a_province_that_the_new_turns_money_refilled_is_not_said_to_revolt():
    """L4.2: the 10,000 lost in the attack come back as 5,000 in each province."""
    turn = Turn(julii="from 2 to 3 10000 attack")
    resolution = turn.resolve(ScriptedDice("", [1]))
    text = text_of(report(turn, resolution).blocks)
    assert "Julii: 2 was below its garrison. It is refilled" in text
    overview = text_of(RULESET.overview(RULESET.view(resolution.position, GUEST), "julii", turn.words))
    assert "Refilled: keep 3,000 here this turn" in overview
    assert "evolts unless" not in overview and "revolts next turn" not in text


def test_unrest_in_a_gift_is_its_receivers():
    """L1.5."""
    turn = Turn(julii="from 2 to 1 10000\ngive 2 to Gaul")
    assert "Gaul: 2 is below its garrison" in text_of(report(turn, turn.resolve()).blocks)


@pytest.mark.parametrize(
    ("sheet", "headline", "verdict"),
    [
        ("protest 2", "All is quiet", "No battle comes of it."),
        ("allow Gaul", "Gaul may enter the land of Julii", "Gaul may enter the land of Julii."),
        ("forbid Gaul", "Gaul may not enter the land of Julii", "Gaul may not enter the land of Julii."),
        ("give 2 to Gaul", "2 is promised to Gaul", "The province changes owner"),
    ],
)
def test_a_turn_without_moves_tells_what_its_orders_came_to(sheet, headline, verdict):
    turn = Turn(julii=sheet)
    article = report(turn, turn.manoeuvres)
    assert article.title == headline
    assert f"{sheet} – {verdict}" in text_of(article.blocks)


def test_a_turn_with_unrest_is_not_quiet():
    turn = Turn(julii="from 2 to 1 10000")
    assert report(turn, turn.resolve()).title == "Unrest in 2"
