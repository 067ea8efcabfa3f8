"""What a GM may change for one game."""

from typing import Annotated

from rules.core import house_rules
from rules.core.house_rules import Setting
from rules.core.words import N_


class HouseRules(house_rules.HouseRules, frozen=True, kw_only=True):
    army_cost: Annotated[
        int,
        Setting("M2.3", N_("Cost of an army"), N_("What a nation pays to raise one army."), low=0, high=20),
    ] = 2
    upkeep: Annotated[
        int,
        Setting(
            "M3.1", N_("Upkeep"), N_("What each army after a nation's first costs a round."), low=0, high=20
        ),
    ] = 1
    rounds: Annotated[int, Setting("M3.5", N_("Rounds"), N_("How long the game lasts."), low=1, high=30)] = 6
