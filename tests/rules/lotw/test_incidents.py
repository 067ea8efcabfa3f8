import pytest

from rules.core import incident_rules
from rules.core.dice import Dice
from rules.core.events import GUEST, Viewer, known_to, of_kind
from rules.core.incidents import Effect, Incident, Looms
from rules.core.play import play
from rules.core.records import Refusal, cause
from rules.core.requests import requests_in
from rules.lotw.model import money
from rules.lotw.model.events import BattleFought
from rules.lotw.ruleset import RULESET
from tests.rules.lotw.games import LINE, Turn, position, text_of, view

COAST = LINE.replace("3: [4]}}", "3: [4]}, seas: {bay: [1, 2, 4]}}")


def case(*incidents, on=LINE):
    """The Julii have 10,000 in each of 1, their capital, and 2."""
    return f"{on}events: [{', '.join(f'{{id: e{n}, start: 1, {its}}}' for n, its in enumerate(incidents))}]\n"


def julii_after(*incidents):
    return money.of(Turn(case(*incidents)).resolve().position, "julii")


def forecast(start, sheet=""):
    seen = view("julii", start)
    return text_of(
        RULESET.forecast(seen, RULESET.read(seen, sheet).orders, RULESET.words("en", seen.world.board))
    )


def report(resolution, viewer):
    words, seen = RULESET.words("en", resolution.position.board), RULESET.view(resolution.position, viewer)
    return text_of(RULESET.report(known_to(viewer, resolution.events), seen, words).blocks)


def test_income_and_money_change_one_pay():
    """L7.2: a fifth of 20,000 is 4,000; 17% of 10,000 is 1,700, rounded to 1,500."""
    famine = "effect: income, faction: julii, amount: -20"
    assert julii_after(famine) == {"1": 8000, "2": 8000}
    assert julii_after("effect: income, place: 2, amount: 17") == {"1": 11000, "2": 10500}
    assert julii_after(famine, "effect: money, faction: julii, amount: -90000") == {}
    assert "begin the next turn with 16,000, and not 20,000" in forecast(case(famine))
    first = Turn(case(famine)).resolve()
    assert "Events change that by -4,000." in report(first, GUEST)
    battles = play(RULESET, first.position, {}, (), Dice("1")).position
    assert money.of(play(RULESET, battles, {}, (), Dice("1")).position, "julii") == {"1": 10000, "2": 10000}


def test_losses_and_new_troops_come_after_the_pay():
    """L7.2"""
    assert julii_after("effect: losses, place: 2, amount: 30") == {"1": 10000, "2": 7000}
    assert julii_after("effect: troops, faction: julii, amount: 4000") == {"1": 14000, "2": 10000}
    assert julii_after("effect: troops, place: 2, amount: 4000") == {"1": 10000, "2": 14000}


def test_a_secret_event_is_told_only_to_whom_it_touches():
    """L7.1"""
    start = case("effect: money, faction: julii, amount: 3000, secret: true, news: Hush")
    assert view("gaul", start) == view("gaul", LINE)
    assert "Hush" in forecast(start)
    resolution = Turn(start).resolve()
    assert "Hush" in report(resolution, Viewer("julii"))
    assert "Event" not in report(resolution, Viewer("gaul"))


def test_once_the_manoeuvres_are_over_an_event_begins_with_the_next_turn():
    """L7.1"""
    assert [RULESET.incidents.first_turn(each) for each in (position(LINE), Turn().position)] == [1, 2]


def test_power_changes_the_odds_but_not_the_money():
    """L7.3: 6,500 counts as 13,000, which is what Gaul has there."""
    start = case("effect: power, faction: julii, amount: 100", on=f"house_rules: {{battles: auto}}{LINE}")
    assert "automatic result: 50%" in forecast(start, "from 2 to 3 6500 attack")
    resolution = Turn(start, julii="from 2 to 3 6500 attack").resolve()
    [fought] = of_kind(BattleFought, resolution.events)
    assert sorted((odds.money, odds.faces) for odds in fought.result.odds) == [(6500, 5000), (13000, 5000)]
    assert "6,500, which events make 13,000" in report(resolution, GUEST)


@pytest.mark.parametrize(
    ("closed", "move", "codes"),
    [
        ("place: 3, other: 2", "from 2 to 3 1000", ["closed_border"]),
        ("place: 2", "from 2 to 1 1000", ["closed_place"]),
        ("place: bay", "from 1 to bay 1000", ["closed_place"]),
        ("place: bay", "from 1 to 4 1000", ["closed_place"]),
        ("place: bay", "from 1 to 2 1000", []),
    ],
)
def test_no_move_crosses_what_is_closed(closed, move, codes):
    """L7.4"""
    [line] = RULESET.read(view("julii", case(f"effect: closure, {closed}", on=COAST)), move).lines
    assert [problem.cause.code for problem in line.problems if problem.refuses] == codes


def test_a_province_revolts_whatever_its_garrison():
    """L7.5"""
    after = Turn(case("effect: revolt, place: 2")).resolve().position
    assert after.provinces["2"].rebel
    assert sum(money.of(after, "julii").values()) == 10000
    with pytest.raises(Refusal, match="incident_only_place"):
        revolt = Incident(id="", effect=Effect.REVOLT, start=1, place="2", faction="gaul")
        incident_rules.check(RULESET.incidents, position(LINE), revolt)


def test_the_deck_is_off_by_default_and_every_card_can_be_played_by_bots():
    """L7.6"""
    assert not Turn().resolve().position.incidents
    turn, drawn = Turn(f"house_rules: {{event_chance: 100}}{COAST}"), {}
    for seed in range(150):
        resolution = turn.resolve(Dice(str(seed)))
        [looms] = of_kind(Looms, resolution.events)
        drawn[looms.incident.card] = resolution.position
    assert drawn.keys() == {card.news for card in RULESET.incidents.deck}
    for card, start in drawn.items():
        views = {id_: RULESET.view(start, Viewer(id_)) for id_ in ("julii", "gaul", "scipii")}
        sheets = {id_: RULESET.bot(seen, Dice("0")) for id_, seen in views.items()}
        assert not [
            line for id_ in views for line in RULESET.read(views[id_], sheets[id_]).lines if line.refused
        ]
        end = play(RULESET, play(RULESET, start, sheets, (), Dice("1")).position, {}, (), Dice("1"))
        assert turn.words.explain(cause(card)) in report(end, GUEST)
        assert not RULESET.validate(end.position)


def test_a_request_holds_back_no_move():
    """L7.1"""
    reading = RULESET.read(view("julii", LINE), "из 2 в 1 3000\nВедущему: если можно, из 1 в 2 5000 не иду")
    assert (len(reading.orders), requests_in(reading)) == (1, ["если можно, из 1 в 2 5000 не иду"])
    assert not any(line.problems for line in reading.lines)
