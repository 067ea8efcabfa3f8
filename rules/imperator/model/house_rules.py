"""What a GM may change for one game."""

from typing import Annotated, Literal

from rules.core import house_rules
from rules.core.house_rules import Setting
from rules.core.words import N_

GAMES = {"missions": N_("On orders"), "world": N_("The whole world"), "points": N_("As much as possible")}


class HouseRules(house_rules.HouseRules, frozen=True, kw_only=True):
    game: Annotated[
        Literal["missions", "world", "points"],
        Setting(
            "I5.1",
            N_("Game"),
            N_("Secret missions, conquest of the whole world, or most points after a set number of rounds."),
            choices=GAMES,
            before_start=True,
        ),
    ] = "missions"
    rounds: Annotated[
        int, Setting("I5.3", N_("Rounds"), N_("How long the game for points lasts."), low=1, high=200)
    ] = 12
    goals: Annotated[
        bool, Setting("I5.3", N_("Hard goals"), N_("In the game for points, four goals give 5 points each."))
    ] = True
    energy: Annotated[
        bool, Setting("I6.1", N_("Energy"), N_("Armies tire in battle, and tired armies fight worse."))
    ] = False
    movement_limit: Annotated[
        bool, Setting("I6.2", N_("Movement limit"), N_("With energy, armies at energy 1 cannot attack."))
    ] = False
    possible_missions: Annotated[
        bool,
        Setting(
            "I5.1",
            N_("Only possible missions"),
            N_("On a small or divided map, nobody is dealt a mission that it does not allow."),
            before_start=True,
            late=True,
        ),
    ] = False
