"""The rulebook's chapter on the GM's events, and requests to the GM (L7)."""

from rules.core.document import Chapter, Clause
from rules.core.words import N_

EVENTS = Chapter(
    N_("Events"),
    (
        Clause(
            "L7.1",
            ruling=N_(
                "The GM may declare an event during the manoeuvres of its first turn, or earlier, and it "
                "acts in each of its turns. One that names only a province befalls its owner. A secret "
                "event is told only to those whom it touches, though all can see the money that it "
                "changes. A line of your sheet that begins with “GM:” is a request, which the GM may "
                "answer with an event. Unanswered, it does nothing."
            ),
        ),
        Clause(
            "L7.2",
            ruling=N_(
                "An event may change the pay at the change of turn, by a sum or by a percentage of the "
                "allowance, rounded toward zero to 500. The pay never falls below nothing. After the pay, "
                "an event may take a share of some armies or add money to a province. The next pay "
                "brings the money back to the allowance, as always."
            ),
        ),
        Clause(
            "L7.3",
            ruling=N_(
                "An event may multiply what a faction's money counts for in an automatic result, "
                "everywhere or in one province. It does not change the losses, or a battle that is played."
            ),
        ),
        Clause(
            "L7.4",
            ruling=N_(
                "An event may close a border, all the borders of a province, or a sea. No move crosses "
                "them, but money may leave a closed sea, and may flee from a plague."
            ),
        ),
        Clause(
            "L7.5",
            ruling=N_(
                "An event may make a province revolt at the change of turn whatever its garrison, unless "
                "it was captured in that turn."
            ),
        ),
        Clause(
            "L7.6",
            ruling=N_(
                "Before each turn there is a chance of {event_chance}% that the game's dice draw an event "
                "from the deck, and the player whom it befalls."
            ),
        ),
    ),
)
