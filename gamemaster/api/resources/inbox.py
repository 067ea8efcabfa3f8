"""Orders that reach the GM as forum messages, and the answers to pass back."""

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import NotFound

from gamemaster.api.access import GM, phase_of
from gamemaster.api.bodies import Body, text_field
from gamemaster.api.endpoints import endpoint
from gamemaster.channels import briefings
from gamemaster.games import anonymity
from gamemaster.games.roles import Role
from gamemaster.inbox import relaying, sorting
from rules.core.records import Record


class PastedMessage(Record, frozen=True):
    """`faction` is null if it should be left out, and `why_not` then says why."""

    author: str
    text: str
    faction: str | None
    why_not: str


class Inbox(Record, frozen=True):
    opening: int
    messages: list[PastedMessage]


class Answers(Record, frozen=True):
    """In the game's language. Each is empty if there is none yet."""

    receipt: str
    private_report: str


class Paste(Body):
    text = text_field()


class AnswersWanted(Body):
    markup = serializers.ChoiceField(relaying.MARKUPS, default="bbcode")


@endpoint("POST", GM, body=Paste)
def sort_messages(role: Role, text: str) -> Inbox:
    """Split pasted text by author, and match it to seats. Save each as a sheet yourself.

    For a GM who plays, the log says whose orders were read.
    """
    anonymity.check_may_know(role)
    opening, found = phase_of(role).opening, sorting.sort(role, text)
    return Inbox(opening, [PastedMessage(m.author, m.text, m.faction or None, m.why_not) for m in found])


@endpoint("POST", GM, body=AnswersWanted)
def write_answers(role: Role, faction: str, markup: str) -> Answers:
    """For a seat whose orders the GM enters. For a GM who plays, the log says that they were read."""
    anonymity.check_may_know(role)
    phase_of(role)
    each = next((each for each in relaying.relayed(role) if each.seat.faction == faction), None)
    if each is None:
        raise NotFound(_("This seat's orders do not come through the GM."))
    report = relaying.private_report(role, each, markup) if briefings.last_report(role.game) else ""
    return Answers(relaying.receipt(role, each, markup), report)
