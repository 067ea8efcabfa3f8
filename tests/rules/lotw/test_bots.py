from rules.core.events import GM, Fate, Verdict, of_kind
from rules.core.simulate import bot_game, bot_options
from rules.lotw.model import land, money
from rules.lotw.model.events import BattleAhead
from rules.lotw.ruleset import RULESET


def test_twenty_bots_keep_every_total_at_its_allowance():
    """L4.1."""
    words, fought = RULESET.words("en"), 0
    for phase in bot_game(RULESET, bot_options(RULESET), seed=1, turns=15):
        position, events = phase.resolution.position, phase.resolution.events
        assert RULESET.validate(position) == ()
        assert RULESET.report(events, RULESET.view(position, GM), words).title
        assert all(verdict.fate is not Fate.REFUSED for verdict in of_kind(Verdict, events))
        fought += RULESET.battles(events)
        for faction in () if position.war else position.factions:  # a scattered sum is back with the pay
            due = land.allowance(faction) * len(land.provinces_of(position, faction))
            assert sum(money.of(position, faction).values()) == due
    assert fought > 100


def test_bots_attack_in_the_first_turn():
    _, manoeuvres, _ = bot_game(RULESET, bot_options(RULESET, 4, battles="reported"), seed=1, turns=1)
    assert of_kind(BattleAhead, manoeuvres.resolution.events)
