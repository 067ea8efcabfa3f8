"""D11: sentences in any word order, with slang, exceptions, and what the position makes obvious."""

from itertools import product

import pytest
from anyascii import anyascii

from rules.core import maps
from rules.core.words import LANGUAGES
from rules.diplomacy3.model import orders as o
from rules.diplomacy3.orders.examples import EXAMPLES
from rules.diplomacy3.orders.parse.sheet import parse_sheet
from rules.diplomacy3.orders.write import english, write
from rules.diplomacy3.ruleset import RULESET
from tests.rules.diplomacy3.orders.world import germany, midgame, opening, problem, understood

SZCZECIN = "army 1 attack szczecin from berlin"


def reading(text):
    """Army 1 has cavalry in Berlin, and infantry in Berlin, Dresden, Hamburg, Hanover and Rostock."""
    return RULESET.read(germany(opening().but(turn=1)), text)


def played(text):
    return "; ".join(english(order) for order in reading(text).orders)


def offers(text):
    return [p.suggestion for line in reading(text).lines for p in line.problems if p.suggestion]


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("Щетин го удрям от Берлин", SZCZECIN),
        ("6turmuvam Shtetin ot Berlin", SZCZECIN),
        ("1А: Берлин => Щетин (атака)", SZCZECIN),
        ("из Берлина идём на Щецин", SZCZECIN),
        ("дрезденската пехота напада чехите в Прага", "army 1 attack prague from dresden with infantry"),
        ("конете нахлуват в Щетин", f"{SZCZECIN} with cavalry"),
        ("конете влизат в Росток, щабът също", "army 1 move cavalry from berlin to rostock with hq"),
        ("Berlin hits Stettin, Rostock helps", f"{SZCZECIN}; army 1 support szczecin from rostock"),
        ("Росток подкрепя пехотата от Берлин срещу Щетин", "army 1 support szczecin from rostock"),
        ("двата корпуса от Дрезден атакуват Прага", "army 1 attack prague from dresden"),
        ("Хамбург се брани от датчаните", "army 1 defend hamburg against aarhus"),
        ("корабите излизат в Германския залив", "fleet 1-1 move german-bight"),
        ("на турците пращам двайсет и пет лири", "pay 25 to ottoman"),
        ("по 5 лири плащам на Дания и Полша", "pay 5 to denmark; pay 5 to poland"),
        ("Икономика: 2 ПК в столицата + 100 БП", "build 2 infantry in berlin; buy 100 ammo"),
        ("разпускам 1 КК в Берлин", "disband 1 cavalry in berlin from army 1"),
        ("Кавалерията:\nатакува Щетин", f"{SZCZECIN} with cavalry"),
    ],
)
def test_it_is_played(text, orders):
    assert played(text) == orders


@pytest.mark.parametrize(
    "text",
    [
        "Берлин атакува Щетин без кавалерията",
        "всичко от Берлин освен конете атакува Щетин",
        "Берлин атакува Щетин, но не с кавалерията",
        "Берлин атакува Щетин. Само с пехотата.",
        "1ва армия атакува Щетин от Берлин. Кавалерията остава в Берлин.",
        "Берлин атакува Щетин\nКавалерията остава в Берлин",
        "Берлин атакува Щетин\nКавалерията стои в Берлин",
        "Берлин атакува Щетин\nКавалерията си е у дома",
        "Кавалерията не участва\nБерлин атакува Щетин",
        "army 1 attack Szczecin from Berlin\nwithout the cavalry",
        "Атакую Щецин из Берлина, конница остаётся",
    ],
)
def test_troops_that_are_left_out_do_not_attack(text):
    assert played(text) == f"{SZCZECIN} with infantry"


def test_the_rest_are_those_that_no_line_names():
    sheet = "останалите - кръгова отбрана\nРосток и Хановер отиват в Хамбург\nконете атакуват Щетин"
    defences = [order for order in reading(sheet).orders if isinstance(order, o.Defend)]
    assert [(order.place, order.kind) for order in defences] == [
        ("berlin", o.Kind.INFANTRY),
        ("dresden", None),
        ("hamburg", None),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "3 КК атакуват Щетин от Берлин",
        "половината кавалерия атакува Щетин",
        "Кавалерията атакува Щетин\nКавалерията остава",
        "Берлин атакува Щетин\nКавалерията остава в Росток",
        "Берлин атакува Щетин\nКавалерията да пасе",
        "Берлин атакува Щетин\nкавалерията отива в Хановре",
        "Берлин атакува Щетин\nкавалерията пази столицата",
        "attack Szczecin from Berlin with some infantry",
        "Икономика:\nБоеприпаси: 300",
        "Кавалерията отива в Росток и атакува Щетин",
        "Берлин атакува Щетин и Вроцлав",
        "Австрия атакува Прага",
        "Прага атакува",
        "Франция дава 30 лири",
        "Франция да ми плати 30 лири",
        "плащам 10 на Дания и Полша",
        "имам 200 БП",
        "Дрезден кръгова отбрана освен към Прага",
        "Дрезден уж атакува Прага",
    ],
)
def test_what_is_not_certain_is_not_played(text):
    assert played(text) == ""
    assert any(found.refuses for line in reading(text).lines for found in line.problems)


@pytest.mark.parametrize(
    ("text", "offer"),
    [
        ("Росток -> Щетин", "армия 1 атакува Щетин от Росток"),
        ("2 ПК в столицата", "произведи 2 ПК в Берлин"),
        (
            "army 1 attack Prague from Dresden army 1 defend Berlin all-round",
            "army 1 attack Prague from Dresden; army 1 defend Berlin all-round",
        ),
        ("Level 2", "train land 2"),
        ("флотът плава до Балтийско мрое", "флотът плава до Балтийско море"),
        ("Дрезден яростно атакува Прага", "Дрезден атакува Прага"),
        ("купувам пет стотин БП", None),
        ("пехотата от Хамб отива в Хановер", "пехотата от Хамбург отива в Хановер"),
        ("Полша ще атакува Росток", None),
        ("атакувам Прага от Дрезден и Нийдеград", None),
        ("продавам 200 БП на Франция", None),
    ],
)
def test_a_fix_is_in_the_writers_language_and_keeps_figures_and_targets(text, offer):
    assert played(text) == ""
    assert offers(text) == ([offer] if offer else [])


def test_a_misspelt_name_is_mended_in_the_language_of_the_line():
    assert problem("флот 1-1 плава до Балтийскоо море").suggestion == "флот 1-1 плава до Балтийско море"
    assert problem("флот 1-1 идёт в Балтийскоо море").suggestion == "флот 1-1 идёт в Балтийское море"


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("прикачвам гарнизона в Берлин към първа армия", "attach 2 infantry in berlin to army 1"),
        ("гарнизонът отива в Дрезден", "garrison move 2 infantry from berlin to dresden"),
        (
            "прехвърлям 1 ПК от 2ра в 1ва армия в Берлин",
            "transfer 1 infantry in berlin from army 2 to army 1",
        ),
        ("Хамбург се мести в Росток", "army 2 move from hamburg to rostock"),
        ("0-1 се присъединява към първи флот", "attach fleet 0-1 to navy 1"),
        ("връщам дълга", "repay france"),
    ],
)
def test_the_only_army_garrison_or_lender_that_fits_is_filled_in(text, order):
    assert list(map(english, RULESET.read(germany(midgame()), text).orders)) == [order]


@pytest.mark.parametrize(
    "name",
    [
        *(
            "Trinidad and Tobago",
            "Area 51",
            "7 Hills",
            "12",
            "1st District",
            "Washington, D.C.",
            "Congo (East)",
        ),
        *(
            "March",
            "Attack",
            "From",
            "Army Point",
            "No Man's Land",
            "Half Moon Bay",
            "Alsace-Lorraine",
            "A & B",
        ),
        *("Земля Франца-Иосифа", "Босна и Херцеговина", "Either Or", "St. John's"),
    ],
)
def test_any_name_of_a_custom_map_reads_back(name):
    board = maps.inline(maps.InlineMap({"odd": ("east", "west")}, names={"odd": name}), ["italy"], {})
    orders = (
        o.Attack(army=1, target="odd", origins=("east",)),
        o.Attack(army=1, target="east", origins=("west", "odd"), kind=o.Kind.CAVALRY),
        o.Defend(army=1, place="odd"),
        o.Build(count=2, kind=o.Kind.INFANTRY, place="odd"),
        o.Move(army=1, origin="odd", target="east"),
    )
    for order, language in product(orders, LANGUAGES):
        text = write(order, RULESET.words(language, board))
        assert [(line.orders, line.problems) for line in parse_sheet(board, text)] == [((order,), ())], text


@pytest.mark.parametrize(
    "habit", [{}, {"я": "q", "ж": "j", "ъ": "u", "щ": "6t", "ш": "6", "ч": "4", "ц": "c"}]
)
def test_every_bulgarian_order_reads_the_same_in_latin_letters(habit):
    for order in EXAMPLES:
        typed = anyascii(write(order, RULESET.words("bg")).translate(str.maketrans({"ъ": "a"} | habit)))
        assert understood(typed) == [english(order)], typed
