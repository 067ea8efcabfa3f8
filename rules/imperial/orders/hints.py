"""What the menus say of a force or a battle; the map and the forecast say the same."""

from rules.core.turns import percent
from rules.core.words import Words
from rules.imperial.model.odds import battle_odds


def odds_hint(attackers: int, defenders: int, words: Words) -> str:
    win, tie, _ = (percent(float(chance), words) for chance in battle_odds(attackers, defenders))
    return words(
        "{ours} against {theirs}: win {win}, tie {tie}", ours=attackers, theirs=defenders, win=win, tie=tie
    )


def armies(count: int, words: Words) -> str:
    return words.plural("{n} army", "{n} armies", count)
