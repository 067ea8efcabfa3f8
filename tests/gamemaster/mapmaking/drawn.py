"""Pictures of made-up maps, in the styles that people draw, with their true places and borders."""

from dataclasses import dataclass
from io import BytesIO

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from gamemaster.mapmaking.drafts import Spot

SEA, PAPER = (170, 210, 235), (232, 220, 180)
REALMS = [(220, 120, 120), (130, 190, 120), (190, 150, 215)]
SHORTEST = 8  # pixels: a shorter border may be found or not

STYLES = {
    "thin lines": {},
    "thick lines": {"line": 7},
    "thick lines round a black area": {"line": 5, "blot": True},
    "red lines": {"ink": (170, 30, 30), "line": 3},
    "white lines": {"ink": (255, 255, 255), "line": 3},
    "faint lines": {"fade": 0.8},
    "no lines": {"line": 0, "own_colours": True},
    "blank": {"blank": True},
    "large lettering": {"letters": 22},
    "lettering with a halo": {"halo": 2},
    "jpeg": {"format": "JPEG", "quality": 55},
    "dithered gif": {"format": "GIF", "dither": True},
    "bmp": {"format": "BMP"},
    "transparent": {"blank": True, "transparent": True},
    "turned by exif": {"format": "JPEG", "turned": True},
    "grain": {"grain": 6},
    "shaded": {"shade": 30},
    "reduced": {"zoom": 0.6},
    "enlarged": {"zoom": 2.5, "format": "JPEG"},
}


@dataclass
class Drawn:
    data: bytes
    spots: list[Spot]
    borders: dict[frozenset[str], int]  # with their lengths

    def f1(self, file):
        name = {id_: place.names["en"] for id_, place in file.places.items()}
        found = {frozenset((name[a], name[b])) for a in name for b in file.places[a].neighbours}
        true = {pair for pair, length in self.borders.items() if length >= SHORTEST or pair in found}
        return 2 * len(true & found) / (len(true) + len(found))


def draw(seed=1, size=(700, 500), columns=6, rows=4, **style):
    """The first column is sea, with an islet. Three realms lie in the top row, and a legend at the foot."""
    random, (width, height) = np.random.default_rng(seed), size
    grid = np.array([(column, row) for row in range(rows) for column in range(columns)])
    sites = (grid + 0.5 + random.uniform(-0.25, 0.25, grid.shape)) * (width / columns, height / rows)
    y, x = np.mgrid[:height, :width].astype(np.float32)
    x, y = x + 6 * np.sin(y / 23 + seed), y + 6 * np.sin(x / 31)
    cells, nearest = np.zeros(x.shape, int), np.full(x.shape, np.inf)
    for number, (sx, sy) in enumerate(sites.astype(np.float32)):
        distance = (x - sx) ** 2 + (y - sy) ** 2
        cells[distance < nearest], nearest = number, np.minimum(distance, nearest)
    colours = [SEA if c == 0 else REALMS[(c - 1) // 2 % 3] if r == 0 else PAPER for c, r in grid]
    if style.get("own_colours"):
        colours = [
            (90 + 60 * (c % 3), 110 + 50 * (r % 3), 90) if c else (100, 150 + 25 * (r % 3), 240)
            for c, r in grid
        ]
    image = _painted(
        cells, np.full((len(grid), 3), 255) if style.get("blank") else np.array(colours), random, style
    )
    names = [f"{'Sea' if c == 0 else 'Province'} {n}" for n, (c, _) in enumerate(grid)]
    _letter(image, names, sites, style)
    zoom = style.get("zoom", 1)
    image = image.resize((round(width * zoom), round(height * zoom)), Image.Resampling.LANCZOS)
    spots = [
        Spot(n, round(x * zoom), round(y * zoom), n.startswith("Sea"))
        for n, (x, y) in zip(names, sites, strict=True)
    ]
    return Drawn(_saved(image, style), spots, _borders(cells, names))


def _painted(cells, colours, random, style):
    pixels = colours[cells].astype(np.float32)
    edge = np.zeros(cells.shape, np.uint8)
    edge[:-1, :-1] = (cells[1:, :-1] != cells[:-1, :-1]) | (cells[:-1, 1:] != cells[:-1, :-1])
    if line := style.get("line", 1):
        edge = cv2.dilate(edge, np.ones((line, line), np.uint8)) > 0
        pixels[edge] = pixels[edge] * style["fade"] if "fade" in style else style.get("ink", (0, 0, 0))
    if style.get("blot"):
        top = np.flatnonzero(edge[:, 300])[0]
        pixels[top : top + 40, 280:320] = 0
    pixels -= np.linspace(0, style.get("shade", 0), cells.shape[1])[None, :, None]
    pixels += random.normal(0, style.get("grain", 0), (*cells.shape, 1))
    if texture := style.get("texture"):
        pixels += cv2.resize(random.normal(0, texture, (120, 160, 3)), cells.shape[::-1])
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def _letter(image, names, sites, style):
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(style.get("letters", 13))
    x, y = sites[0]
    pen.ellipse((x - 5, y - 28, x + 5, y - 20), PAPER, "black")
    for name, site in zip(names, sites, strict=True):
        pen.text(
            tuple(site), name, "black", font, "mm", stroke_width=style.get("halo", 0), stroke_fill="white"
        )
    left, top = image.width - 70, image.height - 30
    pen.rectangle((left, top, left + 64, top + 24), (255, 250, 120), "black")
    pen.text((left + 32, top + 12), "Turn seven", "black", ImageFont.load_default(12), "mm")


def _saved(image, style):
    out, exif = BytesIO(), Image.Exif()
    if style.get("dither"):
        image = image.convert("P", palette=Image.Palette.WEB)
    if style.get("transparent"):
        ink, image = image.convert("L").point(lambda value: 255 - value), Image.new("RGBA", image.size)
        image.putalpha(ink)
    if style.get("turned"):
        image, exif[0x0112] = image.rotate(90, expand=True), 6
    image.save(out, style.get("format", "PNG"), quality=style.get("quality", 85), exif=exif)
    return out.getvalue()


def _borders(cells, names):
    pairs = np.vstack(
        [
            np.column_stack([a[a != b], b[a != b]])
            for a, b in ((cells[1:], cells[:-1]), (cells[:, 1:], cells[:, :-1]))
        ]
    )
    found, lengths = np.unique(np.sort(pairs), axis=0, return_counts=True)
    return {frozenset((names[a], names[b])): length for (a, b), length in zip(found, lengths, strict=True)}
