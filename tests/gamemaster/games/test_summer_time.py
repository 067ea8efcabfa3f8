"""A weekly game lives through a change of the clocks, with the sweep alone moving it on."""

from datetime import datetime, time, timedelta

import pytest
import time_machine

from gamemaster.games.schedule import Schedule
from tests.gamemaster.table import border_war, position, send, sweep

SUNDAY = 6


# In 2027 Sofia goes from UTC+2 to UTC+3 at 01:00 UTC on 28 March, and back at 01:00 UTC on 31 October.
@pytest.mark.parametrize(
    ("hour", "deadlines"),
    [
        pytest.param(time(21), ("03-21 19:00", "03-28 18:00", "04-04 18:00"), id="spring"),
        pytest.param(time(21), ("10-24 18:00", "10-31 19:00", "11-07 19:00"), id="autumn"),
        pytest.param(time(3, 30), ("03-21 01:30", "03-28 01:30", "04-04 00:30"), id="in the missing hour"),
        pytest.param(time(3, 30), ("10-24 00:30", "10-31 00:30", "11-07 01:30"), id="in the doubled hour"),
    ],
)
def test_each_sunday_resolves_one_turn_at_the_local_hour(db, hour, deadlines):
    moments = [datetime.fromisoformat(f"2027-{deadline}Z") for deadline in deadlines]
    with time_machine.travel(moments[0] - timedelta(days=6), tick=False) as clock:
        game = border_war(schedule=Schedule("Europe/Sofia", (SUNDAY,), hour))

        def reports_at(moment):
            clock.move_to(moment)
            return sweep(game).reports.count()

        for played, deadline in enumerate(moments):
            assert game.current_phase().deadline == deadline
            assert reports_at(deadline - timedelta(hours=1)) == played
            assert reports_at(deadline - timedelta(seconds=1)) == played
            ammo = game.ruleset.facts(position(game), ())["ammo.france"]
            send(game, "france", "buy 10 ammo")
            assert reports_at(deadline) == played + 1
            assert game.ruleset.facts(position(game), ())["ammo.france"] == ammo + 10
            assert reports_at(deadline + timedelta(hours=1)) == played + 1
