"""What waits for somebody in a game's letters and treaties."""

from django.utils.translation import gettext as _

from gamemaster.forum import letters
from gamemaster.forum.treaties import Envoy
from gamemaster.games.roles import Role


def waiting(role: Role) -> list[tuple[str, str]]:
    """Labels and addresses, for the home page."""
    found = [
        (_("Unread letter: %(subject)s") % {"subject": letter.subject}, f"{letter.get_absolute_url()}#unread")
        for letter in letters.unread(role)
    ]
    for treaty in Envoy(role).to_sign():
        values = {"kind": treaty.get_kind_display(), "faction": role.game.words.faction(treaty.proposer)}
        found.append((_("To sign: %(kind)s, proposed by %(faction)s") % values, treaty.get_absolute_url()))
    return found
