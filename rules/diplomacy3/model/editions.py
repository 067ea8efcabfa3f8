"""The editions of the rules. A released one never changes."""

from rules.core.editions import Edition
from rules.core.words import N_

EDITIONS = (
    Edition(1),
    Edition(
        2,
        N_(
            "Tiny detachments no longer take provinces, cut off a retreat or burn an army's ammunition. "
            "Only a nation's last settlement scores, so friends cannot take turns at conquering it, and a "
            "new vassal has ammunition. Unplayed nations refuse land that was never theirs, and guard "
            "their capitals against allies too. India, China and Persia resist when unplayed. In a new "
            "game armies may start in colonies, and the most crowded powers have more money."
        ),
        {
            "war_chests": True,
            "colonial_start": True,
            "province_strength": 100,
            "capital_strength": 300,
            "engaged_odds": 5,
            "empires_resist": True,
            "wary_capitals": True,
            "own_land_only": True,
            "revived_ammo": 2,
            "last_settlement_scores": True,
        },
    ),
)
