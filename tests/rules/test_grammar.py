"""Names inside sentences, in each language."""

import pytest

from rules import registry
from rules.core import maps
from rules.core.story.deeds import rounded
from rules.core.words import Words
from tools.translations import placeholders

WRESTS = "{who:nom} {who:wrests|wrest} {places:object} from {whom:gen}."


def place(words, english):
    return next(id_ for id_, each in words.board.places.items() if each.names["en"] == english)


@pytest.mark.parametrize(
    ("language", "who", "whom", "expected"),
    [
        ("en", "julii", "senate", "The Julii wrest Umbria from the Senate."),
        ("en", ["gaul", "spain"], "greeks", "Gaul and Spain wrest Umbria from the Greek Cities."),
        ("en", "pontus", "julii", "Pontus wrests Umbria from the Julii."),
        ("bg", "julii", "senate", "Юлиите отнемат Умбрия от Сената."),
        ("bg", "senate", "greeks", "Сенатът отнема Умбрия от Гръцките полиси."),
        ("ru", "julii", "egypt", "Юлии отнимают Умбрию у Египта."),
        ("ru", "gaul", ["julii", "greeks"], "Галлия отнимает Умбрию у Юлиев и Греческих полисов."),
    ],
)
def test_a_verb_agrees_and_a_name_takes_its_article_and_case(language, who, whom, expected):
    words = registry.get("lotw").words(language)
    assert words(WRESTS, who=who, whom=whom, places=[place(words, "Umbria")]) == expected


@pytest.mark.parametrize(
    ("language", "names", "expected"),
    [
        ("en", ("Vikings", "Rohan", "Bree"), "Vikings wrest Bree from Rohan."),
        (
            "ru",
            ("Викинги", "Рохан", "Устье Ада"),
            "Держава «Викинги» отнимает провинцию «Устье Ада» у державы «Рохан».",
        ),
        (
            "ru",
            ("Нарния", "Золотая Орда", "Старая Ладога"),
            "Нарния отнимает Старую Ладогу у державы «Золотая Орда».",
        ),
        ("bg", ("Викинги", "Златна орда", "Бри"), "Държавата „Викинги“ отнема Бри от „Златна орда“."),
    ],
)
def test_a_name_of_unknown_grammar_stands_behind_a_common_noun(language, names, expected):
    who, whom, where = names
    board = maps.inline(maps.InlineMap({"x": ()}, names={"x": where}), (), {})
    assert Words(language, board, "lotw", {})(WRESTS, who=who, whom=whom, places="x") == expected


@pytest.mark.parametrize("ruleset", ["diplomacy3", "lotw"])
@pytest.mark.parametrize("language", ["bg", "ru"])
def test_the_grammar_of_every_bundled_faction_is_known(ruleset, language):
    words = registry.get(ruleset).words(language)
    assert [id_ for id_ in words.board.factions if {*words.format_field(id_, "nom")} & {*"«„"}] == []


def test_a_sea_takes_its_article():
    told = {}
    for language in ("en", "bg", "ru"):
        words = registry.get("diplomacy3").words(language)
        told[language] = words.format_field(place(words, "North Atlantic"), "object")
    assert told == {"en": "the North Atlantic", "bg": "Северния Атлантик", "ru": "Северную Атлантику"}


def test_a_translation_may_choose_cases_and_verbs_but_not_drop_a_name():
    assert placeholders("{whom:dat} {who:а|б} {who:ins} {places:object}") == placeholders(WRESTS)
    assert placeholders("{who:nom} {places:object}") != placeholders(WRESTS)


def test_figures_keep_two_digits():
    assert [rounded(figure) for figure in (0, 7, 94, 214, 16_549)] == [0, 7, 94, 210, 17_000]
