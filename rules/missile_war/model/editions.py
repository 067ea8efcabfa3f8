"""The editions of the rules."""

from rules.core.editions import Edition
from rules.core.words import N_

EDITIONS = (
    Edition(1),
    Edition(
        2,
        N_(
            "Starter countries are drawn by dice, and are about equally strong. Before, anybody could look "
            "one up by its coastline and hit its capital with the first salvo."
        ),
        {"drawn_starters": True},
    ),
)
