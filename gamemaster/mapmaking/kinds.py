"""Telling what a file is by its content, since its name may say anything."""

import re

from django.utils.translation import gettext_lazy as _

_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|RIFF.{4}WEBP", re.DOTALL)
_SEEMS = (
    (rb"\s*\Z", _("The file is empty.")),
    (rb"%PDF", _("This seems to be a PDF document. A screenshot of its map would do.")),
    (
        rb"II\*\0|MM\0\*|8BPS|gimp xcf|PDN3|.{4}ftyp(hei|avif|mif)",
        _("This seems to be a picture in another format. Save it as PNG."),
    ),
    (rb".{0,2000}<svg", _("This seems to be an SVG drawing. Save it as PNG.")),
    (rb".{0,2000}<(!doctype html|html)", _("This seems to be a web page. Save the picture itself from it.")),
    (
        rb".{0,2000}<game>",
        _("This seems to be a TripleA game without its shapes. Send the zip of the whole map."),
    ),
    (
        rb'.{0,2000}("(FeatureCollection|Topology)"|<kml)',
        _("This seems to be geographic data. Make the map from the real world instead."),
    ),
    (rb"Rar!|7z\xbc\xaf|\x1f\x8b", _("This seems to be an archive that is not a zip. Unpack it first.")),
    (
        rb"PK.*(xl/workbook|opendocument\.spreadsheet)|([^\n\0]*[,;\t][^\n\0]*\n){3}",
        _("This seems to be a spreadsheet. It can give the position once there is a map."),
    ),
    (
        rb"PK.*(word/document|ppt/presentation|opendocument)|\xd0\xcf\x11\xe0|\{\\rtf",
        _("This seems to be an office document. Save the picture itself from it."),
    ),
    (rb"PK.*buildFile", _("This seems to be a Vassal module. Unpack it, and take the picture of its board.")),
    (rb"PK", _("This seems to be a zip with no map in it.")),
    (rb"[^\0-\x08]*\Z", _("This seems to be text, but not a map.")),
)


def is_picture(data: bytes) -> bool:
    return bool(_PICTURE.match(data))


def seems(data: bytes) -> str:
    """A sentence or two on a file that cannot be used."""
    ends = data[:4000] + data[4000:][-20_000:]  # a zip lists its files at its end
    found = (text for pattern, text in _SEEMS if re.match(pattern, ends, re.DOTALL | re.IGNORECASE))
    return str(next(found, _("This file is of a kind that is not known here.")))
