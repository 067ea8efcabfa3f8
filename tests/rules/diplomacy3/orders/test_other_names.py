"""D11: a city's older or newer name is understood."""

import pytest

from rules.core import maps
from rules.diplomacy3.orders.parse import lexicon
from tests.rules.diplomacy3.orders.world import BOARD, problem, understood


@pytest.mark.parametrize(
    "text",
    [
        "army 1 attack Breslau from Posen, STETTIN and Danzig",
        "армия 1 атакува Бреслау от Позен, Щетин и Данциг",
        "армия 1 атакует Бреславль из Позена, Штеттина и Данцига",
    ],
)
def test_period_names_are_taken(text):
    assert understood(text) == ["army 1 attack wroclaw from poznan, szczecin, gdansk"]


def test_every_other_name_means_its_place():
    for script in lexicon._sections("other_names.toml").values():
        for place, names in script.items():
            for name in names.split(", "):
                assert understood(f"cede {name} to France") == [f"cede {place} to france"]


def test_other_names_change_the_meaning_of_no_word(monkeypatch):
    full = lexicon.Lexicon(BOARD)
    monkeypatch.setattr(lexicon, "_other_names", lambda _: [])
    bare = lexicon.Lexicon(BOARD)
    assert bare.exact.items() <= full.exact.items() and bare.loose.items() <= full.loose.items()
    for spelling in full.exact.keys() - bare.exact.keys():
        assert bare.loose.get(lexicon.key(spelling), full.exact[spelling]) == full.exact[spelling]


def test_another_map_keeps_its_own_names():
    board = maps.inline(maps.InlineMap({"wroclaw": ("breslau",)}, {}), ["red"], {})
    assert understood("cede Breslau to red", board) == ["cede breslau to red"]
    assert problem("cede Danzig to red", board)
