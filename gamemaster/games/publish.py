"""Resolving a phase, and writing down what came of it while its game is locked."""

from typing import Any

import msgspec
from django.utils import timezone

from gamemaster.games import chain, commentary, corrections, editions, log, misses, news, readings, store
from gamemaster.games.models import Game, Miss, Phase, Player, Report, Sheet
from rules.core.dice import Dice
from rules.core.phase import Calls, Ending, Resolution
from rules.core.play import play_readings


def sent_sheets(phase: Phase) -> dict[str, str]:
    return {sheet.faction: sheet.text for sheet in _sent(phase)}


def _sent(phase: Phase) -> list[Sheet]:
    """Saved orders count, ready or not. A move that a rollback gave back is not played unasked."""
    at_once = phase.awaiting.ending is Ending.SUBMISSION
    return [sheet for sheet in phase.latest_sheets().values() if sheet.ready or not at_once]


def resolve(phase: Phase, dice: Dice | None = None) -> Resolution[Any]:
    """Writes nothing, so it also makes drafts and, with other dice, dry runs."""
    game, position, sent = phase.game, store.load_position(phase), readings.of_sheets(phase, _sent(phase))
    return play_readings(game.ruleset, position, sent, phase.act_records(), dice or Dice(game.seed))


def answered_calls(phase: Phase, resolution: Resolution[Any]) -> list[dict[str, Any]]:
    calls = Calls(phase.act_records())
    return [msgspec.to_builtins(call) | {"answer": calls.ask(call)} for call in resolution.calls]


def publish(phase: Phase, resolution: Resolution[Any]) -> None:
    """The only function that writes a resolution, whoever asked for it."""
    game = phase.game
    phase.state = Phase.State.PUBLISHED
    phase.calls = answered_calls(phase, resolution)
    phase.save()
    store.save_events(phase, resolution.events)
    _count_misses(phase)
    _dismiss(phase, resolution.dismissed)
    successor = _open_next(phase, resolution)
    report = _add_to_report(phase, successor)
    if resolution.outcome:
        end(game, msgspec.to_builtins(resolution.outcome))
    else:
        successor = corrections.bring_back(successor)
    if resolution.ends_report or resolution.outcome:
        close_report(report)
    if not resolution.outcome and not _same_clock(phase, successor.awaiting.clock):
        news.phase_opened(successor)


def _same_clock(phase: Phase, clock: str) -> bool:
    return bool(clock) and clock == phase.awaiting.clock


def _open_next(phase: Phase, resolution: Resolution[Any]) -> Phase:
    game, position = phase.game, resolution.position
    edition = phase.edition
    if position.turn != phase.turn:  # L5.1: changes apply from the next turn
        position, edition = editions.for_next_turn(game, position), game.edition
    if _same_clock(phase, game.ruleset.awaiting(position).clock):
        return chain.append(
            game, position, edition=edition, opened_at=phase.opened_at, deadline=phase.deadline
        )
    successor = chain.append(game, position, edition=edition)
    _return_input(successor)
    return successor


def _return_input(phase: Phase) -> None:
    """The sheets and commentary that were saved for this phase before a rollback took the game behind it."""
    undone = phase.game.phases.filter(superseded=True, turn=phase.turn).reverse()
    earlier = next((each for each in undone if each.awaiting.name == phase.awaiting.name), None)
    if earlier is None:
        return
    phase.commentary = commentary.take(earlier)
    phase.save(update_fields=["commentary"])
    if phase.awaiting.ending is Ending.READY:
        gone = set(earlier.awaiting.factions) - set(phase.awaiting.factions)
        chain.carry_input(earlier, phase, keep_ready=False, without=gone)


def open_report(game: Game) -> Report | None:
    return game.reports.filter(published_at=None, superseded=False).first()


def _add_to_report(phase: Phase, successor: Phase) -> Report:
    game = phase.game
    report = open_report(game) or Report(game=game, number=game.reports.count() + 1, turn=phase.turn)
    report.after = successor
    report.save()
    phase.report = report
    phase.save(update_fields=["report"])
    return report


def close_report(report: Report) -> None:
    report.published_at = timezone.now()
    report.save()
    report.game.log.filter(report=None).update(report=report)
    news.report_published(report)


def end(game: Game, outcome: dict[str, Any]) -> None:
    corrections.undo_waiting(game)
    game.phases.filter(pk=game.current_phase().pk).update(state=Phase.State.FINAL)
    game.status, game.outcome, game.due_at = Game.Status.ENDED, outcome, None
    game.save()


def missed_in_a_row(player: Player) -> int:
    """Turns missed since the seat last sent a sheet."""
    return misses.in_a_row([player])[player.pk]


def _count_misses(phase: Phase) -> None:
    awaiting, limit = phase.awaiting, phase.game.missed_limit
    if phase.turn == 0 or awaiting.ending is Ending.SETTLED:
        return
    silent = set(awaiting.awaited) - set(sent_sheets(phase))
    # A newcomer may have had no time, or have joined after the phase closed.
    for player in phase.game.holders().filter(faction__in=silent, joined_at__lte=phase.opened_at):
        Miss.objects.create(player=player, phase=phase)
        if limit and missed_in_a_row(player) >= limit:
            _dismiss(phase, (player.faction,))


def _dismiss(phase: Phase, factions: tuple[str, ...]) -> None:
    for player in phase.game.players.filter(faction__in=factions, left_at=None):
        player.left_at, player.left, player.left_in = timezone.now(), Player.Left.REMOVED, phase
        player.save()
        log.record(phase.game, None, "dismissed", subject=player.user, faction=player.faction)
        news.seat_changed(player)
