"""The GM's events, and requests to the GM (D12)."""

from rules.core.document import Chapter, Clause
from rules.core.words import N_

EVENTS = Chapter(
    N_("Events"),
    (
        Clause(
            "D12.1",
            ruling=N_(
                "The GM may declare an event for this turn or a later one, and it acts in each of its "
                "turns. One that names only a province befalls its owner. A secret event is told only to "
                "those whom it touches, though all can see the treasuries and armies that it changes. A "
                "line of your sheet that begins with “GM:” is a request, which the GM may answer with an "
                "event. Unanswered, it does nothing."
            ),
        ),
        Clause(
            "D12.2",
            ruling=N_(
                "An event may change the income of a nation or a province by a percentage. Percentages "
                "add up, and income never falls below nothing. Tribute follows the change, unless it is "
                "secret. An event may also give or take money, at the end of the turn and even into debt."
            ),
        ),
        Clause(
            "D12.3",
            ruling=N_(
                "An event may multiply a nation's power in battle, everywhere or in and from one place. "
                "It may change morale at the end of the turn, as a battle does. It may take a share of "
                "the strength of troops and fleets after the battles: of one nation's, or of all in a place."
            ),
        ),
        Clause(
            "D12.4",
            ruling=N_(
                "An event may close a border, all the borders of a province, or a sea. No order crosses "
                "them, and a route goes round if it can. Fleets may leave a closed sea. Retreats and "
                "contact with the HQ are not hindered."
            ),
        ),
        Clause(
            "D12.5",
            ruling=N_(
                "A province in revolt pays nothing. If the rebels side with a nation, the province joins "
                "it at the end of the revolt's last turn, unless it changed hands in that turn. New troops "
                "from an event appear like those that were built, and cost nothing."
            ),
        ),
        Clause(
            "D12.6",
            ruling=N_(
                "Before each turn there is a chance of {event_chance}% that the game's dice draw an event "
                "from the deck, and the player whom it befalls."
            ),
        ),
    ),
)
