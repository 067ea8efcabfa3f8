"""Input without typing: the menus of click entry, and the forms of acts and corrections."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal

from rules.core.document import Document
from rules.core.records import Number, Record


class Option(Record, frozen=True):
    token: str
    label: str
    place: str = ""  # a click on this place picks the option, or offers the options that share the place
    hint: str = ""  # such as a price
    group: str = ""  # a heading over neighbouring options


class Amount(Record, frozen=True):
    """A number to enter, which becomes the next token."""

    low: Number
    high: Number
    initial: Number
    step: Number = 1
    unit_price: Number | None = None


class Given(Record, frozen=True):
    """An order already on the sheet, which a click on `place` offers to change."""

    order: int  # its index among the sheet's orders
    place: str
    token: str = ""  # the first token of an order that takes its place; none to begin anew
    line: int = 0  # the number and text of its line, which the server adds
    text: str = ""


class Menu(Record, frozen=True):
    """The next step of an order, given the tokens picked so far. With `line`, the order is complete."""

    prompt: str = ""
    options: tuple[Option, ...] = ()
    amount: Amount | None = None
    line: str = ""
    draft: str = ""  # the order as it stands, if the player need answer nothing more
    confirm: str = ""  # with `line`: what to ask before it is played, since it cannot be taken back
    given: tuple[Given, ...] = ()  # at the first step
    barred: Mapping[str, str] = {}  # place: why it is not offered
    elsewhere: str = ""  # why any other place is not


class Field(Record, frozen=True):
    """Its value arrives as JSON: `integer` an int, `decimal` a string, `several` a list, a blank as null."""

    name: str
    label: str
    type: Literal["integer", "decimal", "one", "several", "flag", "text", "url"]
    options: Mapping[str, str] = {}  # value: label
    low: Number | None = None
    high: Number | None = None
    initial: Any = None
    required: bool = True
    help: str = ""
    secret: bool = False  # the public log of a correction says that it was set, but not to what
    insisted: bool = False  # a page requires it, though a program may leave it out


class Form(Record, frozen=True):
    kind: str  # of the act or the correction
    title: str  # also on its button
    fields: tuple[Field, ...] = ()
    help: str = ""


class MatterPage(Record, frozen=True):
    """A matter as one viewer sees it, with what that viewer may do about it."""

    blocks: Document
    forms: tuple[Form, ...] = ()
    places: tuple[str, ...] = ()
    stands_at: datetime | None = None  # when a reported result stands, unless it is disputed
