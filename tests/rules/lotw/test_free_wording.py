"""L6: orders in the player's own words."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.words import LANGUAGES
from rules.lotw.model.orders import Allow, Give, Move, Protest
from rules.lotw.orders import statements
from rules.lotw.orders.vocabulary import MEANINGS
from rules.lotw.ruleset import RULESET
from tests.rules.lotw.games import view
from tests.rules.typed.score import entries, score

JULII = view()
WORDS = RULESET.words("en")


def read(text, reader=JULII):
    reading = RULESET.read(reader, text)
    refusals = [problem for line in reading.lines for problem in line.problems if problem.refuses]
    return [RULESET.write(order, WORDS) for order in reading.orders], refusals


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("из 9 половину в 5\nиз 9 половину в 7", ["from 9 to 5 5000", "from 9 to 7 5000"]),
        ("из 5 в 7 всё\nиз 6 в 7 100\nв 5 оставляю 4000", ["from 5 to 7 6000", "from 6 to 7 100"]),
        ("из 5 в 7 всё кроме гарнизона", ["from 5 to 7 7000"]),
        ("из 5 в 7 3000 и в 8 2000", ["from 5 to 7 3000", "from 5 to 8 2000"]),
        ("из 5 3000 и из 6 2000 в 7", ["from 5 to 7 3000", "from 6 to 7 2000"]),
        ("Из 5:\nв 7 3000\nв 8 2000", ["from 5 to 7 3000", "from 5 to 8 2000"]),
        (
            "Контратаки:\nиз 5 в 4 3000\nПереводы:\nиз 6 в 7 2000",
            ["counterattack from 5 to 4 3000", "from 6 to 7 2000"],
        ),
        ("Атака:\nиз 5 в 4 3000\nиз 6 в 7 2000", ["from 5 to 4 3000 attack", "from 6 to 7 2000"]),
        ("атакую галлов из 7, 5000", ["from 7 to 43 5000 attack"]),
        ("из 8 в море 3000", ["from 8 to Tyrrhenian Sea 3000"]),
        ("всем можно\nгаллам нельзя", ["allow Carthage", "allow Senate", "forbid Gaul"]),
        ("всем, кроме галлов, проход разрешаю", ["allow Carthage", "allow Senate"]),
        ("меняю 4 на 5", ["swap 5 for 4 with Gaul"]),
        ("из 5 в 7 3000. Всё.", ["from 5 to 7 3000"]),
    ],
)
def test_the_position_and_the_other_lines_fill_in_what_is_left_out(text, meant):
    assert read(text) == (meant, [])


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("атакую 43, 5000", "needs_origin", "In reach: 5 Liguria and 7 Insubria"),
        ("атакую 4, 15000", "no_origin", "4 Massilia"),
        ("из 5 3000", "needs_target", "From 5 Liguria"),
        ("из 5 в 7. Всё!", "needs_amount", "From 5 Liguria to 7 Insubria"),
        ("из 5 и 6 в 7 3000", "ambiguous_each", "3,000"),
        ("из 5 в 7 всё (9000)", "ambiguous_sum", "says 9,000, but its other words come to 10,000"),
        ("из 5 в 7 9000, 3000 оставляю", "ambiguous_sum", "says 3,000, but its other words come to 1,000"),
        ("из 5 в 7 2000, в 8 половину", "ambiguous_share", "10,000, or of the 8,000 left"),
        ("атакую 4 с 7 500", "ambiguous_figures", "с 7 500"),
        ("из 5 в 7 3000 и обратно", "stray_word", "и обратно"),
        ("из Мордора в 4 3000", "unknown_place", "Мордора"),
        ("Галлы идут из 4 в 5 9000", "not_theirs", "Gaul"),
        ("Сенат разрешает проход", "form_allow", "allow Gaul"),
        ("проход через Сенат", "stray_word", "через"),
        ("разрешаю Сенату проход через 5", "permission_is_whole", "all your land"),
        ("разрешаю римлянам", "ambiguous_faction", "Brutii, Julii, Scipii and Senate"),
        ("дарю галлам 3000", "no_money_gifts", "Money cannot be given"),
        ("Галлам проход заказан", "unknown_word", "заказан"),
        ("контратака из 5 в 4 3000, из 6 в 7 2000", "ambiguous_counterattack", "counterattack"),
        ("Ход 2: из 5 в 7 3000", "wrong_turn", "turn 1, not 2"),
    ],
)
def test_an_unclear_line_gives_no_order_and_no_fix_and_says_why(text, code, said):
    orders, [refusal] = read(text)
    assert (orders, refusal.cause.code, refusal.suggestion) == ([], code, "")
    assert said in WORDS.explain(refusal.cause)


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        ("первожу из 6 в 7 3000", "перевожу из 6 в 7 3000"),
        ("из Венетии в Инсбурию 3000", "из Венетии в 7 3000"),
        ("тихонько из 6 в 7 3000", "из 6 в 7 3000"),
        ("шарахаю из 5 в 4 3000", "из 5 в 4 3000 (атака!)"),
        ("в Массилии 9000", "из 5 в Массилии 9000"),
        ("от 5 до 7", "от 5 до 7, всичко"),
    ],
)
def test_a_likely_reading_is_offered_and_not_played(text, fix):
    orders, [refusal] = read(text)
    assert (orders, refusal.suggestion, read(fix)[1]) == ([], fix, [])


@pytest.mark.parametrize(
    "text", ["8 - столица", "I pick Etruria as my capital", "за столица избирам Етрурия"]
)
def test_a_capital_is_picked_in_any_words(text):
    assert read(text, JULII.but(world=JULII.world.but(turn=0))) == (["capital 8"], [])


@pytest.mark.parametrize("name", ["orders", "lotw"])
def test_typed_messages_are_read_as_meant_or_mended(name):
    messages = entries(Path(__file__).parents[1] / "typed" / f"{name}.yaml")
    scores = [score(message) for message in messages if message["ruleset"] == "lotw"]
    assert len(scores) >= 40
    assert [why for verdict, why in scores if verdict not in ("right", "mended")] == []


@pytest.mark.parametrize("text", ["не без контратак", "не запрещаю Сенату", "Сенату не не разрешаю"])
def test_a_double_denial_gives_no_order(text):
    orders, refusals = read(text)
    assert (orders, len(refusals)) == ([], 1)


def test_the_rest_waits_for_a_refused_line_above():
    orders, refusals = read("из 5 в 4 3000 атка\nиз 5 в 7 остальное")
    assert (orders, refusals[1].cause.code) == ([], "rest_unknown")


@pytest.mark.parametrize(
    "name", ["Trinidad and Tobago", "Isle-of-Man", "Area 51", "March", "All", "Côte d'Or"]
)
@pytest.mark.parametrize("language", LANGUAGES)
def test_any_name_of_a_custom_map_is_read(name, language):
    case = f'map: {{borders: {{"{name}": [Home, Away]}}}}\n'
    case += f'factions: {{julii: {{provinces: [Home, "{name}"]}}, gaul: {{provinces: [Away]}}}}'
    reader = view(case=case)
    [place], [home] = (reader.world.board.place_names.find(its) for its in (name, "Home"))
    orders = (
        Move(origin=place, target=home, amount=100),
        Move(origin=home, target=place, amount=5),
        Protest(place=place),
        Give(place=place, faction="gaul"),
    )
    words = RULESET.words(language, reader.world.board)
    assert RULESET.read(reader, "\n".join(RULESET.write(order, words) for order in orders)).orders == orders
    assert RULESET.read(reader, f"send 100 from {name} to Home").orders == orders[:1]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.permutations(["из 9", "в 7", "{}", "{verb}"]),
    st.sampled_from(["3500", "3,5к", "3.500 динариев", "три с половиной тысячи"]),
    st.sampled_from(sorted(" ".join(its) for its, meaning in MEANINGS.items() if meaning.kind == "move")),
)
def test_the_parts_of_a_move_stand_in_any_order(parts, amount, verb):
    orders, refusals = read(" ".join(parts).format(amount, verb=verb))
    assert orders == ["from 9 to 7 3500"] or (refusals and not orders)


def test_a_program_may_read_one_statement():
    board = JULII.world.board
    assert statements.parse(board, "из 5 в 7 всё", {"5": 900}) == Move(origin="5", target="7", amount=900)
    assert statements.parse(board, "allow Gaul", {}) == Allow(faction="gaul")
    assert statements.split_statements("allow Gaul, Spain", 20) == [("allow ", "Gaul"), ("allow ", "Spain")]
