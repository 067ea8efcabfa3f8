"""Any account can give a stranger a part in its game. Until they accept, they get one mail and no more."""

from django.urls import reverse
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.forum import news as forum_news
from gamemaster.forum.models import Post
from gamemaster.games import news
from gamemaster.games.models import Application, Game, LogEntry, Phase, Sheet
from gamemaster.games.roles import Role, gm_ids
from gamemaster.limits import usual
from gamemaster.notify import notices, wording
from gamemaster.notify.models import Invitation, Outbox, Topic
from rules.core.phase import Act

KIND = "invitation"
MOST_IGNORED = 3  # of one account's invitations, after which its further ones are not mailed


def is_pending(game: Game, user: User | None) -> bool:
    return Invitation.objects.filter(game=game, user=user, accepted=False).exists()


def awaits_answer(role: Role) -> bool:
    """Not once they have lost the part again."""
    game = role.game
    if game.status == Game.Status.ENDED or not is_pending(game, role.user):
        return False
    return role.is_gm or role.is_officer or game.players.filter(user=role.user, left_at=None).exists()


def pending_ids(game: Game) -> set[int]:
    return set(Invitation.objects.filter(game=game, accepted=False).values_list("user", flat=True))


def accept(game: Game, user: User | None) -> None:
    Invitation.objects.filter(game=game, user=user, accepted=False).update(accepted=True)


@news.part_given.listen
def _part_given(game: Game, by: User, user: User) -> None:
    """A seat's link needs none: its holder is mailed only at an address that they have confirmed there."""
    if by == user or game.applications.filter(user=user).exists():
        accept(game, user)
    elif user.has_account:
        usual.INVITATIONS.spend(by)
        _invite(game, by, user)


def _invite(game: Game, by: User, user: User) -> None:
    ignored = Invitation.objects.filter(by=by, user=user, accepted=False).count()
    known = user.pk in gm_ids(game) or game.players.filter(user=user, left_at=None).exists()
    defaults = {"by": by, "accepted": known}
    if Invitation.objects.get_or_create(game=game, user=user, defaults=defaults)[0].accepted:
        return
    if ignored < MOST_IGNORED:
        notices.mail(game, [user.pk], KIND, "")  # the outbox takes an occasion only once


@news.logged_for_gm.listen
def _resigned(entry: LogEntry) -> None:
    """Or the GM could seat them again, and go on mailing them."""
    if entry.code == "resigned" and entry.subject_id not in gm_ids(entry.game):
        Invitation.objects.filter(game=entry.game, user=entry.subject).update(accepted=False)


# Whoever takes part has accepted.


@news.sheet_saved.listen
def _sheet_saved(sheet: Sheet) -> None:
    accept(sheet.phase.game, sheet.entered_by)


@news.acted.listen
def _acted(phase: Phase, act: Act, *_matters: object) -> None:
    accept(phase.game, phase.acts.latest("pk").user)


@news.application_made.listen
def _applied(application: Application) -> None:
    accept(application.game, application.user)


@news.logged_for_all.listen
def _ran_the_game(entry: LogEntry) -> None:
    accept(entry.game, entry.user)


def _wrote(post: Post) -> None:
    accept(post.thread.game, post.author)


forum_news.posted.listen(_wrote)
forum_news.letter_sent.listen(_wrote)


def invitation(row: Outbox, role: Role) -> wording.Notice | None:
    game = role.game
    if not awaits_answer(role):
        return None
    told: wording.Notice | None = wording.Notice(_("You are asked to help run a game"), [], "")
    if seat := game.players.filter(user=role.user, left_at=None).last():
        row.values = {"faction": seat.faction, "turn": seat.substitute_turn}
        told = wording.seated(row, role)
    terms = _(
        "You will get no more mail about this game unless you accept, on the page below, or play in it."
    )
    page = reverse("play:players", args=[game.code])
    return wording.Notice(told.subject, [*told.paragraphs, terms], page) if told else None


wording.KINDS[KIND] = Topic.NEWS, invitation
