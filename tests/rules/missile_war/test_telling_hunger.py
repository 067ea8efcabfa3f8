"""What starves is lost once, counted, and named as the cause, for whoever may know it."""

import pytest

from rules.core.document import Figures, Table
from rules.core.events import GUEST, Viewer, known_to
from rules.core.plain_text import plain_text
from rules.missile_war.ruleset import RULESET
from tests.rules.missile_war.countries import WORDS, after, at_war, block, drawn, gunner, seen_by

WEST, EAST = Viewer("west"), Viewer("east")
# The village feeds a city of 2 cells and its factory over a bridge at 10,10. 12 people in all.
ISLANDS = block(0, 8, 9, 12) | block(12, 8, 17, 12)
COUNTRY = ("Village: 2,10", "Road: 3,10-9,10", "Bridge: 10,10-11,10", "City: 12,10 13,10", "Factory: 14,10")
CUT = "Fire 10,10"


def war(*capitals, under="absolute-monarchy", **house_rules):
    lines = [f"Capital: {cell}" for cell in capitals or ("2,10",)]
    return at_war(drawn(*COUNTRY, *lines, under=under, land=ISLANDS), gunner(), **house_rules)


def report(resolution, viewer):
    view = RULESET.view(resolution.position, viewer)
    return RULESET.report(known_to(viewer, resolution.events), view, WORDS)


def told(resolution, viewer):
    return plain_text(report(resolution, viewer), WORDS)


def objects_lost(resolution, viewer):
    (table,) = (block for block in report(resolution, viewer).blocks if isinstance(block, Table))
    return table.rows[0][table.columns.index("Objects lost")]


def test_objects_lost_counts_what_starved_for_those_who_know_of_it():
    """W3.1: the bridge, then 2 city cells and the factory. W5.1: the enemy knows only of the bridge."""
    starved = after(war(), CUT, "")
    assert [objects_lost(starved, viewer) for viewer in (WEST, EAST, GUEST)] == [4, 1, 1]
    assert "West: of the objects lost, hunger took 3." in told(starved, WEST)
    assert "only the objects that were hit or burnt are counted" in told(starved, GUEST)
    assert "hunger" not in told(starved, EAST)


def test_a_turn_of_hunger_is_not_headed_as_empty():
    assert report(after(war(), CUT, ""), WEST).title == "West loses 3 buildings"


def test_a_starved_building_is_not_lost_again_to_a_missile():
    hit = after(war(), CUT, "", "Fire 14,10")
    assert "loses" not in told(hit, WEST)
    assert "It was in ruins already." in told(hit, WEST)
    assert "West loses to missiles: Factory." in told(hit, EAST)  # which hears of it for the first time


def test_a_starved_building_is_not_lost_again_to_fire():
    burnt = after(war(), CUT, "Fire 13,11", "")
    assert "West: fire takes 8 cells." in told(burnt, WEST)
    assert "Destroyed" not in told(burnt, WEST)
    assert objects_lost(burnt, WEST) == 4


@pytest.mark.parametrize("viewer", [WEST, EAST, GUEST])
def test_a_win_by_hunger_is_told_as_one(viewer):
    """W5.4, and all is shown when the war ends (W5.1)."""
    assert "West falls: its capital has starved." in told(after(war("12,10"), CUT, ""), viewer)


def test_a_capital_that_was_hit_is_told_as_destroyed_though_another_city_starved():
    text = told(after(war(), CUT, "Fire 2,10"), GUEST)
    assert "West falls: its capital is destroyed." in text


def test_two_capitals_may_end_in_different_ways():
    both = after(war("2,10", "12,10", under="republic multi-structure"), CUT, "Fire 2,10")
    assert "one capital has starved, and the other is destroyed" in told(both, GUEST)


def test_nobody_is_warned_of_a_next_turn_when_the_war_is_over():
    assert "gone next turn" in told(after(war(), CUT), WEST)
    assert "gone next turn" not in told(after(war(max_turns=1), CUT), WEST)


def test_the_overview_tells_today_s_population_from_next_turn_s():
    """W3.2: 2 city cells of 5 and a village of 2."""
    blocks = RULESET.overview(seen_by("west", after(war(), CUT).position), "west", WORDS)
    (figures,) = (dict(block.items) for block in blocks if isinstance(block, Figures))
    assert (figures["Population"], figures["Population after hunger"]) == (12, 2)


def test_points_that_are_secret_are_marked_so():
    rows = {row.faction: row for row in RULESET.standings(seen_by("west", war()))}
    assert (rows["west"].points, rows["west"].hidden) == (12, ())
    assert (rows["east"].points, rows["east"].hidden) == (0, ("points", "strength"))


def test_a_correction_keeps_hidden_cells_out_of_the_log():
    """W5.1: a crater is seen by all, but not what stands or is put back."""
    secret = {
        form.kind: [f.name for f in form.fields if f.secret] for form in RULESET.corrections(war(), WORDS)
    }
    assert secret == {"destroy": [], "restore": ["x", "y"], "build": ["x", "y", "kind"], "put_out": []}


def test_the_forecast_warns_when_hunger_will_lose_the_war():
    """W5.4."""

    def warnings(start):
        return [
            block.text for block in RULESET.forecast(seen_by("west", after(start, CUT).position), (), WORDS)
        ]

    assert "With that, your country falls." in warnings(war("12,10"))
    assert "With that, your country falls." not in warnings(war())
