"""A practice game's turns: played as soon as its player is ready, within an allowance, until they fall."""

from django.utils import timezone
from django.utils.translation import gettext as _

from gamemaster.errors import NotDone
from gamemaster.games import log, news, publish, store
from gamemaster.games.advance import waiting_for
from gamemaster.games.models import Game, Phase, Report, Sheet
from gamemaster.games.tasks import try_to_advance
from gamemaster.practice import allowance
from gamemaster.practice.models import GuestGame
from rules.core.phase import Ending

PHASES_AT_A_GO = 4  # a worker plays any more


def play_on(game: Game) -> None:
    """Resolves what is due while the player waits, until the game needs them again."""
    players = set(game.holders().exclude(user=None).values_list("faction", flat=True))
    for _phase in range(PHASES_AT_A_GO):
        if players.intersection(waiting_for(game.current_phase())) or not try_to_advance(game.pk, most=1):
            return


def result_of(sheet: Sheet) -> Report | None:
    """Plays the turn that this sheet completes in a practice game, and gives its report if it has one yet."""
    phase, game = sheet.phase, sheet.phase.game
    if not (game.practice and sheet.ready and phase.awaiting.ending is Ending.READY):
        return None
    play_on(game)
    return game.reports.filter(phases=phase, published_at__isnull=False).first()


@news.sheet_saved.listen
def count_sheet(sheet: Sheet) -> None:
    phase, game = sheet.phase, sheet.phase.game
    if not game.practice:
        return
    is_guests = GuestGame.objects.filter(game=game).update(expires_at=timezone.now() + allowance.KEPT_PLAYED)
    if sheet.ready and is_guests and phase.turn > allowance.GUEST_TURNS:
        why = _("A guest's game stops after turn %(turn)s. Sign up or sign in, and it goes on from here.")
        raise NotDone(why % {"turn": allowance.GUEST_TURNS})
    if sheet.ready and phase.awaiting.ending is Ending.READY:
        allowance.TURNS.spend(game)


@news.phase_opened.listen
def end_if_defeated(phase: Phase) -> None:
    """Or the bots would play on for nobody."""
    game = phase.game
    if not game.practice:
        return
    factions = store.load_position(phase).factions
    if not any(factions[seat.faction].alive for seat in game.holders().exclude(user=None)):
        log.record(game, None, "defeated", winners=[])  # where `verify_game` looks for the end
        if report := publish.open_report(game):
            publish.close_report(report)
        publish.end(game, {"winners": []})
