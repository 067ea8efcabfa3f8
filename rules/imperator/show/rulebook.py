"""The rulebook, clause by clause."""

from rules.core.document import Chapter, Clause
from rules.core.words import N_

_SET_UP = (
    Clause(
        "I1.1",
        N_(
            "The world has 42 countries in 6 continents. Some that face each other cannot fight, such as "
            "Sudan and Southern Europe."
        ),
        N_(
            "Countries are neighbours if they share a border or a line joins them. Alaska and Kamchatka are "
            "joined across the edge of the map."
        ),
        elsewhere={
            "rule": "",
            "ruling": N_("Countries are neighbours if they share a border or a line joins them."),
        },
    ),
    Clause(
        "I1.2",
        N_("The countries are dealt at random. If the deal is uneven, jokers make up for it."),
        N_("Each player who is a country short gets one joker. The seats are drawn by dice."),
        elsewhere={"rule": N_("Unless the scenario gives them owners, the countries are dealt at random.")},
    ),
    Clause(
        "I1.3",
        N_(
            "Each player places all their armies, 1 to 4 in each of their countries, and then learns their "
            "mission. Later a country holds up to 999."
        ),
        N_(
            "The stock is 52, 35, 27 or 22 armies for 2, 3, 4 or 5 players, and one of them already stands "
            "in each country. All place at the same time and in secret. Armies left over are spread along "
            "the player's borders; those that fit nowhere are lost."
        ),
    ),
    Clause(
        "I1.4",
        N_("A player's turn is battle, then movement, then placement."),
        N_(
            "An order of a later stage ends the earlier ones. When a player's time runs out, their new "
            "armies are spread along their borders and the turn ends. An empty seat is passed over, and its "
            "countries only defend."
        ),
    ),
)
_BATTLE = (
    Clause(
        "I2.1",
        N_(
            "A country attacks a neighbour, as often and in as many places as the player likes, and may "
            "stop after any throw. The attacker throws one die fewer than its armies and the defender as "
            "many as its armies, both at most 3. A single army cannot attack."
        ),
    ),
    Clause(
        "I2.2",
        N_(
            "The dice are sorted and compared in pairs. The lower loses an army, and a tie costs nobody: 5, "
            "4, 3 against 6, 4, 1 costs each side one."
        ),
    ),
    Clause(
        "I2.3",
        N_("The limit of 3 dice can be raised up to 9."),
        N_(
            "The attacker chooses it for both sides, in each order. An order may repeat the throw until the "
            "country falls or the attacker is down to a stated number or below."
        ),
    ),
    Clause(
        "I2.4",
        N_("When a country falls, all the attacking armies but one move in."),
        N_("A player with no countries is out, and the conqueror takes their cards."),
    ),
    Clause(
        "I2.5",
        N_(
            "Two players may agree a pact on the border between a continent of one and a continent of the "
            "other. A player has at most 2. It binds only those two on that border. Whoever breaks it may "
            "not attack for their next two turns."
        ),
        N_(
            "A country in the continent is enough. Pacts are public, and are offered, answered and broken "
            "in one's own turn; an offer stands until the other player's next turn ends. The breaker may "
            "not attack that player across that border, in the rest of the turn too; the other player is "
            "free at once."
        ),
    ),
)
_MOVEMENT = (
    Clause(
        "I3.1",
        N_(
            "Armies move through their owner's countries only, up to 12 army-borders a turn: 1 army over 12 "
            "borders, or 3 over 4."
        ),
        N_("They take the shortest way. One army stays in each country."),
    ),
)
_PLACEMENT = (
    Clause(
        "I4.1",
        N_(
            "A continent held for a whole round gives armies: Asia 14, Europe 10, Africa 8, North America "
            "6, South America 4, Australia 2."
        ),
        N_(
            "It must be held without a break since the end of the player's previous turn. On a custom map, "
            "a continent gives the bonus that the map states. Any other gives an army for each country."
        ),
        elsewhere={
            "rule": N_("A continent held for a whole round gives armies, as the table of continents shows.")
        },
    ),
    Clause(
        "I4.2",
        N_(
            "A player who did not fight gets 2 armies. One who took a country draws a card with a letter "
            "(A, J or P) and a country; if the country is theirs, it gains 2 armies at once."
        ),
        N_(
            "The deck has a card for each country, 14 of each letter. Hands are secret, so a letter is "
            "paired with its country only when it is drawn. Traded cards are shuffled back, and jokers "
            "leave the game. An empty deck gives no card."
        ),
        elsewhere={
            "ruling": N_(
                "The deck has a card for each country, with the letters shared out evenly. Hands are "
                "secret, so a letter is paired with its country only when it is drawn. Traded cards are "
                "shuffled back, and jokers leave the game. An empty deck gives no card."
            )
        },
    ),
    Clause(
        "I4.3",
        N_(
            "Cards may be traded for armies: AAAAA 20, PPP 10, AAA 8, APJ 6, JJJ 4. A joker is any letter. "
            "All new armies must be placed, in any of the player's countries."
        ),
        N_("A joker is spent only on a letter that the hand lacks."),
    ),
)
_GAMES = (
    Clause(
        "I5.1",
        N_(
            "On orders: each player has a secret mission, and the first to fulfil theirs wins. One mission "
            "reads “destroy a player or take 26 countries”, and means the 26 countries when that player is "
            "oneself or not in the game."
        ),
        N_(
            "It also means that when somebody else destroys the player. The other missions are Asia and "
            "South America; Asia and Africa; North America and Africa; North America and Australia; Europe, "
            "South America and a third continent; Europe, Australia and a third; and, with more than 2 "
            "players, 18 countries with 2 armies each. A mission that is already fulfilled at the start is "
            "drawn again. If two are fulfilled at once, the player whose turn it is wins. In every game, so "
            "does the last player left."
        ),
        departure=N_(
            "The original joins the two aims with “or”. Here they are not a choice: 26 countries do not win "
            "while the player to be destroyed is still a rival in the game."
        ),
        elsewhere={
            "ruling": N_(
                "It also means that when somebody else destroys the player. With more than 2 players, "
                "another mission is 18 countries with 2 armies each. A mission to hold continents is dealt "
                "only if the map has those continents of the original world. A mission that is already "
                "fulfilled at the start is drawn again, and if none is left, it is to take the whole map. "
                "If two are fulfilled at once, the player whose turn it is wins. In every game, so does the "
                "last player left."
            )
        },
        later={
            "possible_missions": N_(
                "A mission is dealt only if the countries that the player can reach by land allow it. If it "
                "asks for more countries than that, it asks instead for the same share of them as on a map "
                "of 42, rounded up: 26 become 13 on a map of 20."
            )
        },
    ),
    Clause(
        "I5.2",
        N_(
            "The whole world: there are no missions, and the winner takes everything. A continent's bonus "
            "grows while it is held without a break: 10, 20, 30 for Europe."
        ),
        elsewhere={
            "rule": N_(
                "The whole world: there are no missions, and the winner takes everything. A continent's "
                "bonus grows while it is held without a break: it is paid once, then twice, then three "
                "times over."
            )
        },
    ),
    Clause(
        "I5.3",
        N_(
            "As much as possible: after a set number of rounds, a country gives a point, a continent its "
            "bonus in points, and optional hard goals give more."
        ),
        N_(
            "Rounds in this game: {rounds}. The goals give 5 points each, once, and are open to all: "
            "destroy a player; hold three continents; hold a country on every continent; take 9 countries "
            "in one turn. They are judged in one's own turn. A tie is shared."
        ),
    ),
)
_ENERGY = (
    Clause(
        "I6.1",
        N_(
            "With this option, the armies in a country share one energy, from 1 to 20, at first 10. It "
            "rises by 1 a round. Tired armies fight worse. Only the armies that fight lose energy, and all "
            "that enter a conquered country lose some."
        ),
        N_(
            "Each die counts (energy - 10)/4 more. A throw costs 1 to each army that rolled, before the "
            "losses are removed, and entering costs 1. A country's energy is the mean of its armies', kept "
            "to 0.01; new armies have 10."
        ),
    ),
    Clause(
        "I6.2",
        N_("With the further option of a movement limit, armies at energy 1 cannot fight."),
        N_("They cannot attack; they still defend."),
    ),
)
RULEBOOK = (
    Chapter(N_("Set-up"), _SET_UP),
    Chapter(N_("Battle"), _BATTLE),
    Chapter(N_("Movement"), _MOVEMENT),
    Chapter(N_("Placement"), _PLACEMENT),
    Chapter(N_("Three games"), _GAMES),
    Chapter(N_("Energy"), _ENERGY),
)
