"""Keeping an uploaded picture, and carrying pictures in a file from one server to another."""

import base64
import hashlib
from collections.abc import Iterable, Mapping

from gamemaster.mapmaking import drafts
from gamemaster.mapmaking.uploads import encode_picture
from gamemaster.uploads.models import Picture
from rules.core.board import Board


def keep(data: bytes, longest: int = 4000) -> Picture:
    """Only the pixels are kept, at most `longest` a side. May raise `FileError`."""
    return keep_encoded(encode_picture(data, longest))


def keep_encoded(picture: drafts.Picture) -> Picture:
    """For a picture that `mapmaking` has encoded already."""
    digest = hashlib.sha256(picture.data).hexdigest()
    fields = {name: getattr(picture, name) for name in ("data", "content_type", "width", "height")}
    return Picture.objects.get_or_create(digest=digest, defaults=fields)[0]


def under(board: Board) -> str:
    """The picture under a map as a `data:` address, for drawing a PNG. Empty if it has none."""
    geometry = board.file.geometry
    picture = Picture.objects.filter(pk=geometry.picture).first() if geometry and geometry.picture else None
    return f"data:{picture.content_type};base64,{base64.b64encode(picture.data).decode()}" if picture else ""


def pack(digests: Iterable[str]) -> dict[str, bytes]:
    return {each.digest: bytes(each.data) for each in Picture.objects.filter(pk__in=digests).order_by("pk")}


def unpack(packed: Mapping[str, bytes]) -> dict[str, str]:
    """Each picture's digest on this server, by its digest in the file. May raise `FileError`.

    A file is an upload too, so a picture that is new here is encoded again, which may change its digest.
    """
    known = set(Picture.objects.filter(pk__in=packed).values_list("pk", flat=True))
    return {digest: digest if digest in known else keep(data).digest for digest, data in packed.items()}
