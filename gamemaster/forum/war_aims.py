"""A suzerain sets its vassal's war aims (D9.2)."""

from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.forum import news
from gamemaster.forum.models import WarAims
from gamemaster.games import silence, store
from gamemaster.games.access import current_phase
from gamemaster.games.locks import locked
from gamemaster.games.models import Game
from gamemaster.games.roles import Role, role_of


def of_vassals(role: Role) -> list[WarAims]:
    """One for each vassal, blank if none are set or the reader may not know them."""
    game, phase = role.game, current_phase(role)
    known = {(aims.suzerain, aims.vassal): aims for aims in game.war_aims.all() if _sees(role, aims)}
    return [
        known.get((row.suzerain, row.faction))
        or WarAims(game=game, suzerain=row.suzerain, vassal=row.faction)
        for row in game.ruleset.standings(store.load_view(phase, role.viewer))
        if row.suzerain
    ]


def _sees(role: Role, aims: WarAims) -> bool:
    return not aims.secret or role.faction in (aims.suzerain, aims.vassal) or (role.is_gm and not role.blind)


def directed_by(role: Role, vassal: str) -> WarAims | None:
    return next((a for a in of_vassals(role) if (a.suzerain, a.vassal) == (role.faction, vassal)), None)


def set_aims(game: Game, user: User, vassal: str, text: str, *, secret: bool) -> None:
    with locked(game) as game:
        silence.check_may_talk(game)
        role = role_of(game, user)
        if (aims := directed_by(role, vassal)) is None:
            raise NotDone(_("Only its suzerain sets a vassal's war aims."))
        if aims.text != text:
            news.war_aims_changed(aims)
        aims.text, aims.secret, aims.turn = text, secret, current_phase(role).turn
        aims.save()
