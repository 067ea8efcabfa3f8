"""What players ask of a game as a whole: more time, a draw, or to concede."""

from django.utils.translation import gettext as _

from gamemaster.games import gm, log, store
from gamemaster.games.locks import Refused, locked, open_phase, unpublished_phase
from gamemaster.games.models import Game, Player, Vote
from gamemaster.notify import notices


def voters(game: Game) -> list[Player]:
    """The people whose factions are alive."""
    factions = store.load_position(game.current_phase()).factions
    return [seat for seat in game.holders() if seat.user and factions[seat.faction].alive]


def cast(game: Game, player: Player, winner: str | None) -> None:
    """For a draw if `winner` is blank; none takes the vote back. The game ends when all others agree."""
    with locked(game) as game:
        unpublished_phase(game)
        electorate = voters(game)
        if player not in electorate or (winner and winner not in {seat.faction for seat in game.holders()}):
            raise Refused(_("Only the holders of living factions vote, and only for a seat that is taken."))
        Vote.objects.filter(player=player).delete()
        if winner is None:
            return
        Vote.objects.create(player=player, winner=winner)
        needed = [seat for seat in electorate if seat.faction != winner]
        if needed and Vote.objects.filter(player__in=needed, winner=winner).count() == len(needed):
            Vote.objects.filter(player__game=game).delete()
            if winner:
                gm.end(game, None, [winner], "conceded", faction=winner)
            else:
                gm.end(game, None, [], "drawn")


def ask_for_time(game: Game, player: Player, reason: str) -> None:
    with locked(game) as game:
        phase = open_phase(game)
        asked = game.log.filter(code="extension_asked", user=player.user, at__gte=phase.opened_at)
        if asked.exists():
            raise Refused(_("You have asked already in this phase."))
        notices.tell_gm(
            log.record(game, player.user, "extension_asked", faction=player.faction, reason=reason)
        )
