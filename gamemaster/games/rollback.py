"""Taking a game back to before its last report, or to before its end. Nothing is deleted."""

from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import (
    acts,
    chain,
    commentary,
    corrections,
    incidents,
    log,
    news,
    readings,
    seats,
    store,
    votes,
)
from gamemaster.games.locks import locked
from gamemaster.games.models import Game, Phase, Report
from gamemaster.games.models.game import new_seed
from gamemaster.games.roles import has_seen_names, role_of
from gamemaster.limits import usual

THE_END = 0  # in place of a report's number, to roll back only the GM's or the players' ending of a game


def last_report(game: Game) -> Report | None:
    """The report that a rollback would undo."""
    return game.reports.filter(superseded=False).last()


def ended_by_word(game: Game) -> bool:
    """By the GM or a vote, in the middle of a phase, and not by the rules."""
    return bool(game.outcome) and "cause" not in game.outcome and game.phases.exists()


def reopens(game: Game) -> Phase | None:
    """The phase that the next rollback would go back to."""
    if ended_by_word(game):
        return game.current_phase()
    report = last_report(game)
    return report.phases.earliest("serial") if report else None


@readings.remembered()
def roll_back(game: Game, gm: User, report_number: int, reason: str) -> None:
    """Reopens the first phase of the last report, with its sheets and commentary."""
    if seen := reopens(game):
        readings.read_ahead(seen, store.load_position(seen))
    with locked(game) as game:
        if game.anonymous and game.outcome and role_of(game, gm).blind:
            raise NotDone(_("A GM who plays cannot take back the end of an anonymous game. A deputy can."))
        if report_number == THE_END and ended_by_word(game):
            target = game.current_phase()
            written = commentary.take(target)
        else:
            target, written = _undo_report(game, report_number)
        usual.CORRECTIONS.spend(gm)
        left = game.current_phase()
        corrections.set_aside_after(target)
        declared = incidents.entered_in(game.phases.filter(superseded=False, serial__gt=target.serial))
        game.phases.filter(pk=left.pk).update(state=Phase.State.REPLACED)
        game.phases.filter(serial__gte=target.serial).update(superseded=True)
        if game.status == Game.Status.ENDED:
            _revive(game)
        phase = chain.append(
            game,
            store.load_position(target),
            amendment=target.amendment,
            edition=target.edition,
            commentary=written,
        )
        chain.carry_input(target, phase, keep_ready=False)
        phase = incidents.bring_back(phase, declared)
        if report_number == THE_END:
            acts.stop_timers(phase, game.log.filter(code__in=log.ENDINGS).latest("pk").at)
        entry = log.record(
            game, gm, "rolled_back", phase=phase.awaiting.name, reason=reason, deadline=phase.deadline
        )
        _reseat(game, target)
        # A substitute whose turn was over must not read what the seat has written since.
        game.players.filter(left_at=None, substitute_turn__lt=left.turn).update(left_at=timezone.now())
        news.logged_for_all(entry)
        votes.judge(game)


def _undo_report(game: Game, number: int) -> tuple[Phase, str]:
    """Gives its first phase, and all the commentary that was written for it."""
    report = last_report(game)
    if report is None or report.number != number:
        raise NotDone(_("Only the last report can be rolled back."))
    phases = list(report.phases.all())
    pending = commentary.take(game.current_phase()) if report.published_at is None else ""
    report.superseded, report.published_at = True, report.published_at or timezone.now()
    report.save()
    report.log.update(report=None)  # the GM's acts are still owed a report that stands
    news.report_undone(report)
    return phases[0], "\n\n".join(filter(None, (commentary.joined(phases), pending)))


def _revive(game: Game) -> None:
    """The end made the seed public, so the phases to come need another."""
    old_seed, last = game.seed, game.current_phase()
    game.status, game.outcome, game.seed = Game.Status.RUNNING, None, new_seed()
    game.save()
    log.record(game, None, "reseeded", seed_hash=game.seed_hash, old_seed=old_seed, last_serial=last.serial)
    if game.anonymous:
        news.logged_for_all(log.record(game, None, "names_hidden"))


def _reseat(game: Game, since: Phase) -> None:
    """Gives back the seats that the undone turns cost. Not to a GM, who has seen every secret since."""
    masters = [pk for pk in (game.gm_id, game.deputy_id) if pk]
    for player in game.players.filter(left_in__serial__gte=since.serial).exclude(user__in=masters):
        if game.hides_names and has_seen_names(game, player.user):
            continue
        held = game.holders()
        if player.substitute_turn is not None or not (
            held.filter(faction=player.faction) | held.filter(user=player.user)
        ):
            player.left_at, player.left, player.left_in = None, "", None
            player.save()
            if player.substitute_turn is None:
                entry = log.record(game, None, "reseated", subject=player.user, faction=player.faction)
                news.seat_restored(player, entry)
    seats.restore_played(game)
