"""The clauses on nations, their dealings, their money and their ends."""

from rules.core.document import Chapter, Clause
from rules.core.words import N_
from rules.diplomacy3.show.rulebook.tables import NATIONS, UNITS

WORLD = Chapter(
    N_("The world and its nations"),
    (
        Clause(
            "D1.1",
            rule=N_("The map is made of land provinces and sea zones, and its edges do not meet."),
            ruling=N_(
                "A province's directions are all of its neighbours, on land and at sea. A strait joins "
                "two provinces as a land border does. Every province on a coast is a port. “Nearest” "
                "means fewest steps by land or sea, and among equals the first by id. Money, strength and "
                "corps are kept to two decimals."
            ),
            departure=N_("The original map is lost, so the provinces and their borders are drawn anew."),
            elsewhere={"departure": ""},
        ),
        Clause(
            "D1.2",
            rule=N_(
                "There are 47 nations and no teams. You may take any of them, but the ten developed "
                "powers are the ones to recommend. India, China and Persia are undeveloped powers.\n"
                "The undeveloped minor nations, with their provinces: Albania (2), Algeria (6), Arabia "
                "(5), Argentina (5), Armenia (5), Brazil (5), Colombia (5), Cuba (2), Egypt (5), Georgia "
                "(5), Iraq (4), Korea (4), Malaysia (4), Morocco (4), Pakistan (5), Peru (5), Tunisia "
                "(4), Venezuela (5).\n"
                "The developed minor nations: Belgium (3), Czechia (4), Denmark (3), Finland (6), Greece "
                "(3), Holland (5), Hungary (5), Indonesia (6), Ireland (3), Norway (3), Poland (6), "
                "Portugal (4), Romania (3), Serbia (3), Siam (3), Switzerland (4)."
            ),
            table=NATIONS,
            elsewhere={
                "rule": N_("There are no teams. The nations of this game are listed at the top of the page."),
                "table": (),
            },
        ),
        Clause(
            "D1.3",
            ruling=N_(
                "Your homeland is the provinces that you started with and still own, colonies aside. You "
                "begin with one turn's income, ammunition for two battles of all your units, experience "
                "10 (0 if undeveloped), morale 100 and every unit attached. Before turn 1 you may deploy "
                "anywhere in your homeland, and put fleets and commands in any of its ports."
            ),
            elsewhere={
                "ruling": N_(
                    "Your homeland is the provinces that you started with and still own, colonies aside. If "
                    "the game has a set-up before turn 1, you may then deploy anywhere in your homeland, "
                    "and put fleets and commands in any of its ports."
                )
            },
            later={
                "colonial_start": N_("Before turn 1 you may deploy armies in your colonies too."),
                "war_chests": N_(
                    "The powers with the most crowded neighbourhoods begin with more money, and the most "
                    "sheltered with less. The standings show how much."
                ),
            },
        ),
        Clause(
            "D1.4",
            ruling=N_(
                "The server runs the nations that nobody plays, unless the GM writes their orders. They "
                "face their defence toward foreign troops, keep up their ammunition, replenish and pay "
                "their debts. They never attack, and D7.4 does not touch them. If a player sends no "
                "sheet: {missed_turn}."
            ),
            later={
                "empires_resist": N_(
                    "An unplayed nation that began with more than 12 provinces is an empire, and resists "
                    "until its capital first falls. It raises infantry there each turn, until upkeep takes "
                    "half of its income. A province taken from it revolts and goes back, if it ends a turn "
                    "next to the empire's land with no foreign troops in it."
                ),
                "wary_capitals": N_(
                    "The troops in an unplayed nation's capital face any player's troops next to it, an "
                    "ally's too. Only its suzerain and its vassals are trusted."
                ),
            },
        ),
        Clause(
            "D1.5",
            rule=N_(
                "Everything is public but effectiveness. You see your own experience as a number and your "
                "morale as a word. Only the GM sees morale as a number."
            ),
            ruling=N_(
                "Orders are secret until the turn is published. A public battle report gives its figures "
                "before the factors of D7.1; your private report adds your own factors, except morale. "
                "What you can work out from losses is fair intelligence."
            ),
            departure=N_(
                "The original hides only effectiveness. Here training orders, itemised spending, units "
                "being built and refused orders are known only to their nation too, while every nation's "
                "quality (D7.1) is public."
            ),
        ),
    ),
)

DIPLOMACY = Chapter(
    N_("Diplomacy"),
    (
        Clause(
            "D2.1",
            rule=N_(
                "Treaties and declarations of war are between the players, who may publish them, and the "
                "rules enforce none. A defensive alliance promises help to a member that is attacked, and "
                "a full alliance also to one that attacks. The game opens with five defensive alliances "
                "(Japan, Germany and Italy; Britain, India and Spain; Sweden, Persia and France; China, "
                "the Ottoman Empire and Russia; Austria and Persia), two full ones (Britain and France; "
                "India and Persia) and a non-aggression pact between Japan and Britain."
            ),
            ruling=N_(
                "The server keeps a register of treaties, public or secret, apart from the order sheet."
            ),
            elsewhere={
                "rule": N_(
                    "Treaties and declarations of war are between the players, who may publish them, and the "
                    "rules enforce none. A defensive alliance promises help to a member that is attacked, "
                    "and a full alliance also to one that attacks."
                )
            },
        ),
        Clause(
            "D2.2",
            ruling=N_(
                "You may open your ground to a nation, and close it again; either takes effect before "
                "anybody moves. Allies at the start are open to each other. Friendly ground is your own "
                "and whatever is open to you. If you attack a nation, its ground closes to you at the end "
                "of the turn. Troops and HQs that end a turn on other ground are moved to the nearest "
                "friendly province, and the troops lose a tenth of their strength for every step but the "
                "first. Supporting an attack, or attacking at sea, counts as attacking."
            ),
        ),
        Clause(
            "D2.3",
            ruling=N_(
                "You may give money. You may also cede a province at the end of the turn, if it is not "
                "your capital and none of your troops are in it. A player must accept it in the same "
                "turn. For income it counts as captured. The cession fails if you lose the province in "
                "that turn."
            ),
            later={
                "own_land_only": N_(
                    "An unplayed nation accepts only provinces that it started with, whether they are ceded "
                    "or it is restored with them."
                ),
            },
        ),
    ),
)

ECONOMY = Chapter(
    N_("The economy"),
    (
        Clause(
            "D3.1",
            rule=N_(
                "Each turn a province pays {province_income} lira (L) and your own capital {capital_income} "
                "L. A capital that you have captured pays {province_income} L."
            ),
        ),
        Clause(
            "D3.2",
            rule=N_(
                "A province pays its owner until it is lost, whatever battles are fought in it. Once "
                "captured, it begins to pay in the first later turn without a battle there."
            ),
            ruling=N_("In the turn of its capture it pays nobody."),
        ),
        Clause(
            "D3.3",
            rule=N_(
                "There are five kinds of unit. Prices are in lira; ammunition is for one battle, and "
                "training for one turn at level 1. Each further level doubles its price."
            ),
            table=UNITS,
        ),
        Clause(
            "D3.4",
            rule=N_("New units appear only in your homeland."),
            ruling=N_(
                "You pay when you order them, and they appear unattached at the end of their last turn of "
                "building: a corps ordered in turn 3 acts in turn 4, and a fleet in turn 8. Fleets and "
                "naval commands need a port. A new HQ or command takes the lowest free number, and "
                "unattached fleets are 0-1, 0-2 and so on. If the place has been lost, they appear in the "
                "nearest homeland province that will do, or not at all. Any unit may be disbanded, with "
                "no refund. A disbanded HQ leaves its corps as garrisons in the homeland, and those "
                "abroad are lost. A disbanded command leaves its fleets unattached. One order builds at "
                "most 20 fleets, HQs or commands."
            ),
        ),
        Clause(
            "D3.5",
            rule=N_("Ammunition costs {ammo_price} L apiece, and can be used from the next turn."),
        ),
        Clause(
            "D3.6",
            rule=N_("Nations may lend to one another at interest."),
            ruling=N_(
                "A loan is made when lender and borrower order it on the same terms in the same turn. "
                "Interest on the principal falls due at the end of every turn, the first included, and "
                "the principal with the last interest, unless it is repaid early. What cannot be paid is "
                "publicly overdue, bears no more interest, and is collected as money comes in. The oldest "
                "loan is served first, and loans of the same age in proportion. Money received from "
                "debtors is not passed on to creditors in the same turn. Repaying makes all that you owe "
                "that nation due at the end of the turn. A loan runs for at most 1,000 turns, at no more "
                "than 1,000%."
            ),
        ),
        Clause(
            "D3.7",
            rule=N_("From time to time the GM announces which nations without a player seek a loan."),
            ruling=N_(
                "In each turn whose number divides by {loan_interval} the server proposes up to three "
                "such loans, each with an amount, a term and a highest rate, and the GM may edit them. "
                "You bid by lending on that amount and term. The lowest rate wins, and dice settle a tie. "
                "An offer is open for one turn, and a bid holds its money until the winner is known."
            ),
        ),
        Clause(
            "D3.8",
            ruling=N_(
                "Gifts and loans come out of the treasury with which the giver began the turn, and the "
                "receiver may spend them at once. Everything else is paid in the order of your sheet, and "
                "training last. What cannot be paid in full is refused. Upkeep is due on every unit left "
                "after the battles, however damaged. Only upkeep can put a treasury below zero, and each "
                "turn of that costs {debt_morale} morale."
            ),
        ),
        Clause(
            "D3.9",
            ruling=N_(
                "The GM may add up to four kinds of corps, such as artillery. They follow the rules for "
                "cavalry, with their own figures. When the strength of any kind is changed, its units keep "
                "their share of full strength. When a kind is removed, its corps become infantry."
            ),
        ),
    ),
)

ENDINGS = Chapter(
    N_("Defeat and victory"),
    (
        Clause(
            "D9.1",
            rule=N_(
                "A nation that loses all its land is defeated. Its victor may annex it, make it a vassal, "
                "annex a part and leave the rest a vassal, or restore it within agreed borders for an "
                "agreed indemnity. A vassal must have the old capital and at least 40% of the provinces, "
                "rounded up: 5 of 12."
            ),
            ruling=N_(
                "The victor is whoever holds the capital. It settles once, in any later turn, and only "
                "with provinces that it holds. Annexation is final. The defeated nation's units, money, "
                "ammunition and debts are gone. Provinces that are handed back pay at once. A player must "
                "accept a restoration; a nation without one accepts an indemnity of up to three turns of "
                "its restored income. The indemnity is an overdue debt. A restoration must include the "
                "capital. What was owed to a defeated nation is gone too, and its vassals go free."
            ),
        ),
        Clause(
            "D9.2",
            rule=N_(
                "A vassal has its own army and income, and its capital pays {capital_income} L, but "
                "{tribute_percent}% of its income goes to its suzerain. The suzerain runs its foreign "
                "policy and sets its war aims, without commanding its army."
            ),
            ruling=N_(
                "A new vassal or a restored nation gets the army of a minor nation of its size, from 2 to "
                "6 provinces. Vassal and suzerain are always open to each other and cannot fight each "
                "other, and a vassal is open to whomever its suzerain is. A suzerain may release its "
                "vassal. A nation that is brought back has no money and no ammunition."
            ),
            departure=N_(
                "In the original a vassal keeps its army. Here a nation's units are gone when it is "
                "defeated (D9.1), so a vassal starts with a new one."
            ),
            later={
                "revived_ammo": N_(
                    "A nation that is brought back does get ammunition. Battles of all its units that this "
                    "lasts: {revived_ammo}."
                ),
            },
        ),
        Clause(
            "D9.3",
            rule=N_(
                "You score 1 point for a province, 10 for an annexation and 25 for a vassal. A foreign "
                "capital scores as many points as its nation had provinces at the start."
            ),
            ruling=N_(
                "Points for provinces come and go with them. The others are yours for good, once for each "
                "nation. A capital counts only if it is taken by attack. Annexing a part and leaving a "
                "vassal scores only the 25."
            ),
            later={
                "last_settlement_scores": N_(
                    "Only a nation's last settlement scores. When a nation that has been a vassal is "
                    "annexed or made a vassal again, whoever scored the 25 for it before loses them."
                ),
            },
        ),
        Clause(
            "D9.4",
            rule=N_(
                "You win with {points_to_win} points, or by becoming as strong as the next two players "
                "together."
            ),
            ruling=N_(
                "If several reach the points together, the highest wins. “As strong” means both in points "
                "and in strength × quality. It needs three nations with players and counts from turn "
                "{dominance_from_turn}, and it stands unless the GM rules otherwise. Equal highest scores "
                "share the victory."
            ),
            departure=N_(
                "The original allows a victory by strength in any turn. Here none counts before turn "
                "{dominance_from_turn}."
            ),
        ),
    ),
)

TURN = Chapter(
    N_("The turn and its orders"),
    (
        Clause(
            "D10",
            ruling=N_(
                "A turn is resolved in twelve steps: (1) permissions, gifts, loans and settlements; (2) "
                "spending; (3) attaching and replenishing; (4) fleet moves and sea battles; (5) land "
                "moves and transports; (6) meeting battles; (7) battles in provinces; (8) changes of "
                "owner, advances, retreats, cessions and expulsions; (9) contact and levelling; (10) "
                "income, tribute, upkeep and loan payments; (11) experience, morale and new units; (12) "
                "defeats, points and victory. It never matters who sent their sheet first."
            ),
        ),
        Clause(
            "D11",
            ruling=N_(
                "Write one order a line, in English, Bulgarian or Russian, or in a mixture. Places go by "
                "their name in any of these. Letter case, accents, list marks, forum markup, extra "
                "commas, final stops and spaces inside numbers change nothing, and // begins a comment. "
                "Prose works too: name an army or a fleet, and the sentences that follow are its orders "
                "until you name another. A header that lists where an army stands moves it only if it "
                "says “deploy”; otherwise you are warned if it is wrong. A line that cannot be read gives "
                "no order, and does not stop the others."
            ),
        ),
    ),
)
