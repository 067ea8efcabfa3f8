"""The one way in for an act on a matter, with its files, from a page or the API."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster.battles import attachments
from gamemaster.battles.attachments import Upload
from gamemaster.battles.diary import Diary, rules_of
from gamemaster.errors import NotDone
from gamemaster.games import acts
from gamemaster.games.access import member
from gamemaster.games.locks import locked
from gamemaster.games.matters import Shown
from gamemaster.games.roles import Role
from gamemaster.games.times import spell_time
from gamemaster.limits import usual


def act(
    role: Role,
    shown: Shown,
    kind: str,
    values: Mapping[str, Any],
    *,
    opening: int,
    as_gm: bool,
    version: str | None,
    screenshots: Sequence[Upload] = (),
    replay: Upload | None = None,
) -> None:
    """The act and its files are taken together or not at all."""
    user, rules, matter = member(role), rules_of(role.game), shown.matter
    if (screenshots or replay) and (as_gm or kind not in rules.with_files):
        raise NotDone(_("This form takes no files."))
    files = attachments.prepare(role.game, user, screenshots, replay)
    with locked(role.game) as game:
        if kind == rules.no_show:
            _check_time_has_come(Diary(shown.phase, matter))
        acts.act(game, user, kind, matter.id, values, opening=opening, as_gm=as_gm, version=version)
        usual.ACTS.spend(user)
        if files:
            attachments.keep(files, shown.phase, matter.id, role.faction or "", kind)


def _check_time_has_come(times: Diary) -> None:
    if times.agreed and timezone.now() < times.agreed.at < times.phase.deadline:
        when = spell_time(times.agreed.at, times.phase.game)
        raise NotDone(_("The agreed time, %(time)s, has not come yet.") % {"time": when})
