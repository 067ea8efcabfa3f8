"""The figures that a GM may change for one game."""

from decimal import Decimal
from typing import Annotated, Literal

from rules.core.house_rules import Setting
from rules.core.words import N_
from rules.diplomacy3.model.figures import Figures


class HouseRules(Figures, frozen=True, kw_only=True):
    missed_turn: Annotated[
        Literal["hold", "caretaker"],
        Setting(
            "D1.4",
            N_("A missed turn"),
            N_("What happens to a nation whose player sends no sheet."),
            choices={
                "hold": N_("Its last defence orders are repeated"),
                "caretaker": N_("It is played like an unplayed nation"),
            },
        ),
    ] = "hold"
    loan_interval: Annotated[
        int,
        Setting(
            "D3.7",
            N_("Turns between loan offers"),
            N_("How often unplayed nations seek loans. At 0 only the GM announces them."),
            0,
            50,
        ),
    ] = 3
    debt_morale: Annotated[
        Decimal,
        Setting(
            "D3.8", N_("Morale lost in debt"), N_("For each turn that ends with a negative treasury."), 0, 50
        ),
    ] = Decimal(5)
    luck: Annotated[
        int,
        Setting("D6.1", N_("Luck"), N_("Each side's power varies by up to this many percent."), 0, 50),
    ] = 0
    lethality: Annotated[
        Decimal,
        Setting(
            "D6.6", N_("Lethality"), N_("The share of the enemy's power that a side loses in strength."), 0, 1
        ),
    ] = Decimal("0.1")
    undeveloped_quality: Annotated[
        Decimal,
        Setting(
            "D7.1",
            N_("Quality of undeveloped nations"),
            N_("Their power is multiplied by this. A developed nation has 1."),
            Decimal("0.1"),
            1,
        ),
    ] = Decimal("0.6")
    training_gain: Annotated[
        Decimal,
        Setting(
            "D7.2", N_("Experience from training"), N_("Gained each turn for each level of training."), 0, 10
        ),
    ] = Decimal("0.5")
    experience_decay: Annotated[
        Decimal,
        Setting(
            "D7.2", N_("Experience lost without training"), N_("Lost in each turn without training."), 0, 10
        ),
    ] = Decimal("0.5")
    battle_experience: Annotated[
        Decimal,
        Setting("D7.2", N_("Experience from battle"), N_("Gained in each turn with a battle."), 0, 10),
    ] = Decimal(1)
    idle_attack_turns: Annotated[
        int,
        Setting(
            "D7.4",
            N_("Turns of idle attack"),
            N_("From this turn in a row, attacks that meet no enemy cost morale and experience."),
            1,
            1000,
        ),
    ] = 3
    idle_defence_turns: Annotated[
        int,
        Setting(
            "D7.4",
            N_("Turns of idle defence"),
            N_("From this turn in a row, a defence that nobody tests costs morale and experience."),
            1,
            1000,
        ),
    ] = 5
    points_to_win: Annotated[
        int,
        Setting("D9.4", N_("Points to win"), N_("A player with this many points wins."), 1, 10000),
    ] = 200
    dominance_from_turn: Annotated[
        int,
        Setting(
            "D9.4",
            N_("First turn of victory by dominance"),
            N_("From this turn, a player as strong as the next two together wins."),
            1,
            1000,
        ),
    ] = 10
    event_chance: Annotated[
        int,
        Setting(
            "D12.6",
            N_("Chance of an event from the deck"),
            N_("In percent, each turn. At 0 there are only the events that the GM declares."),
            0,
            100,
            late=True,
        ),
    ] = 0
    province_strength: Annotated[
        int,
        Setting(
            "D6.7",
            N_("Strength to take a province"),
            N_("Fewer attackers than this cannot take it, even if it is empty."),
            0,
            10_000,
            late=True,
        ),
    ] = 0
    capital_strength: Annotated[
        int,
        Setting(
            "D6.7",
            N_("Strength to take a capital"),
            N_("Fewer attackers than this cannot take it, even if it is empty."),
            0,
            10_000,
            late=True,
        ),
    ] = 0
    engaged_odds: Annotated[
        int,
        Setting(
            "D6.2",
            N_("Greatest odds that use ammunition"),
            N_("A side draws ammunition for at most this many times the enemy's strength. 0 is no limit."),
            0,
            100,
            late=True,
        ),
    ] = 0
    wary_capitals: Annotated[
        bool,
        Setting(
            "D1.4",
            N_("Unplayed capitals watch allies too"),
            N_("Their troops face any player's troops next to them."),
            late=True,
        ),
    ] = False
    own_land_only: Annotated[
        bool,
        Setting(
            "D2.3",
            N_("Unplayed nations accept only their own land"),
            N_("They refuse a province that they did not start with."),
            late=True,
        ),
    ] = False
    revived_ammo: Annotated[
        int,
        Setting(
            "D9.2",
            N_("Ammunition of a new vassal"),
            N_("In battles of all its units. A restored nation gets the same."),
            0,
            10,
            late=True,
        ),
    ] = 0
    last_settlement_scores: Annotated[
        bool,
        Setting(
            "D9.3",
            N_("Only a nation's last settlement scores"),
            N_("When it is annexed or made a vassal again, the points for the time before are lost."),
            late=True,
        ),
    ] = False
    colonial_start: Annotated[
        bool,
        Setting(
            "D1.3",
            N_("Armies may start in colonies"),
            N_("Before turn 1 they may be deployed there as well as in the homeland."),
            late=True,
        ),
    ] = False
    empires_resist: Annotated[
        bool,
        Setting(
            "D1.4",
            N_("Unplayed empires resist"),
            N_("Until its capital falls, each raises a garrison there, and its unguarded provinces revolt."),
            late=True,
        ),
    ] = False
    war_chests: Annotated[
        bool,
        Setting(
            "D1.3",
            N_("War chests"),
            N_("Crowded powers begin with more money, and the most sheltered with less."),
            before_start=True,
            late=True,
        ),
    ] = False
