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
    even_deal: Annotated[
        bool,
        Setting(
            "M1.2",
            N_("Even deal"),
            N_("Every hand is dealt the same total value."),
            before_start=True,
            late=True,
        ),
    ] = False
    nationless_first: Annotated[
        bool,
        Setting(
            "M1.3",
            N_("Investors without a nation go first"),
            N_("Those whose first bond won no control take the first seats."),
            before_start=True,
            late=True,
        ),
    ] = False
    rotating_lead: Annotated[
        bool,
        Setting(
            "M2",
            N_("The lead passes on"),
            N_("Each round begins one seat further on."),
            before_start=True,
            late=True,
        ),
    ] = False
    poorest_buys_first: Annotated[
        bool,
        Setting(
            "M3.4",
            N_("The poorest buys first"),
            N_("New bonds are offered in order of wealth, from the poorest up."),
            before_start=True,
            late=True,
        ),
    ] = False
    region_reward: Annotated[
        int,
        Setting(
            "M3.3",
            N_("Reward for a region"),
            N_("What a nation's controller gets a round for each region that it holds."),
            low=0,
            high=20,
            late=True,
        ),
    ] = 1
    factory_reward: Annotated[
        int,
        Setting(
            "M3.3",
            N_("Reward for a factory"),
            N_("What a nation's controller gets a round for each factory that it works or occupies."),
            low=0,
            high=20,
            late=True,
        ),
    ] = 0
    battle_reward: Annotated[
        int,
        Setting(
            "M2.4",
            N_("Reward for a victory"),
            N_("What an attacker gets for each army destroyed that another investor controlled."),
            low=0,
            high=20,
            late=True,
        ),
    ] = 0
