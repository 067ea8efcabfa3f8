"""What sets a practice game apart: only its player may look in, and it has nobody to write to or wait for."""

from datetime import timedelta

from django.urls import ResolverMatch
from django.utils.translation import gettext_lazy as _

NO_DEADLINE = timedelta(days=100 * 365)
LACKS = _("A practice game does not have that.")

# Whatever would send mail, keep an upload or a post, or call on a GM is closed, as is any new app.
_OPEN = {
    "play",
    "practice",
    "reports",
    "forum:treaties",
    "forum:new_treaty",
    "forum:treaty_step",
    "desk:case",
    "desk:export",
}
_CLOSED = {f"play:{name}" for name in ("my_seat", "change_my_seat", "join", "resign", "vote")}


def has_page(match: ResolverMatch | None) -> bool:
    if match is None or match.view_name in _CLOSED:
        return False
    return match.namespace in _OPEN or match.view_name in _OPEN
