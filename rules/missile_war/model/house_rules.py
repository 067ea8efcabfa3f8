"""What a GM may change for one game."""

from typing import Annotated

from rules.core import house_rules
from rules.core.house_rules import Setting
from rules.core.words import N_


class HouseRules(house_rules.HouseRules, frozen=True, kw_only=True):
    building_points: Annotated[
        int,
        Setting(
            "W1.1",
            N_("Building points"),
            N_("What each player may spend. The starter countries need the original's 143."),
            143,
            1000,
            before_start=True,
        ),
    ] = 143
    open_maps: Annotated[
        bool, Setting("W5.1", N_("Open maps"), N_("Show both countries whole once they are designed."))
    ] = False
    air_defence_reach: Annotated[
        int,
        Setting("W5.2", N_("Reach of air defence"), N_("How near a missile must pass to be stopped."), 0, 10),
    ] = 3
    max_turns: Annotated[
        int, Setting("W5.4", N_("Last turn"), N_("After it, the greater population wins."), 1, 100)
    ] = 20
    drawn_starters: Annotated[
        bool,
        Setting(
            "W5.1",
            N_("Starters drawn by dice"),
            N_("Every starter country is drawn anew, so that nobody can look it up."),
            before_start=True,
            late=True,
        ),
    ] = False
