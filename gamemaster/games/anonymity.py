"""What an anonymous game forbids, so that nobody who plays learns who holds another seat.

The names themselves are hidden by `Game.name_of`, from every reader alike. A GM chooses between a seat and
the names, and may choose late: if a GM had to sit down first, the first seat taken would be known as theirs.
"""

from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import log
from gamemaster.games.locks import locked
from gamemaster.games.models import Game
from gamemaster.games.roles import Role, gm_ids, has_seen_names, player_ids, role_of


def show_names(game: Game, gm: User) -> None:
    """To this GM or deputy, who gives up playing for it."""
    with locked(game) as game:
        role = role_of(game, gm)
        if role.blind:
            check_may_know(role)
        if not role.knows_names:
            log.record(game, gm, "names_seen")


def check_may_know(role: Role) -> None:
    """For whatever would tell a GM who holds a seat."""
    if role.knows_names:
        return
    if role.blind:
        raise NotDone(_("A GM who plays in an anonymous game cannot do this, since it would tell who plays."))
    raise NotDone(
        _("This would tell you who plays. First press “Show me who plays” on the desk's Seats page.")
    )


def check_may_seat(game: Game, gm: User, user: User | None) -> None:
    """Without the names, a GM may seat only a bot or themselves."""
    if game.hides_names and user not in (None, gm):
        check_may_know(role_of(game, gm))


def barred(game: Game, user: User) -> str:
    """Why they may know too much to take a seat; empty if they do not."""
    if not game.hides_names:
        return ""
    if has_seen_names(game, user):
        return _("Whoever has seen who plays in an anonymous game cannot play in it.")
    # Without a seat an officer opens every battle's screenshots, which show names.
    was_officer = game.in_play and game.log.filter(code="officer", subject=user).exists()
    if was_officer and role_of(game, user).player is None:
        return _("An officer of an anonymous game cannot take a seat once it has started.")
    return ""


def check_may_sit(game: Game, user: User) -> None:
    if why := barred(game, user):
        raise NotDone(why)


def check_may_name_substitute(role: Role) -> None:
    """Or the refusal of a substitute who plays already would give that away."""
    if role.game.hides_names and not role.is_gm:
        raise NotDone(_("In an anonymous game only a GM who does not play names substitutes."))
    check_may_know(role)


def check_may_use_forum(game: Game) -> None:
    """A GM can open the mailbox of the forum's bot account."""
    if game.hides_names and (gm_ids(game) & player_ids(game) or not has_seen_names(game, game.gm)):
        raise NotDone(
            _("The GM would see on the forum who you are, and has not given up playing in this game.")
        )


def others_have_joined(game: Game, user: User) -> bool:
    """Or applied. Those who have left count too."""
    seated = game.players.filter(user__isnull=False).exclude(user=user)
    return seated.exists() or game.applications.exclude(user=user).exists()
