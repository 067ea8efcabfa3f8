"""A forum's map for tests: two rows of provinces above a sea, red in the west and green in the east."""

from io import BytesIO

from PIL import Image, ImageDraw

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
