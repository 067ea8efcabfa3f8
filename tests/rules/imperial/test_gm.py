import pytest

from rules.core.records import FileError, Refusal
from rules.imperial.ruleset import RULESET
from tests.rules.imperial.games import game


@pytest.fixture
def play():
    return game("italy 3", bonds="red france 1")


@pytest.mark.parametrize(
    ("kind", "values", "facts"),
    [
        ("money", {"party": "red", "money": "7.5"}, {"wealth.red": 7.5}),
        (
            "province",
            {"place": "paris", "nation": "italy", "armies": 3, "factory": True},
            {"armies.italy.paris": 3, "armies.france.paris": 0, "factory.paris": 1},
        ),
        ("bond", {"nation": "france", "value": 1, "investor": "blue"}, {"controller.france": "blue"}),
        (
            "bond",
            {"nation": "france", "value": 1, "investor": None},
            {"controller.france": "nobody", "bank": 35},
        ),
    ],
)
def test_each_form_corrects_the_position(play, kind, values, facts):
    (form,) = (form for form in RULESET.corrections(play.position, play.words) if form.kind == kind)
    assert [field.name for field in form.fields] == list(values)
    play.position = RULESET.correct(play.position, kind, values)
    assert play.facts(*facts) == tuple(facts.values())
    assert play.through_a_case_file() == play.position


@pytest.mark.parametrize(
    ("kind", "values"),
    [
        ("money", {"party": "red", "money": "-1"}),
        ("money", {"party": "red", "money": "1.234"}),
        ("money", {"party": "green", "money": "1"}),
        ("province", {"place": "poland", "nation": "italy", "armies": 0, "factory": True}),
        ("province", {"place": "atlantis", "nation": "italy", "armies": 1}),
        ("province", {"place": "paris", "nation": "red", "armies": 1}),
        ("bond", {"nation": "italy", "value": 3, "investor": "blue"}),
        ("bond", {"nation": "italy", "value": 7}),
        ("weather", {}),
    ],
)
def test_a_bad_correction_is_refused_with_a_reason(play, kind, values):
    with pytest.raises(Refusal) as refusal:
        RULESET.correct(play.position, kind, values)
    assert play.words.explain(refusal.value.cause)


@pytest.mark.parametrize("faction", ["france", "green"])
def test_only_an_investor_of_this_game_has_a_seat(play, faction):
    with pytest.raises(Refusal):
        RULESET.seat(play.position, faction, True)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"red": "italy 3", "blue": "italy 3"}, "Each card must be in one place"),
        ({"italy": {"armies": {"paris": 1}}}, "armies of one nation"),
        ({"italy": {"factories": ["paris"]}}, "not among its provinces"),
        ({"italy": {"provinces": ["rome", "paris"]}}, "two owners"),
        ({"italy": {"hand": []}}, "unknown field"),
        ({"rest": {"player": "italy"}}, "the turn must belong"),
    ],
)
def test_a_faulty_case_names_its_fault(keys, message):
    with pytest.raises(FileError, match=message):
        game(**keys)
