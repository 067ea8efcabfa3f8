"""What a story remembers. It reads a few turns only, so a report is no slower in an old game."""

from collections import defaultdict

from django.db.models import Q

from gamemaster.forum.models import Signatory, Treaty
from gamemaster.games import store
from gamemaster.games.models import Game, Phase
from rules.core.events import GUEST
from rules.core.story.deeds import REMEMBERED_TURNS, Factions, Past


def before(first: Phase) -> Past:
    """`first` is the first phase of the report."""
    game, ruleset = first.game, first.game.ruleset
    earlier = game.phases.filter(
        state=Phase.State.PUBLISHED,
        superseded=False,
        serial__lt=first.serial,
        turn__range=(first.turn - REMEMBERED_TURNS, first.turn),
    )
    events = store.load_public_events_by_turn(game, earlier, ruleset.remembered)
    return Past(
        first.turn, events, ruleset.standings(store.load_view(first, GUEST)), _treaties(game, first.turn)
    )


def _treaties(game: Game, turn: int) -> tuple[Factions, ...]:
    """The public ones that held all through the turn."""
    # Where a turn has several phases, a treaty of that turn may be the peace that followed the attack.
    signed = (
        Q(treaty__turn__lt=turn) | Q(treaty__proposer="")
        if game.ruleset.matters
        else Q(treaty__turn__lte=turn)
    )
    bound = Signatory.objects.filter(
        signed,
        Q(left_in=None) | Q(left_in__gt=turn),
        treaty__game=game,
        treaty__secret=False,
        treaty__state__in=(Treaty.State.SIGNED, Treaty.State.DENOUNCED),
    ).exclude(treaty__kind=Treaty.Kind.OTHER)
    parties: dict[int, list[str]] = defaultdict(list)
    for treaty, faction in bound.values_list("treaty", "faction"):
        parties[treaty].append(faction)
    return tuple(map(tuple, parties.values()))
