"""Counters and marks. Each is drawn in pixels, from its left edge and about its middle line."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gamemaster.atlas.svg import INK, PAPER, Svg, element, group, ink_on, moved, paint, text_width, title
from rules.core.board import Banner
from rules.core.scene import Counter, CounterShape, Mark, MarkShape

HEIGHT = 25
FIGURE_HEIGHT = 14
FIT_FROM_AFAR = 1.35  # times the fit of a typical place
GAP = 2.5
EMBLEM = 23  # the width of a counter's coloured end

_SYMBOLS: dict[CounterShape, tuple[str, bool]] = {  # path data, and whether it is filled
    "infantry": ("M-7-4.2H7V4.2H-7zM-7-4.2 7 4.2M7-4.2-7 4.2", False),
    "artillery": ("M-7-4.2H7V4.2H-7zM-.9 0a.9 .9 0 1 0 1.8 0a.9 .9 0 1 0-1.8 0", False),
    "armour": ("M-7-4.2H7V4.2H-7zM-2.4-1.9H2.4a1.9 1.9 0 0 1 0 3.8H-2.4a1.9 1.9 0 0 1 0-3.8z", False),
    "engineers": ("M-7-4.2H7V4.2H-7zM-3.8 2V-1.6H3.8V2M0-1.6V2", False),
    "mountain": ("M-7-4.2H7V4.2H-7zM-4 4.2 0-2 4 4.2", False),
    "guards": ("M0-5.5 1.3-1.7H5.3L2.1 .7 3.3 4.5 0 2.2-3.3 4.5-2.1 .7-5.3-1.7H-1.3z", True),
    "cavalry": ("M-7-4.2H7V4.2H-7zM7-4.2-7 4.2", False),
    "hq": ("M-5 5V-4.5H6L3-1.8 6 1H-5", True),
    "fleet": ("M-7.5 1.2H7.5L5 4.4H-5.5zM0 1V-5L4.5-1H0M-2-3.5-5-1H-2z", True),
    "command": ("M-6 0 0-4.5 6 0M-6 4.5 0 0 6 4.5", False),
    "army": ("M-4.3-4.3H4.3V0Q4.3 3.2 0 5Q-4.3 3.2-4.3 0z", True),
    "money": ("M-4.7 0a4.7 4.7 0 1 0 9.4 0a4.7 4.7 0 1 0-9.4 0M-1.4-1.4h2.8v2.8h-2.8z", False),
}
STAR = "M0-7 2-2.5 6.8-2.1 3.2 1.1 4.2 5.8 0 3.3-4.2 5.8-3.2 1.1-6.8-2.1-2-2.5z"
_MARKS: dict[MarkShape, tuple[str, str]] = {  # path data and colour
    "capital": (STAR, "#ffd95a"),
    "walls": ("M-7 7V-7h3.2v3h2.2v-3h3.2v3h2.2v-3H7V7H2.2V3a2.2 2.2 0 0 0-4.4 0V7z", "#e9e4d8"),
    "rebel": ("M-6 9V-8h1.6v1Q-1-9 1.5-7T8-7V1Q4 3 1.5 1T-4.4 1V9z", "#d6362b"),
    "plague": (
        "M-4 8V4.5C-10 1-8-8 0-8S10 1 4 4.5V8zM-5-1a2 2 0 1 0 4 0a2 2 0 1 0-4 0M1-1a2 2 0 1 0 4 0"
        "a2 2 0 1 0-4 0M-1.3 8V5.5M1.3 8V5.5",
        "#cfe36b",
    ),
    "countdown": ("M-6-8H6V-5.5L1.5 0 6 5.5V8H-6V5.5L-1.5 0-6-5.5z", "#ffb84d"),
    "factory": ("M-8 7V-8h3.6v7.5L1.5-4v3.5L8-4V7z", "#c3c9d2"),
    "battle": (
        "M0-11 2.5-5 8-8 5.5-2.4 11 0 5.5 2.4 8 8 2.4 5.5 0 11-2.4 5.5-8 8-5.5 2.4-11 0-5.5-2.4-8-8-2.5-5z",
        "#e5392b",
    ),
    "incident": ("M2-10-7 2H-1L-3 10 7-3H1L4-10z", "#ffd84d"),
    "fire": ("M0-9C1-4 7-2 7 3A7 6 0 0 1-7 3Q-7-1-4-4Q-3.5-1-2-1Q-3-6 0-9z", "#ff8a2a"),
}
_CROSS = "M-5-5 5 5M5-5-5 5"
_SWORDS = "M-3.5-3.5 3.8 3.8M3.5-3.5-3.8 3.8M1 3.6 3.6 1M-1 3.6-3.6 1"


class Token(NamedTuple):
    width: float
    svg: Svg


def counter(piece: Counter, banner: Banner) -> Token:
    """The faction's colour, symbol and tag, then the figure on a plate that reads on any land."""
    colour, ink = paint(banner.colour), ink_on(banner.colour)
    plate = text_width(piece.text, 13.5) + 8 if piece.text else 0
    round_ = 8 if piece.shape in ("fleet", "money") else 2.5
    body = {"y": -HEIGHT / 2, "height": HEIGHT, "rx": round_}
    path, filled = _SYMBOLS[piece.shape]
    symbol = element("path", d=path, fill=ink if filled else "none", stroke=ink, stroke_width=1.2)
    edge = "3 3" if piece.faded else None
    svg = group(
        title(piece.title),
        element("rect", width=EMBLEM + plate, fill="#d9d5cc" if piece.faded else PAPER, **body),
        element("rect", width=EMBLEM, fill=colour, fill_opacity=0.55 if piece.faded else None, **body),
        element("rect", width=EMBLEM + plate, fill="none", stroke=INK, stroke_dasharray=edge, **body),
        moved(EMBLEM / 2, -4.8, symbol),
        element("text", banner.tag, x=EMBLEM / 2, y=9.4, font_size=8.5, fill=ink),
        element(
            "text", piece.text, x=EMBLEM + plate / 2 - 0.5, y=4.7, fill="#5d574e" if piece.faded else INK
        ),
        class_="map-counter",
        font_size=13.5,
        stroke_width=1.2,
    )
    return Token(EMBLEM + plate, svg)


def chip(pieces: Sequence[Counter], banner: Banner) -> Token:
    """All of one faction's counters in a place, seen from afar."""
    round_ = 6 if pieces[0].shape in ("fleet", "money") else 1.5
    hint = title("\n".join(piece.title for piece in pieces))
    if len(pieces) == 1 and pieces[0].shape == "army":
        return figure_chip(pieces[0], banner)
    rim = element("rect", y=-6, width=12, height=12, rx=round_, fill=INK, stroke=PAPER, stroke_width=1.4)
    core = element("rect", x=3, y=-3, width=6, height=6, rx=round_ / 2, fill=paint(banner.colour))
    return Token(12, group(hint, rim, core, class_="map-counter"))


def figure_chip(piece: Counter, banner: Banner) -> Token:
    """The one figure that such a game is played by. Its tag says whose, since the land may be another's."""
    emblem, plate = text_width(banner.tag, 9.5) * 1.15 + 3, text_width(piece.text, 13) + 4
    body = {"y": -FIGURE_HEIGHT / 2, "height": FIGURE_HEIGHT, "rx": 2}
    svg = group(
        title(piece.title),
        element("rect", width=emblem + plate, fill=PAPER, **body),
        element("rect", width=emblem, fill=paint(banner.colour), **body),
        element("rect", width=emblem + plate, fill="none", stroke=INK, **body),
        element("text", banner.tag, x=emblem / 2, y=3.4, font_size=9.5, fill=ink_on(banner.colour)),
        element("text", piece.text, x=emblem + plate / 2, y=4.5, font_size=13, fill=INK),
        class_="map-counter",
    )
    return Token(emblem + plate, svg)


def mark(sign: Mark) -> Token:
    path, colour = _MARKS[sign.shape]
    half = 11 if sign.shape == "battle" else 8
    figure = text_width(sign.text, 13) + 2 if sign.text else 0
    icon = moved(
        half,
        0,
        element("path", d=path, fill=colour, stroke=INK, stroke_width=1.1),
        element("path", d=_SWORDS, stroke=PAPER, stroke_width=1.4) if sign.shape == "battle" else "",
    )
    text = haloed(sign.text, 2 * half + figure / 2, 4.5, 13) if sign.text else ""
    return Token(2 * half + figure, group(title(sign.title), icon, text, class_="map-mark"))


def cross() -> Svg:
    """On an arrow that failed."""
    return group(
        element("path", d=_CROSS, stroke=PAPER, stroke_width=5.5, class_="map-failed"),
        element("path", d=_CROSS, stroke=INK, stroke_width=2.6),
    )


def haloed(text: str, x: float, y: float, size: float) -> Svg:
    return element(
        "text", text, x=x, y=y, font_size=size, fill=INK, stroke=PAPER, stroke_width=3, paint_order="stroke"
    )


def in_rows(tokens: Sequence[Token]) -> list[list[Token]]:
    """Wrapped into a block about twice as wide as it is tall."""
    limit = max(105, (row_width(tokens) * HEIGHT * 2.6) ** 0.5)
    rows: list[list[Token]] = []
    for token in tokens:
        if not rows or row_width([*rows[-1], token]) > limit:
            rows.append([])
        rows[-1].append(token)
    return rows


def row_width(tokens: Iterable[Token]) -> float:
    return max(sum(token.width + GAP for token in tokens) - GAP, 0)


def row(tokens: Sequence[Token], y: float) -> Svg:
    left = -row_width(tokens) / 2
    placed = []
    for token in tokens:
        placed.append(moved(left, y, token.svg))
        left += token.width + GAP
    return group(*placed, font_weight=700)
