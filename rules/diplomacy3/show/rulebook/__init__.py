"""Every clause, with the original game's rule apart from the rulings that fill its gaps."""

from rules.diplomacy3.show.rulebook.incidents import EVENTS
from rules.diplomacy3.show.rulebook.nations import DIPLOMACY, ECONOMY, ENDINGS, TURN, WORLD
from rules.diplomacy3.show.rulebook.war import ARMIES, BATTLES, EFFECTIVENESS, LAND_ORDERS, SEA

RULEBOOK = (
    WORLD,
    DIPLOMACY,
    ECONOMY,
    ARMIES,
    LAND_ORDERS,
    BATTLES,
    EFFECTIVENESS,
    SEA,
    ENDINGS,
    TURN,
    EVENTS,
)
