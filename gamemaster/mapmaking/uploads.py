"""Uploaded pictures, made safe to serve."""

from gamemaster.mapmaking import child
from gamemaster.mapmaking.drafts import MAX_UPLOAD, Picture
from gamemaster.mapmaking.kinds import is_picture, seems
from gamemaster.mapmaking.messages import refusal


def check_size(data: bytes) -> None:
    if len(data) > MAX_UPLOAD:
        raise refusal("too_large", limit=MAX_UPLOAD // 1024**2)


def encode_picture(data: bytes, longest: int = 4000) -> Picture:
    """A PNG or JPEG of the pixels alone: upright, opaque, and with no side over `longest`."""
    check_size(data)
    if not is_picture(data):
        raise refusal("not_a_picture", seems=seems(data))
    return child.run("pictures:encode", Picture, data, longest)
