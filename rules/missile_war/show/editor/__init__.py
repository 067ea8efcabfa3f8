"""The editor's server side. Its only state is the sheet's text, which comes and goes with each edit."""

from collections.abc import Mapping
from typing import Any

import msgspec

from rules.core.orders import Reading, past_limit
from rules.core.records import Record, Refusal
from rules.core.words import Words
from rules.missile_war.model import design
from rules.missile_war.model.country import Country
from rules.missile_war.model.orders import AnyOrder
from rules.missile_war.model.position import Design
from rules.missile_war.model.view import View
from rules.missile_war.orders import parse
from rules.missile_war.orders.read import read_design
from rules.missile_war.orders.write import sheet
from rules.missile_war.show.editor import palette, survey
from rules.missile_war.show.editor.edits import Edit, edited, why_unchanged


class _Request(Record, frozen=True):
    text: str
    edit: Edit | None = None


def answer(view: View, asked: Mapping[str, Any], words: Words) -> Mapping[str, Any]:
    side, request = _designer(view), _request(asked)
    reading, text = read_design(side, request.text), request.text
    drawn = design.assemble(side, reading.orders)
    unchanged = ""
    if request.edit and (changed := edited(drawn, request.edit, view.house_rules)) != drawn:
        drawn, text = changed, _rewritten(changed, reading, words.language)
    elif request.edit:
        unchanged = why_unchanged(drawn, request.edit, words)
    country = Country(drawn)
    return {
        "text": text,
        "unchanged": unchanged,
        "unread": sum(bool(line.problems) for line in reading.lines),
        **palette.offered(country, words),
        **survey.of(country, view.house_rules, words),
    }


def _designer(view: View) -> str:
    if view.me is None:
        raise Refusal("not_playing")
    if view.turn > 0:
        raise Refusal("design_over")
    return view.me


def _request(asked: Mapping[str, Any]) -> _Request:
    try:
        request = msgspec.convert(asked, _Request)
    except msgspec.ValidationError as error:
        raise Refusal("bad_request") from error
    if limit := past_limit(request.text):
        raise Refusal(limit.code, **limit.values)
    return request


def _rewritten(drawn: Design, old: Reading[AnyOrder], language: str) -> str:
    """Titles and comments stay above the design, and lines that were not taken into it go below."""
    remarks = (
        parse.comment(line.text) if line.orders else line.text for line in old.lines if not line.problems
    )
    above = "".join(f"{remark}\n" for remark in remarks if remark)
    below = "".join(f"{line.text}\n" for line in old.lines if line.problems)
    return above + sheet(design.spell_out(drawn), language) + below
