"""Static files are sent compressed, and browsers may keep them."""

import gzip
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders
from django.templatetags.static import static

ZIPPED = {"Accept-Encoding": "gzip, br"}


@pytest.mark.parametrize("name", ["css/site.css", "js/map.js", "admin/css/base.css"])
def test_a_text_is_compressed_for_a_browser_that_can_unpack_it(client, name):
    zipped, plain = client.get(static(name), headers=ZIPPED), client.get(static(name))
    assert gzip.decompress(zipped.content) == plain.getvalue() == Path(finders.find(name)).read_bytes()
    assert int(zipped["Content-Length"]) == len(zipped.content) < int(plain["Content-Length"]) / 2
    assert (zipped["Content-Encoding"], plain.get("Content-Encoding")) == ("gzip", None)
    for response in (zipped, plain):
        assert "immutable" in response["Cache-Control"]
        assert "Accept-Encoding" in response["Vary"]
    assert zipped["Content-Type"] == plain["Content-Type"]


def test_a_packed_font_and_a_range_are_left_as_they_are(client):
    font = client.get(static("fonts/fira-sans-condensed-bold.woff2"), headers=ZIPPED)
    part = client.get(static("css/site.css"), headers=ZIPPED | {"Range": "bytes=0-9"})
    assert font.getvalue()[:4] == b"wOF2"
    assert (part.status_code, len(part.getvalue())) == (206, 10)
