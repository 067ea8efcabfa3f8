"""What the menus say of a force or a battle; the map and the forecast say the same."""

from rules.core.turns import percent
from rules.core.words import Words
from rules.imperial.model.odds import battle_odds
from rules.imperial.model.turn import Stack, Turn
from rules.imperial.orders.actions import war


def odds_hint(attackers: int, defenders: int, words: Words) -> str:
    win, tie, _ = (percent(float(chance), words) for chance in battle_odds(attackers, defenders))
    return words(
        "{ours} against {theirs}: win {win}, tie {tie}", ours=attackers, theirs=defenders, win=win, tie=tie
    )


def battle_hint(turn: Turn, nation: str, attackers: int, enemy: Stack, words: Words) -> str:
    odds = odds_hint(attackers, enemy.size, words)
    reward = war.reward(turn, turn.controller(nation) or "", enemy)
    return words("{odds}; a victory pays you {reward}", odds=odds, reward=reward) if reward else odds


def armies(count: int, words: Words) -> str:
    return words.plural("{n} army", "{n} armies", count)
