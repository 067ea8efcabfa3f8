"""Words beside an order that limit it, and words that only look as if they did."""

import pytest

from tests.rules.typed.score import seat_of

PAY, MARCH = "pay 30 to France", "из 16 в 14 7000"


def played(ruleset, faction, text):
    seat = seat_of(ruleset, faction)
    return [seat.rules.write(order, seat.words) for order in seat.read(text).orders]


def fixes(text):
    reading = seat_of("diplomacy3", "sweden").read(text)
    return [problem.suggestion for line in reading.lines for problem in line.problems if problem.suggestion]


@pytest.mark.parametrize(
    ("ruleset", "faction", "order"),
    [("diplomacy3", "sweden", PAY), ("lotw", "brutii", MARCH), ("missile_war", "west", "fire 46,17")],
)
@pytest.mark.parametrize(
    "words",
    [
        "така може ли?",
        "is that allowed?",
        "так можно?",
        "once he signs the treaty",
        "обаче чак след като подпише договора",
        "после подписания договора",
        "but he has to sign first",
        "но сначала пусть подпишет",
        "с половината",
        "*200",
        "пардон, 200",
        "това е за другия ход",
        "грешна тема, сори",
    ],
)
def test_an_order_is_held_back_by_what_follows_it(ruleset, faction, order, words):
    reading = seat_of(ruleset, faction).read(order, words)
    assert not reading.orders
    assert reading.lines[0].refused


@pytest.mark.parametrize("words", ["Щом подпише договора", "ignore this:", "ignore my new orders:"])
def test_an_order_is_held_back_by_what_stands_above_it(words):
    assert played("diplomacy3", "sweden", f"{words}\n{PAY}") == []


@pytest.mark.parametrize(
    "words",
    ["when is the deadline", "had a long day", "until next time", "може ли да удължиш срока?", "С уважением"],
)
def test_other_talk_leaves_the_order_alone(words):
    assert played("diplomacy3", "sweden", f"{PAY}\n{words}") == [PAY]


@pytest.mark.parametrize(
    "words", ["ignore my last message, new orders:", "това го забрави, новата заповед е:"]
)
def test_new_orders_stand_and_the_old_ones_do_not(words):
    assert played("diplomacy3", "sweden", f"buy 100 ammo\n{words}\n{PAY}") == [PAY]


def test_a_verb_alone_marks_the_move_above_unless_it_may_head_the_next():
    assert played("lotw", "brutii", f"{MARCH}\nатака") == ["from 16 to 14 7000 attack"]
    assert "attack" not in played("lotw", "brutii", f"{MARCH}\nатака\nиз 19 в 20 1000")[0]


@pytest.mark.parametrize("words", ["ну и чума", "вот это чума!", "это просто чума", "не без контратак"])
def test_an_exclamation_orders_nothing(words):
    assert played("lotw", "brutii", words) == []


@pytest.mark.parametrize("words", ["чума!", "ну, объявляю чуму", "Вот мой ход: чума"])
def test_a_plague_may_still_be_declared_in_passing(words):
    assert played("lotw", "brutii", words) == ["plague"]


def test_each_kind_is_built_in_its_own_places():
    assert played("diplomacy3", "sweden", "строя по 2 ПК в Малмьо и Калмар, 1 КК в Стокхолм") == [
        "build 2 infantry in Malmö",
        "build 2 infantry in Kalmar",
        "build 1 cavalry in Stockholm",
    ]


def test_a_kind_that_is_left_out_is_repeated_only_if_there_was_one():
    assert (
        played("diplomacy3", "sweden", "строя 2 ПК в Малмьо, 1 в Калмар")[1] == "build 1 infantry in Kalmar"
    )
    assert played("diplomacy3", "sweden", "строя 2 ПК и 1 КК в Малмьо, 1 в Калмар") == []


def test_a_fix_adds_no_order_of_its_own():
    assert fixes("строя 2 ПК в Малмьо и Калмар") == ["строя по 2 ПК в Малмьо и Калмар"]
    assert fixes("build 2 infantry in Malmo and Kalmar") == ["build 2 infantry in Malmo and Kalmar each"]
    assert fixes("купувам поне 100 БП") == []


def test_a_fix_changes_no_figure_and_turns_no_permission_round():
    assert "плащам 2 на Сърбия" not in fixes("плащам 2о на Сърбия")
    assert fixes("разрешавам на Сърбия и Гърция, на Полша не") == [
        "разреши достъп на Сърбия; разреши достъп на Гърция; забрани достъп на Полша"
    ]


def test_a_message_for_somebody_else_is_no_order():
    assert played("diplomacy3", "sweden", "Кажи на Германия, че Фалун атакува Тронхайм") == []


def test_an_unknown_verb_with_an_object_is_refused():
    assert seat_of("diplomacy3", "sweden").read(PAY, "fly to the moon").lines[1].refused


def test_a_phrase_of_the_order_may_stand_on_the_next_line():
    text = "атакувам Япония от Монголия"
    assert played("imperator", "blue", f"{text}\nдо последно") == played(
        "imperator", "blue", f"{text} до последно"
    )


def test_a_fix_is_in_the_language_of_the_line():
    assert fixes("400 муниции") == ["купи 400 БП"]
