"""Writing orders. Whatever is said of a sheet comes from its own faction's view."""

from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import NotFound

from gamemaster.api.access import PLAYERS_AND_GM, check_privy, phase_of
from gamemaster.api.bodies import Body, InPhase, text_field
from gamemaster.api.documents import Blocks, blocks
from gamemaster.api.endpoints import endpoint
from gamemaster.games import bots, models, readings, sheets, store
from gamemaster.games.access import member
from gamemaster.games.roles import Role
from gamemaster.games.submission import submit
from gamemaster.play.assistance import MOST_TOKENS, Writer
from rules.core import orders
from rules.core.entry import Menu
from rules.core.events import Viewer
from rules.core.records import Record, Refusal


class Problem(Record, frozen=True):
    """A `doubtful` order stands, and any other is refused. `suggestion` is the whole line, mended."""

    severity: orders.Severity
    code: str
    message: str
    clause: str
    suggestion: str


class Aside(Record, frozen=True):
    """A line, or a part of one, that was not read for orders."""

    kind: orders.AsideKind
    text: str


class Line(Record, frozen=True):
    """`orders` are those that stand, as the server would write them."""

    number: int
    text: str
    orders: list[str]
    problems: list[Problem]
    asides: list[Aside] = []


class Reading(Record, frozen=True):
    """`ok` is true if no line is refused, and `refused_lines` counts those that are."""

    ok: bool
    lines: list[Line]
    advice: list[Problem]
    forecast: Blocks
    refused_lines: int = 0


class Sheet(Record, frozen=True):
    """Revision 0 is no sheet yet. A GM who plays gets no `reading` of another faction's.

    `reading` is what will be played. If the server has been updated and now reads the text differently,
    `new_reading` says how, and saving the same text again takes it.
    """

    opening: int
    revision: int
    text: str
    ready: bool
    saved_at: datetime | None
    reading: Reading | None
    new_reading: Reading | None = None


class Suggestion(Record, frozen=True):
    text: str


class SheetText(Body):
    text = text_field()


class SheetRevision(InPhase):
    revision = serializers.IntegerField(
        allow_null=True, help_text="The revision that you last read, or null to replace whatever is there."
    )
    text = text_field()
    ready = serializers.BooleanField(default=False)


class Selection(Body):
    text = text_field(default="", help_text="The sheet so far, which the new order must agree with.")
    tokens = serializers.ListField(
        child=text_field(), default=list, max_length=MOST_TOKENS, help_text="Those picked so far."
    )
    replacing = serializers.IntegerField(
        min_value=0, default=0, help_text="The number of the line of `text` that the new order replaces."
    )


@endpoint("GET", PLAYERS_AND_GM)
def read_sheet(role: Role, faction: str) -> Sheet:
    """A faction's sheet in the current phase: your own or, for a GM who does not play, any."""
    phase, writer = phase_of(role), _writer(role, faction)
    if saved := sheets.latest(phase, faction):
        return _sheet(saved, writer)
    return Sheet(phase.opening, 0, "", False, None, _reading(writer, ""))


@endpoint("PUT", PLAYERS_AND_GM, body=SheetRevision)
def save_sheet(role: Role, faction: str, text: str, **seen: Any) -> Sheet:
    """Save a faction's orders. An accepted sheet is always used.

    A newer revision gives 409 `stale`, and a phase that has closed or moved on gives 409 `refused`.
    A sheet with refused lines is still saved, so look at `reading.ok`. Where the phase's `ending`
    is `submission`, the sheet is played at once and must be wholly right.

    If the answer is lost, send the same request again, with the same `opening`: nothing is played twice,
    and a 409 then says that the orders had already arrived.
    """
    _check_exists(role, faction)
    if not role.is_gm:
        check_privy(role, faction)
    if limit := orders.past_limit("\n".join(orders.split_lines(text))):
        raise serializers.ValidationError({"text": role.game.words.explain(limit)})
    saved = submit(role.game, member(role), faction, text, **seen)
    writer = Writer(role.game, store.load_view(saved.phase, Viewer(faction)))
    return _sheet(saved, writer if role.viewer.is_privy_to(faction) else None)


@endpoint("POST", PLAYERS_AND_GM, body=SheetText)
def check_sheet(role: Role, faction: str, text: str) -> Reading:
    """How each line would be read, and a forecast. Nothing is saved."""
    return _reading(_writer(role, faction), text)


@endpoint("POST", PLAYERS_AND_GM, body=Selection)
def list_choices(role: Role, faction: str, text: str, tokens: list[str], replacing: int = 0) -> Menu:
    """What can legally be ordered, one step at a time.

    Start with no tokens. Add an option's `token`, or a number for an `amount`, and ask again,
    until the answer has a `line`: that is the written order.

    `draft` is the order as it stands meanwhile, `confirm` what to ask before playing it, and `given` the
    lines that `replacing` can change. `barred` and `elsewhere` say why a place is not offered.
    """
    try:
        menu = _writer(role, faction).menu(text, tokens, replacing)
    except Refusal as refusal:
        raise serializers.ValidationError({"tokens": role.game.words.explain(refusal.cause)}) from refusal
    if tokens and menu == Menu():
        raise serializers.ValidationError({"tokens": _("These choices lead to no order.")})
    return menu


@endpoint("GET", PLAYERS_AND_GM)
def suggest_orders(role: Role, faction: str) -> Suggestion:
    """What the hard bot would order, from this faction's view alone. Nothing is saved."""
    _check_exists(role, faction)
    check_privy(role, faction)
    return Suggestion(bots.suggestion(phase_of(role), faction, member(role)))


def _check_exists(role: Role, faction: str) -> None:
    if faction not in store.load_position(phase_of(role)).factions:
        raise NotFound(_("There is no such faction."))


def _writer(role: Role, faction: str) -> Writer:
    _check_exists(role, faction)
    check_privy(role, faction)
    return Writer(role.game, store.load_view(phase_of(role), Viewer(faction)))


def _sheet(saved: models.Sheet, writer: Writer | None) -> Sheet:
    sheet = Sheet(saved.phase.opening, saved.revision, saved.text, saved.ready, saved.saved_at, None)
    if writer is None:
        return sheet
    new = _reading(writer, saved.text) if readings.differences(saved) else None
    return sheet.but(reading=_worded_reading(writer, readings.of_sheet(saved)), new_reading=new)


def _reading(writer: Writer, text: str) -> Reading:
    return _worded_reading(writer, writer.read(text))


def _worded_reading(writer: Writer, reading: orders.Reading[Any]) -> Reading:
    understood, refused = writer.understood(reading), sheets.count_refused(reading)
    lines = understood["lines"]
    return Reading(
        not refused,
        [_line(line) for line in lines],
        _problems(understood["advice"]),
        blocks(understood["forecast"]),
        refused,
    )


def _line(line: dict[str, Any]) -> Line:
    asides = [Aside(aside.kind, aside.text) for aside in line["asides"]]
    return Line(line["number"], line["text"], line["orders"], _problems(line["problems"]), asides)


def _problems(worded: list[tuple[orders.Problem, str]]) -> list[Problem]:
    return [Problem(p.severity, p.cause.code, message, p.clause, p.suggestion) for p, message in worded]
