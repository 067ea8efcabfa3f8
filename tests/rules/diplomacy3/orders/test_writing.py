"""D11: every order has a written form in each language, and reads back as itself."""

from decimal import Decimal
from typing import get_args

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.core.maps import InlineMap, inline
from rules.core.words import LANGUAGES
from rules.diplomacy3.model import orders as o
from rules.diplomacy3.model.figures import USUAL
from rules.diplomacy3.orders.examples import EXAMPLES
from rules.diplomacy3.orders.parse.sheet import parse_sheet
from rules.diplomacy3.orders.write import english, write
from rules.diplomacy3.ruleset import RULESET
from tests.rules.diplomacy3.orders.world import BOARD

PLACE, NATION = st.sampled_from(list(BOARD.places)), st.sampled_from(list(BOARD.factions))
COUNT = st.integers(1, 10**9)
SUM = COUNT.map(lambda cents: Decimal(cents) / 100)
CORPS = st.sampled_from(USUAL.corps)  # the GM's own kinds are in test_figures.py


def several(of, least=0):
    return st.lists(of, min_size=least, max_size=4, unique=True).map(tuple)


FIELDS = {
    **dict.fromkeys(("army", "navy", "to_army", "joining", "count", "turns"), COUNT),
    **dict.fromkeys(("corps", "points", "amount", "infantry_corps", "cavalry_corps"), SUM),
    **dict.fromkeys(("rate", "indemnity"), SUM | st.just(Decimal(0))),
    **dict.fromkeys(("place", "target", "origin", "hq"), PLACE),
    **dict.fromkeys(
        ("origins", "provinces", "against", "via", "keeping", "infantry", "cavalry"), several(PLACE, 1)
    ),
    **dict.fromkeys(("spread", "with_hq"), st.booleans()),
    "nation": NATION,
    "kind": CORPS,
    "fleet": st.builds(o.FleetName, st.integers(0, 999), st.integers(1, 999)),
    "branch": st.sampled_from(o.Branch),
    "level": st.integers(0, 3),
}
EXCEPTIONS = {
    **{(kind, "kind"): CORPS | st.just(o.Kind.HQ) for kind in (o.Move, o.Transport, o.Replenish)},
    **{(kind, "against"): several(NATION) for kind in (o.FleetAttack, o.NavyAttack)},
    (o.Build, "kind"): st.sampled_from(USUAL.kinds),
    (o.BuyAmmo, "amount"): COUNT,
}


def any_order(kind):
    fields = {}
    for field in (field for field in msgspec.structs.fields(kind) if not field.name.startswith("own")):
        values = EXCEPTIONS.get((kind, field.name), FIELDS[field.name])
        fields[field.name] = values if field.required else st.just(field.default) | values
    return st.builds(kind, **fields).filter(lambda order: english(order).split()[2:] != ["deploy"])


def read_back(text, board=BOARD):
    (line,) = parse_sheet(board, text)
    return line.orders, line.problems


@pytest.mark.parametrize("kind", get_args(o.AnyOrder), ids=lambda kind: kind.__name__)
@settings(derandomize=True, deadline=None, max_examples=15, database=None)
@given(data=st.data())
def test_an_order_reads_back_the_same_in_every_language(kind, data):
    order = data.draw(any_order(kind))
    for text in (english(order), *(write(order, RULESET.words(language)) for language in LANGUAGES)):
        assert read_back(text) == ((order,), ()), text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_on_the_map_reads_back(language):
    words = RULESET.words(language)
    orders = [o.Attack(army=1, target=place, origins=(place,)) for place in BOARD.places]
    orders += [o.Cede(place="tunis", nation=nation) for nation in BOARD.factions]
    orders += [o.NavyAttack(navy=1, target="red-sea", against=(nation,)) for nation in BOARD.factions]
    assert [order for order in orders if read_back(write(order, words)) != ((order,), ())] == []


def test_the_examples_show_every_order():
    assert {type(example) for example in EXAMPLES} == set(get_args(o.AnyOrder))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "lend 12.5 to France at 2.25% for 2 turns"),
        ("bg", "дай заем 12,5 на Франция при 2,25% за 2 хода"),
        ("ru", "дать в долг 12,5 под 2,25% на 2 хода: Франция"),
    ],
)
def test_names_numbers_and_plurals_are_the_readers_own(language, text):
    loan = o.Lend(amount=Decimal("12.50"), nation="france", rate=Decimal("2.25"), turns=2)
    assert write(loan, RULESET.words(language)) == text


def test_a_place_that_shares_its_name_is_written_by_its_id():
    names = {"tripoli-west": "Tripoli", "tripoli-east": "Tripoli"}
    board = inline(InlineMap({"tripoli-west": ("tripoli-east",)}, names=names), ["italy"], {})
    order = o.Defend(army=1, place="tripoli-west")
    assert write(order, RULESET.words("en", board)) == "army 1 defend tripoli-west all-round"
    assert read_back("army 1 defend Tripoli all-round", board)[1][0].cause.code == "ambiguous_place"


def test_places_may_be_named_like_words_of_the_orders():
    board = inline(InlineMap({"a": ("port", "p1", "s", "zone")}), ["italy"], {})
    order = o.Attack(army=1, target="port", origins=("a", "p1", "s", "zone"), kind=o.Kind.CAVALRY)
    for language in LANGUAGES:
        assert read_back(write(order, RULESET.words(language, board)), board) == ((order,), ())
