"""The demo: a game of each ruleset whose first turns bots have played, with a GM and two seats for people."""

from collections import Counter

from django.db import transaction
from django.utils.crypto import get_random_string

from gamemaster.accounts.models import User
from gamemaster.games import acts, gm, seats, store
from gamemaster.games.advance import advance, write_bot_sheets
from gamemaster.games.models import Game, Phase
from gamemaster.games.opening import blank_game
from rules import registry
from rules.core.events import GUEST

GM, PLAYERS = "demo-gm", ("demo-one", "demo-two")
MOST_SEATS = 10
PATIENCE = 3  # turns that it plays on for a battle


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
    """Bots hold every seat at first. The people then get two of those that have come to no harm."""
    ruleset = game.ruleset
    game.save()
    for faction in ruleset.seats_on(game.board, game.edition)[: min(MOST_SEATS, ruleset.players[1])]:
        game.players.create(faction=faction)
    gm.start(game, game.gm)
    while (phase := game.current_phase()).is_open and not (factions := _for_people(phase)):
        Phase.objects.filter(pk=phase.pk).update(state=Phase.State.CLOSED)
        write_bot_sheets(phase)
        advance(game.pk, most=1)
    people = User.objects.filter(username__in=PLAYERS).order_by("username")
    for faction, person in zip(factions if phase.is_open else (), people, strict=False):
        seats.give(game, game.gm, faction, person)
    store.forget_positions()  # or the server would begin with a cache full of past turns


def _for_people(phase: Phase) -> list[str]:
    """None until the ruleset's opening turns are over and a sound faction has something to do."""
    extra = phase.turn - phase.game.ruleset.demo_turns
    if extra <= 0:
        return []
    busy = set(phase.awaiting.factions)
    if phase.game.ruleset.matters and extra <= PATIENCE:
        busy = {faction for matter in acts.pending(phase).matters for faction in matter.waiting_for}
    sound = sorted(_sound(phase), key=lambda faction: faction not in busy)
    return sound if extra > PATIENCE or busy.intersection(sound) else []


def _sound(phase: Phase) -> list[str]:
    """The living factions that hold their capitals, those that have lost the least land first."""
    game, factions = phase.game, store.load_position(phase).factions
    first, now = (
        game.ruleset.scene(store.load_view(each, GUEST), game.words)
        for each in (game.phases.filter(turn__gte=1).earliest("serial"), phase)
    )
    lost = {place: owner for place, owner in first.owners.items() if now.owners.get(place) != owner}
    fallen = {lost.get(mark.place) for mark in first.marks if mark.shape in ("capital", "walls")}
    losses = Counter(lost.values())
    held = (seat.faction for seat in game.holders())
    return sorted((id_ for id_ in held if factions[id_].alive and id_ not in fallen), key=losses.__getitem__)
