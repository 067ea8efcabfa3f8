"""The editions of the rules."""

from rules.core.editions import Edition
from rules.core.words import N_

EDITIONS = (
    Edition(1),
    Edition(
        2,
        N_(
            "On a custom map, only missions that the map allows are dealt. Before, a player on a small map "
            "could be told to hold more countries than it has. Nothing changes on the world map."
        ),
        {"possible_missions": True},
    ),
)
