"""A forum's map for tests: two rows of provinces above a sea, red in the west and green in the east."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw

from gamemaster.mapmaking import make
from gamemaster.workshop import starts
from rules import registry
from tests.gamemaster.table import user

SIDE = 200
ROWS = (("Alba", "Brenna", "Corvia", "Dorna"), ("Elva", "Falmark", "Galmar", "Halden"))
CENTRES = {
    name: (SIDE * x + SIDE // 2, SIDE * y + SIDE // 2)
    for y, row in enumerate(ROWS)
    for x, name in enumerate(row)
} | {"Inner Sea": (400, 500)}


def picture():
    image = Image.new("RGB", (4 * SIDE, 3 * SIDE), "#7fb2e5")
    pen = ImageDraw.Draw(image)
    for name in (*ROWS[0], *ROWS[1]):
        x, y = CENTRES[name]
        box = (x - SIDE // 2, y - SIDE // 2, x + SIDE // 2, y + SIDE // 2)
        pen.rectangle(box, "#e06a5a" if x < 2 * SIDE else "#74c365", "black", 2)
        pen.text((x, y - 40), name, "black", anchor="mm")
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()


@cache
def _named():
    draft = make.from_file(picture())
    outlines, places = draft.file.geometry.outlines, dict(draft.file.places)
    for name, at in CENTRES.items():
        id_ = min(outlines, key=lambda id_: abs(complex(*outlines[id_].centre) - complex(*at)))
        places[id_] = places[id_].but(names={"en": name})
    return draft.but(file=draft.file.but(places=places))


def scenario():
    """The GM's, traced from the picture, with every area named."""
    return starts.begin(user("gm"), "Our war", registry.get("lotw"), _named())
