import pytest

from rules import registry
from rules.core import incident_rules
from rules.core.case_file import read_case, starting_position, write_case
from rules.core.dice import Dice
from rules.core.events import GM, GUEST, Viewer, known_to, of_kind
from rules.core.incidents import Effect, Incident, Looms
from rules.core.position import dump
from rules.core.records import Refusal, cause
from rules.core.requests import requests_in
from rules.diplomacy3.ruleset import RULESET
from tests.rules.diplomacy3.games import Game, army, nation, navy, text_of

ATTACK = "army 1 attack x from a"


def with_incidents(game, *given):
    made = [
        Incident(id=str(n), effect=Effect(its.pop("effect")), **{"start": 1} | its)
        for n, its in enumerate(given)
    ]
    for incident in made:
        incident_rules.check(RULESET.incidents, game.position, incident)
    game.position = game.position.but(incidents=tuple(made))
    return game


def peace(*given, **options):
    """Red earns 50 + 10 + 10 and Blue 50 + 10. Neither has upkeep."""
    red, blue = nation("a b c", treasury=100), nation("y x", treasury=100)
    return with_incidents(Game("c-b-a-x-y", red=red, blue=blue, **options), *given)


def duel(*given):
    """Red's attack is 600, and Blue's unprepared corps holds with 50."""
    red, blue = nation("a", army("a", 3)), nation("y x", army("x", 1))
    return with_incidents(Game("a-x-y", red=red, blue=blue), *given)


def income(amount, **more):
    return {"effect": "income", "amount": amount, **more}


def test_a_famine_holds_for_its_turns_and_is_then_forgotten():
    """D12.1, D12.2: 70 less a fifth is 56."""
    game = peace(income(-20, faction="red", turns=2, news="Famine"))
    forecast = game.forecast("red", "")
    assert "Famine. Red: income −20%, turns 1 to 2." in forecast
    assert "Income | 70" in forecast
    assert "Events | -14" in forecast
    assert [
        mark.place for mark in RULESET.scene(game.view("blue"), game.words).marks if mark.shape == "incident"
    ] == ["a"]
    game.play().expect("treasury.red=156 treasury.blue=160")
    assert "This turn: Red −14." in text_of(game.report(GUEST).blocks)
    game.play().expect("treasury.red=212").play().expect("treasury.red=282")
    assert "incidents" not in dump(game.position)


def test_percentages_add_up_and_income_stops_at_nothing():
    """D12.2: a half of the capital's 50 and a tenth of 70 make 32."""
    peace(income(50, place="a"), income(10, faction="*")).play().expect("treasury.red=202 treasury.blue=166")
    peace(income(-70, faction="red"), income(-70, faction="red")).play().expect("treasury.red=100")


def test_money_is_taken_even_into_debt():
    """D12.2"""
    peace({"effect": "money", "amount": -200, "faction": "red"}).play().expect("treasury.red=-30")


def test_an_event_for_a_later_turn_is_unknown_until_the_report_before_it():
    """D12.1"""
    game = peace(income(-20, faction="red", start=3))
    assert not game.view("red").incidents
    assert RULESET.view(game.position, GM).incidents
    assert "Events" not in text_of(game.play().report(Viewer("red")).blocks)
    assert "From the next turn: Red: income −20%" in text_of(game.play().report(GUEST).blocks)
    game.expect("treasury.red=240").play().expect("treasury.red=296")


@pytest.mark.parametrize(
    "effect",
    [
        {"effect": "income", "amount": -20},
        {"effect": "power", "amount": -20},
        {"effect": "morale", "amount": -20},
        {"effect": "money", "amount": -20},
    ],
)
def test_a_secret_event_changes_nothing_in_what_others_are_told(effect):
    """D12.1"""
    game, plain = duel(effect | {"faction": "red", "secret": True, "news": "Hush"}), duel()
    assert game.view("blue") == plain.view("blue")
    assert "In secret: Hush" in game.forecast("red", "")
    told, usual = (known_to(GUEST, each.play(red="army 1 defend a").events) for each in (game, plain))
    assert told == usual
    assert game.position.but(incidents=()) != plain.position or effect["effect"] == "power"


def test_power_is_multiplied_everywhere_or_in_one_place():
    """D12.3: 600 × 0.8, and 50 × 1.5."""
    game = duel(
        {"effect": "power", "amount": -20, "faction": "red"}, {"effect": "power", "amount": 50, "place": "x"}
    )
    game.play(red=ATTACK).expect("battle.x.attack=480 battle.x.defence=75")
    assert "× 80% by events" in text_of(game.report(GUEST).blocks)
    duel({"effect": "power", "amount": 50, "place": "y"}).play(red=ATTACK).expect("battle.x.defence=50")


def test_secret_power_counts_but_only_its_nation_sees_it():
    """D12.3: 600 × 0.1 is 60, and a tenth of that is Blue's loss."""
    game = duel({"effect": "power", "amount": -90, "faction": "red", "secret": True}).play(red=ATTACK)
    public = text_of(game.report(Viewer("blue")).blocks)
    assert "Losses of Blue: 6 of 100." in public
    assert "event" not in public.lower()
    assert "secret event, which leaves 10%" in text_of(game.report(Viewer("red")).blocks)


def test_whoever_marches_into_a_secret_event_is_told_why_they_lost_troops():
    """D12.1, D12.3"""
    game = duel({"effect": "losses", "amount": 50, "place": "x", "secret": True, "news": "Typhus"})
    assert not game.view("red").incidents
    game.play(red=ATTACK)
    assert "In secret: Typhus" in text_of(game.report(Viewer("red")).blocks)
    assert "Typhus" not in text_of(game.report(GUEST).blocks)


def test_morale_and_losses():
    """D12.3: a quarter of 300, and the HQ is spared."""
    game = duel(
        {"effect": "morale", "amount": -12, "faction": "red"},
        {"effect": "losses", "amount": 25, "place": "a"},
    )
    game.play()
    assert game.position.secrets["red"].land.morale == 88
    assert {unit.kind: unit.strength for unit in game.view("red").units_of("red")} == {
        "infantry": 225,
        "hq": 2,
    }


def test_no_order_crosses_a_closed_border_and_a_route_goes_round():
    """D12.4: by c the fare is for two steps."""
    closed = {"effect": "closure", "place": "x", "other": "a"}
    assert duel(dict(closed)).problems("red", ATTACK) == ["illegal closed_border"]
    assert duel(dict(closed)).problems("red", "army 1 move x from a") == ["illegal closed_border"]
    assert duel(closed).problems("red", "army 1 defend a against x") == []
    game = with_incidents(
        Game("a-b-c-a", red=nation("a b c", army("a", 1))), {"effect": "closure", "place": "a", "other": "b"}
    )
    game.play(red="army 1 transport b from a")
    assert [arrow.path for arrow in RULESET.trace(game.events, game.words).arrows] == [("a", "c", "b")]


def test_a_closed_sea_can_be_left_but_not_entered():
    """D12.4"""
    game = Game("a b", {"bay": "a b"}, red=nation("a b", navies=navy("a", "a", "bay")))
    with_incidents(game, {"effect": "closure", "place": "bay"}).play(red="fleet 1-1 move b\nfleet 1-2 move b")
    game.expect("fleet.red.1-1.place=a fleet.red.1-2.place=b")
    assert "closed_place" in game.causes("red")


def test_a_revolt_pays_nothing_and_then_joins_the_rebels_side():
    """D12.5"""
    game = peace({"effect": "revolt", "place": "x", "faction": "red", "turns": 2})
    game.play().expect("owner.x=blue treasury.blue=150").play().expect("owner.x=red treasury.red=240")
    assert game.report(GUEST).title
    peace({"effect": "revolt", "place": "x"}).play().play().expect("owner.x=blue treasury.blue=210")


def test_new_troops_appear_as_a_garrison_and_cost_nothing():
    """D12.5"""
    game = peace({"effect": "troops", "amount": 3, "kind": "cavalry", "place": "b"}).play()
    assert [(u.place, u.kind, u.corps, u.army) for u in game.position.armies] == [("b", "cavalry", 3, 0)]
    game.expect("treasury.red=170")


def test_new_troops_of_a_kind_that_the_gm_has_since_removed_come_as_infantry():
    """D3.9, D12.5"""
    guns = {"effect": "troops", "amount": 1, "kind": "own1", "place": "b", "turns": 2}
    game = peace(guns, rules={"own1_name_en": "artillery"})
    game.position = game.position.but(house_rules=peace().position.house_rules)
    assert [unit.kind for unit in game.play().position.armies] == ["infantry"]


def test_the_deck_is_off_by_default_and_every_card_can_be_played_by_bots():
    """D12.6"""
    assert not peace().play().position.incidents
    red, blue = nation("a b", army("a", 3), navies=navy("a", "a")), nation("y x", army("x", 3))
    rules = {"event_chance": 100, "dominance_from_turn": 999, "points_to_win": 9999}
    drawn = set()
    for turn in range(1, 120):
        game = Game("b-a-x-y", {"bay": "a x"}, rules=rules, turn=turn, red=red, blue=blue).play()
        [looms] = of_kind(Looms, game.events)
        incident_rules.check(RULESET.incidents, game.position, looms.incident)
        if looms.incident.card not in drawn:
            drawn.add(looms.incident.card)
            sheets = {id_: RULESET.bot(game.view(id_), Dice("0")) for id_ in ("red", "blue")}
            assert not [p for id_, text in sheets.items() for p in game.problems(id_, text) if "illegal" in p]
            assert game.words.explain(cause(looms.incident.card)) in text_of(
                game.play(**sheets).report(GUEST).blocks
            )
    assert drawn == {card.news for card in RULESET.incidents.deck}


@pytest.mark.parametrize(
    ("given", "code"),
    [
        (income(-20), "incident_needs_target"),
        (income(0, faction="red"), "incident_amount"),
        (income(-101, faction="red"), "incident_amount"),
        (income(5, faction="red", turns=0), "incident_turns"),
        (income(5, faction="green"), "unknown_faction"),
        (income(5, faction="*", secret=True), "incident_not_secret"),
        ({"effect": "closure", "place": "a", "secret": True}, "incident_not_secret"),
        ({"effect": "closure", "place": "a", "other": "y"}, "incident_no_border"),
        ({"effect": "revolt", "faction": "red"}, "incident_needs_place"),
        ({"effect": "revolt", "faction": "red", "place": "a"}, "incident_rebels"),
        ({"effect": "troops", "faction": "red", "amount": 1, "kind": "hq"}, "incident_kind"),
    ],
)
def test_an_event_that_makes_no_sense_is_refused_with_its_cause(given, code):
    with pytest.raises(Refusal) as raised:
        peace(given)
    assert raised.value.cause.code == code
    assert peace().words.explain(raised.value.cause)


def test_a_case_file_keeps_events():
    position = peace(income(-20, faction="red", turns=2, news="Famine: 2")).position
    text = write_case(RULESET, position, "Famine")
    assert starting_position(*read_case(text.encode(), registry.get)).incidents == position.incidents


@pytest.mark.parametrize(
    "label",
    ["GM:", "gm :", "ГМ:", "Водещ:", "До водещия:", "Ведущему:", "- [b]GM:[/b]", "@GM:", "To the GM:"],
)
def test_a_request_is_neither_an_order_nor_a_condition(label):
    """D12.1"""
    asked = "if army 2 may not attack y, can I bribe it with 50? See http://example.org/#1"
    reading = RULESET.read(duel().view("red"), f"{ATTACK}\n{label} {asked}\nbuy 10 ammo")
    assert requests_in(reading) == [asked]
    assert [(len(line.orders), line.problems) for line in reading.lines] == [(1, ()), (0, ()), (1, ())]


def test_a_request_may_follow_an_order_but_a_quoted_one_is_not_the_writers():
    view = duel().view("red")
    reading = RULESET.read(view, f"{ATTACK}. GM: unless it rains")
    assert (len(reading.orders), requests_in(reading)) == (1, ["unless it rains"])
    assert requests_in(RULESET.read(view, "> GM: send orders\n[quote]GM: soon[/quote]\nGM:")) == []
