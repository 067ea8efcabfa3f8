import pytest

from rules.core.events import Fate, Verdict
from rules.core.orders import Line, Problem, Severity
from rules.core.records import cause
from rules.core.verdicts import each_illegal_order, every_fault, first_fault, refused_lines

PROBLEMS = (
    Problem(Severity.DOUBTFUL, cause("advice")),
    Problem(Severity.UNREADABLE, cause("garbled")),
    Problem(Severity.ILLEGAL, cause("too_far"), "X2"),
    Problem(Severity.AMBIGUOUS, cause("which")),
    Problem(Severity.ILLEGAL, cause("too_many"), "X3"),
)


@pytest.mark.parametrize(
    ("told", "expected"),
    [
        (every_fault, [("garbled", "X9"), ("too_far", "X2"), ("which", "X9"), ("too_many", "X3")]),
        (first_fault, [("garbled", "X9")]),
        (each_illegal_order, [("too_far", "X2"), ("too_many", "X3"), ("garbled", "X9")]),
    ],
)
def test_a_refused_line_is_quoted_to_its_writer_alone_and_advice_refuses_nothing(told, expected):
    lines = [Line(1, "fine", problems=PROBLEMS[:1]), Line(4, "bad", problems=PROBLEMS)]
    verdicts = list(refused_lines(Verdict, "red", lines, "X9", told))
    assert [(verdict.cause.code, verdict.clause) for verdict in verdicts] == expected
    assert {(v.audience, v.line, v.text, v.fate) for v in verdicts} == {(("red",), 4, "bad", Fate.REFUSED)}
