"""The rulebook, clause by clause."""

from rules.core.document import Chapter, Clause
from rules.core.words import N_

_SET_UP = (
    Clause(
        "M0",
        N_(
            "Investors buy the bonds of six nations and steer the nations that they control. Money is in "
            "millions."
        ),
        N_(
            "These rules follow one guide, which differs from the published board game of this name. The "
            "guide's optional event cards have no text, and are left out."
        ),
        elsewhere={
            "rule": N_(
                "Investors buy the bonds of nations and steer those that they control. Money is in millions."
            )
        },
    ),
    Clause(
        "M1.1",
        N_(
            "Up to 6 players meet on a map of Europe with 6 nations. Each nation has 6 bond cards, worth 1 "
            "to 6, and starts with one army in its capital."
        ),
        N_(
            "There are at least 2 players. Germany, France, Britain, Italy, Austria and Russia have 4 "
            "provinces each, and 13 more are neutral; all are grouped in 7 regions that cut across nations. "
            "A treasury starts at 5 and a player at 2."
        ),
        elsewhere={
            "rule": N_("Up to 6 players meet. Each nation has 6 bond cards, worth 1 to 6."),
            "ruling": N_(
                "There are at least 2 players, and each starts with 2. The nations of this game are listed "
                "at the top of the page."
            ),
        },
    ),
    Clause(
        "M1.2",
        N_(
            "Each player is dealt, in secret, one card of each nation, and lays one face down to settle "
            "their first nation."
        ),
        N_(
            "These are turned up together and are the first bonds; a player who chose none lays their "
            "highest. Undealt cards are the bank, which lies face up. Seats are drawn by dice."
        ),
        departure=N_(
            "In one place the guide returns the other five cards to the bank. Here they stay in the hand, "
            "since every turn needs a card."
        ),
        later={
            "even_deal": N_(
                "The hands are dealt so that their total values are equal, or as nearly as the number of "
                "nations allows."
            )
        },
    ),
    Clause(
        "M1.3",
        N_(
            "The player with the most bonds of a nation, by number and not by value, controls it. On a tie, "
            "it is whoever reached that number first."
        ),
        N_("At set-up, it is the one with the higher card."),
        later={
            "nationless_first": N_(
                "Once the first bonds are turned up, the investors who control no nation move to the first "
                "seats, keeping their order. So they have the first pick of the nations that are left."
            )
        },
    ),
)
_TURN = (
    Clause(
        "M2",
        N_("In a turn, play one card from the hand and take one action."),
        N_(
            "A round is one turn each, in seat order. The card goes to the bank. A player with an empty hand "
            "plays one of the bank's lowest cards; if there is none, they take any action but Buy without a "
            "card. When a player's time runs out, their lowest card buys itself. An empty seat is passed "
            "over, but draws its dividends."
        ),
        departure=N_(
            "In the guide every turn takes one of the four actions. Here a card may be played for none."
        ),
        later={
            "rotating_lead": N_(
                "The first seat leads round 1, the second round 2, and so on. Seat order is counted "
                "from the round's leader."
            )
        },
    ),
    Clause(
        "M2.1",
        N_("Buy: the card pays for an equivalent bond from the bank."),
        N_("That is any bond worth no more than the card, the card itself included."),
    ),
    Clause(
        "M2.2",
        N_(
            "Tax: the controller of the card's nation collects the total value of its bonds, into its "
            "treasury, at most once a round."
        ),
        N_("Any player may play the card. A nation that nobody controls cannot be taxed."),
        departure=N_(
            "The guide counts the cards on the board as well as those bought. Here only cards laid as bonds "
            "count, and not those in the bank."
        ),
    ),
    Clause(
        "M2.3",
        N_(
            "Build: a factory costs a nation 5, in one of its empty provinces. A province has at most one. "
            "Factories serve as military bases, and the treasury also pays for armies."
        ),
        N_(
            "With any card, for a nation that the player controls: one factory, or one army at {army_cost} "
            "in each of any of its factories and its capital. Nothing is built on credit, or where foreign "
            "armies stand. A province counts as empty if it has no factory, even with the nation's own "
            "armies in it."
        ),
    ),
    Clause(
        "M2.4",
        N_(
            "Move: a nation's armies each move to an adjacent province. Entering a province with enemy "
            "armies is a battle: each army throws a die and the higher total wins. The losers are removed; "
            "on a tie the attacker goes back."
        ),
        N_(
            "With any card, for a nation that the player controls. All other nations are enemies. Armies "
            "that enter one province fight together. A province is occupied, but never changes its nation. "
            "The guide also speaks of moves of two provinces, and of losers who retreat; its detailed rules, "
            "which have neither, are followed."
        ),
        later={
            "battle_reward": N_(
                "An investor whose attack wins gets {battle_reward} from the bank for each army destroyed, "
                "if another investor controls the losing nation."
            )
        },
    ),
)
_ROUND = (
    Clause(
        "M3.1",
        N_("Each factory pays its nation 2. The nation with the most armies in a region gets 3."),
        N_(
            "On a tie, nobody does. A factory under foreign armies pays nothing. Each army after a nation's "
            "first costs {upkeep}. A map may give a region another income, which the Regions page shows."
        ),
    ),
    Clause(
        "M3.2",
        N_("A nation with a negative treasury must sell its bonds or go bankrupt."),
        N_(
            "Its cards in the bank are sold out of the game at face value, lowest first, until it is "
            "solvent. If that is not enough it is bankrupt: its armies are removed, its bonds return to the "
            "bank and its treasury is 0."
        ),
    ),
    Clause(
        "M3.3",
        N_("Personal wealth comes from dividends and other rewards."),
        N_(
            "Each nation pays half its treasury to its bondholders in proportion to bond value, each share "
            "rounded down to 0.1, and all of it in the last round; with no bondholders it pays nothing. Its "
            "controller gets 1 from the bank for each region that it holds."
        ),
        later={
            "region_reward": N_("The controller's reward for each region is {region_reward}."),
            "factory_reward": N_(
                "The controller also gets {factory_reward} for each of the nation's factories. For a factory "
                "under foreign armies, that goes to the controller of those armies."
            ),
        },
    ),
    Clause(
        "M3.4",
        N_("Players may then buy new bonds."),
        N_(
            "In seat order, each may buy one card from the bank, to lay or to keep in hand. Its face value "
            "goes from their own wealth to that nation's treasury. A player who can afford none is passed "
            "over, and there is no buying after the last round."
        ),
        later={
            "poorest_buys_first": N_(
                "The poorest investor buys first, and so on up. Of equals, it is whoever moved later."
            )
        },
    ),
    Clause(
        "M3.5",
        N_("After the last round the richest player wins. Rounds in this game: {rounds}."),
        N_("A tie goes to the greater value of bonds, and then is shared."),
    ),
)
RULEBOOK = (
    Chapter(N_("Set-up"), _SET_UP),
    Chapter(N_("A turn"), _TURN),
    Chapter(N_("The end of the round"), _ROUND),
)
