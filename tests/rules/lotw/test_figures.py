"""Allowances, garrisons and fines as house rules."""

from rules.lotw.model import money
from rules.lotw.turn.pay import account
from tests.rules.lotw.games import LINE, RULESET, position, view

DEARER = LINE + "house_rules: {allowance: 6000, garrison: 5000, barbarian_allowance: 20000, fine_percent: 25}"


def test_each_group_is_paid_its_own_allowance_and_a_fine_is_its_percentage():
    """L1.2, L2.5: a quarter of 2 × 6,000."""
    world = position(DEARER)
    assert money.of(world, "gaul") == {"3": 20_000, "4": 20_000}
    paid = account(world, "julii", (), fined=True, plague=False)
    assert (paid.fine, paid.balance) == (3000, {"1": 4500, "2": 4500})


def test_a_sheet_is_checked_against_the_games_own_garrison():
    """L1.2, L4.4: 4,500 would do by the usual rules."""
    [line] = RULESET.read(view("julii", DEARER), "from 1 to 2 1000").lines
    assert not line.problems
    reading = RULESET.read(view("julii", DEARER), "from 1 to 2 1500")
    [problem] = [*reading.advice, *reading.lines[0].problems]
    assert (problem.cause.code, problem.cause.values["needed"]) == ("below_garrison", 5000)
