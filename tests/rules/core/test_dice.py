from collections import Counter

from rules.core.dice import Dice, ScriptedDice


def rolls(dice, count=20):
    return [dice.roll(6, "throw", n) for n in range(count)]


def test_a_roll_depends_on_the_seed_and_subject_alone():
    dice = Dice("a")
    assert rolls(dice) == rolls(dice) == rolls(Dice("a")) != rolls(Dice("b"))


def test_a_die_is_fair():
    counts = Counter(rolls(Dice("a"), 6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # chi-squared at 0.1%


def test_a_shuffle_keeps_every_item():
    shuffled = Dice("a").shuffle(range(20), "deal")
    assert sorted(shuffled) == list(range(20)) != shuffled


def test_scripted_results_come_first():
    assert rolls(ScriptedDice("a", [6, 1]), 5) == [6, 1, *rolls(Dice("a"), 5)[2:]]
