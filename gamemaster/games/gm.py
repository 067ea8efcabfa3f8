"""What a GM can do to a game. The caller has checked that the user is its GM; each act is logged."""

import secrets
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

import msgspec
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from gamemaster.accounts.models import User
from gamemaster.games import acts, chain, log, publish, seats, store
from gamemaster.games.advance import write_bot_sheets
from gamemaster.games.forms import SettingsForm
from gamemaster.games.locks import Refused, locked, unpublished_phase, wake
from gamemaster.games.models import Game, Phase, Report
from gamemaster.games.models.game import new_seed
from gamemaster.games.opening import first_position
from gamemaster.games.roles import Role, role_of
from gamemaster.notify import notices
from rules.core import house_rules
from rules.core.dice import Dice
from rules.core.entry import Form
from rules.core.events import GUEST
from rules.core.phase import ANSWER, Act, Resolution

LONGEST_EXTENSION = timedelta(days=366)
THE_END = 0  # in place of a report's number, to roll back only the GM's or the players' ending of a game


def start(game: Game, gm: User) -> None:
    with locked(game) as game:
        played, fewest = [seat.faction for seat in game.holders()], game.ruleset.players[0]
        if game.status != Game.Status.LOBBY:
            raise Refused(_("The game has started already."))
        if len(played) < fewest:
            message = ngettext("This game needs %(n)s player.", "This game needs %(n)s players.", fewest)
            raise Refused(message % {"n": fewest})
        position = first_position(game, played)
        if absent := [game.words.faction(id_) for id_ in played if id_ not in position.factions]:
            raise Refused(
                _("These factions have no land on this map: %(names)s.") % {"names": ", ".join(absent)}
            )
        game.status = Game.Status.RUNNING
        game.save()
        log.record(game, gm, "started", played=played, seed_hash=game.seed_hash)
        notices.phase_opened(chain.append(game, position))


def _running_phase(game: Game, opening: int) -> Phase:
    phase = unpublished_phase(game, opening)
    if game.status == Game.Status.PAUSED:
        raise Refused(_("The game is paused."))
    return phase


def close(game: Game, gm: User, opening: int) -> None:
    """The Resolve button: closes the phase, and a worker does the rest. A second press does nothing (H1)."""
    with locked(game) as game:
        phase, now = _running_phase(game, opening), timezone.now()
        if phase.is_open:
            write_bot_sheets(phase)
            acts.record_timers(phase, min(now, phase.deadline))
            phase.state = Phase.State.CLOSED
            phase.save()
            if now < phase.deadline:
                log.record(game, gm, "closed", phase=phase.awaiting.name)
        wake(game)


def dry_run(role: Role) -> Resolution[Any]:
    """What the sheets would do as they stand, with other dice than the game's."""
    phase = unpublished_phase(role.game)
    if role.blind:
        raise Refused(_("A GM who plays cannot make a dry run, since it would show the others' orders."))
    if not phase.is_open:
        raise Refused(_("A dry run is for a phase that is still open."))
    log.record(role.game, role.user, "dry_run", phase=phase.awaiting.name)
    return publish.resolve(phase, Dice(secrets.token_hex()))


def answer(game: Game, gm: User, opening: int, answers: Mapping[str, str], commentary: str) -> None:
    """Saves answers to GM calls, by the call's id, and the commentary. The draft is then recomputed."""
    with locked(game) as game:
        phase = unpublished_phase(game, opening)
        phase.commentary = commentary
        phase.save()
        for call in publish.answered_calls(phase, publish.resolve(phase)) if answers else ():
            if (choice := answers.get(call["id"])) in call["options"] and choice != call["answer"]:
                acts.append(phase, Act(ANSWER, call["id"], timezone.now(), values={"choice": choice}), gm)
                log.record(game, gm, "answered", clause=call["clause"])


def publish_draft(game: Game, opening: int) -> None:
    with locked(game) as game:
        phase = _running_phase(game, opening)
        if phase.state != Phase.State.DRAFT:
            raise Refused(_("There is no draft to publish."))
        phase.draft_until = timezone.now()
        phase.save()
        wake(game)


def extend(game: Game, gm: User, opening: int, deadline: datetime) -> None:
    with locked(game) as game:
        phase = unpublished_phase(game, opening)
        if not phase.is_open:
            raise Refused(_("“%(phase)s” has closed and is being resolved.") % {"phase": phase.name})
        if deadline <= timezone.now():
            raise Refused(_("A deadline must be in the future."))
        if deadline > timezone.now() + LONGEST_EXTENSION:
            raise Refused(_("A deadline must be within a year."))
        phase.deadline = deadline
        phase.save()
        notices.announce(log.record(game, gm, "extended", deadline=deadline))
        wake(game)


def pause(game: Game, gm: User) -> None:
    with locked(game) as game:
        if game.status == Game.Status.RUNNING:
            game.status, game.due_at = Game.Status.PAUSED, None
            game.save()
            notices.announce(log.record(game, gm, "paused"))


def resume(game: Game, gm: User) -> None:
    with locked(game) as game:
        if game.status == Game.Status.PAUSED:
            phase = game.current_phase()
            acts.allow_for_pause(phase)
            game.status, game.failures = Game.Status.RUNNING, 0
            game.save()
            phase.deadline = max(phase.deadline, chain.fresh_deadline(game, phase.awaiting))
            phase.save()
            notices.announce(log.record(game, gm, "resumed", deadline=phase.deadline))
            wake(game)


def correction_forms(phase: Phase) -> tuple[Form, ...]:
    """Built from the public view, since what is entered goes to the public log and the GM may be blind."""
    ruleset = phase.game.ruleset
    return ruleset.corrections(ruleset.assume(store.load_view(phase, GUEST)), phase.game.words)


def correct(
    game: Game, gm: User, opening: int, kind: str, values: Mapping[str, Any], *, change: str, reason: str
) -> None:
    """By one of the ruleset's correction forms. `change` describes it for the public log."""
    with locked(game) as game:
        phase = unpublished_phase(game, opening)
        if phase.state == Phase.State.DRAFT and role_of(game, gm).blind:
            raise Refused(_("A GM who plays cannot reopen a draft, since only they have seen its result."))
        phase = chain.amend(phase, {"correction": kind, "values": values})
        notices.announce(
            log.record(game, gm, "corrected", change=change, reason=reason, deadline=phase.deadline)
        )


def last_report(game: Game) -> Report | None:
    """The report that a rollback would undo."""
    return game.reports.filter(superseded=False).last()


def ended_by_word(game: Game) -> bool:
    """By the GM or a vote, in the middle of a phase, and not by the rules."""
    return bool(game.outcome) and "cause" not in game.outcome and game.phases.exists()


def roll_back(game: Game, gm: User, report_number: int, reason: str) -> None:
    """Reopens the first phase of the last report with its sheets. Nothing is deleted (H9)."""
    with locked(game) as game:
        if report_number == THE_END and ended_by_word(game):
            target = game.current_phase()
        else:
            target = _undo_report(game, report_number)
        left = game.current_phase()
        game.phases.filter(pk=left.pk).update(state=Phase.State.REPLACED)
        game.phases.filter(serial__gte=target.serial).update(superseded=True)
        if game.status == Game.Status.ENDED:
            _revive(game)
        phase = chain.append(game, store.load_position(target), amendment=target.amendment)
        chain.carry_input(target, phase, keep_ready=False)
        if report_number == THE_END:
            acts.stop_timers(phase, game.log.filter(code__in=log.ENDINGS).latest("pk").at)
        _reseat(game, target)
        # A substitute whose turn was over must not read what the seat has written since.
        game.players.filter(left_at=None, substitute_turn__lt=left.turn).update(left_at=timezone.now())
        entry = log.record(
            game, gm, "rolled_back", phase=phase.awaiting.name, reason=reason, deadline=phase.deadline
        )
        notices.announce(entry)


def _undo_report(game: Game, number: int) -> Phase:
    """Gives its first phase."""
    report = last_report(game)
    if report is None or report.number != number:
        raise Refused(_("Only the last report can be rolled back."))
    report.superseded, report.published_at = True, report.published_at or timezone.now()
    report.save()
    report.log.update(report=None)  # the GM's acts are still owed a report that stands
    return report.phases.earliest("serial")


def _revive(game: Game) -> None:
    """The end made the seed public, so the phases to come need another."""
    old_seed, last = game.seed, game.current_phase()
    game.status, game.outcome, game.seed = Game.Status.RUNNING, None, new_seed()
    game.save()
    log.record(game, None, "reseeded", seed_hash=game.seed_hash, old_seed=old_seed, last_serial=last.serial)


def _reseat(game: Game, since: Phase) -> None:
    """Not a GM, who has seen every secret since losing the seat."""
    masters = [pk for pk in (game.gm_id, game.deputy_id) if pk]
    for player in game.players.filter(left_in__serial__gte=since.serial).exclude(user__in=masters):
        held = game.holders()
        if player.substitute_turn is not None or not (
            held.filter(faction=player.faction) | held.filter(user=player.user)
        ):
            player.left_at, player.left, player.left_in = None, "", None
            player.save()
    seats.restore_played(game)


def change_settings(game: Game, gm: User, form: SettingsForm) -> None:
    with locked(game) as game:
        form.apply_to(game)
        game.save()
        if form.changed_data and game.status != Game.Status.LOBBY:
            log.record(game, gm, "settings", change=form.changed_data)
        wake(game)


def change_house_rules(game: Game, gm: User, values: Mapping[str, Any]) -> None:
    """They apply from the next turn (L5.1)."""
    with locked(game) as game:
        kind = game.ruleset.house_rules_type
        old, new = (
            house_rules.parse(kind, game.house_rules),
            house_rules.parse(kind, {**game.house_rules, **values}),
        )
        for name, _type, _default, setting in house_rules.listed(kind):
            if getattr(old, name) != getattr(new, name) and game.status != Game.Status.LOBBY:
                if setting.before_start:
                    raise Refused(
                        _("“%(rule)s” cannot change once the game has started.")
                        % {"rule": game.words(setting.label)}
                    )
                log.record(game, gm, "house_rule", rule=name, old=getattr(old, name), new=getattr(new, name))
        game.house_rules = msgspec.to_builtins(new)
        game.save()


def end(game: Game, gm: User | None, winners: list[str], code: str = "ended", **values: Any) -> None:
    """By the GM's word or, with no GM, the players' vote. `code` and `values` go to the log."""
    with locked(game) as game:
        acts.allow_for_pause(unpublished_phase(game))
        entry = log.record(game, gm, code, winners=winners, **values)
        if report := publish.open_report(game):
            publish.close_report(report)
        publish.end(game, {"winners": winners})
        notices.announce(entry)
