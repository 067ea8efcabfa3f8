"""Writing SVG in which text stays text and a colour is only a colour."""

import re
from collections.abc import Iterable
from html import escape

INK, PAPER = "#26211b", "#fffaf0"
FONT = "Fira Sans Condensed"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_HEX = re.compile(r"#[0-9a-fA-F]{6}")
_PAINT = re.compile(r"#[0-9a-fA-F]{3,8}|[a-z]+")
_WIDTHS = dict.fromkeys(" .,'ijlI", 0.27) | dict.fromkeys("frt-", 0.36) | dict.fromkeys("mwMWжшщюЖШЩЮМ", 0.75)
Value = str | float | None


class Svg(str):
    """Markup, as opposed to text that has yet to be escaped."""


def join(parts: Iterable[str]) -> Svg:
    return Svg("".join(part if isinstance(part, Svg) else _escaped(part) for part in parts))


def element(name: str, /, *children: str, **attributes: Value) -> Svg:
    """`stroke_width=2` is written as stroke-width="2" and `class_` as class; None is left out."""
    written = "".join(_attribute(key, value) for key, value in attributes.items() if value is not None)
    return Svg(f"<{name}{written}>{join(children)}</{name}>" if children else f"<{name}{written}/>")


def _attribute(key: str, value: str | float) -> str:
    text = _escaped(value) if isinstance(value, str) else short(value)
    return f' {key.rstrip("_").replace("_", "-")}="{text}"'


def group(*children: str, **attributes: Value) -> Svg:
    return element("g", *children, **attributes) if any(children) else Svg()


def title(text: str) -> Svg:
    return element("title", text) if text else Svg()


def moved(x: float, y: float, *children: str, **attributes: Value) -> Svg:
    return group(*children, transform=f"translate({numbers(x, y)})", **attributes)


def short(number: float) -> str:
    return f"{round(number, 2):g}"


def numbers(*values: float) -> str:
    return " ".join(map(short, values))


def _escaped(text: str) -> str:
    return escape(_NOT_XML.sub("", text))


def text_width(text: str, size: float) -> float:
    """An estimate for the map's font."""
    return size * sum(_WIDTHS.get(letter, 0.5 if letter.isascii() else 0.54) for letter in text)


def paint(colour: str) -> str:
    """Anything but a plain colour, such as `url(...)`, is grey."""
    return colour if _PAINT.fullmatch(colour) else "#999999"


def _channels(colour: str) -> bytes:
    return bytes.fromhex(colour[1:] if _HEX.fullmatch(colour) else "999999")


def blend(colour: str, other: str, share: float) -> str:
    """`colour` with a share of `other`."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def ink_on(colour: str) -> str:
    red, green, blue = _channels(colour)
    return INK if 0.3 * red + 0.59 * green + 0.11 * blue > 115 else PAPER
