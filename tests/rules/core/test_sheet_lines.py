"""The front end that every game's reader is given its lines by."""

import re

import pytest

from rules.core.misread import Misread, misread
from rules.core.orders import Line
from rules.core.sheet_lines import SheetLine, SheetStyle, sheet_lines

PLAIN = SheetStyle()
ROWS = SheetStyle(verbatim=re.compile(r"[+a-z]{4}").fullmatch, says_nothing=re.compile("pass|wait on"))


def test_a_line_keeps_its_number_and_loses_its_markup_and_its_comment():
    assert sheet_lines("\r\n\n- [b]go  home[/b] // at last", PLAIN) == [
        SheetLine(3, "- [b]go  home[/b] // at last", "go home", " at last")
    ]


@pytest.mark.parametrize(
    ("style", "typed", "text"),
    [
        (PLAIN, "army #1 go", "army"),
        (SheetStyle(comment=re.compile("//")), "army #1 go", "army #1 go"),
        (PLAIN, "go home.", "go home."),
        (SheetStyle(closing_marks=".!"), "go home . !", "go home"),
        (SheetStyle(rewrites=((re.compile("^I "), ""), (re.compile("^walk"), "go"))), "I walk", "go"),
        (PLAIN, "++aa", "aa"),
        (ROWS, "[code]++aa[/code] # a row", "++aa"),
        (ROWS, "+ wait on", ""),
        (ROWS, "pass", "pass"),
    ],
)
def test_a_style_says_what_is_left_for_the_grammar(style, typed, text):
    assert style.text_of(typed) == text


@pytest.mark.parametrize(
    ("style", "sheet", "titles"),
    [
        (PLAIN, "Orders", []),
        (PLAIN, "\nOrders\ngo", [2]),
        (PLAIN, "# hello\nOrders\ngo", [1]),
        (SheetStyle(title_under_comments=True), "# hello\nOrders\ngo", [2]),
    ],
)
def test_only_a_top_line_with_something_under_it_may_be_a_title(style, sheet, titles):
    assert [line.number for line in sheet_lines(sheet, style) if line.may_be_title] == titles


def test_a_misread_line_gives_no_order_and_offers_itself_mended():
    fault = misread("unknown_place", name="Pris").problem

    def parse(text):
        yield "an order"
        raise Misread(fault, ("Pris", "Paris"))

    [line] = sheet_lines("1. go Pris", PLAIN)
    assert line.parsed(parse) == Line(1, "1. go Pris", (), (fault.but(suggestion="go Paris"),))
