"""What the GM passes back by hand to the players whose orders come that way."""

from typing import NamedTuple

from django.utils import translation
from django.utils.translation import gettext as _

from gamemaster.channels import briefings, receipts, writing
from gamemaster.errors import NotDone
from gamemaster.games.models import Player, Sheet
from gamemaster.games.roles import Role, gm_ids
from gamemaster.inbox.sorting import note_reading

MARKUPS = ("bbcode", "markdown", "plain")


class Relayed(NamedTuple):
    seat: Player
    sheet: Sheet | None  # the last one, which a GM entered


def relayed(role: Role) -> list[Relayed]:
    """The seats whose last sheet a GM entered, and those without an account that have sent none."""
    found, game = [], role.game
    for seat in game.holders():
        if seat.user is None or seat.user == role.user:
            continue
        sent = Sheet.objects.filter(phase__game=game, faction=seat.faction, saved_at__gte=seat.joined_at)
        last = sent.order_by("pk").last()
        by_hand = last.entered_by_id in gm_ids(game) if last else not seat.user.has_account
        if by_hand:
            found.append(Relayed(seat, last))
    return found


def receipt(role: Role, each: Relayed, markup: str) -> str:
    """In the game's language. Empty for a GM who plays, unless they entered that sheet."""
    sheet = each.sheet
    if sheet is None or (role.blind and sheet.entered_by != role.user):
        return ""
    note_reading(role, "inbox_read", sheet.faction, sheet.phase.opened_at)
    with translation.override(role.game.language):
        return writing.text(receipts.receipt(sheet), markup)


def private_report(role: Role, each: Relayed, markup: str) -> str:
    """Of the last published turn, in the game's language."""
    if (report := briefings.last_report(role.game)) is None:
        raise NotDone(_("There is no report yet."))
    note_reading(role, "private_read", each.seat.faction, report.after.opened_at)
    with translation.override(role.game.language):
        return writing.text(briefings.private_report(report, each.seat.faction), markup)
