"""The position as tables: the same contract for every game that has them, then each game's own rulings."""

from decimal import Decimal
from itertools import islice

import pytest

from rules import registry
from rules.core import scenario
from rules.core.dice import Dice
from rules.core.edits import corrected, edited, read_edit, rows_of, told_in_public
from rules.core.misread import Misread
from rules.core.records import FileError, Refusal
from rules.core.simulate import bot_game, bot_options
from rules.core.start import Start, check_given
from rules.core.tables import Edit

GAMES = [id_ for id_ in registry.IDS if registry.get(id_).tables]


def start_of(game):
    ruleset = registry.get(game)
    return Start(ruleset, ruleset.board().file, ruleset.house_rules_type())


def after(start, table, **typed):
    return start.after([read_edit(start.tables, start.board, Edit(table, typed), started=False)])


def correct(game, position, *edits):
    plain = [{"table": table, "row": row} for table, row in edits]
    return corrected(registry.get(game).tables, position, {"edits": plain})


def words(start):
    return start.ruleset.words("en", start.board)


@pytest.mark.parametrize("game", GAMES)
def test_writing_every_row_back_changes_nothing_at_any_point_of_a_game(game):
    ruleset = registry.get(game)
    for phase in islice(bot_game(ruleset, bot_options(ruleset, 4), 1, 9), 5):
        rows = rows_of(ruleset.tables, phase.before)
        edits = [Edit(table, row) for table, found in rows.items() for row in found.values()]
        assert edited(ruleset.tables, phase.before, edits) == phase.before


@pytest.mark.parametrize("game", GAMES)
def test_the_bundled_map_is_a_sound_scenario_that_leaves_no_faction_out(game):
    start = start_of(game)
    assert start.faults(words(start)) == []
    assert not [line for line in start.left_out(words(start)) if "take no part" in line]


def test_d1_3_ammunition_follows_the_armies_given_until_it_is_given_itself():
    start = start_of("diplomacy3")
    assert start.position.factions["france"].ammo == 650
    start = after(start, "armies", faction="France", place="Paris", army="2", infantry="3")
    assert start.position.factions["france"].ammo == 650 + 2 * 3 * 16
    assert start.rows["armies"]["france", "paris", "2"]["hq"] == "yes"
    start = after(start, "factions", faction="Франция", ammo="1 200,5")
    assert start.position.factions["france"].ammo == Decimal("1200.5")
    assert after(start, "factions", faction="france", ammo="").position.factions["france"].ammo == 746


def test_what_is_left_out_and_defaulted_is_listed():
    start = after(after(start_of("diplomacy3"), "provinces", place="Paris", owner=""), "game", turn="7")
    assert "out of play for good: Paris." in start.left_out(words(start))[0]
    defaulted = "\n".join(start.defaulted(words(start)))
    assert "(France)" in defaulted.splitlines()[0] and "Ammunition: not given" in defaulted
    assert "Turn:" not in defaulted and start.position.turn == 7


def test_a_row_whose_faction_has_lost_its_land_is_listed_as_left_out():
    start = after(start_of("diplomacy3"), "factions", faction="Albania", treasury="5")
    for place in [id_ for id_, place in start.file.places.items() if place.owner == "albania"]:
        start = after(start, "provinces", place=place, owner="Serbia")
    assert [line for line in start.left_out(words(start)) if "Albania" in line] == [
        "These factions have no land, and take no part: Albania.",
        "Nations: the row “Albania” is left out, since it names something that is not in play.",
    ]


def test_an_hq_moves_and_fleets_keep_their_numbers():
    position = start_of("diplomacy3").position
    port = next(u.place for u in position.armies if u.owner == "britain" and u.kind == "fleet")
    other = next(p for p, held in position.provinces.items() if held.owner == "france" and p != "paris")
    moved = correct(
        "diplomacy3",
        position,
        ("armies", {"faction": "france", "place": other, "hq": "x"}),
        ("armies", {"faction": "britain", "place": port, "fleet": "4", "fleet_strength": "300"}),
    )
    assert [u.place for u in moved.armies if u.owner == "france" and u.kind == "hq"] == [other]
    fleets = [(u.number, u.strength) for u in moved.armies if u.owner == "britain" and u.kind == "fleet"]
    assert fleets == [(1, 75), (2, 75), (3, 75), (4, 75)]


def test_d1_5_the_public_is_told_that_a_secret_was_set_and_no_more():
    start = start_of("diplomacy3")
    row = {"faction": "france", "land_morale": "77", "treasury": "5"}
    position = correct("diplomacy3", start.position, ("factions", row))
    assert position.secrets["france"].land.morale == 77
    assert told_in_public(start.tables, start.position, position, [Edit("factions", row)], words(start)) == [
        "France: Treasury 160 → 5",
        "France: Army morale is set in secret",
    ]


@pytest.mark.parametrize(
    ("table", "row", "code"),
    [
        ("game", {"turn": "9"}, "no_such_column"),
        ("factions", {"faction": "france", "treasury": ""}, "cell_blank"),
        ("factions", {"faction": "france", "ammo": "-1"}, "cell_range"),
        ("factions", {"faction": "france", "treasury": "1,500"}, "ambiguous_number"),
        ("castles", {}, "no_such_table"),
    ],
)
def test_a_bad_correction_is_refused(table, row, code):
    with pytest.raises(Refusal) as refused:
        correct("diplomacy3", start_of("diplomacy3").position, (table, row))
    assert refused.value.cause.code == code


def test_l1_3_only_played_factions_keep_the_money_that_a_scenario_gives():
    start = start_of("lotw")
    place = next(id_ for id_, each in start.file.places.items() if each.owner == "gaul")
    start = after(start, "armies", faction="Gaul", place=words(start).place(place), money="4,500")
    for played, expected in ((("gaul", "julii"), [4500]), (("senate", "julii"), [])):
        position = scenario.opening(start.ruleset, start.options.but(played=played), Dice("x"), start.given)
        assert [army.strength for army in position.armies if army.place == place] == expected
        assert start.ruleset.validate(position) == ()


def test_i1_2_painted_owners_take_the_place_of_the_deal():
    start = start_of("imperator")
    colours, countries = list(start.file.factions)[:2], start.board.provinces
    start = start.after(
        [Edit("provinces", {"place": c, "owner": colours[n % 2]}) for n, c in enumerate(countries)]
    )
    start = after(start, "provinces", place=countries[0], armies="9")
    assert [start.position.factions[id_].stock for id_ in colours] == [52 - 21 - 8, 52 - 21]
    later = after(start, "game", turn="5")
    assert later.faults(words(later)) == []
    assert (later.position.turn, later.position.armies[0].strength) == (5, 9)
    assert all(player.mission and not player.stock for player in later.position.factions.values())


def test_imperial_takes_one_nation_a_province():
    start = start_of("imperial")
    capital = start.rows["factions"]["france",]["capital"]
    assert (
        after(start, "armies", faction="france", place=capital, armies="3").rows["armies"]["france", capital][
            "armies"
        ]
        == "3"
    )
    with pytest.raises(Refusal):
        after(start, "armies", faction="germany", place=capital, armies="3")


def test_a_misspelt_name_gets_its_likely_fix():
    start = start_of("diplomacy3")
    with pytest.raises(Misread) as error:
        after(start, "provinces", place="Prais", owner="France")
    assert words(start).explain(error.value.cause) == "Prais: did you mean Paris?"


@pytest.mark.parametrize(
    "edit",
    [
        Edit("factions", {"faction": "france", "treasury": "NaN"}),
        Edit("factions", {"faction": "france", "capital": ""}),
        Edit("factions", {"treasury": "1"}),
        Edit("factions", {"faction": "france"}, remove=True),
    ],
)
def test_an_edit_from_a_file_is_checked(edit):
    start = start_of("diplomacy3")
    with pytest.raises(FileError):
        check_given(start.tables, start.board, [edit])
