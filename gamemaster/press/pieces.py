"""Writing, hiding and removing pieces. Where `report` is none, they are for the next report."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.errors import NotDone
from gamemaster.games import log, silence
from gamemaster.games.access import member
from gamemaster.games.locks import locked
from gamemaster.games.models import Game, Report
from gamemaster.games.roles import Role, role_of
from gamemaster.limits import usual
from gamemaster.mapmaking.drafts import Picture
from gamemaster.mapmaking.uploads import encode_picture
from gamemaster.press import printing
from gamemaster.press.models import Piece
from gamemaster.uploads import store as uploads
from rules.core.records import FileError

MAX_HEADLINE, MAX_CAPTION, MAX_PROCLAMATION = 120, 200, 1500  # characters
MAX_MEGABYTES, LONGEST_SIDE = 4, 1280
# Counts of pictures. A game's is small enough for its export to stay within the limit of an import.
IN_A_REPORT, OF_A_SEAT, IN_A_GAME, OF_AN_ACCOUNT = 4, 5, 50, 200


def write_headline(game: Game, gm: User, report: Report | None, text: str) -> None:
    """An empty one brings back the server's."""
    text = " ".join(text.split())
    with locked(game) as game:
        turn, beside = _destination(game, report)
        old = beside.filter(kind=Piece.Kind.HEADLINE)
        if [piece.text for piece in old] != ([text] if text else []):
            old.delete()
            if text:
                game.pieces.create(kind=Piece.Kind.HEADLINE, turn=turn, report=report, author=gm, text=text)
            _log_change(game, gm, report)


def add_picture(game: Game, gm: User, report: Report | None, data: bytes, caption: str) -> Piece:
    def check(game: Game) -> int:
        turn, beside = _destination(game, report)
        if beside.filter(kind=Piece.Kind.PICTURE).count() >= IN_A_REPORT:
            raise NotDone(_("The limit of pictures in a report is %(limit)s.") % {"limit": IN_A_REPORT})
        _check_room(game, gm)
        return turn

    check(game)  # before the work of encoding, which must not hold the lock
    encoded = _encoded(gm, data)
    with locked(game) as game:
        piece = game.pieces.create(
            kind=Piece.Kind.PICTURE,
            turn=check(game),
            report=report,
            author=gm,
            text=" ".join(caption.split()),
            picture=uploads.keep_encoded(encoded, guarded=True).digest,
        )
        _log_change(game, gm, report)
        return piece


def own_proclamation(role: Role) -> Piece | None:
    """The one that waits for the next report."""
    if not (role.phase and role.faction):
        return None
    return printing.waiting(role.game, role.phase.turn).filter(faction=role.faction).last()


def proclaim(role: Role, text: str, data: bytes | None = None, *, keep_picture: bool = True) -> Piece:
    """Writes the seat's proclamation, or changes the one that is waiting."""
    if data:
        _draft_of(role, adds_picture=True)
    encoded = _encoded(member(role), data) if data else None
    with locked(role.game) as game:
        piece = _draft_of(role_of(game, role.user), adds_picture=encoded is not None)
        old, piece.text = piece.picture, text
        if encoded:
            piece.picture, piece.author = uploads.keep_encoded(encoded, guarded=True).digest, member(role)
        elif not keep_picture:
            piece.picture = ""
        piece.save()
        _release(old)
        return piece


def _draft_of(role: Role, adds_picture: bool) -> Piece:
    game, user = role.game, member(role)
    if role.faction is None:
        raise NotDone(_("This seat is not yours."))
    silence.check_may_talk(game)
    turn = _destination(game, None)[0]
    piece = own_proclamation(role) or Piece(
        game=game, kind=Piece.Kind.PROCLAMATION, turn=turn, author=user, faction=role.faction
    )
    if piece.hidden:
        raise NotDone(_("The GM has hidden this proclamation, so it will not be printed."))
    if adds_picture and not piece.picture:
        if game.pieces.filter(faction=role.faction).exclude(picture="").count() >= OF_A_SEAT:
            raise NotDone(_("The limit of pictures for a seat is %(limit)s.") % {"limit": OF_A_SEAT})
        _check_room(game, user)
    return piece


def remove(role: Role, piece: Piece) -> None:
    """The GM removes their own at any time. A player withdraws a proclamation until it is printed."""
    with locked(role.game) as game:
        if (fresh := game.pieces.filter(pk=piece.pk).first()) is None:
            return
        if not (fresh.faction == role.faction if fresh.faction else role.is_gm):
            raise NotDone(_("Only its author can remove it."))
        if fresh.faction and fresh.report:
            raise NotDone(_("It has been printed. Ask the GM to hide it."))
        if fresh.faction and fresh.hidden:
            raise NotDone(_("The GM has hidden this proclamation, so it will not be printed."))
        fresh.delete()
        _release(fresh.picture)
        _log_change(game, member(role), fresh.report)


def hide(game: Game, gm: User, piece: Piece, hidden: bool) -> None:
    """The log does not say whose proclamation it was, since that may still be a secret."""
    with locked(game) as game:
        if not game.pieces.filter(pk=piece.pk).exclude(hidden=hidden).update(hidden=hidden):
            return
        piece.refresh_from_db()
        if piece.faction:
            log.record(game, gm, "proclamation_hidden" if hidden else "proclamation_shown")
        else:
            _log_change(game, gm, piece.report)


def _destination(game: Game, report: Report | None) -> tuple[int, QuerySet[Piece]]:
    """The turn of a new piece, and the pieces that it would stand beside."""
    if report is None:
        if not game.in_play:
            raise NotDone(_("The game has ended.") if game.outcome else _("The game has not started."))
        turn = game.current_phase().turn
        return turn, printing.waiting(game, turn)
    if game.reports.filter(pk=report.pk, superseded=True).exists():
        raise NotDone(_("The GM rolled this report back, so it no longer stands."))
    return report.turn, game.pieces.filter(report=report)


def _check_room(game: Game, author: User) -> None:
    pictures = Piece.objects.exclude(picture="")
    if pictures.filter(game=game).count() >= IN_A_GAME:
        raise NotDone(_("The limit of pictures in a game is %(limit)s.") % {"limit": IN_A_GAME})
    if pictures.filter(author=author).count() >= OF_AN_ACCOUNT:
        raise NotDone(_("The limit of pictures for an account is %(limit)s.") % {"limit": OF_AN_ACCOUNT})


def _encoded(user: User, data: bytes) -> Picture:
    if len(data) > MAX_MEGABYTES * 2**20:
        raise NotDone(_("This is too large. The limit is %(limit)s MB.") % {"limit": MAX_MEGABYTES})
    usual.UPLOADS.spend(user)
    try:
        return encode_picture(data, LONGEST_SIDE)
    except FileError as error:
        raise NotDone(str(error)) from error


def _release(digest: str) -> None:
    """Or uploading and removing would fill the database, whatever the limits."""
    if digest and not Piece.objects.filter(picture=digest).exists():
        uploads.drop_guarded(digest)


def _log_change(game: Game, gm: User, report: Report | None) -> None:
    """Only a published report has readers to tell."""
    if report:
        log.record(game, gm, "report_changed", number=report.number)
