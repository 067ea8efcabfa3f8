from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.events import Viewer
from rules.core.order_lines import read_lines
from rules.core.words import LANGUAGES
from rules.imperial.model import orders as o
from rules.imperial.model.position import Card
from rules.imperial.orders.parse import build
from rules.imperial.ruleset import RULESET
from tests.rules.imperial.games import BOARD, NATIONS, closed, game

CARD = Card("france", 4)


def parsed(text):
    lines = read_lines("imperial", text, partial(build, BOARD), lambda _: None, BOARD)
    return [item for line in lines for item in (*line.orders, *line.problems)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_order_and_every_name_reads_back(language):
    every = [
        *RULESET.examples,
        *(o.Tax(Card(n, 1), n) for n in NATIONS),
        o.BuildArmies(None, BOARD.provinces),
    ]
    every += [o.Move(CARD, (o.March(p, p), o.March(p, p, 2))) for p in BOARD.provinces]
    words = RULESET.words(language)
    assert parsed("\n".join(RULESET.write(order, words) for order in every)) == every


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("My orders:\r\nPLAY france4 and buy Italy 3.", o.Buy(CARD, Card("italy", 3))),
        ("play France 4 to buy Italy 3", o.Buy(CARD, Card("italy", 3))),
        ("buy Italy 3 with France 4", o.Buy(CARD, Card("italy", 3))),
        ("купить Италию 3 за Францию 4", o.Buy(CARD, Card("italy", 3))),
        ("play France 4 - tax", o.Tax(CARD, "france")),
        ("play France 4 for tax", o.Tax(CARD, "france")),
        (
            "play France 4, recruit an army in Berlin and an army in Bavaria",
            o.BuildArmies(CARD, ("berlin", "bavaria")),
        ),
        (
            "play France 4, move 1 from Berlin to Poland, move all from Berlin to Hanover",
            o.Move(CARD, (o.March("berlin", "poland", 1), o.March("berlin", "hanover"))),
        ),
        ("play France 4: tax", o.Tax(CARD, "france")),
        ("**I play the France (4) card, then collect taxes**", o.Tax(CARD, "france")),
        ("play 4 France, attack Piedmont from Provence", o.Move(CARD, (o.March("provence", "piedmont"),))),
        ("играю Францию 4 и покупаю облигацию Италии 3", o.Buy(CARD, Card("italy", 3))),
        ("play France 4; move 2 armies Berlin -> Poland", o.Move(CARD, (o.March("berlin", "poland", 2),))),
        ("играя Франция 4 и строя фабрика във Виена", o.BuildFactory(CARD, "vienna")),
        (
            "сыграть Францию 4, набрать армии в Берлине и в Баварии",
            o.BuildArmies(CARD, ("berlin", "bavaria")),
        ),
        ("играю Францию 4, перевести из Москвы на Дон", o.Move(CARD, (o.March("moscow", "don"),))),
        ("buy Great Britain 2 for my hand", o.Buy(None, Card("britain", 2), keep=True)),
    ],
)
def test_orders_as_people_type_them(text, order):
    assert parsed(text) == [order]


def test_a_misspelt_nation_is_mended():
    (problem,) = parsed("play Frnace 4, pass")
    assert (problem.cause.code, problem.suggestion) == ("misspelt_faction", "play France 4, pass")


WORDS = [
    "play France 4",
    "buy",
    "tax",
    "factory",
    "armies",
    "move",
    "lay",
    "to",
    ",",
    "0",
    "9",
    "Red",
    "Paris",
    "London",
]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=7))
def test_no_text_breaks_the_reader_or_the_resolver(parts):
    play = game("france 4", bonds="red france 1").phase({"red": "play France 4 " + " ".join(parts)})
    assert RULESET.validate(play.position) == ()


def test_every_order_can_be_clicked_and_every_click_is_legal():
    turn = game(
        "france 2, italy 1",
        bonds="red france 1",
        france={"factories": ["provence"], "armies": {"provence": 2}},
    )
    lines = []
    for play in (game("france 2", turn=0), turn, closed(wealth=(1, 1))):
        clicked = play.clicked_lines()
        assert [line for line in clicked if play.problems(line)] == []
        lines += clicked
    assert {type(order) for order in parsed("\n".join(lines))} == {type(order) for order in RULESET.examples}
    assert {
        "play Italy 1, build armies in Paris, Provence",
        "play Italy 1, move 1 from Provence to Paris, 1 from Provence to Rome",
        "buy Italy 1 to keep",
    } <= {*lines}


def test_a_card_is_not_played_for_nothing_when_its_action_is_on_the_next_line():
    """M2"""
    view = RULESET.view(game("france 4", "italy 2").position, Viewer("red"))
    assert RULESET.read(view, "play France 4").orders == (o.Pass(CARD),)
    assert RULESET.read(view, "play France 4\nbuy France 4").orders == (o.Buy(CARD, CARD),)
    for action in "buy Italy 5", "by Italy 3", "tax":  # too dear, misspelt, and no bonds to tax
        assert RULESET.read(view, f"play France 4\n{action}").orders == ()


def test_an_action_on_the_next_line_is_carried_out_with_the_card():
    """M2.2: a treasury of 5 gains the 3 of its one bond."""
    play = game("france 4", bonds="red france 3")
    assert play.problems("play France 4, pass\ntax") != []
    assert play.send("My turn\n1. play France 4 # at last\n2. tax").fact("treasury.france") == 8
