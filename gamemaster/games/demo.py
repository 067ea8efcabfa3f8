"""The demo: a game of each ruleset whose first turns bots have played, with a GM and two seats for people."""

from django.db import transaction
from django.utils.crypto import get_random_string

from gamemaster.accounts.models import User
from gamemaster.games import acts, gm, seats, sheets
from gamemaster.games.advance import advance, write_bot_sheets
from gamemaster.games.bots import bot_text
from gamemaster.games.models import Game, Phase
from gamemaster.games.opening import blank_game
from rules import registry
from rules.core.phase import Ending

GM, PLAYERS = "demo-gm", ("demo-one", "demo-two")
MOST_SEATS = 10


def fresh_logins() -> dict[str, str]:
    """Passwords are stored only as hashes, so each start makes new ones."""
    logins = {name: get_random_string(12, "abcdefghjkmnpqrstuvwxyz23456789") for name in (GM, *PLAYERS)}
    for name, password in logins.items():
        user, _ = User.objects.get_or_create(username=name)
        user.set_password(password)
        user.save()
    return logins


def missing_games() -> list[Game]:
    """Unsaved, for each ruleset that has no demo game yet."""
    host = User.objects.get(username=GM)
    made = set(Game.objects.filter(log__code="started", log__user=host).values_list("ruleset_id", flat=True))
    missing = [id_ for id_ in registry.IDS if id_ not in made]
    return [blank_game(id_, gm=host, title=f"{registry.get(id_).name} (demo)") for id_ in missing]


@transaction.atomic
def play_opening(game: Game) -> None:
    ruleset = game.ruleset
    game.save()
    factions = ruleset.seats_on(game.board)[: min(MOST_SEATS, ruleset.players[1])]
    people = dict(zip(factions, User.objects.filter(username__in=PLAYERS).order_by("username"), strict=False))
    for faction in factions:
        seats.give(game, game.gm, faction, people.get(faction))
    gm.start(game, game.gm)
    while (phase := game.current_phase()).is_open and not _far_enough(phase, people):
        if phase.awaiting.ending is not Ending.SETTLED:
            for faction in people.keys() & phase.awaiting.factions:
                sheets.add_revision(phase, faction, bot_text(phase, faction), revision=1, ready=True)
        Phase.objects.filter(pk=phase.pk).update(state=Phase.State.CLOSED)
        write_bot_sheets(phase)
        advance(game.pk, most=1)


def _far_enough(phase: Phase, people: dict[str, User]) -> bool:
    """After the ruleset's opening turns, stops where one of the people has something to do."""
    extra = phase.turn - phase.game.ruleset.demo_turns
    if extra <= 0:
        return False
    if phase.game.ruleset.matters and extra <= 3:
        return any(people.keys() & matter.waiting_for for matter in acts.pending(phase).matters)
    return extra > 3 or bool(people.keys() & phase.awaiting.factions)
