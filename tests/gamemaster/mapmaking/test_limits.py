import struct
import subprocess
import sys
import zlib
from io import BytesIO

import pytest
from PIL import Image

from gamemaster.mapmaking import child, make
from gamemaster.mapmaking.drafts import MAX_UPLOAD
from gamemaster.mapmaking.uploads import encode_picture
from rules.core.records import FileError
from tests.gamemaster.mapmaking.drawn import draw

SERVER = """
import sys, django
django.setup()
import gamemaster.urls
from gamemaster.mapmaking import make
places = make.from_file(sys.stdin.buffer.read()).file.places
seldom = [name for name in ("bs4", "icalendar", "openpyxl") if name in sys.modules]
import gamemaster.reports.excel
print(len(places), seldom + [name for name in ("PIL", "cv2", "numpy", "shapely") if name in sys.modules])
"""


def test_a_server_that_traces_loads_no_image_library_nor_one_that_is_seldom_needed():
    done = subprocess.run([sys.executable, "-c", SERVER], input=draw().data, capture_output=True, check=True)
    assert done.stdout.strip() == b"24 []"


def test_too_many_bytes_are_refused():
    with pytest.raises(FileError, match="at most 20 MB"):
        make.from_file(b"\x89PNG" + bytes(MAX_UPLOAD))


def test_too_many_pixels_are_refused_before_they_are_decoded():
    data = bytearray(draw().data[:200])
    data[16:24] = struct.pack(">II", 8000, 5001)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(FileError, match="8000 by 5001, and may have at most 40 million"):
        make.from_file(bytes(data))


def test_half_a_picture_is_refused():
    with pytest.raises(FileError, match="damaged"):
        make.from_file(draw().data[:3000])


@pytest.mark.parametrize(("cap", "value"), [("MEMORY", 100 * 1024**2), ("SECONDS", 1)])
def test_work_past_a_cap_is_stopped(monkeypatch, cap, value):
    image, out = Image.open(BytesIO(draw().data)).resize((7000, 5000), Image.Resampling.NEAREST), BytesIO()
    image.save(out, "JPEG")
    monkeypatch.setattr(child, cap, value)
    with pytest.raises(FileError, match="time and memory"):
        make.from_file(out.getvalue())


def test_an_upload_is_served_upright_and_with_nothing_but_its_pixels():
    picture = encode_picture(draw(format="JPEG", turned=True).data + b"<script>", longest=350)
    image = Image.open(BytesIO(picture.data))
    assert (image.size, dict(image.getexif()), picture.content_type) == ((350, 250), {}, "image/png")
    assert b"<script>" not in picture.data
    with pytest.raises(FileError, match="SVG"):
        encode_picture(b"<svg/>")
