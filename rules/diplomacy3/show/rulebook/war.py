"""The clauses on armies, fleets and battles."""

from rules.core.document import Chapter, Clause
from rules.core.words import N_

ARMIES = Chapter(
    N_("Armies"),
    (
        Clause(
            "D4.1",
            rule=N_(
                "An army is an HQ with the corps attached to it. Its infantry is spread evenly over the "
                "provinces that it holds with infantry, and so is its cavalry: 11 corps in 3 provinces "
                "are 3.67 in each."
            ),
            ruling=N_(
                "Corps and strength are levelled once, at the end of the turn, among the parts in "
                "contact. The army's count of each kind is then rounded up to a whole number, which adds "
                "no strength."
            ),
        ),
        Clause(
            "D4.2",
            rule=N_(
                "Unattached corps are garrisons. They exist and move only in the homeland, serve only to "
                "defend it, and get no bonus from their orders."
            ),
            ruling=N_(
                "A garrison may still face named directions, at plain strength. Unattached fleets stay in "
                "port. A garrison may be split among several moves."
            ),
        ),
        Clause(
            "D4.3",
            rule=N_(
                "Attaching is paid for once, at the prices in D3.3. The corps must be with the HQ, or with "
                "corps of its own kind from that army. Reinforcements may march or be transported there."
            ),
            ruling=N_(
                "Reinforcements are sent to join an army. What counts is where the army stands after its "
                "own moves; if it is not there, they stay. Detaching is free, and only in the homeland. "
                "Corps may be transferred between armies anywhere, on the same condition and at the same "
                "price as attaching. All of this, and disbanding, comes before your other orders, "
                "wherever it stands on the sheet. A fleet is attached wherever it is, and takes its "
                "navy's lowest free number."
            ),
            departure=N_(
                "In the original a corps may not leave the homeland until it is attached. Here one that "
                "is sent to join an army may go abroad, and is attached when it arrives."
            ),
        ),
        Clause(
            "D4.4",
            rule=N_(
                "Troops cut off from their HQ fight at 50% in the next turn, and 10 points lower in every "
                "turn after that."
            ),
            ruling=N_(
                "A part is in contact if, at the end of the turn, a path over friendly land joins it to "
                "its HQ. Parts that are cut off are not levelled and cannot replenish. At 0%, or when "
                "their HQ is destroyed, corps become garrisons in the homeland and surrender anywhere "
                "else."
            ),
        ),
        Clause(
            "D4.5",
            rule=N_(
                "Replenishing buys back lost strength at the start of the turn, at the prices in D3.3. "
                "Attached units may do it anywhere, garrisons at home, and fleets in port. For that turn "
                "they fight at 50%, with no bonus for attack or defence."
            ),
            ruling=N_(
                "One order covers all the army's troops of a kind, or those in one province. Troops that "
                "replenish may take another order too."
            ),
        ),
    ),
)

LAND_ORDERS = Chapter(
    N_("Orders on land"),
    (
        Clause(
            "D5",
            ruling=N_(
                "Each kind of troops in each province takes one of these orders a turn, and a second is "
                "refused. An order that names no kind is for the kinds there that no other line names. An "
                "HQ stays put unless it is moved, or an order that starts from its province takes it "
                "along."
            ),
        ),
        Clause(
            "D5.1",
            rule=N_("A deployment names the HQ's province, the infantry's provinces and the cavalry's."),
            ruling=N_(
                "Once the game has begun it is a move over friendly ground, within each unit's range. "
                "Troops in a province that is left out go to the nearest one listed, and an empty one "
                "that is listed gets half of the nearest part. Troops that stay are free for another "
                "order. What the order does not mention stays as it is."
            ),
        ),
        Clause(
            "D5.2",
            rule=N_(
                "Troops attack a neighbouring province from one province or several, with their attack "
                "bonus. After a victory they either all advance, or spread and keep their old provinces "
                "as well."
            ),
            ruling=N_(
                "They advance unless told to spread. When they spread, half go, before the army is levelled."
            ),
        ),
        Clause(
            "D5.3",
            rule=N_(
                "Troops defend their province against named directions, or all round. Their strength "
                "times their defence bonus is divided among those directions: 4 infantry corps hold 600 "
                "in each of 2, or about 170 in each of 7."
            ),
            departure=N_(
                "The original's example rounds to 170. Here the quotient is not rounded: it is 171.43."
            ),
        ),
        Clause(
            "D5.4",
            rule=N_(
                "Troops support an attack on a neighbouring province at plain strength, and stay where "
                "they are."
            ),
            ruling=N_(
                "Support opens no direction of its own, and does nothing without the attack. It may be "
                "given to another nation's attack."
            ),
        ),
        Clause(
            "D5.5",
            rule=N_("A unit moves as far as its range. Troops that move get no bonus if they have to fight."),
            ruling=N_(
                "The path runs over friendly ground. A last step onto other ground is an attack at plain "
                "strength from the province before it, where the troops stay if it fails. That needs "
                "ammunition, and an HQ alone cannot do it. A move that names no kind is refused if it is "
                "too far for any of them. Over friendly ground, spreading sends half."
            ),
        ),
        Clause(
            "D5.6",
            rule=N_(
                "Transport carries a unit 5 provinces by rail or 3 zones by sea, or 1 zone and 3 "
                "provinces, or 2 and 2. Each step costs {infantry_fare} L for an infantry corps, "
                "{cavalry_fare} L for a cavalry corps and {hq_fare} L for an HQ. "
                "It takes the whole turn, in which the unit fights at 10%."
            ),
            ruling=N_(
                "A step is a province entered by rail or a zone crossed; coming ashore is free. Only "
                "friendly ground is used, and no fleet is needed. Unless you name a route, the cheapest "
                "is taken."
            ),
        ),
        Clause(
            "D5.7",
            rule=N_(
                "A landing is the only transport that ends in an attack. Infantry lands at "
                "×{infantry_landing} and cavalry at ×{cavalry_landing}. Each fleet that bombards adds 100% "
                "to the infantry and 25% to the cavalry."
            ),
            ruling=N_(
                "With n fleets, that is {infantry_landing} × (1 + n) and {cavalry_landing} × (1 + n/4). "
                "The 10% for transport does not apply. "
                "The attack comes from the last zone crossed. If it fails, the survivors are back where "
                "they started."
            ),
        ),
    ),
)

BATTLES = Chapter(
    N_("Battles"),
    (
        Clause(
            "D6.1",
            rule=N_("Numbers, effectiveness, orders and morale decide a battle."),
            ruling=N_(
                "Power is strength × the order's bonus × effectiveness (D7.1) × any percentage from D4.4, "
                "D4.5, D5.6 and D6.2. An HQ adds no strength. Luck changes each side's power by up to "
                "{luck}%; at 0 no dice are thrown."
            ),
        ),
        Clause(
            "D6.2",
            rule=N_(
                "To give battle you need orders, an HQ with corps, and ammunition from the stock with "
                "which you began the turn."
            ),
            ruling=N_(
                "With no ammunition, orders to attack, land, support or bombard are refused. Battles come "
                "in three stages: at sea, meeting battles, and in provinces. At each, a nation draws "
                "ammunition for all its units that face an enemy. If it has too little, it uses all, and "
                "their power is scaled by stock over need, to no less than 10%."
            ),
            departure=N_(
                "The original asks this of defenders too. Here it binds only attackers: troops that are "
                "attacked fight even without orders, an HQ or ammunition."
            ),
            later={
                "engaged_odds": N_(
                    "A side that is more than {engaged_odds} times as strong as its enemy draws ammunition "
                    "only for that many times the enemy's strength. All of it still fights."
                ),
            },
        ),
        Clause(
            "D6.3",
            ruling=N_(
                "Moves and transports over friendly ground come before the land battles. Troops that "
                "attack do not defend their own province. All others there do, supporters (unprepared) "
                "and guests included, unless their nation is attacking it."
            ),
        ),
        Clause(
            "D6.4",
            ruling=N_(
                "The attack on a province is the power of everyone who attacks it or supports an attack "
                "on it, friends or not. The defence is the sum of what the defenders hold in each "
                "direction that is attacked. The direction of the strongest attack counts in full (on a "
                "tie, the best held); any other counts for no more than the power that attacks from it. "
                "Troops without a defence order are unprepared: their plain strength is divided among all "
                "the province's directions."
            ),
        ),
        Clause(
            "D6.5",
            rule=N_("The GM judges an attack from a direction that the defence order left open."),
            ruling=N_(
                "Unless the GM rules otherwise, the troops are unprepared in that direction and keep "
                "their figures in the others. The GM may instead rule that they hold it like the others, "
                "or hold nothing there."
            ),
        ),
        Clause(
            "D6.6",
            ruling=N_(
                "The attack wins if it is greater than the defence. Each side loses strength equal to "
                "{lethality} of the other's power, up to all that it has. The loss is shared by strength "
                "among its troops, supporters too, but not its HQs. Troops with no strength left are "
                "destroyed. An empty province falls without a battle."
            ),
        ),
        Clause(
            "D6.7",
            ruling=N_(
                "The province goes to the nation that attacked with the most power, counting its "
                "supports, and the other attackers stay where they were. If the greatest powers are "
                "equal, nobody enters and the defenders stay."
            ),
            later={
                "province_strength": N_(
                    "A nation can take a province, even an empty one, only if its attackers go into the "
                    "battle with at least {province_strength} strength. Supporters do not count toward "
                    "this."
                ),
                "capital_strength": N_(
                    "It takes {capital_strength} strength to take any nation's capital, whoever holds it."
                ),
            },
        ),
        Clause(
            "D6.8",
            ruling=N_(
                "Owners change first. Then the troops in a lost province retreat, with any whose own "
                "attack from it failed. They go to a friendly neighbour that was not lost this turn and "
                "from which they were not attacked: one that their army occupies, or else the nearest to "
                "their capital, or else the first by id. Garrisons retreat only within the homeland. "
                "Troops with nowhere to go surrender. An HQ retreats in the same way, and loses 1 "
                "strength."
            ),
            later={
                "province_strength": N_(
                    "An attack from one direction by less than {province_strength} strength does not bar a "
                    "retreat that way."
                ),
            },
        ),
        Clause(
            "D6.9",
            ruling=N_(
                "When two nations attack each other across the same land border, the troops that cross it "
                "first fight a meeting battle, power against power, with the usual losses. Other "
                "attackers, supports and landings wait for the battle in the province. The winner's "
                "survivors go on to attack, and the loser's defend their own province unprepared. After a "
                "tie both stay, unprepared."
            ),
        ),
    ),
)

EFFECTIVENESS = Chapter(
    N_("Effectiveness"),
    (
        Clause(
            "D7.1",
            rule=N_(
                "Undeveloped nations are much weaker. Land and naval forces each have their own "
                "experience and morale. Experience raises effectiveness, and an HQ raises it further "
                "according to experience."
            ),
            ruling=N_(
                "Effectiveness is quality × (1 + experience/100) × (1 + HQ bonus) × morale/100. Quality "
                "is 1, or {undeveloped_quality} for an undeveloped nation. The HQ bonus, for attached "
                "units only, is experience/200 × the HQ's strength/{hq_strength}."
            ),
        ),
        Clause(
            "D7.2",
            rule=N_(
                "You train all your land forces, all your naval forces, or both, HQs included. Level 2 is "
                "twice as effective as level 1, and level 3 three times. Without training, experience "
                "falls."
            ),
            ruling=N_(
                "Training goes on until you change it, and is priced on the units that begin the turn. A "
                "turn of it gives {training_gain} experience for each level, a turn without it takes "
                "{experience_decay}, and a turn with a battle gives {battle_experience} more. Experience "
                "runs from 0 to 100. If a new level cannot be paid for, the old one stands."
            ),
        ),
        Clause(
            "D7.3",
            rule=N_(
                "New units bring half the experience of the rest, and are averaged in by count: 10 corps "
                "at 10 and 2 new ones make 110/12."
            ),
            ruling=N_("HQs are not counted, and this comes after the turn's training."),
            departure=N_("The original gives the result as 91, which we take for a slip. Here it is 9.17."),
        ),
        Clause(
            "D7.4",
            rule=N_(
                "Attacks that keep meeting no enemy, and defences that nobody tests for long, wear down "
                "effectiveness and morale."
            ),
            ruling=N_(
                "From an army's turn {idle_attack_turns} in a row of idle attack, or its turn "
                "{idle_defence_turns} of idle defence, its nation loses 3 morale and 1 experience a turn, "
                "however many of its armies are idle. A battle starts an army's counts again, and navies "
                "are never idle."
            ),
        ),
        Clause(
            "D7.5",
            rule=N_(
                "Morale follows the ratio of forces, victories and defeats, and above all the losses "
                "dealt and taken. Undeveloped armies are less steady."
            ),
            ruling=N_(
                "A battle gives its winners +2 and its losers −2, and each side 4 × (dealt − "
                "taken)/(dealt + taken). Both are scaled by the weaker side's strength over 300, up to 1. "
                "An undeveloped nation's net fall is doubled. In a turn with no other change, morale "
                "moves 1 toward 100. It runs from 50 to 150: broken below 70, shaken below 90, steady "
                "below 110, high below 130, and soaring from there."
            ),
            departure=N_(
                "The ratio of forces has no term of its own here: it counts only through the result and "
                "the losses."
            ),
        ),
        Clause(
            "D7.6",
            ruling=N_(
                "A battle counts for income (D3.2), experience (D7.2) and idleness (D7.4) only if each "
                "side brought at least 50 strength."
            ),
        ),
    ),
)

SEA = Chapter(
    N_("At sea"),
    (
        Clause(
            "D8.1",
            rule=N_(
                "Fleets are placed one by one, and named by their command and number, such as 1-2. Their "
                "command sits in a port. Fleets cannot be ordered to defend or support."
            ),
            ruling=N_(
                "A fleet sails up to {fleet_moves} steps through zones, and "
                "may end in a friendly port, where it "
                "cannot be attacked. An order to a whole navy is for its fleets that no other line names. "
                "When a port falls, the fleets in it put to sea, and a command moves to its nation's "
                "nearest port and loses 1 strength. A command travels up to {command_moves} steps, "
                "by sea or over "
                "friendly ground, to a friendly port."
            ),
        ),
        Clause(
            "D8.2",
            ruling=N_(
                "A fleet that attacks a zone sails there and engages the fleets of every nation to which "
                "your ground is closed, or only those that you name. Fleets that merely meet do not "
                "fight. A nation's power is divided among its enemies in the zone by their strength. It "
                "loses {lethality} of the power aimed at it, and is beaten if that power is greater than "
                "its own. Beaten fleets return to the nearest friendly port, and are lost if there is "
                "none. All of a nation's fleets in the zone fight, at plain strength if they have no "
                "order to attack."
            ),
        ),
        Clause(
            "D8.3",
            ruling=N_(
                "A transport or landing is intercepted in a zone where an unbeaten fleet's attack covers "
                "its nation. It fights that fleet at 10%, with the usual losses, and stays where it "
                "started. The fare is not returned."
            ),
        ),
        Clause(
            "D8.4",
            ruling=N_(
                "A fleet that bombards a province sails to a zone on its coast, and helps a landing there "
                "unless it is beaten. It draws its ammunition with the landing. It helps whoever lands "
                "there."
            ),
        ),
    ),
)
