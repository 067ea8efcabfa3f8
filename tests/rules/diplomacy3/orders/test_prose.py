"""D11: orders as sentences, under a header that says whose they are."""

import pytest

from rules.diplomacy3.orders.read import read
from rules.diplomacy3.orders.write import english
from tests.rules.diplomacy3.orders.world import WORDS, germany, midgame, opening, problem, understood


@pytest.mark.parametrize(
    ("name", "number"),
    [
        ("2ра армия", 2),
        ("3-та армия", 3),
        ("7ма армия", 7),
        ("21-ва армия", 21),
        ("Четвърта армия", 4),
        ("Единайсета армия", 11),
        ("II армия", 2),
        ("5-я армия", 5),
        ("The 23rd Army", 23),
        ("Third army", 3),
    ],
)
def test_an_army_is_named_by_any_ordinal(name, number):
    assert understood(f"{name}: Рим - кръгова отбрана") == [f"army {number} defend rome all-round"]


@pytest.mark.parametrize(
    ("sentence", "orders"),
    [
        ("Кавалерията от Лил напада Гент.", ["attack ghent from lille with cavalry"]),
        (
            "Войските в провинции Лил и Нанси ще атакуват Лиеж заедно с щаба",
            ["attack liege from lille, nancy with hq"],
        ),
        ("атака от Лил към Гент с пехотата и щаба", ["attack ghent from lille with infantry with hq"]),
        ("Пехотата в Лил заема кръгова отбрана", ["defend lille all-round with infantry"]),
        ("пров. Лил: отбрана откъм Гент и Ла Манш", ["defend lille against ghent, english-channel"]),
        ("Лил и Руан – кръгова отбрана", ["defend lille all-round", "defend rouen all-round"]),
        ("Конницата се придвижва от Лил до Брест през Руан", ["move cavalry from lille to brest via rouen"]),
        ("Щабът се премества в Руан", ["deploy hq rouen"]),
        ("Пехотата от Лил се превозва по жп линия до Лион", ["transport infantry from lille to lyon"]),
        ("Пехотата от Брест извършва десант в Плимут", ["land plymouth from brest with infantry"]),
        ("Кавалерията в Лил се попълва с 12 единици", ["replenish cavalry in lille 12"]),
        ("Лил подкрепя атаката на Холандия срещу Гент", ["support ghent from lille for holland"]),
        ("move Lille to Rouen", ["move from lille to rouen"]),
        (
            "Лил атакува Лиеж, а кавалерията от Нанси и Париж подкрепя атаката",
            [
                "attack liege from lille",
                "support liege from nancy with cavalry",
                "support liege from paris with cavalry",
            ],
        ),
    ],
)
def test_a_sentence_belongs_to_the_army_named_before_it(sentence, orders):
    assert understood(f"4та армия\n{sentence}")[1:] == [f"army 4 {order}" for order in orders]


@pytest.mark.parametrize("between", [". ", "\n"])
@pytest.mark.parametrize(
    ("afterwards", "ending"),
    [
        ("След боя частите влизат в превзетата провинция, изоставяйки старите си позиции", ""),
        ("При успех заемат Гент, като запазват изходните позиции", " spread"),
        ("След битката половината остават", " spread"),
        ("След победата щабът се мести там", " with hq"),
        ("If they win, the troops take it without leaving their old provinces", " spread"),
    ],
)
def test_what_follows_a_victory_changes_the_attack_before_it(between, afterwards, ending):
    assert understood(f"army 2 attack Ghent from Lille{between}{afterwards}") == [
        f"army 2 attack ghent from lille{ending}"
    ]


@pytest.mark.parametrize(
    "before",
    [
        "army 1 defend Lille all-round",
        "army 1 attack Ghent from Lille\narmy 2",
        "army 1 attack Ghent from Xyzzy",
    ],
)
def test_an_outcome_without_its_attack_is_refused(before):
    assert problem(f"{before}\nAfterwards they spread").cause.code == "no_attack_before"


def test_a_header_moves_troops_only_if_it_says_deploy():
    stations = "щаб в Лил\nпехотата стои в Лил и Руан; конницата: Нанси"
    assert understood(f"3та армия (4 ПК), разположение\n{stations}") == [
        "army 3: 4 infantry",
        "army 3 deploy hq lille",
        "army 3 deploy infantry lille, rouen cavalry nancy",
    ]
    assert understood(f"3та армия\n{stations}")[1:] == [
        "army 3: hq lille",
        "army 3: infantry lille, rouen cavalry nancy",
    ]


def test_a_navy_has_a_header_too():
    fleets = "2-1ф - Ла Манш, 2-2ф - Руан (порт)"
    assert understood(f"2ри флот (щаб: Брест)\n{fleets}") == [
        "navy 2: hq brest",
        "fleet 2-1: english-channel",
        "fleet 2-2: rouen",
    ]
    assert understood(f"2ри флот, разположение на щаба: Брест\n{fleets}") == [
        "navy 2 move hq to brest",
        "fleet 2-1 move english-channel",
        "fleet 2-2 move rouen",
    ]


def test_one_sentence_may_build_or_train_several_kinds():
    assert understood(
        "Произвеждам 2 ПК и 1 КК в Лил, един флот в Брест. Train land and naval at level 2"
    ) == [
        "build 2 infantry in lille",
        "build 1 cavalry in lille",
        "build 1 fleet in brest",
        "train land 2",
        "train naval 2",
    ]


def test_sentences_under_a_faulty_header_never_go_to_the_army_before_it():
    view = germany(midgame())
    named = read(view, "army 1\n2ра армия (щаб: Нийде)\nБерлин - кръгова отбрана")
    assert english(named.orders[-1]) == "army 2 defend berlin all-round"
    assert read(view, "army 1\namry 2\nBerlin: all-round defence").orders[-1].army == 2
    for header in ("2ра дивизия", "legion 2", "## the brave 2nd army", "// army 2"):
        assert problem(f"army 1\n{header}\nБерлин - кръгова отбрана").cause.code == "no_subject"


def test_a_nation_with_one_army_need_not_name_it():
    assert english(read(germany(opening()), "deploy hq Munich").orders[0]) == "army 1 deploy hq munich"


def test_a_denial_is_never_read_as_an_order():
    assert problem("army 1\nПехотата от Лил не атакува Гент").refuses


@pytest.mark.parametrize(
    ("header", "warnings"),
    [
        ("army 1 (8 infantry, 3 cavalry, hq Berlin, infantry: Dresden, Berlin)", []),
        ("navy 1: hq Hamburg. fleet 1-2: North Sea", []),
        ("army 1 (9 infantry)", ["Army 1, infantry: it has 8 corps, not 9."]),
        ("army 1: hq Munich", ["That HQ is in Berlin. To move it, say “deploy”."]),
        ("army 1: cavalry Munich", ["Army 1, cavalry: it is in Berlin. To move it, say “deploy”."]),
        ("army 2: cavalry Munich", ["Army 2 has no cavalry."]),
        ("army 3", ["You have no army 3."]),
        ("navy 2. fleet 2-1: Hamburg", ["You have no navy 2.", "You have no fleet 2-1."]),
        ("fleet 1-2: Hamburg", ["Fleet 1-2 is in North Sea. To move it, say “move”."]),
        ("army 1 deploy", ["No provinces follow this deployment, so nothing moves."]),
    ],
)
def test_a_wrong_header_earns_a_warning_and_refuses_nothing(header, warnings):
    (line,) = read(germany(midgame()), header).lines
    assert [WORDS.explain(problem.cause) for problem in line.problems] == warnings
    assert line.orders
    assert not any(problem.refuses for problem in line.problems)
