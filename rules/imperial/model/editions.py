"""The editions of the rules."""

from rules.core.editions import Edition
from rules.core.words import N_

EDITIONS = (
    Edition(1),
    Edition(
        2,
        N_(
            "The seat and the deal no longer decide the game: hands are of equal value, investors without a "
            "nation go first, the lead passes on each round, and the poorest buys first. The map now "
            "matters: controllers are rewarded for regions, factories and victories."
        ),
        {
            "even_deal": True,
            "nationless_first": True,
            "rotating_lead": True,
            "poorest_buys_first": True,
            "region_reward": 2,
            "factory_reward": 2,
            "battle_reward": 8,
        },
    ),
)
