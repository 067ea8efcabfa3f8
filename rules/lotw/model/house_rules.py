"""What a GM may change for one game."""

from decimal import Decimal
from typing import Annotated, Literal

from rules.core import house_rules
from rules.core.house_rules import Setting
from rules.core.words import N_

_MONEY = N_("Allowances, garrisons and fines")


def _sum(label: str, column: str) -> Setting:
    return Setting("L1.2", label, "", 500, 1_000_000, table=_MONEY, column=column)


_ALLOWANCE, _GARRISON = N_("Allowance a province"), N_("Minimum garrison")


class HouseRules(house_rules.HouseRules, frozen=True, kw_only=True):
    battles: Annotated[
        Literal["reported", "auto"],
        Setting(
            "L3.6",
            N_("Battles"),
            N_("Groups without Rome: Total War leave every battle to recorded dice."),
            choices={"reported": N_("Played and reported"), "auto": N_("Automatic")},
        ),
    ] = "reported"
    unplayed_land: Annotated[
        Literal["closed", "rebel"],
        Setting(
            "L1.3",
            N_("Unplayed land"),
            N_("In a small group, make it rebel so that it can be won."),
            choices={"closed": N_("Cannot be captured"), "rebel": N_("Rebel")},
            before_start=True,
        ),
    ] = "closed"
    provinces_to_win: Annotated[
        int, Setting("L1.10", N_("Provinces to win"), N_("The first faction to own so many wins."), 2, 1000)
    ] = 50
    victory_share: Annotated[
        int,
        Setting(
            "L1.10",
            N_("Share of the provinces in play to win, %"),
            N_("It counts while “Provinces to win” is left at 50. At 0 a win always takes that number."),
            0,
            100,
            late=True,
        ),
    ] = 0
    attack_needs_garrison: Annotated[
        bool,
        Setting(
            "L2.2",
            N_("An attack needs the minimum garrison"),
            N_("A smaller sum can neither force a battle nor take a province."),
            late=True,
        ),
    ] = False
    contiguity_from_turn: Annotated[
        int,
        Setting(
            "L1.8",
            N_("No enclaves from turn"),
            N_("From this turn a faction gains only provinces that border its land."),
            1,
            1000,
        ),
    ] = 13
    manoeuvre_hours: Annotated[
        int, Setting("L2.1", N_("Hours for manoeuvres"), N_("The rest of the turn is for battles."), 1, 336)
    ] = 24
    confirm_hours: Annotated[
        int,
        Setting(
            "L3.4", N_("Hours to dispute a result"), N_("After them an undisputed result stands."), 1, 168
        ),
    ] = 12
    wall_bonus: Annotated[
        Decimal,
        Setting(
            "L3.6", N_("Wall bonus"), N_("Multiplies a capital's defenders in an automatic result."), 1, 10
        ),
    ] = Decimal("1.5")
    sure_win_ratio: Annotated[
        int,
        Setting(
            "L3.6",
            N_("Odds that win for certain"),
            N_("At 3, an automatic result never goes to a side outmatched 3 : 1. At 0 any side may win."),
            0,
            100,
            late=True,
        ),
    ] = 0
    barbarian_allowance: Annotated[int, _sum(_ALLOWANCE, "barbarians")] = 13_000
    barbarian_garrison: Annotated[int, _sum(_GARRISON, "barbarians")] = 4_000
    germania_allowance: Annotated[int, _sum(_ALLOWANCE, "germania")] = 12_000
    germania_garrison: Annotated[int, _sum(_GARRISON, "germania")] = 4_000
    allowance: Annotated[int, _sum(_ALLOWANCE, "other_factions")] = 10_000
    garrison: Annotated[int, _sum(_GARRISON, "other_factions")] = 3_000
    fine_percent: Annotated[
        int, Setting("L2.5", N_("A fine, % of the next total"), "", 0, 100, table=_MONEY)
    ] = 10
    event_chance: Annotated[
        int,
        Setting(
            "L7.6",
            N_("Chance of an event from the deck"),
            N_("In percent, each turn. At 0 there are only the events that the GM declares."),
            0,
            100,
            late=True,
        ),
    ] = 0
