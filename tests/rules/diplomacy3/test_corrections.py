import pytest

from rules.core.records import FileError, Refusal
from rules.diplomacy3.ruleset import RULESET
from tests.rules.diplomacy3.games import Game, army, nation, navy, troops


def game():
    red = nation("a b", army("a", 2), navies=navy("b", "b"))
    return Game("a-b-x-y", {"bay": "b"}, red=red, blue=nation("y x", played=False))


UNITS = {"nation": "red", "army": 1, "corps": "1", "strength": None, "number": None}
TERMS = {"nation": "blue", "amount": "40", "turns": 2, "rate": "7"}


@pytest.mark.parametrize(
    ("kind", "values", "facts"),
    [
        ("owner", {"place": "x", "nation": "red"}, "owner.x=red"),
        ("money", {"nation": "red", "amount": "-1.5"}, "treasury.red=-1.5"),
        ("ammo", {"nation": "red", "amount": "7"}, "ammo.red=7"),
        ("units", UNITS | {"kind": "infantry", "place": "b"}, "strength.red.1.infantry=300"),
        ("units", UNITS | {"kind": "infantry", "place": "a", "strength": "60"}, "strength.red.1.infantry=60"),
        ("units", UNITS | {"kind": "infantry", "place": "a", "corps": "0"}, "strength.red.1.infantry=0"),
        ("units", UNITS | {"kind": "hq", "place": "b"}, "hq.red.1=b strength.red.1.hq=2"),
        (
            "units",
            UNITS | {"kind": "fleet", "place": "bay", "number": 2},
            "fleet.red.1-2.place=bay fleet.red.1-1.place=b",
        ),
        (
            "service",
            {"nation": "red", "branch": "naval", "experience": "30", "morale": None},
            "experience.red.naval=30 morale.red.naval=100",
        ),
        ("debt", TERMS | {"lender": "red"}, "debt.blue.red=40"),
    ],
)
def test_a_correction_sets_what_it_names(kind, values, facts):
    table = game()
    (form,) = (form for form in RULESET.corrections(table.position, table.words) if form.kind == kind)
    assert {field.name for field in form.fields} == values.keys()
    table.facts = RULESET.facts(RULESET.correct(table.position, kind, values), ())
    table.expect(facts)


def test_the_gm_adds_and_withdraws_a_loan_offer():
    """D3.7"""
    table = game()
    table.position = RULESET.correct(table.position, "offer", TERMS)
    assert RULESET.correct(table.position, "offer", TERMS | {"amount": "0"}).offers == ()
    assert RULESET.seat(table.position, "blue", True).offers == ()
    table.play(red="lend 40 to blue at 7% for 2 turns").expect("debt.blue.red=40")


@pytest.mark.parametrize(
    ("kind", "values", "code"),
    [
        ("owner", {"place": "bay", "nation": "red"}, "fault_place"),
        ("money", {"nation": "nobody", "amount": "1"}, "fault_nation"),
        ("money", {"nation": "red", "amount": "NaN"}, "fault_form"),
        ("money", {"nation": "red", "amount": "0.001"}, "fault_figure"),
        ("units", UNITS | {"kind": "hq", "place": "a", "corps": "0"}, "fault_headless"),
        ("units", UNITS | {"kind": "fleet", "place": "a"}, "fault_unit_place"),
        ("units", UNITS | {"kind": "infantry", "place": "x", "army": 0}, "fault_unit_place"),
        ("units", UNITS | {"kind": "cavalry", "place": "a", "strength": "100"}, "fault_strength"),
        ("service", {"nation": "red", "branch": "land", "morale": "10"}, "fault_figure"),
        ("offer", TERMS | {"nation": "red"}, "fault_offer"),
        ("debt", TERMS | {"lender": "blue"}, "fault_loan"),
        ("weather", {}, "fault_form"),
    ],
)
def test_an_impossible_correction_is_refused(kind, values, code):
    table = game()
    with pytest.raises(Refusal) as raised:
        RULESET.correct(table.position, kind, values)
    assert raised.value.cause.code == code
    assert table.words.explain(raised.value.cause)


@pytest.mark.parametrize(
    ("red", "message"),
    [
        (nation("a", gold=1), "unknown field `gold`"),
        (nation("a b"), "b is listed twice"),
        (nation("a moon"), "moon is not a province"),
        (nation("a", allows=["mars"]), "mars is not a nation"),
        (nation("a", suzerain="red"), "its own suzerain"),
        (nation(""), "needs `provinces`"),
        (nation("", army("b", 1), capital="b"), "is defeated"),
        (nation("a", army("a", troops(1, ""))), "`in` some province"),
        (nation("a", army("a", troops(2, "a a"))), "listed twice"),
        (nation("a", army("a", troops(-1, "a"))), "impossible size"),
    ],
)
def test_a_faulty_case_names_its_fault(red, message):
    with pytest.raises(FileError, match=message):
        Game("a-b", red=red, blue=nation("b"))


def test_the_figures_that_a_view_hides_are_the_secret_fields():
    """D1.5"""
    forms = RULESET.corrections(game().position, game().words)
    secret = [(form.kind, field.name) for form in forms for field in form.fields if field.secret]
    assert secret == [("service", "experience"), ("service", "morale")]
