"""Screenshots and replay files: their limits, keeping them, and who may open them."""

from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from django.db.models import QuerySet, Sum
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from gamemaster.accounts.models import User
from gamemaster.battles.diary import rules_of
from gamemaster.battles.models import Attachment
from gamemaster.errors import NotDone
from gamemaster.games.models import Game, Phase
from gamemaster.games.roles import Role
from gamemaster.limits import usual
from gamemaster.mapmaking.uploads import encode_picture
from rules.core.phase import Matter
from rules.core.records import FileError

MB = 2**20
SCREENSHOTS, SCREENSHOT_MB, REPLAY_MB = 3, 4, 1  # with one act
LONGEST_SIDE = 1280
OF_A_SIDE = 8  # files, in one matter
GAME_MB = 20  # so that its export stays within the limit of an import
_PICTURES = {".png": "image/png", ".jpeg": "image/jpeg"}


class Upload(NamedTuple):
    name: str
    data: bytes


def prepare(game: Game, user: User, screenshots: Sequence[Upload], replay: Upload | None) -> list[Attachment]:
    """Unsaved. Encoding is slow, so the caller must not hold the lock."""
    if len(screenshots) > SCREENSHOTS:
        raise NotDone(_("Send at most %(limit)s screenshots at a time.") % {"limit": SCREENSHOTS})
    for each in screenshots:
        _check_size(each, SCREENSHOT_MB)
    replays = [_replay(game, replay)] if replay else []
    if screenshots or replays:
        usual.UPLOADS.spend(user, len(screenshots) + len(replays))
    return [*map(_screenshot, screenshots), *replays]


def _check_size(upload: Upload, megabytes: int) -> None:
    if len(upload.data) > megabytes * MB:
        too_large = _("This is too large. The limit is %(limit)s MB.") % {"limit": megabytes}
        raise NotDone(f"{upload.name}: {too_large}")
    if not upload.data:
        empty = _("The submitted file is empty.")
        raise NotDone(f"{upload.name}: {empty}")


def _replay(game: Game, upload: Upload) -> Attachment:
    suffix, allowed = PurePath(upload.name).suffix.lower(), rules_of(game).replay_suffixes
    if suffix not in allowed:
        wanted = _("A replay's name ends with one of these: %(suffixes)s") % {"suffixes": ", ".join(allowed)}
        raise NotDone(f"{upload.name}: {wanted}")
    _check_size(upload, REPLAY_MB)
    return Attachment(is_picture=False, suffix=suffix, data=upload.data, size=len(upload.data))


def _screenshot(upload: Upload) -> Attachment:
    made = Attachment(is_picture=True, data=upload.data)
    try:
        encode(made)
    except FileError as error:
        raise NotDone(f"{upload.name}: {error}") from error
    return made


def encode(picture: Attachment) -> None:
    """Leaves nothing in it but its pixels. May raise `FileError`."""
    encoded = encode_picture(bytes(picture.data), LONGEST_SIDE)
    picture.data, picture.size = encoded.data, len(encoded.data)
    picture.suffix = "." + encoded.content_type.removeprefix("image/")


def keep(files: Sequence[Attachment], phase: Phase, matter_id: str, faction: str, act: str) -> None:
    """The caller holds the lock."""
    if Attachment.of(phase, matter_id).filter(faction=faction, undone=False).count() + len(files) > OF_A_SIDE:
        raise NotDone(_("A side may send at most %(limit)s files about a battle.") % {"limit": OF_A_SIDE})
    _make_room(phase, sum(each.size for each in files))
    for number, each in enumerate(files, Attachment.next_number(phase, matter_id)):
        each.game, each.turn, each.matter, each.number = phase.game, phase.turn, matter_id, number
        each.faction, each.act = faction, act
        each.save()


def _make_room(phase: Phase, size: int) -> None:
    """The oldest files of finished turns give way, so that a long game never runs out."""
    kept = Attachment.objects.filter(game=phase.game)
    excess = (kept.aggregate(all=Sum("size"))["all"] or 0) + size - GAME_MB * MB
    for pk, freed in kept.exclude(turn=phase.turn, undone=False).values_list("pk", "size"):
        if excess > 0:
            kept.filter(pk=pk).delete()
            excess -= freed
    if excess > 0:
        raise NotDone(
            _("This turn's files have reached %(limit)s MB. Give a link instead.") % {"limit": GAME_MB}
        )


def readable(role: Role, phase: Phase, matter: Matter) -> QuerySet[Attachment]:
    """They show players' names and chat, so they are for the sides and for those who judge."""
    files = Attachment.of(phase, matter.id).filter(undone=False).select_related("game").defer("data")
    unseated = role.player is None or not role.game.hides_names
    judges = role.knows_names if role.is_gm else role.is_officer and unseated
    return files if role.faction in matter.factions or judges else files.none()


def file_name(file: Attachment) -> str:
    stem = slugify(f"turn {file.turn} battle {file.matter} {file.faction} {file.number}")
    allowed = _PICTURES if file.is_picture else rules_of(file.game).replay_suffixes
    return stem + (file.suffix if file.suffix in allowed else "")


def response(file: Attachment) -> HttpResponse:
    kind = _PICTURES.get(file.suffix) if file.is_picture else None
    headers = {
        "Content-Disposition": content_disposition_header(not kind, file_name(file)) or "",
        "Content-Encoding": "identity",
    }
    return HttpResponse(bytes(file.data), content_type=kind or "application/octet-stream", headers=headers)
