"""Opening an uploaded picture, and encoding it again with nothing in it but its pixels."""

from io import BytesIO

from PIL import Image, ImageOps

from gamemaster.mapmaking.drafts import MAX_PIXELS, Picture
from rules.core.records import Refusal

FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
LARGEST_PNG = 1024 * 1024  # past this it is a photograph or a scan, which JPEG suits better
Image.MAX_IMAGE_PIXELS = None  # `opened` applies our own limit


def opened(data: bytes) -> Image.Image:
    """Upright and in RGB, with white behind what is transparent."""
    try:
        image: Image.Image = Image.open(BytesIO(data), formats=FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise Refusal(
                "too_many_pixels", width=image.width, height=image.height, limit=MAX_PIXELS // 10**6
            )
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # 16-bit grey
            image = image.point(lambda value: value / 257)
        if not image.has_transparency_data:
            return image.convert("RGB")
        clear, paper = image.convert("RGBA"), Image.new("RGB", image.size, "white")
        paper.paste(clear, mask=clear)
        return paper
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise Refusal("damaged_picture") from error


def encoded(image: Image.Image, longest: int = 4000) -> Picture:
    image = image.copy()
    image.thumbnail((longest, longest))
    image.info.clear()
    out, kind = BytesIO(), "png"
    image.save(out, kind, compress_level=3)
    if out.tell() > LARGEST_PNG:
        out, kind = BytesIO(), "jpeg"
        image.save(out, kind, quality=88, subsampling=0)
    return Picture(out.getvalue(), f"image/{kind}", *image.size)


def encode(data: bytes, longest: int) -> Picture:
    return encoded(opened(data), longest)
