"""Keeping an uploaded picture, and carrying pictures in a file from one server to another."""

import base64
import hashlib
from collections.abc import Collection, Iterable, Mapping

from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from gamemaster.mapmaking import drafts
from gamemaster.mapmaking.uploads import encode_picture
from gamemaster.uploads.models import Picture
from rules.core.board import Board


def keep(data: bytes, longest: int = 4000) -> Picture:
    """Only the pixels are kept, at most `longest` a side. May raise `FileError`."""
    return keep_encoded(encode_picture(data, longest))


def keep_encoded(picture: drafts.Picture, *, guarded: bool = False) -> Picture:
    """For a picture that `mapmaking` has encoded already."""
    digest = hashlib.sha256(picture.data).hexdigest()
    fields = {name: getattr(picture, name) for name in ("data", "content_type", "width", "height")}
    kept = Picture.objects.get_or_create(digest=digest, defaults=fields | {"guarded": guarded})[0]
    if kept.guarded and not guarded:  # a map needs it at its own address
        kept.guarded = False
        kept.save(update_fields=["guarded"])
    return kept


def drop_guarded(digest: str) -> None:
    Picture.objects.filter(pk=digest, guarded=True).delete()


def response(digest: str, **conditions: bool) -> HttpResponse:
    found = get_object_or_404(Picture, digest=digest, **conditions)
    compressed_already = {"Content-Encoding": "identity"}
    return HttpResponse(bytes(found.data), content_type=found.content_type, headers=compressed_already)


def under(board: Board) -> str:
    """The picture under a map as a `data:` address, for drawing a PNG. Empty if it has none."""
    digest = board.file.picture
    picture = Picture.objects.filter(pk=digest, guarded=False).first() if digest else None
    return f"data:{picture.content_type};base64,{base64.b64encode(picture.data).decode()}" if picture else ""


def pack(digests: Iterable[str]) -> dict[str, bytes]:
    return {each.digest: bytes(each.data) for each in Picture.objects.filter(pk__in=digests).order_by("pk")}


def unpack(packed: Mapping[str, bytes], guarded: Collection[str] = ()) -> dict[str, str]:
    """Each picture's digest on this server, by its digest in the file. May raise `FileError`.

    A file is an upload too, so a picture that is new here is encoded again, which may change its digest.
    """
    here = Picture.objects.filter(pk__in=packed).values_list("pk", "guarded")
    known = {digest for digest, is_guarded in here if digest in guarded or not is_guarded}

    def kept(digest: str) -> str:
        return keep_encoded(encode_picture(packed[digest]), guarded=digest in guarded).digest

    return {digest: digest if digest in known else kept(digest) for digest in packed}
