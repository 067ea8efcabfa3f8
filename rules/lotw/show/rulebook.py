"""The rules, clause by clause."""

from rules.core.document import Chapter, Clause
from rules.core.words import N_
from rules.lotw.show.incident_clauses import EVENTS

_LAND = (
    Clause(
        "L1.1",
        N_("A faction starts with five provinces and picks one as its capital, the only one with walls."),
        N_(
            "Each province starts with the faction's allowance in it. Capitals are picked once, before the "
            "first turn; a player who picks none has the map's."
        ),
        elsewhere={
            "rule": N_(
                "A faction has one capital, the only province with walls. The factions of this game are "
                "listed at the top of the page."
            ),
            "ruling": N_(
                "If the game has a set-up before turn 1, each player may pick another capital then."
            ),
        },
    ),
    Clause(
        "L1.2",
        N_("Each province pays its owner an allowance, and needs a minimum garrison."),
        table=(
            (N_("Faction"), N_("Allowance a province"), N_("Minimum garrison")),
            (N_("Gaul, Spain, Thrace, Numidia, Dacia"), "{barbarian_allowance}", "{barbarian_garrison}"),
            (N_("Germania"), "{germania_allowance}", "{germania_garrison}"),
            (N_("All others"), "{allowance}", "{garrison}"),
        ),
        elsewhere={"table": ()},
    ),
    Clause(
        "L1.3",
        N_("The provinces of a faction that nobody plays cannot be captured, and anyone may pass through."),
        N_(
            "They hold no money, and armies that meet there fight as anywhere else. A house rule can turn "
            "them rebel once the capitals are picked. A newcomer starts with the allowance in each province, "
            "and armies already there are guests for a turn."
        ),
    ),
    Clause("L1.4", N_("Captured, swapped and given provinces change owner at the start of the next turn.")),
    Clause(
        "L1.5",
        N_("A player may sell, give or swap one province a turn. Money cannot be given or lent."),
        N_(
            "A sale is a gift whose price is outside the game. A swap needs both players' orders. Only the "
            "first deal in a sheet stands. The receiver must be played and alive, and L1.8 applies. A deal "
            "is void if a province in it is lost that turn. The count toward revolt carries over, and the "
            "giver's money there is a guest for the next turn."
        ),
    ),
    Clause(
        "L1.6", N_("A faction with no provinces is dead for good. Its player may join again with a free one.")
    ),
    Clause(
        "L1.7", N_("A captured capital's walls are razed. They stand again when its own faction retakes it.")
    ),
    Clause(
        "L1.8",
        N_(
            "From turn {contiguity_from_turn}, a faction cannot capture a province that does not border its "
            "land. An enclave made by the enemy is no fault."
        ),
        N_(
            "Corridors are borders, and land is taken as at the start of the turn. The army may enter and "
            "fight, but the province keeps its owner. This covers pacifying too."
        ),
    ),
    Clause(
        "L1.9",
        N_("Alliances bind nobody."),
        N_(
            "A permission to enter stands until it is withdrawn. Permissions are public, and change before "
            "anything moves. Two factions that allow each other are allies."
        ),
    ),
    Clause(
        "L1.10",
        ruling=N_(
            "The last played faction alive wins, or the first whose provinces number {provinces_to_win}. "
            "Simultaneous winners share the victory. The GM may end a game at any time."
        ),
        later={
            "victory_share": N_(
                "In place of the usual 50, a win takes {victory_share}% of the provinces in play, rounded "
                "up, but at least twice what the map gives the largest played faction, and at most all of "
                "them. Every province is in play except an unplayed faction's homeland. If the GM or the "
                "scenario sets another number than 50, that number counts. The standings show how many are "
                "needed."
            )
        },
    ),
)
_MANOEUVRES = (
    Clause(
        "L2.1",
        N_(
            "A turn is manoeuvres, which close {manoeuvre_hours} h after it starts, then battles, all "
            "played by its end."
        ),
        departure=N_(
            "The original changes turns twice a week, and gives a day for manoeuvres. Here the GM may set "
            "both."
        ),
    ),
    Clause(
        "L2.2",
        N_(
            "Money is the army. It moves one step a turn, over a border or through a corridor, and splits "
            "freely. A faction's money in one place is one army. Money that has moved is spent: it defends, "
            "but cannot move or attack again that turn."
        ),
        N_(
            "Amounts are whole numbers above zero. Moves are read in order, and one that takes more than the "
            "fresh money left is refused whole."
        ),
        later={
            "attack_needs_garrison": N_(
                "An attack takes at least the attacker's minimum garrison in each move. That covers a "
                "counterattack, a guest's protest, and a move into rebel or unplayed land where an army of "
                "no ally stands. A smaller sum does not set out. If one is left after the moves where it "
                "would be attacking, or facing such an army in such land, it scatters without a battle, and "
                "comes back with the next pay (L4.2). Any sum may defend."
            )
        },
    ),
    Clause(
        "L2.3",
        N_(
            "By sea, money reaches its own or an ally's province on the same sea region in one turn. A "
            "longer voyage takes a turn for each region; between turns the army is at sea, and may change "
            "course."
        ),
        N_(
            "Each leg is ordered in its own turn. From a coast money may put out into a region on that "
            "coast; from a region it may sail to the next, or land on the coast of either. It lands only "
            "at home or where the owner allows it; if the permission is gone, it stays where it was. There "
            "are no battles at sea."
        ),
    ),
    Clause(
        "L2.4",
        N_("Attacks over water use corridors only. An army at sea cannot attack."),
        N_("Nor can an army protest in the turn that it lands."),
    ),
    Clause(
        "L2.5",
        N_(
            "A sheet gives the money in each province at the start, the moves, and the closing balance "
            "with spent money marked. The GM may fine a miscalculation {fine_percent}% of the faction's "
            "money for one turn."
        ),
        N_(
            "The server does the sums, so only the moves are required. Each stated figure that differs from "
            "the server's is shown at once, and the moves stand. If one is still there at the deadline, the "
            "GM is asked about a fine, by default none. It is {fine_percent}% of the next total, rounded "
            "down to 500."
        ),
        departure=N_(
            "The original has each player keep their own accounts and state every balance. Here balances "
            "may be left out."
        ),
    ),
    Clause(
        "L2.6",
        N_(
            "With no sheet, armies stay. After more than two turns of absence the GM may remove the player; "
            "the land turns rebel or waits for a newcomer. In exceptional cases a player may name a "
            "substitute beforehand, for one turn and not two in a row. So too for battles, where a longer "
            "absence turns the land rebel."
        ),
        N_(
            "Both penalties are put to the GM, and by default not applied. A longer absence from battles is "
            "a no-show in two turns running."
        ),
        departure=N_(
            "The original lets a sheet be changed only in exceptional cases, with the GM's consent. Here "
            "nobody has to recount, so it may be changed freely until the manoeuvres close. In the original "
            "a longer absence from battles always turns the land rebel; here only if the GM says so."
        ),
    ),
    Clause(
        "L2.7",
        N_(
            "Once a game, a player may declare a one-turn plague on all their land. Nobody may attack it or "
            "pass through, and armies that cannot get out die. Afterwards all the player's money, wherever "
            "it was, is spread evenly over all their provinces."
        ),
        N_(
            "Moves into that land are cancelled, and so are the declarer's own. A foreign army still inside "
            "steps out to a healthy neighbouring province: its own, else one where it is allowed, else an "
            "unplayed one, the lowest number first. The spreading follows L4.2, and the turn does not count "
            "toward revolt."
        ),
    ),
)
_BATTLES = (
    Clause(
        "L3.1",
        N_(
            "An army in a province without its owner's permission is attacking. Where several factions' "
            "armies stand in a province, they fight one battle, in any teams they like. It is skipped when "
            "all are allies, unless a player protests."
        ),
        N_(
            "A move marked as an attack is a protest, except among allies who attack an empty province "
            "together. The owner and those with money there may also protest in the sheet, or on the "
            "battle's page until counterattacks set out. A guest needs no battle with the owner unless "
            "either protests; a guest who protests is attacking. Attackers who meet nobody win without a "
            "battle."
        ),
        departure=N_(
            "The original no longer tells attacks from visits, and lets any player protest. Here the attack "
            "mark counts, and only the owner and those with money in the province may protest."
        ),
    ),
    Clause(
        "L3.2",
        N_(
            "Hostile armies that cross one border in opposite directions fight a meeting battle, they alone, "
            "on the steppe. Whoever sent their sheet first is the attacker. Other armies go straight in."
        ),
        N_(
            "A sheet's time is that of its last change. Allies pass each other, as do a host and a guest, "
            "unless a move is marked as an attack. The defender hosts. The winner goes on to its "
            "destination, so the battles in both provinces wait for the result."
        ),
    ),
    Clause(
        "L3.3",
        N_(
            "The province's owner hosts, and picks the map (no bridges; mountains only if all agree), their "
            "position and the order of their battles. Tournament rules apply: no use of the red line. Each "
            "player fields at most the money that they have there, spent or not. The game is Rome: Total War "
            "1.5, or 1.6 with Barbarian Invasion, unmodified and with no limits on units. A capital is "
            "defended behind large stone walls."
        ),
        N_("If the owner has no army there, a guest hosts, or else the richest army."),
        departure=N_("The original has battles played on GameSpy. Here the players connect as they like."),
    ),
    Clause(
        "L3.4",
        N_(
            "The province's owner, old or new, posts the result with losses and survivors. Disputes go to a "
            "panel of officers, in public; the GM has the last word."
        ),
        N_(
            "A result stands when every loser confirms it, or after {confirm_hours} h undisputed. A winner "
            "must confirm too if a loser reports their losses, or if "
            "nobody lost. A dispute goes to the GM, by default L3.6, unless the players confirm a result "
            "after all. Losers lose all they brought; winners keep the survivors reported, by default all. "
            "If the owner is not among the winners, the province goes to the winner with the most money left "
            "that attacked it and may capture it (L1.8), the earlier sheet on a tie. That winner may name "
            "another of them instead."
        ),
        departure=N_(
            "In the original the owner posts the result, and the officers decide a dispute. Here any "
            "participant may report, and officers only give their view: the GM decides."
        ),
    ),
    Clause(
        "L3.5",
        N_("A player who does not turn up loses. The GM decides battles that were not played."),
        N_(
            "Battles still open at the end of the turn go by default to L3.6: meetings, then provinces, "
            "then counterattacks. A result reported too late to stand in time extends the turn once, by "
            "the hours missing. The GM may overrule a result until later battles have been reported on the "
            "strength of it."
        ),
    ),
    Clause(
        "L3.6",
        ruling=N_(
            "The automatic result, which a house rule can apply to every battle. The owner and its guests "
            "are one side, less any guest on either end of a protest. The others, richest first, join the "
            "first side that is all their allies, or start one; with only one side, nobody fights. A side's "
            "power is its money, times {wall_bonus:n} behind walls, and its chance is in proportion to the "
            "square of its power. The winners lose half of the losers' money, rounded down to 500, but at "
            "most 90% of their own, shared in proportion."
        ),
        later={
            "sure_win_ratio": N_(
                "A side has no chance if the strongest has {sure_win_ratio} times its power or more. The "
                "winners' losses are counted as usual."
            )
        },
    ),
    Clause(
        "L3.7",
        N_(
            "After a successful defence the defender may counterattack one of the provinces that the attack "
            "came from, with fresh money only, even if they sent no sheet. Everything there defends; an "
            "empty province falls without a battle. A counterattack cannot be counterattacked."
        ),
        N_(
            "The defender is the province's owner. Fresh money is what did not move, up to the survivors; a "
            "larger order is refused whole. Counterattacks may be ordered or declined in advance, and the "
            "first order that fits is used. They stay secret until all set out together, after the turn's "
            "other battles. A meeting battle gives none."
        ),
        departure=N_(
            "The original asks that a counterattack be played straight after the attack, if possible. Here "
            "all of them wait for the turn's other battles."
        ),
    ),
)
_CHANGE_OF_TURN = (
    Clause(
        "L4.1",
        N_(
            "Money does not accumulate. Each turn a faction's total is brought back to its allowance times "
            "its provinces, and armies stay where they are. Each new province's allowance appears in the "
            "capital."
        ),
        N_("The turn changes in this order: revolts and pacifying, changes of owner, deaths, money."),
    ),
    Clause(
        "L4.2",
        N_(
            "The remaining difference, which can be negative, is spread evenly over the provinces that are "
            "not new, in multiples of 500. The rest goes to the capital: 9,000 over five provinces is 3,000 "
            "in the capital and 1,500 in each of the others."
        ),
        N_(
            "Shares are rounded toward zero. What a province cannot give is taken from the capital, then "
            "from the largest armies. If every province is new, the capital takes the whole difference."
        ),
    ),
    Clause(
        "L4.3",
        N_("If the capital is lost, the nearest province serves in its place, at the GM's choice."),
        N_(
            "By default it is the fewest borders and corridors away, then the lowest number. It has no "
            "walls, and serves until the capital is retaken, which counts before money is paid."
        ),
    ),
    Clause(
        "L4.4",
        N_(
            "A province may be below its minimum garrison for one turn. Emptied in turn 1 and not refilled "
            "in turn 2, it is rebel in turn 3."
        ),
        N_(
            "Only the owner's money counts, as it stands after the battles, from the first turn of "
            "ownership. A province captured this turn does not revolt. Money in a rebel province stays there."
        ),
    ),
    Clause(
        "L4.5",
        N_(
            "A rebel province pays nobody. Whoever keeps their minimum garrison in it for three turns in a "
            "row owns it: in during turn 1, owner at the start of turn 4. A foreign army there restarts the "
            "count, and allies may not help."
        ),
        N_(
            "A foreign army restarts the count if it is still there after the battles, where each faction "
            "fights alone."
        ),
    ),
)
_GM = (
    Clause(
        "L5.1",
        N_(
            "The GM alone changes the rules, from the next turn and never backward. Players may propose "
            "changes and point out errors. The GM cannot be deposed, only resign."
        ),
        departure=N_(
            "In the original the GM need not announce a change. Here each is listed in the turn report."
        ),
    ),
)
_ORDERS = (
    Clause(
        "L6",
        N_("A move names where from, where to and how much, and may be marked as an attack."),
        N_(
            "Orders are read in English, Russian and Bulgarian, one on a line, in any letter case. A place "
            "goes by number or name. A sheet may be a whole message to the GM: the faction, opening "
            "balances, moves, closing sums with spent money between exclamation marks, and a grand total."
        ),
    ),
)
RULEBOOK = (
    Chapter(N_("Factions and land"), _LAND),
    Chapter(N_("Manoeuvres"), _MANOEUVRES),
    Chapter(N_("Battles"), _BATTLES),
    Chapter(N_("Change of turn"), _CHANGE_OF_TURN),
    Chapter(N_("The game master"), _GM),
    Chapter(N_("Written orders"), _ORDERS),
    EVENTS,
)
