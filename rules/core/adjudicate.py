"""Playing a case, and comparing its facts with those expected."""

from collections.abc import Iterator
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any

from rules.core.case import Case, Facts, Step
from rules.core.case_file import starting_position
from rules.core.dice import ScriptedDice
from rules.core.phase import ANSWER, Act, Call, Resolution
from rules.core.play import play
from rules.core.records import FileError
from rules.core.ruleset import AnyRuleset

TOLERANCE = Decimal("0.011")
CASE_TIME = datetime(2000, 1, 1, tzinfo=UTC)  # of every act in a case


def answers(step: Step) -> tuple[Act, ...]:
    return tuple(Act(ANSWER, call, CASE_TIME, values={"choice": c}) for call, c in step.answers.items())


def play_case(ruleset: AnyRuleset, case: Case) -> Iterator[tuple[Resolution[Any], Facts]]:
    position = starting_position(ruleset, case)
    for number, step in enumerate(case.steps, 1):
        if absent := sorted(step.orders.keys() - position.factions.keys()):
            raise FileError(f"step {number}: not in this game: {', '.join(absent)}")
        dice = ScriptedDice(case.seed, step.dice)
        if ruleset.play_step:
            resolution = ruleset.play_step(ruleset, position, step, dice)
        elif step.rest:
            raise FileError(f"step {number}: unknown key: {', '.join(step.rest)}")
        else:
            resolution = play(ruleset, position, step.orders, answers(step), dice)
        if fault := next(_unused_answers(step, resolution.calls), None):
            raise FileError(f"step {number}: {fault}")
        position = resolution.position
        yield resolution, ruleset.facts(position, resolution.events)


def _unused_answers(step: Step, calls: tuple[Call, ...]) -> Iterator[str]:
    """In a live game these would lapse; in a case they are slips, which the default would hide."""
    options = {call.id: call.options for call in calls}
    for id_, choice in step.answers.items():
        if id_ not in options:
            yield f"there is no GM call {id_}; its calls are: {', '.join(options) or 'none'}"
        elif choice not in options[id_]:
            yield f"the answer to {id_} must be one of: {', '.join(options[id_])}"


def mismatches(ruleset: AnyRuleset, case: Case) -> list[str]:
    played = zip(case.steps, play_case(ruleset, case), strict=True)
    return [
        f"step {number}: {fact} is {facts.get(fact, 'absent')}, expected {expected}"
        for number, (step, (_, facts)) in enumerate(played, 1)
        for fact, expected in step.expect.items()
        if not _matches(facts.get(fact, 0), expected)
    ]


def _matches(found: Decimal | int | str, expected: str) -> bool:
    if isinstance(found, str):
        return found.casefold() == expected.casefold()
    try:
        return abs(found - Decimal(expected)) <= TOLERANCE
    except ArithmeticError:
        return False
