import msgspec
import pytest

from rules.core.records import Refusal
from rules.missile_war.model import design, grid
from rules.missile_war.model.country import Country
from rules.missile_war.model.governments import GOVERNMENTS
from rules.missile_war.orders.read import read_design
from rules.missile_war.orders.starters import starter
from rules.missile_war.orders.write import sheet
from rules.missile_war.ruleset import RULESET
from tests.rules.missile_war.countries import WORDS, at_war, cells, gunner, opening, seen_by, starter_text

VIEW = seen_by("west", opening())
KNOWN = RULESET.causes["known_starter"]


def ask(text="", edit=None, view=VIEW, words=WORDS):
    return msgspec.to_builtins(RULESET.editor(view, {"text": text, "edit": edit}, words))


def paint(ink, places, fill=False):
    return {"do": "paint", "ink": ink, "cells": places.split(), "fill": fill}


def box(left, top, right, bottom):
    return " ".join(map(grid.place, grid.rectangle(left, top, right, bottom)))


def after(*edits, text=""):
    for edit in edits:
        text = ask(text, edit)["text"]
    return text


def country_of(text, side="west"):
    return Country(design.assemble(side, read_design(side, text).orders))


def gauges(answer):
    return {gauge["label"]: gauge["value"] for gauge in answer["gauges"]}


def test_a_stroke_becomes_lines_of_text_and_stops_at_the_side_s_edge():
    text = after(paint("land", "24,3 25,3 26,3 99,99"), paint("road", "24,3 25,3"))
    assert text == "03 ........................++\nRoad: 24,3-25,3\n"


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        (paint("road", "40,3"), "your own side"),
        (paint("a", "5,5"), "only on land"),
        (paint("eraser", "1,1"), "Nothing is built there"),
        (paint("a", "1,1 5,5"), "already like that"),
        ({"do": "govern", "government": "republic"}, "already like that"),
    ],
)
def test_an_edit_that_changes_nothing_says_why(edit, why):
    text = after(paint("land", "1,1"), paint("a", "1,1"), text="Government: Republic")
    answer = ask(text, edit)
    assert (answer["text"], why in answer["unchanged"]) == (text, True)
    assert ask(text)["unchanged"] == ask(text, paint("road", "1,1"))["unchanged"] == ""


def test_fill_takes_the_joined_cells_that_look_alike():
    ring = paint("land", box(2, 2, 6, 6)), paint("sea", box(3, 3, 5, 5))
    assert len(country_of(after(*ring, paint("land", "4,4", fill=True))).land) == 25
    assert len(country_of(after(*ring, paint("land", "0,0", fill=True))).land) == 26 * 40 - 9
    lettered = after(*ring, paint("land", "9,9"), paint("b", "2,2", fill=True))
    assert {letter: len(its) for letter, its in country_of(lettered).provinces.items()} == {"b": 16}
    assert after(paint("road", "1,1 2,1 3,1 5,1"), paint("eraser", "2,1", fill=True)) == "Road: 5,1\n"


def test_land_keeps_its_province_and_a_province_raises_no_land():
    text = after(paint("land", "0,0"), paint("a", "0,0 1,0"), paint("land", "0,0 2,0"))
    assert text == "00 a.+" + "." * 23 + "\n"


def test_sinking_land_takes_its_buildings_and_their_sea_routes_but_no_bridge():
    text = after(
        paint("land", "1,1 5,1"),
        paint("port", "1,1 5,1"),
        paint("bridge", "2,1"),
        paint("sea-route", "1,1 3,1 5,1"),
    )
    assert country_of(text).design.sea_routes == (cells("1,1 5,1"),)
    sunk = country_of(after(paint("sea", "1,1 2,1"), text=text))
    assert (list(sunk.objects), sunk.design.sea_routes) == ([*cells("2,1 5,1")], ())
    assert country_of(after(paint("sea-route", "5,1 1,1"), text=text)).design.sea_routes == ()


def test_a_capital_outlives_the_cell_that_named_it_and_moves_when_another_is_painted():
    republic = starter_text("republic")
    trimmed = country_of(after(paint("road", "5,19"), text=republic))
    assert trimmed.capital_cells == set(cells("6,19 7,19 5,20 6,20 7,20"))
    moved = country_of(after(paint("capital", "16,11 17,11"), text=republic))
    assert (moved.capital_cells, moved.objects[grid.at(5, 19)]) == (set(cells("16,11 17,11")), "city")
    both = {"do": "govern", "government": "republic", "options": ["multi-structure"]}
    assert len(country_of(after(both, paint("capital", "16,11"), text=republic)).capitals) == 2


def test_the_palette_and_prices_follow_the_government():
    answer = ask(
        "Options: Federal", {"do": "govern", "government": "thalassocracy", "options": ["federal", "slavers"]}
    )
    prices = {ink["id"]: ink["price"] for ink in answer["inks"]["objects"]}
    assert answer["text"] == "Government: Thalassocracy\nOptions: Slavers\n"
    assert (prices["road"], prices["quarter"], "church" in prices) == ("3", "4", False)
    assert not answer["inks"]["provinces"]


@pytest.mark.parametrize("government", GOVERNMENTS)
def test_each_government_offers_its_starter(government):
    answer = ask(f"Government: {government}", {"do": "starter"}, seen_by("east", opening()))
    assert country_of(answer["text"], "east").design == starter(government, "east")
    assert [fault["text"] for fault in answer["faults"]] == [KNOWN]


def test_budgets_and_faults_follow_a_stroke():
    """The starter republic spends all 143 BP, and a port costs 4."""
    answer = ask(starter_text("republic"), paint("port", "19,15"))
    found = gauges(answer)
    assert (found["Land left"], found["BP left"], found["SP left"], found["Faults"]) == ("0", "-4", "0", "2")
    assert [(fault["clause"], fault["cells"]) for fault in answer["faults"]] == [
        ("W5.1", ()),
        ("W1.1", ()),
        ("W2.7", ("19,15",)),
    ]
    assert answer["faults"][2]["area"] == "M380 300h20v20h-20z"
    assert answer["cells"]["19,15"].startswith("Port · Province B")


def test_the_overlays_show_networks_and_people():
    layers = {layer["id"]: layer for layer in ask("City: 1,1\nRoad: 2,1\nPort: 9,9")["layers"]}
    assert {(label["place"], label["text"]) for label in layers["people"]["labels"]} == {
        ("1,1", "5"),
        ("9,9", "3"),
    }
    filled = [patch["path"] for patch in layers["networks"]["patches"] if patch["fill"] != "none"]
    assert filled == ["M20 20h40v20h-40z", "M180 180h20v20h-20z"]


def test_proposing_provinces_mends_land_that_has_none():
    bare = after(paint("+", box(0, 0, 25, 39)), text=starter_text("republic"))
    assert "W1.2" in {fault["clause"] for fault in ask(bare)["faults"]}
    assert gauges(ask(bare, {"do": "propose"}))["Faults"] == "0"


def test_clearing_keeps_the_government():
    assert after({"do": "clear"}, text=starter_text("technocracy")) == "Government: Technocracy\n"


def test_painting_loses_no_title_comment_or_mistyped_line():
    typed = "My island\nRaod: 1,1\nCity: 3,3  # the seaside\n"
    assert ask(typed)["text"] == typed
    answer = ask(typed, paint("road", "4,3"))
    assert answer["text"] == "My island\n# the seaside\nCity: 3,3\nRoad: 4,3\nRaod: 1,1\n"
    assert answer["unread"] == 1


def test_the_text_is_written_in_the_player_s_language():
    assert ask("", paint("road", "4,3"), words=RULESET.words("ru"))["text"] == "Дорога: 4,3\n"


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({}, "bad_request"),
        ({"text": 7}, "bad_request"),
        ({"text": "", "edit": {"do": "dance"}}, "bad_request"),
        ({"text": "", "edit": paint("lava", "1,1")}, "bad_request"),
        ({"text": "", "edit": paint("land", "1,1 " * 2401)}, "bad_request"),
        ({"text": "", "edit": {"do": "govern", "government": "anarchy"}}, "bad_request"),
        ({"text": "", "edit": paint("sea-route", "1,1")}, "route_ends"),
        ({"text": "x" * 65537}, "sheet_too_large"),
    ],
)
def test_a_bad_request_is_refused(asked, code):
    with pytest.raises(Refusal) as refusal:
        RULESET.editor(VIEW, asked, WORDS)
    assert refusal.value.cause.code == code


def test_there_is_no_editing_for_a_guest_or_once_the_war_has_begun():
    for view in seen_by(None, opening()), seen_by("west", at_war(gunner(), gunner())):
        with pytest.raises(Refusal):
            ask(view=view)


def test_an_illegal_design_is_told_that_it_will_be_replaced():
    """W5.1"""
    text = after(paint("port", "19,15"), text=starter_text("republic"))
    assert "replaced by a starter country" in ask(text)["faults"][0]["text"]
    assert RULESET.read(VIEW, text).advice[0].cause.code == "will_be_replaced"
    assert not any("replaced" in fault["text"] for fault in ask("")["faults"])


def test_a_starter_that_is_turned_upside_down_is_no_longer_known():
    orders = map(design.upside_down, design.spell_out(starter("republic", "west")))
    assert ask(sheet(orders))["faults"] == []
