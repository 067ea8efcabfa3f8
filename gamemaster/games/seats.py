"""Who sits where: joining, leaving, bots and substitutes."""

from contextlib import AbstractContextManager, suppress
from datetime import timedelta

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import anonymity, chain, log, news, practice, store, votes
from gamemaster.games.advance import move_deadline, waiting_for
from gamemaster.games.locks import locked, unpublished_phase, wake
from gamemaster.games.models import Application, Game, Player
from gamemaster.games.opening import case_position
from gamemaster.games.roles import has_seen_names, role_of
from gamemaster.limits import usual
from rules.core import scenario
from rules.core.records import Refusal

NEWCOMERS_TIME = timedelta(hours=24)  # or half of the time for a phase, if that is less


def free_factions(game: Game) -> list[str]:
    """The seats that could be taken now, the recommended first."""
    taken = {seat.faction for seat in game.holders()}
    if game.status == Game.Status.ENDED or len(taken) >= game.ruleset.players[1]:
        return []
    ruleset, board = game.ruleset, game.board
    offered = scenario.seats(ruleset, board) if game.scenario else ruleset.seats_on(board, game.edition)
    free = [id_ for id_ in offered if id_ not in taken]
    position = store.load_position(game.current_phase()) if game.in_play else case_position(game)
    if position is None:
        return free
    return [id_ for id_ in free if id_ in position.factions and position.factions[id_].alive]


def invitation_link(game: Game) -> str:
    return settings.SITE_URL + reverse(
        "play:players", args=[game.code], query={"invitation": game.invitation}
    )


def joining_address(game: Game) -> str:
    """What the GM sends to those who should play."""
    if game.joining == Game.Joining.INVITATION:
        return invitation_link(game)
    return settings.SITE_URL + reverse("play:players", args=[game.code])


def locked_to_seat(game: Game, faction: str, played: bool = True) -> AbstractContextManager[Game]:
    """The lock, for a change that may end in `set_played`."""
    state = store.load_position(game.current_phase()).factions.get(faction) if game.in_play else None
    changes = state is not None and state.alive and state.played != played
    return chain.locked_to_amend(game, {"seat": faction, "played": played} if changes else None)


def join(game: Game, user: User, faction: str, *, invitation: str = "", note: str = "") -> Player | None:
    """Takes a seat or, where the GM must agree, applies for it and gives none."""
    with locked_to_seat(game, faction) as game:
        if not user.has_account:
            raise NotDone(_("Your link opens one seat alone. Ask the GM if you want another."))
        _check_free(game, faction)
        if user.pk not in (game.gm_id, game.deputy_id):
            invited = constant_time_compare(invitation, game.invitation)
            if game.in_play and not game.late_joining:
                raise NotDone(_("This game takes no late joiners."))
            if game.joining == Game.Joining.INVITATION and not invited:
                raise NotDone(_("This game can be joined only by its invitation link."))
            if (game.joining == Game.Joining.APPLICATION and not invited) or knows_secrets(game, user):
                application, _made = game.applications.update_or_create(
                    user=user, defaults={"faction": faction, "note": note}
                )
                news.application_made(application)
                return None
        news.part_given(game, user, user)
        log.record(game, user, "joined", subject=user, faction=faction)
        return _sit(game, user, faction)


def knows_secrets(game: Game, user: User, standing_in_for: str = "") -> bool:
    """A former holder, substitute or GM comes back only by the GM's leave."""
    if not game.in_play:
        return False
    left = game.players.filter(user=user).exclude(left_at=None, substitute_turn=None)
    left = left.exclude(faction=standing_in_for, substitute_turn__isnull=False)
    ran_it = game.log.filter(code="deputy", subject=user) | game.log.filter(code="handed_over", user=user)
    return left.exclude(left=Player.Left.MOVED_ON).exists() or ran_it.exists()


def give(game: Game, gm: User, faction: str, user: User | None) -> Player:
    """The GM seats a user, or with none a bot, in place of whoever is there."""
    with locked_to_seat(game, faction) as game:
        anonymity.check_may_seat(game, gm, user)
        if holder := game.holders().filter(faction=faction).first():
            if holder.user == user:
                return holder
            _remove(game, gm, holder)
        return _give_free(game, gm, faction, user, "seated" if user else "bot_seated")


def _give_free(game: Game, gm: User, faction: str, user: User | None, code: str) -> Player:
    _check_free(game, faction)
    if user:
        news.part_given(game, gm, user)
    else:
        usual.BOT_SEATS.spend(gm)
    if user and game.hides_names and not has_seen_names(game, gm):  # or the GM's own seat would stand out
        log.record(game, user, "joined", subject=user, faction=faction)
    else:
        log.record(game, gm, code, subject=user, faction=faction)
    player = _sit(game, user, faction)
    news.seat_changed(player)
    return player


def accept(game: Game, gm: User, application: Application) -> None:
    with locked_to_seat(game, application.faction) as game:
        _give_free(game, gm, application.faction, application.user, "accepted")


def decline(game: Game, gm: User, application_id: int) -> None:
    with locked(game) as game:
        if application := game.applications.filter(pk=application_id).first():
            log.record(game, gm, "declined", faction=application.faction)
            news.application_declined(application)
            application.delete()


def _check_free(game: Game, faction: str) -> None:
    if faction not in free_factions(game):
        raise NotDone(_("That seat is not free."))


def _sit(game: Game, user: User | None, faction: str) -> Player:
    if user:
        check_stayed_blind(game, user)
        _give_up_old_seat(game, user)
        promised = game.players.filter(user=user, left_at=None, substitute_turn__isnull=False)
        promised.update(left_at=timezone.now(), left=Player.Left.MOVED_ON)
        game.applications.filter(user=user).delete()
    player = game.players.create(user=user, faction=faction)
    set_played(game, faction, True)
    votes.judge(game)
    _allow_time(player)
    wake(game)
    return player


def _allow_time(player: Player) -> None:
    """Moves a near deadline for a newcomer: once a phase, and not for one who had left the game."""
    game = player.game
    if game.status != Game.Status.RUNNING or player.user is None:
        return
    phase, now = game.current_phase(), timezone.now()
    usual = timedelta(hours=phase.awaiting.hours) if phase.awaiting.hours else game.schedule.period
    enough = now + min(NEWCOMERS_TIME, usual / 2)
    if (
        phase.is_open
        and now < phase.deadline < enough
        and player.faction in (*phase.awaiting.awaited, *waiting_for(phase))
        and not _left_in_play(game, player.user)
        and not game.log.filter(code="newcomer", at__gte=phase.opened_at).exists()
    ):
        move_deadline(phase, enough, "newcomer", faction=player.faction)


def _left_in_play(game: Game, user: User) -> bool:
    left = game.players.filter(user=user, left_at__gt=game.phases.earliest("serial").opened_at)
    return left.exclude(left=Player.Left.MOVED_ON).exists()


def check_stayed_blind(game: Game, user: User) -> None:
    """Or a GM could step out of a seat, read every sheet, and step back."""
    anonymity.check_may_sit(game, user)
    if game.in_play and user.pk in (game.gm_id, game.deputy_id) and _left_in_play(game, user):
        raise NotDone(_("A GM who has left a seat has seen every secret, and cannot take one again."))


def _give_up_old_seat(game: Game, user: User) -> None:
    """Seats may be changed in the lobby, and when one's faction is dead (L1.6)."""
    role = role_of(game, user)
    if role.player is None:
        return
    if role.phase and store.load_position(role.phase).factions[role.player.faction].alive:
        raise NotDone(_("%(user)s already has a seat in this game.") % {"user": game.name_of(user)})
    _vacate(game, role.player, Player.Left.MOVED_ON)


def set_played(game: Game, faction: str, played: bool) -> None:
    if game.in_play and store.load_position(phase := game.current_phase()).factions[faction].played != played:
        chain.amend(phase, {"seat": faction, "played": played})


def restore_played(game: Game) -> None:
    """After a rollback to a position from before somebody joined."""
    for seat in game.holders():
        with suppress(Refusal):
            set_played(game, seat.faction, True)


def _vacate(game: Game, player: Player, how: Player.Left) -> None:
    """The faction stays played, with its sheet, for a successor. The holder's substitutes leave too."""
    if game.status == Game.Status.ENDED:
        raise NotDone(_("The game has ended."))
    leaving = game.players.filter(faction=player.faction, left_at=None)
    if not leaving.filter(pk=player.pk).exists():
        raise NotDone(_("That seat has changed hands already."))
    (leaving.filter(pk=player.pk) if player.substitute_turn is not None else leaving).update(
        left_at=timezone.now(), left=how
    )
    player.refresh_from_db()
    wake(game)


def resign(game: Game, player: Player) -> None:
    with locked(game) as game:
        _vacate(game, player, Player.Left.RESIGNED)
        news.logged_for_gm(
            log.record(game, player.user, "resigned", subject=player.user, faction=player.faction)
        )
        votes.judge(game)


def remove(game: Game, gm: User, player: Player) -> None:
    with locked(game) as game:
        _remove(game, gm, player)
        votes.judge(game)


def _remove(game: Game, gm: User, player: Player) -> None:
    _vacate(game, player, Player.Left.REMOVED)
    log.record(game, gm, "removed", subject=player.user, faction=player.faction)
    news.seat_changed(player)


def leave_to_server(game: Game, gm: User, faction: str) -> None:
    """An empty seat's faction becomes unplayed."""
    with locked_to_seat(game, faction, played=False) as game:
        _check_free(game, faction)
        usual.CORRECTIONS.spend(gm)
        set_played(game, faction, False)
        log.record(game, gm, "unplayed", faction=faction)


def name_substitute(game: Game, user: User, faction: str, substitute: User, turn: int) -> None:
    """For this turn or the next. Only the GM may allow one for two turns in a row (L2.6)."""
    with locked(game) as game:
        now, by_gm = unpublished_phase(game).turn, role_of(game, user).is_gm
        if game.practice:
            raise NotDone(str(practice.LACKS))
        holder = game.holders().filter(faction=faction).first()
        if holder is None or not (by_gm or holder.user == user):
            raise NotDone(_("This seat is not yours."))
        anonymity.check_may_name_substitute(role_of(game, user))
        anonymity.check_may_sit(game, substitute)
        if turn not in (now, now + 1):
            raise NotDone(_("A substitute is named for this turn or the next."))
        standing_in = game.players.filter(left_at=None, substitute_turn=turn)
        if standing_in.filter(faction=faction, user=substitute).exists():
            return  # a resent request
        if not by_gm and game.players.filter(faction=faction, substitute_turn__in=(turn - 1, turn + 1)):
            raise NotDone(_("A seat cannot have a substitute two turns in a row."))
        role = role_of(game, substitute)
        if role.is_gm or role.player or standing_in.filter(user=substitute).exists():
            raise NotDone(_("A substitute cannot be someone who plays or runs this game."))
        if not by_gm and knows_secrets(game, substitute, faction):
            raise NotDone(_("Only the GM can name someone who has had another part in this game."))
        standing_in.filter(faction=faction).update(left_at=timezone.now(), left=Player.Left.REMOVED)
        news.part_given(game, user, substitute)
        player = game.players.create(user=substitute, faction=faction, substitute_turn=turn)
        log.record(game, user, "substitute", subject=substitute, faction=faction, turn=turn)
        news.seat_changed(player)
