from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.board import Board
from rules.core.order_lines import FreeWording, read_lines
from rules.core.words import LANGUAGES
from rules.imperator.model import orders as o
from rules.imperator.orders.free_wording import VOCABULARY, trees
from rules.imperator.orders.parse import build
from rules.imperator.ruleset import RULESET
from tests.rules.imperator.games import BOARD, dealt, game, hand

ATTACK = o.Attack("peru", "brazil")


def parsed(text):
    wording = FreeWording(VOCABULARY, partial(trees, known=None), partial(build, BOARD))
    lines = read_lines("imperator", text, partial(build, BOARD), lambda _: None, BOARD, wording)
    return [item for line in lines for item in (*line.orders, *line.problems)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_order_and_every_name_reads_back(language):
    every = [
        *RULESET.examples,
        *(o.Move(1, c, c) for c in BOARD.provinces),
        *(o.Place(1, c) for c in BOARD.provinces),
    ]
    every += [o.OfferPact(id_, (r, r)) for id_ in BOARD.factions for r in BOARD.regions]
    words = RULESET.words(language)
    assert parsed("\n".join(RULESET.write(order, words) for order in every)) == every


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("1. ATTACK peru->brazil.", ATTACK),
        ("Orders for round 3\r\n\r\n- attack Peru – Brazil  # at last", ATTACK),
        ("attack from Peru to Brazil until 3 with 5 dice", ATTACK.but(limit=5, until=3)),
        ("атакувам Бразилия от Перу докрай", ATTACK.but(until=1)),
        ("атаковать Бразилию из Перу, 9 кубиков, до 4", ATTACK.but(limit=9, until=4)),
        (
            "перевести 2 армии из Южной Европы в Западную Европу",
            o.Move(2, "southern-europe", "western-europe"),
        ),
        ("поставить 3 на Аляску", o.Place(3, "alaska")),
        ("поставить 3 в Китае", o.Place(3, "china")),
        ("place Middle East 3", o.Place(3, "middle-east")),
        ("trade p, j, a", o.Trade("APJ")),
        ("размени ААА", o.Trade("AAA")),
        ("предложить пакт Синему между Европой и Африкой", o.OfferPact("blue", ("europe", "africa"))),
        ("край", o.EndTurn()),
        ("Red\n[b]Peru attacks Brazil[/b]\n-----", ATTACK),
        ("My turn: I attack Brazil from Peru until it falls\n// wish me luck", ATTACK.but(until=1)),
        ("из Перу нападаю на Бразилию", ATTACK),
        ("перевести 2 с Ближнего Востока в Индию", o.Move(2, "middle-east", "india")),
        ("премести от Перу до Бразилия 3 армии", o.Move(3, "peru", "brazil")),
        ("1)place the Middle East +3", o.Place(3, "middle-east")),
    ],
)
def test_orders_as_people_type_them(text, order):
    assert parsed(text) == [order]


@pytest.mark.parametrize(
    ("text", "code", "suggestion"),
    [
        ("attack Brasill from Peru", "misspelt_place", "attack Brazil from Peru"),
        ("атакувай Брзилия от Перу", "misspelt_place", "атакувай Бразилия от Перу"),
        (
            "break pact with Blue between Eurpe and Asia",
            "misspelt_region",
            "break pact with Blue between Europe and Asia",
        ),
        ("attack Xyzzy from Peru", "unknown_place", ""),
        ("place 1234567890123 in Peru", "number_too_long", ""),
        ("move Peru to Brazil this turn", "how_many", ""),
        ("wrap up turn", "unreadable", ""),
        ("attack Brazl frmo Peru", "misspelt_place", "attack Brazil from Peru"),
        ("attack Brazil from Peru with 5 armies", "attack_has_no_size", ""),
        ("attack Brazil from Peru slyly", "word_not_understood", ""),
    ],
)
def test_a_bad_line_names_its_cause(text, code, suggestion):
    (problem,) = parsed(text)
    assert (problem.cause.code, problem.suggestion) == (code, suggestion)
    assert RULESET.words("ru").explain(problem.cause)


WORDS = "attack move place trade offer end from to in between and until dice 0 3 Peru Brazil Blue Asia"


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from([*WORDS.split(), "\n"]) | st.text(max_size=3), max_size=12))
def test_no_text_breaks_the_reader_or_the_resolver(parts):
    play = game({"peru": 5}, {"brazil": 2}).phase({"red": " ".join(parts)})
    assert RULESET.validate(play.position) == ()


def test_every_order_can_be_clicked_and_every_click_is_legal():
    pact = {"parties": ["blue", "red"], "continents": ["africa", "europe"]}
    rest = {"pacts": [pact], "offers": [pact | {"continents": ["africa", "south-america"]}]}
    play = game(
        {"brazil": 6, "peru": 1, "western-europe": 2},
        {"sahara": 5, "mexico": 1},
        red_cards=hand("JJ?"),
        rest=rest,
    )
    kinds = set()
    for sheet in ("take reinforcements", "place the rest", "end turn"):
        for line in play.clicked_lines():
            assert play.problems(line) == []
            kinds.add(type(parsed(line)[0]))
        play.send(sheet)
    assert kinds == {type(order) for order in RULESET.examples}


def test_clicks_at_the_start_follow_the_sheet_so_far():
    play = dealt(3)
    country = next(option.place for option in play.menu().options if option.place)
    menu = RULESET.choices(play.view(), [o.Place(2, country)], [f"in {country}"], play.words)
    assert menu.amount.high == 1


@pytest.mark.parametrize(
    "tokens",
    [("in brazil",), ("in peru", "argentina", "9"), ("in peru", "argentina", "-1"), ("reinforce", "x")],
)
def test_tokens_that_were_not_offered_give_nothing(tokens):
    menu = game({"peru": 5, "argentina": 1}, {"brazil": 2}).menu(*tokens)
    assert (menu.line, menu.options, menu.amount) == ("", (), None)


def test_a_line_may_hold_several_orders():
    assert parsed("attack Brazil from Peru; place 2 in Peru and end turn") == [
        ATTACK,
        o.Place(2, "peru"),
        o.EndTurn(),
    ]


@pytest.mark.parametrize(
    "line", ["atck Brazil from Peru this turn", "attack Brazil from Peru until 3 until 5"]
)
def test_a_faulty_order_on_top_is_neither_a_title_nor_guessed(line):
    """A faulty order is never dropped in silence."""
    assert parsed(f"{line}\nend")[0].refuses


@pytest.mark.parametrize(
    "text",
    [
        "place 2 in Peru, 3 in Middle East",
        "deploy 2 armies to Peru and 3 to Middle East",
        "place Peru 2, Middle East 3",
        "3 ход\nразместить 2 в Перу и 3 на Ближнем Востоке",
        "Round 3\nPeru: 2\nMiddle East +3",
        "Peru 2, Middle East 3",
    ],
)
def test_armies_are_placed_by_a_list(text):
    assert parsed(text) == [o.Place(2, "peru"), o.Place(3, "middle-east")]


def test_a_list_of_moves_shares_its_verb_but_never_turns_into_placing():
    assert parsed("move 2 from Peru to Brazil, 1 from Peru to Argentina and end turn") == [
        o.Move(2, "peru", "brazil"),
        o.Move(1, "peru", "argentina"),
        o.EndTurn(),
    ]
    (problem,) = parsed("перевести 2 из Перу в Бразилию, 1 в Аргентину")
    assert problem.refuses


@pytest.mark.parametrize(
    "name", ["Trinidad and Tobago", "Area 51", "St. Louis", "Isle of No Return", "Hello Bay"]
)
def test_any_name_that_a_map_may_have_is_read(name):
    places = {**BOARD.file.places, "peru": BOARD.file.places["peru"].but(names={"en": name})}
    board = Board(BOARD.file.but(id=name, places=places))
    view = game({"peru": 5}, {"brazil": 2}).view().but(board=board)
    for text in f"attack Brazil from {name}", f"Hi! From {name} I hit Brazil":
        assert RULESET.read(view, text).orders == (ATTACK,)


def test_an_origin_is_filled_in_only_where_one_fits():
    assert RULESET.read(game({"peru": 5}, {"brazil": 2}).view(), "attack Brazil").orders == (ATTACK,)
    [line] = RULESET.read(game({"peru": 5, "argentina": 2}, {"brazil": 2}).view(), "attack Brazil").lines
    assert [problem.cause.values["sources"] for problem in line.problems] == [["argentina", "peru"]]
