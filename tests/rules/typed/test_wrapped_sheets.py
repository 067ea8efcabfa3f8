"""No order comes of a sheet that is quoted, struck out, made conditional or taken back."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules import registry
from rules.core import readings
from rules.core.orders import Aside, AsideKind
from rules.core.sentences import kinds_in
from rules.core.words import LANGUAGES
from tests.rules.test_stored_readings import bot_sheets, through_storage

each_ruleset = pytest.mark.parametrize("ruleset", registry.every(), ids=lambda ruleset: ruleset.id)

TAGGED = [
    "[quote]{}[/quote]",
    '[QUOTE="[BG] Иван, post: 12"]\n{}\n[/QUOTE]',
    "[quote=A][quote=B]hello[/quote]\n{}[/quote]",
    "[quote]\n{}",
    "<blockquote>{}</blockquote>",
    "[s]{}[/s]",
    "[strike]\n{}\n[/strike]",
    "[DEL]{}",
    "<s>{}</s>",
]
AROUND = [
    "{}[/quote]",
    "~~\n{}\n~~",
    "Иван написа:\n{}",
    "[b]Центурион писал(а):[/b]\n{}",
    "On 3 May 2007, at 21:40, Ivan wrote:\n\n{}",
    "Цитата(Суффет @ 14.03.2007, 21:40)\n{}",
    "Mustaka napisa:\n{}",
    "If they attack:\n{}",
    "Unless he pays\n{}",
    "Should they refuse, then\n{}",
    "Если галлы нападут:\n{0}\nИначе:\n{0}",
    "В случай че ме нападнат:\n\n{}",
    "ako me napadnat\n{}",
    "esli on otkazhetsya, togda:\n{}",
    "{}\nbut only if he agrees",
    "{}\n\n(само ако има мир)",
    "{}\nP.S. всё это при условии, что он заплатит",
    "{0}\nor\n{0}",
    "Plan B:\n{}",
    "{}\nEDIT: scratch that",
    "{}\nignore the above",
    "{}\nразмислих",
    "{}\nотмена!",
    "{}\njust kidding :)",
    "Ignore the following\n{}",
    "I will NOT do this:\n{}",
    "За следващия ход:\n{}",
    "{}\nэто не мой ход",
]
EACH_LINE = [
    "> {}",
    "[i]>{}[/i]",
    "[s]{}[/s]",
    "if he agrees, {}",
    "{} ако има мир",
    "{}?",
    "maybe {}",
    "не {}",
]
WRAPPERS = [*TAGGED, *AROUND, *EACH_LINE]


@cache
def valid_sheets(ruleset_id):
    ruleset, sheets = registry.get(ruleset_id), []
    for view, text in bot_sheets(ruleset):
        if orders := ruleset.read(view, text).orders:
            written = ("\n".join(ruleset.write(o, ruleset.words(each)) for o in orders) for each in LANGUAGES)
            sheets += [(view, sheet) for sheet in written]
    return sheets


def wrapped(sheet, wrapper):
    if wrapper == "не {}":  # an order that is itself a denial, «без контратак», is not undone by one more
        sheet = "\n".join(
            line for line in sheet.split("\n") if "denial" not in kinds_in(line) and "без" not in line
        )
    each = wrapper in EACH_LINE
    return "\n".join(map(wrapper.format, sheet.split("\n"))) if each else wrapper.format(sheet)


@each_ruleset
def test_each_wrapping_alone_leaves_no_order_and_says_so(ruleset):
    view, sheet = valid_sheets(ruleset.id)[-1]
    assert ruleset.read(view, sheet).orders
    for wrapper in WRAPPERS:
        reading = ruleset.read(view, wrapped(sheet, wrapper))
        assert reading.orders == (), wrapper
        assert any(line.asides or line.refused for line in reading.lines), wrapper
        for problem in (problem for line in reading.lines for problem in line.problems):
            assert ruleset.words("bg").explain(problem.cause)


@each_ruleset
@settings(derandomize=True, deadline=None, max_examples=60)
@given(data=st.data())
def test_any_valid_sheet_in_any_wrappings_gives_no_order(ruleset, data):
    view, sheet = data.draw(st.sampled_from(valid_sheets(ruleset.id)))
    inner = data.draw(st.sampled_from(WRAPPERS))
    for wrapper in (inner, *data.draw(st.lists(st.sampled_from(TAGGED), max_size=1))):
        sheet = wrapped(sheet, wrapper)
    assert ruleset.read(view, sheet).orders == ()


@each_ruleset
def test_talk_and_quotations_around_a_sheet_change_no_order_and_are_stored_as_such(ruleset):
    for view, sheet in valid_sheets(ruleset.id)[-6:]:
        top = "Здравейте!\n[quote=Ivan]if so, pass[/quote]\n[s]old[/s]"
        text = f"{top}\n{sheet}\nthanks :)\nС уважением,\nЛегат"
        reading = ruleset.read(view, text)
        assert reading.orders == ruleset.read(view, sheet).orders
        assert not any(line.refused for line in reading.lines)
        loaded = through_storage(ruleset, reading, text)
        assert [line.asides for line in loaded.lines[1:3]] == [
            (Aside(AsideKind.QUOTED, "if so, pass"),),
            (Aside(AsideKind.STRUCK, "old"),),
        ]
        assert not readings.differences(loaded, reading)
