import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.document import Verbatim
from rules.core.orders import numbered
from rules.core.words import LANGUAGES
from rules.lotw.model.orders import Allow, Give, Move, Swap
from rules.lotw.ruleset import RULESET
from tests.rules.lotw.games import text_of, view

JULII = view()
WORDS = RULESET.words("en")
MOVE = Move(origin="5", target="7", amount=7500)
MESSAGE = """Юлии.
На начало 1 хода
5 - 10000
6 - 10 000
7 - 10000
8 - 10000
9 - 10000 1 ход манёвры
из 6 в 7 2500
из 9 в 7 1500
из 5 в 4 6000 (атака!)
5 - 4000
6 - 7 500
7 - 10000+!2500!+!1500!= 14000
9 - 8500
4 - 6000 (атака!)
Общий баланс - 50 000 динариев.
(усталые отмечены)"""


def problems(text, reader=JULII):
    return [problem for line in RULESET.read(reader, text).lines for problem in line.problems]


@pytest.mark.parametrize(
    "text",
    [
        "from 5 to 7 7500",
        "FROM Liguria TO insubria 7,500.",
        "from 5 Liguria to 7 Insubria: 7500 denarii // to be safe",
        "из №5 в №7 — 7\u00a0500",
        "Из Лигурии в Инсубрию 7 500",
        "от 5 до 7 7500",
        "5 to 7 7500",
        "5 - 7 - 7500",
        "5 7 7500",
        "в 7 из 5 - 7,5 тыс.",
        "I move 7500 from 5 to 7",
        "5\t10000\n8 (столица) - 10000\nиз 5 в 7 7500\nБаланс: 50 000",
        "5 → 7: 7,5k",
        "7 500 из пров. 5 в пров. 7",
        "[b]перевожу из 5-й в 7-ю (7500 дин.)[/b]",
        "с 5 на 7 !7500!",
        "Фракция: Юлии\nХод №1\nПеремещения:\n(из5 в7 7500д)",
        "\ufeffOrders for turn 1\r\n\r\n- from 5 to 7 7500\r\n",
        "Юлии\n1 ход\n1) из 5 в 7 7500",
        "Julii, turn 1 moves\n5 - 10000\nfrom 5 to 7 7500",
    ],
)
def test_a_move_is_read_as_people_type_it(text):
    """L6."""
    assert (RULESET.read(JULII, text).orders, problems(text)) == ((MOVE,), [])


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("разрешить Галлии", Allow(faction="gaul")),
        ("Разрешаю Галлии проход", Allow(faction="gaul")),
        ("Атакую Лигурию из 7 с 500", Move(origin="7", target="5", amount=500, attack=True)),
        ("отдать 5 Сенату", Give(place="5", faction="senate")),
        ("sell Liguria to Senate", Give(place="5", faction="senate")),
        ("обменять 5 на 4 c Галлией", Swap(place="5", wanted="4", faction="gaul")),
        ("из 8 в Тирренское море 500", Move(origin="8", target="tyrrhenian-sea", amount=500)),
    ],
)
def test_names_may_be_declined(text, order):
    assert RULESET.read(JULII, text).orders == (order,)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("form 5 to 7 100\nplague", "misspelt_word"),
        ("plauge\nallow Gaul", "misspelt_word"),
        ("Ligria - 0\nplague", "misspelt_place"),
        ("fnord", "form_unknown"),
        ("Уступаю Лигурию\nplague", "needs_receiver"),
        ("from 5 to 7", "needs_amount"),
        ("from 5 to 7 -500", "not_positive"),
        ("from 5 to 7 7.5", "not_whole"),
        ("from 5 to 7 75 00", "not_whole"),
        ("from 5 to 7 1234567890123", "number_too_long"),
        ("from 5 to 700 100", "unknown_place"),
        ("from 5 Corsica to 7 100", "ambiguous_place"),
        ("from 5 to 7 " + "1 " * 2000, "line_too_long"),
        ("from 5 to 60 100", "out_of_reach"),
        ("from 5 to 32 100", "no_landing"),
        ("from 5 to 1 100 attack", "no_attack_by_sea"),
        ("protest Tyrrhenian Sea", "no_battles_at_sea"),
        ("allow Julii", "yourself"),
        ("allow Gaul\nforbid Gaul", "one_permission"),
        ("plague\nplague", "repeated"),
        ("swap 5 for 2 with Gaul", "not_theirs"),
        ("from 6 to 7 500\nfrom 7 to 5 10001", "money_is_spent"),
    ],
)
def test_a_bad_line_is_refused_with_its_cause(text, code):
    assert [problem.cause.code for problem in problems(text) if problem.refuses] == [code]
    assert WORDS.explain(problems(text)[0].cause)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("from 5 to 4 100", "unmarked_attack"),
        ("from 5 to 1 100", "landing_needs_permission"),
        ("from 5 to 7 100\nplague", "own_plague"),
        ("give 8 to Gaul", "giving_capital"),
        ("counterattack from 5 to 4 9000\nfrom 5 to 7 2000", "too_little_money"),
        ("Gaul.\nplague", "other_sender"),
        ("На начало 9 хода", "wrong_turn"),
    ],
)
def test_a_doubtful_line_stands_with_advice(text, code):
    assert [(problem.cause.code, problem.refuses) for problem in problems(text)] == [(code, False)]


def test_a_misspelt_name_comes_with_the_mended_line():
    [problem] = problems("from Ligria to 7 7500")
    assert RULESET.read(JULII, problem.suggestion).orders == (MOVE,)


def test_a_whole_message_with_right_figures_has_no_problems():
    """L2.5, L6."""
    assert (len(RULESET.read(JULII, MESSAGE).orders), problems(MESSAGE)) == (3, [])


@pytest.mark.parametrize(
    ("right", "wrong", "mended", "said"),
    [
        ("6 - 10 000", "6 - 1 000", "6 - 10000", "starts the turn with 10,000, not 1,000"),
        ("9 - 10000 1", "9 - 900 1", "9 - 10000 1 ход манёвры", "10,000, not 900"),
        ("5 - 4000", "5 - 9000", "5 - 4000", "closes with 4,000, not 9,000"),
        ("= 14000", "= 13000", "7 - 10000 + !2500! + !1500! = 14000", "14,000, not 13,000"),
        ("+!1500!=", "+!1000!=", "7 - 10000 + !2500! + !1500! = 14000", "14,000, not 13,500"),
        (
            "+!1500!=",
            "+1500=",
            "7 - 10000 + !2500! + !1500! = 14000",
            "spent money comes to 4,000, not 2,500",
        ),
        ("4 - 6000", "4 - 600", "4 - !6000! (атака!)", "6,000, not 600"),
        ("50 000", "49 000", "Общий баланс - 50000 динариев", "50,000, not 49,000"),
    ],
)
def test_a_wrong_figure_is_flagged_on_its_line_beside_the_right_one(right, wrong, mended, said):
    """L2.5."""
    sheet = MESSAGE.replace(right, wrong)
    reading = RULESET.read(JULII, sheet)
    [line] = [line for line in reading.lines if line.problems]
    [problem] = line.problems
    assert wrong in line.text
    assert (problem.refuses, problem.suggestion, len(reading.orders)) == (False, mended, 3)
    assert said in WORDS.explain(problem.cause)
    assert problems(sheet.replace(line.text, problem.suggestion)) == []


def test_a_province_left_short_is_warned_of_and_then_said_to_revolt():
    """L4.4."""
    reader = view(case="{map: lotw, played: [julii], unrest: [6]}")
    advice = RULESET.read(reader, "from 5 to 7 7001\nfrom 6 to 7 7001\nfrom 9 to 7 7000").advice
    assert [(p.cause.code, p.cause.values["place"]) for p in advice] == [
        ("below_garrison", "5"),
        ("will_revolt", "6"),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("extra", ["", "\nfrom 8 to Tyrrhenian Sea 1000\nallow Greek Cities", "\nplague"])
def test_the_forecast_writes_a_whole_sheet_that_reads_back(language, extra):
    """L6."""
    reading = RULESET.read(JULII, MESSAGE.split("\n5 - 4000")[0] + extra)
    blocks = RULESET.forecast(JULII, reading.orders, RULESET.words(language))
    [sheet] = [block.text for block in blocks if isinstance(block, Verbatim)]
    assert RULESET.read(JULII, sheet).orders == reading.orders
    assert {problem.cause.code for problem in problems(sheet)} == (
        {"own_plague"} if "plague" in extra else set()
    )
    assert ("7 - 10000 + !2500! + !1500! = 14000" in sheet) == ("plague" not in extra)


def test_the_forecast_names_battles_revolts_and_pacifying():
    orders = RULESET.read(JULII, "from 5 to 4 10000 attack\nfrom 6 to 98 3000").orders
    text = text_of(RULESET.forecast(JULII, orders, WORDS))
    assert (
        "4 Massilia: Gaul (13,000) against Julii (10,000). Your chance by the automatic result: 37%" in text
    )
    assert "5 Liguria is left with 0 of the 3,000" in text
    assert "98 Liburnia: this would be turn 1 of the 3" in text


PIECES = (
    "from to из в 5 7 4 №8 - : + ! = ( ) attack 7500 0 000 Gaul Roma give swap for with ход total # \n \n"
)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text() | st.lists(st.sampled_from(PIECES.split(" ")), max_size=12).map(" ".join))
def test_any_text_is_read_line_by_line(text):
    reading = RULESET.read(JULII, text)
    assert [(line.number, line.text) for line in reading.lines] == list(numbered(text))
    assert all(WORDS.explain(problem.cause) for line in reading.lines for problem in line.problems)


@pytest.mark.parametrize(
    "text", ["атака из 5 в 4 3000", "5 -> 4 3к, нападение", "from 5 to 4 (attack!) 3000"]
)
def test_an_attack_may_be_marked_anywhere(text):
    """L3.1, L6."""
    assert RULESET.read(JULII, text).orders == (Move(origin="5", target="4", amount=3000, attack=True),)


def test_a_line_is_never_offered_as_its_own_mend():
    assert [problem.suggestion for problem in problems("allow Gaul (Spain)")] == [""]


def orders(text, reader=JULII):
    reading = RULESET.read(reader, text)
    assert [line for line in reading.lines if line.problems] == []
    return [RULESET.write(order, WORDS) for order in reading.orders]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("из 5 в 7 3000, из 6 в 7 2000", ["from 5 to 7 3000", "from 6 to 7 2000"]),
        (
            "from 5 to 7 3,000 and from 6 to 7 2000; protest 7",
            ["from 5 to 7 3000", "from 6 to 7 2000", "protest 7"],
        ),
        ("allow Gaul, Senate and Carthage", ["allow Gaul", "allow Senate", "allow Carthage"]),
        ("разрешаю проход: Галлии и Карфагену", ["allow Gaul", "allow Carthage"]),
        ("из 5 в 7 3000\nиз 5 в 8 всё", ["from 5 to 7 3000", "from 5 to 8 7000"]),
        ("из 5 в 7 3000 (перевод)", ["from 5 to 7 3000"]),
        ("из 5 в 4 3000 (атака на галлов!)", ["from 5 to 4 3000 attack"]),
        ("Атакую 4 из 5 армией 3000", ["from 5 to 4 3000 attack"]),
        ("из 5 в 7 3000\n7 - 10000 + 3000! = 13000\n7 - 10000 + !3000", ["from 5 to 7 3000"]),
        (
            "Юлии\nБыло:\n5 - 10000, 6 - 10000\nПереводы:\nиз 5 в 7 3000\nСтало:\n5 - 7000\nСпасибо!",
            ["from 5 to 7 3000"],
        ),
        ("без изменений", []),
        ("Чума:", ["plague"]),
    ],
)
def test_a_message_as_it_is_typed_to_a_person(text, meant):
    assert orders(text) == meant


@pytest.mark.parametrize("text", ["my capital is 8", "Моя столица - Этрурия", "Столицей назначаю 8"])
def test_a_capital_is_named_in_a_sentence(text):
    assert orders(text, JULII.but(world=JULII.world.but(turn=0))) == ["capital 8"]


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("5 - 10000, 6 - 9000, 7 - 10000", "5 - 10000, 6 - 10000, 7 - 10000"),
        ("allow Gaul, Carthag", "allow Gaul, carthage"),
    ],
)
def test_a_mend_keeps_the_rest_of_its_line(text, mended):
    assert [problem.suggestion for problem in problems(text)] == [mended]


def test_a_crowded_sheet_has_no_more_problems_than_lines():
    assert len(problems("5-1;" * 400)) == 1
    assert len(problems(("5-1;" * 10 + "\n") * 1000)) == 1000
