"""Games for benchmarks, played through the same functions as the pages."""

from contextlib import contextmanager

from django.core.management import call_command
from django.db import transaction
from django.test import Client

from gamemaster.accounts.models import User
from gamemaster.games import chain, gm, seats, sheets, store
from gamemaster.games.advance import advance
from gamemaster.games.bot_sheets import write_bot_sheets
from gamemaster.games.bots import bot_text
from gamemaster.games.models import Phase
from gamemaster.games.opening import blank_game
from rules.core.phase import Ending

ENDLESS = {"points_to_win": 10_000, "dominance_from_turn": 1000}  # Diplomacy III's house rules


def migrate():
    call_command("migrate", verbosity=0)


def user(name):
    return User.objects.get_or_create(username=name, defaults={"email": f"{name}@example.org"})[0]


def client_of(name):
    client = Client(headers={"Host": "127.0.0.1", "Accept-Encoding": "gzip"})
    client.force_login(user(name))
    return client


def started(ruleset_id, seated=None, people=(), **fields):
    """Bots have the first `seated` seats, by default all, but for those of people named after factions."""
    game = blank_game(ruleset_id, title="Benchmark", gm=user("gm"), seed="benchmark", **fields)
    game.house_rules = {**game.ruleset.bot_house_rules, **game.house_rules}
    game.save()
    for faction in game.ruleset.seats_on(game.board)[: seated or game.ruleset.players[1]]:
        seats.give(game, game.gm, faction, user(faction) if faction in people else None)
    gm.start(game, game.gm)
    game.refresh_from_db()
    return game


def hand_in(game):
    """The people save what a bot would write."""
    phase = game.current_phase()
    if phase.awaiting.ending is not Ending.SETTLED:
        for seat in game.holders().exclude(user=None).filter(faction__in=phase.awaiting.factions):
            text = bot_text(phase, seat.faction)
            sheets.save(game, seat.user, seat.faction, text, opening=phase.opening, revision=None)


def close(game):
    """With every sheet written, so that what follows is the resolution alone."""
    hand_in(game)
    gm.close(game, game.gm, game.current_phase().opening)
    write_bot_sheets(game.current_phase())


def publish(game):
    """As a worker that has not seen the position yet."""
    store.forget_positions()
    advance(game.pk, most=1)


def play_through(game, turn):
    """Until that turn is published, or the game is over."""
    while (phase := game.current_phase()).is_open and phase.turn <= turn:
        close(game)
        advance(game.pk, most=1)
    game.refresh_from_db()
    return game


def replace_position(game, position):
    Phase.objects.filter(pk=game.current_phase().pk).update(state=Phase.State.REPLACED)
    return chain.append(game, position)


def world_war(turn=10, **fields):
    """Diplomacy III with all 47 nations played, after that turn."""
    return play_through(started("diplomacy3", house_rules=ENDLESS, **fields), turn)


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def settle(game):
    """Lets the bots write their sheets, so that a server's job thread has nothing to do."""
    advance(game.pk)
