import re

import pytest

from rules.core import simulate
from rules.core.dice import Dice
from rules.diplomacy3.ruleset import RULESET


@pytest.mark.parametrize("language", ["en", "bg", "ru"])
def test_the_rulebook_lists_the_minor_nations_as_a_game_starts_them(language):
    """D1.2"""
    words = RULESET.words(language)
    nations = RULESET.setup(simulate.bot_options(RULESET), Dice("0")).factions
    clause = next(clause for chapter in RULESET.rulebook for clause in chapter.clauses if clause.id == "D1.2")
    for line, undeveloped, count in zip(
        words(clause.rule).splitlines()[1:], (True, False), (18, 16), strict=True
    ):
        listed = {name: int(size) for name, size in re.findall(r"(\w+) \((\d)\)", line)}
        minors = {
            id_: its.size for id_, its in nations.items() if its.undeveloped == undeveloped and its.size <= 6
        }
        assert listed == {words.faction(id_): size for id_, size in minors.items()}
        assert len(listed) == count
