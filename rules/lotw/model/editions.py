"""The editions. A released one never changes."""

from rules.core.editions import Edition
from rules.core.words import N_

# Each borders one before it. Among all ten, each has two neighbours or more, so none has a safe back.
_SEATS = (
    "julii",
    "gaul",
    "senate",
    "scipii",
    "brutii",
    "germania",
    "britannia",
    "dacia",
    "thrace",
    "macedon",
)

EDITIONS = (
    Edition(1),
    Edition(
        2,
        N_(
            "Games end: a win takes a third of the provinces in play, so a faction that already has as many "
            "wins when the turn ends. An attack needs the minimum garrison, so one denarius no longer forces "
            "a battle. From 3 : 1 the automatic result always goes to the stronger side."
        ),
        {"victory_share": 33, "attack_needs_garrison": True, "sure_win_ratio": 3},
        recommended=_SEATS,
    ),
)
