"""Making a practice game, and playing its set-up."""

from django.db import transaction
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import gm, sheets
from gamemaster.games.models import Game
from gamemaster.games.opening import blank_game
from gamemaster.practice import allowance, erasing, set_up
from gamemaster.practice.turns import play_on
from gamemaster.practice.visitors import Visitor, game_of

USUAL_GAME = "diplomacy3"
HOST = "practice games"  # nobody can sign up under a name with a space


def resume_or_start(visitor: Visitor, ruleset_id: str) -> Game:
    """A visitor who has such a game under way gets that one."""
    return _under_way(visitor, ruleset_id) or _start(visitor, ruleset_id)


def start_again(visitor: Visitor, code: str) -> Game:
    if (old := game_of(visitor, code)) is None:
        raise NotDone(_("That practice game is gone. Start another."))
    return _start(visitor, old.ruleset_id, replacing=old)


def _start(visitor: Visitor, ruleset_id: str, *, replacing: Game | None = None) -> Game:
    """If it is refused, the game that it would replace stays."""
    if replacing is None:
        visitor.check_room()
    allowance.STARTS.spend(visitor.counted_as)
    allowance.ALL_STARTS.spend("everybody")
    game = _draft(ruleset_id)
    plan = set_up.plan(game)
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=game.gm_id)  # one at a time, so that counts hold
        if replacing:
            erasing.erase_game(replacing)
        elif other := _under_way(visitor, ruleset_id):  # from another tab, meanwhile
            return other
        visitor.check_room()
        _open(game, visitor, plan)
    play_on(game)
    return game


def _under_way(visitor: Visitor, ruleset_id: str) -> Game | None:
    return visitor.games().filter(ruleset_id=ruleset_id, status=Game.Status.RUNNING).order_by("pk").last()


def _draft(ruleset_id: str) -> Game:
    """Its GM is a user that nobody can sign in as, so nobody has a desk."""
    host, _made = User.objects.get_or_create(
        username=HOST, defaults={"forum_name": "Gamemaster", "password": "!"}
    )
    game = blank_game(
        ruleset_id, gm=host, practice=True, language=get_language(), bot_level=Game.BotLevel.EASY
    )
    game.listed, game.late_joining, game.joining = False, False, Game.Joining.INVITATION
    game.house_rules |= game.ruleset.bot_house_rules
    game.title = _("%(game)s: practice") % {"game": game.words(game.ruleset.name)}
    return game


def _open(game: Game, visitor: Visitor, plan: set_up.SetUp) -> None:
    game.save()
    player = visitor.player_for(game)
    for faction in plan.seats:
        game.players.create(faction=faction, user=player if faction == plan.visitor else None)
    gm.start(game, game.gm)
    game.refresh_from_db()
    phase = game.current_phase()
    for faction, text in plan.sheets.items():
        sheets.add_revision(phase, faction, text, revision=1, ready=True)
