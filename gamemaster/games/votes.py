"""What players ask of a game as a whole: more time, a draw, or to concede."""

from django.utils.translation import gettext as _

from gamemaster.errors import NotDone
from gamemaster.games import ending, log, news, store
from gamemaster.games.locks import locked, open_phase, unpublished_phase
from gamemaster.games.models import Game, Player, Vote


def candidates(game: Game) -> list[Player]:
    """The seats that can win: those that are held, and alive."""
    factions = store.load_position(game.current_phase()).factions
    return [seat for seat in game.holders() if factions[seat.faction].alive]


def voters(game: Game) -> list[Player]:
    """The people whose factions are alive."""
    return [seat for seat in candidates(game) if seat.user]


def standing(game: Game) -> list[Vote]:
    """The votes that count now."""
    return list(Vote.objects.filter(player__in=voters(game)).select_related("player"))


def cast(game: Game, player: Player, winner: str | None) -> None:
    """For a draw if `winner` is blank; none takes the vote back."""
    with locked(game) as game:
        unpublished_phase(game)
        if player not in voters(game) or (winner and winner not in {s.faction for s in candidates(game)}):
            raise NotDone(_("Only the holders of living factions vote, and only for a seat that is taken."))
        Vote.objects.filter(player=player).delete()
        if winner is not None:
            Vote.objects.create(player=player, winner=winner)
            judge(game)


def judge(game: Game) -> None:
    """Ends a locked game if all but the winner agree. Call it whenever who is alive or seated changes."""
    cast = Vote.objects.filter(player__game=game)
    if not (game.in_play and cast.exists()):
        return
    cast.exclude(winner__in=["", *(seat.faction for seat in candidates(game))]).delete()
    chosen, electorate = {vote.player_id: vote.winner for vote in cast}, voters(game)
    for winner in sorted(set(chosen.values())):
        needed = [seat for seat in electorate if seat.faction != winner]
        if needed and all(chosen.get(seat.pk) == winner for seat in needed):
            cast.delete()
            if winner:
                ending.end(game, None, [winner], "conceded", faction=winner)
            else:
                ending.end(game, None, [], "drawn")
            game.refresh_from_db()  # the caller goes on with it
            return


def ask_for_time(game: Game, player: Player, reason: str) -> None:
    with locked(game) as game:
        phase, reason = open_phase(game), "" if game.silent else reason  # everybody reads it
        asked = game.log.filter(code="extension_asked", user=player.user, at__gte=phase.opened_at)
        if asked.exists():
            raise NotDone(_("You have asked already in this phase."))
        news.logged_for_gm(
            log.record(game, player.user, "extension_asked", faction=player.faction, reason=reason)
        )
