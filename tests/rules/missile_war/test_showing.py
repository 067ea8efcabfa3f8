"""Reports, the map, forecasts and the GM's corrections."""

import pytest

from rules.core.events import GUEST, Viewer, known_to
from rules.core.plain_text import plain_text
from rules.core.records import Refusal
from rules.missile_war.model import grid
from rules.missile_war.model.country import Country
from rules.missile_war.ruleset import RULESET
from tests.rules.missile_war.countries import WORDS, after, at_war, guarded, gunner, seen_by

WAR = at_war(guarded("18,8"), gunner())
SALVO = "Fire 10,10\nFire 3,6 over the edge\nFire 25,30"


def told(resolution, viewer):
    view = RULESET.view(resolution.position, viewer)
    return plain_text(RULESET.report(known_to(viewer, resolution.events), view, WORDS), WORDS)


def test_the_report_tells_all_what_was_hit_and_only_the_defender_who_fired_back():
    public, own = (told(after(WAR, SALVO), viewer) for viewer in (GUEST, Viewer("west")))
    for sentence in (
        "West: the capital burns",
        "West loses to missiles: Capital.",
        "3 launched, 1 shot down, 2 landed",
    ):
        assert sentence in public
    assert "Fell into the sea." in public
    assert "18,8" not in public
    assert "The air defence at 18,8 stops it." in own


def test_the_report_counts_what_the_fire_takes():
    assert "West: fire takes 8 cells. Destroyed: Capital ×3." in told(after(WAR, SALVO, ""), GUEST)


def test_the_map_draws_each_flight_along_its_row():
    """W5.2."""
    arrows = RULESET.trace(after(WAR, SALVO).events, WORDS).arrows
    assert [(arrow.path, arrow.failed, arrow.text) for arrow in arrows] == [
        (("29,10", "10,10"), True, "1"),
        (("0,6", "3,6"), False, "2"),
        (("29,30", "25,30"), False, "3"),
    ]


def test_a_guest_s_map_names_only_what_was_found_out():
    titles = {
        patch.title for patch in RULESET.scene(seen_by(None, after(WAR, SALVO).position), WORDS).patches
    }
    assert "Capital: destroyed" in titles
    assert not titles & {"Capital", "Factory", "Air defence", "Road", "Fields", "Reach of air defence"}


def test_the_forecast_counts_the_cells_that_a_missile_would_burn():
    """The second square of 11 by 11 lies one column from the first."""
    view = seen_by("east", WAR)
    (lines,) = RULESET.forecast(view, RULESET.read(view, "Fire 10,15 11,15").orders, WORDS)
    assert ["up to 121 cells" in lines.items[0].text, "up to 11 cells" in lines.items[1].text] == [True, True]


def test_a_gm_destroys_restores_and_builds_and_puts_out_fires():
    def standing(war):
        return grid.at(6, 6) in Country.of(war.factions["west"]).standing

    destroyed = RULESET.correct(WAR, "destroy", {"x": 6, "y": 6})
    assert not standing(destroyed)
    assert RULESET.correct(destroyed, "restore", {"x": 6, "y": 6}) == WAR
    built = RULESET.correct(destroyed, "build", {"x": 6, "y": 6, "kind": "bunker"})
    assert RULESET.facts(built, ())["standing.west.bunker"] == 1
    burning = after(WAR, SALVO).position
    assert [
        RULESET.facts(w, ())["fires.west"]
        for w in (burning, RULESET.correct(burning, "put_out", {"side": "west"}))
    ] == [1, 0]


def test_a_correction_in_neutral_water_is_refused():
    with pytest.raises(Refusal):
        RULESET.correct(WAR, "destroy", {"x": 30, "y": 6})
