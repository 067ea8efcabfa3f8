"""What the private messages of every forum have in common."""

import unicodedata

from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

LONGEST_SUBJECT = 100  # phpBB, the strictest, cuts at 120
# Anyone can bring the bot into a negotiation, where "army 1 attack Mainz" is a proposal.
NOT_ALONE = _("Somebody else can read that message. Send your orders to the bot alone.")


def subject_line(subject: str) -> str:
    """With its closing mark whole, and without emoji, of which Discourse allows only one."""
    plain = " ".join("".join(sign for sign in subject if unicodedata.category(sign) != "So").split())
    name, opening, number = plain.partition(" (ref. ")
    mark = opening + number if len(number) <= len("123456789)") else ""
    return Truncator(name if mark else plain).chars(LONGEST_SUBJECT - len(mark)) + mark or "Gamemaster"
