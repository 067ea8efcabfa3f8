import pytest

from rules.core.names import Names, tidy

NAMES = Names({"sao-paulo": ["São Paulo", "Сао Пауло"], "sofia": ["София"], "a": ["Kars"], "b": ["Карс"]})


@pytest.mark.parametrize(
    "typed", ["sao paulo", "SÃO-PAULO", "Сао  Пауло", "Cао Пауло", "\ufeffsao\u00a0paulo"]
)
def test_a_name_matches_across_case_accents_and_scripts(typed):
    assert NAMES.find(typed) == ("sao-paulo",)


def test_an_exact_spelling_wins_and_a_loose_one_is_ambiguous():
    assert NAMES.find("kars") == ("a",)
    assert NAMES.find("Kárs") == ("a", "b")


def test_a_near_miss_is_suggested_and_nonsense_is_not():
    assert NAMES.find("Sofiq") == ()
    assert NAMES.suggest("Sofiq") == "sofia"
    assert NAMES.suggest("Vladivostok") is None


@pytest.mark.parametrize(
    ("typed", "tidied"),
    [("“a” – №3", '"a" - #3'), ("Pаris", "Paris"), ("Cофия", "София"), (" 7\u202f000\t", "7 000")],
)
def test_tidy(typed, tidied):
    assert tidy(typed) == tidied
