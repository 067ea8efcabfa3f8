"""One record gives a correction its form and reads its values. Here a position is a list of records."""

from decimal import Decimal
from typing import Annotated

import pytest

from rules import registry
from rules.core.corrections import Ask, Correction, Corrections
from rules.core.entry import Field, Form
from rules.core.records import Record, Refusal, cause

SIDES = {"red": "Red"}


class Levy(Record, frozen=True):
    side: Annotated[str, Ask("Side", lambda *_: SIDES)]
    men: Annotated[int, Ask("Men", low=0, high=9, initial=3, secret=True)] = 1
    pay: Annotated[Decimal | None, Ask("Pay", help="Blank is none.")] = None
    foes: Annotated[tuple[str, ...], Ask("Foes", lambda *_: SIDES)] = ()
    armed: Annotated[bool, Ask("Armed")] = False


LEVY = Correction(
    "levy", "Raise a levy", Levy, lambda done, levy: [*done, levy], offered=lambda done: not done
)
ALL = Corrections((LEVY,), lambda done: (cause("too_many", most=1),) if len(done) > 1 else ())


def test_the_form_follows_the_record_and_is_shown_only_when_offered():
    words = registry.get("imperator").words("en")
    fields = (
        Field("side", "Side", "one", SIDES),
        Field("men", "Men", "integer", low=0, high=9, initial=3, secret=True),
        Field("pay", "Pay", "decimal", required=False, help="Blank is none."),
        Field("foes", "Foes", "several", SIDES, required=False),
        Field("armed", "Armed", "flag", required=False),
    )
    assert ALL.forms([], words) == (Form("levy", "Raise a levy", fields),)
    assert ALL.forms([Levy("red")], words) == ()


def test_values_take_the_record_s_types_and_a_blank_its_default():
    values = {"side": "red", "men": None, "pay": "2.50", "foes": ["red"], "armed": ""}
    assert ALL.correct([], "levy", values) == [Levy("red", 1, Decimal("2.5"), ("red",), False)]


@pytest.mark.parametrize(
    ("done", "kind", "values", "why"),
    [
        ([], "weather", {"side": "red"}, cause("bad_correction")),
        ([], "levy", {}, cause("bad_correction")),
        ([], "levy", {"side": "red", "pay": "NaN"}, cause("bad_correction")),
        ([Levy("red")], "levy", {"side": "red"}, cause("too_many", most=1)),
    ],
)
def test_bad_values_and_a_faulty_result_are_refused(done, kind, values, why):
    with pytest.raises(Refusal) as refused:
        ALL.correct(done, kind, values)
    assert refused.value.cause == why
