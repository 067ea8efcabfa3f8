"""The server's own pictures, made small enough for a link's preview or a forum."""

from io import BytesIO

from PIL import Image

FRAME_MS, LAST_FRAME_MS = 700, 3500
COLOURS = 255  # a GIF has one more, which stands for "as in the frame before"


def jpeg(png: bytes, largest: int) -> bytes:
    """At the best quality that fits in `largest` bytes."""
    image = _opened(png)
    for quality in (88, 80, 70, 55, 35, 10):
        out = BytesIO()
        image.save(out, "jpeg", quality=quality, subsampling=0 if quality > 70 else 2)
        if out.tell() <= largest:
            break
    return out.getvalue()


def gif(pngs: list[bytes], largest: int) -> bytes:
    """Every second frame is dropped, but never the first or the last, until it fits in `largest` bytes."""
    frames = _in_one_palette([_opened(png) for png in pngs])
    while len(data := _animated(frames)) > largest and len(frames) > 2:
        frames = frames[:-1:2] + frames[-1:]
    return data


def _opened(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png), formats=["PNG"]).convert("RGB")


def _in_one_palette(frames: list[Image.Image]) -> list[Image.Image]:
    """So that what has not changed does not flicker, and is stored once."""
    width, height = frames[0].width // 3, frames[0].height // 3
    sheet = Image.new("RGB", (width, height * len(frames)))
    for number, frame in enumerate(frames):
        sheet.paste(frame.resize((width, height), Image.Resampling.NEAREST), (0, height * number))
    palette = sheet.quantize(COLOURS, Image.Quantize.MEDIANCUT)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def _animated(frames: list[Image.Image]) -> bytes:
    out, durations = BytesIO(), [FRAME_MS] * (len(frames) - 1) + [LAST_FRAME_MS]
    frames[0].save(out, "gif", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return out.getvalue()
