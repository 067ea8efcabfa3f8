"""Sea, land, borders and crossings, drawn from the shapes in the geometry file."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from django.urls import reverse

from gamemaster.atlas.chart import Box, Chart
from gamemaster.atlas.svg import INK, PAPER, Svg, Value, blend, element, group, join, numbers, paint, title
from gamemaster.atlas.zoom import Zoom
from rules.core.geometry import Point
from rules.core.words import Words

FAR_WATER, SEA, SEA_LINE, SHALLOWS = "#c9dde3", "#b3d2e0", "#7fa8bf", "#e3f1f5"
WILDS, NOBODY, PASSAGE = "#d9d2c0", "#f3edde", "#2a6aa0"
OVER_PICTURE = 0.7  # the opacity of places
Owners = Mapping[str, str | None]


def shapes(chart: Chart, language: str) -> Svg:
    """Everything that is the same in every turn. It has no colours: it takes them from where it is used."""
    geometry = chart.geometry
    captions = (
        element(
            "text",
            caption.names.get(language) or caption.names.get("en", ""),
            x=caption.centre[0],
            y=caption.centre[1],
            font_size=min(max(caption.radius / 3, chart.fit * 9), chart.fit * 28),
        )
        for caption in geometry.captions
    )
    return element(
        "defs",
        element("path", id="land", d=geometry.land or None),
        element("path", id="shallows", d=geometry.shallows or None),
        *(element("path", id=anchor, d=chart.outlines[id_].path) for id_, anchor in chart.anchors.items()),
        *(element("path", id=f"r{n}", d=region.path) for n, region in enumerate(geometry.regions.values())),
        element("g", *captions, id="captions"),
    )


def picture(whole: Box, source: str, id_: str | None = None) -> Svg:
    return element(
        "image", id=id_, href=source, width=whole.width, height=whole.height, preserveAspectRatio="none"
    )


def _rulers(columns: int, rows: int, width: float, height: float) -> Svg:
    """The number of every fifth column along the top, and of every fifth row down both edges."""
    cells = [(x, 0, x) for x in range(0, columns, 5)]
    cells += [(x, y, y) for x in (0, columns - 1) for y in range(5, rows, 5)]
    labels = (element("text", str(n), x=(x + 0.5) * width, y=(y + 0.76) * height) for x, y, n in cells)
    return group(
        *labels, class_="map-sea-name", fill="#2f5f80", font_size=height * 0.75, pointer_events="none"
    )


@dataclass(frozen=True)
class Ground:
    chart: Chart
    zoom: Zoom
    words: Words
    url: str  # of the geometry file, or empty where the shapes are in the same document

    def draw(self, owners: Owners) -> Svg:
        whole = self.chart.whole
        return element(
            "svg",
            element("rect", width=whole.width, height=whole.height, fill=FAR_WATER, class_="map-water"),
            *(self._over_picture(owners) if self.chart.geometry.picture else self._in_our_style(owners)),
            *self._regions(2, 1),
            self._use("captions", class_="map-captions", fill="#8b8370", font_style="italic"),
            *(self._crossing(ends, line) for ends, line in self._crossings().items()),
            width=whole.width,
            height=whole.height,
            overflow=None if self.url else "visible",  # a picture has a frame instead
        )

    def _in_our_style(self, owners: Owners) -> Iterator[Svg]:
        yield from (self._seas(), self._grid(), self._coast(), *self._regions(13, 0.45))
        yield from self._realms(owners)
        yield self._use("land", class_="map-dusk", fill="none")

    def _over_picture(self, owners: Owners) -> Iterator[Svg]:
        """The picture may show who owned what long ago, so today's colours are laid over it."""
        digest, whole = self.chart.geometry.picture, self.chart.whole
        yield picture(whole, reverse("uploads:picture", args=[digest])) if self.url else self._use("picture")
        yield group(self._seas(), opacity=OVER_PICTURE)
        yield group(*self._realms(owners), opacity=OVER_PICTURE)

    def _use(self, anchor: str, /, *children: str, **attributes: Value) -> Svg:
        return element("use", *children, href=f"{self.url}#{anchor}", **attributes)

    def _pen(self, width: float, *dashes: float) -> dict[str, Value]:
        return self.zoom.pen(self.chart.fit * 1.5, width, *dashes)

    def _place(self, id_: str, owner: str | None = None, fill: str | None = None) -> Svg:
        region, spot = self.chart.board.places[id_].region, self.chart.outlines[id_]
        names = [
            self.words.place(id_),
            owner and self.words.faction(owner),
            region and self.words.region(region),
        ]
        hint = title(" · ".join(filter(None, names)))
        return self._use(
            self.chart.anchors[id_], hint, fill=fill, data_place=id_, data_at=numbers(*spot.centre)
        )

    def _seas(self) -> Svg:
        seas = (self._place(id_) for id_ in self.chart.outlines if id_ in self.chart.board.seas)
        return group(*seas, class_="map-seas", fill=SEA, stroke=SEA_LINE, **self._pen(0.9))

    def _grid(self) -> Svg:
        if not self.chart.geometry.grid:
            return Svg()
        (columns, rows), (_, _, width, height) = self.chart.geometry.grid, self.chart.whole
        across = (f"M0 {numbers(height * row / rows)}H{width}" for row in range(rows + 1))
        down = (f"M{numbers(width * column / columns)} 0V{height}" for column in range(columns + 1))
        lines = element("path", d="".join([*across, *down]), stroke_opacity=0.5)
        sea = element("rect", width=width, height=height)
        ruled = group(sea, lines, class_="map-seas", fill=SEA, stroke=SEA_LINE, **self._pen(0.6))
        return join([ruled, _rulers(columns, rows, width / columns, height / rows)])

    def _coast(self) -> Svg:
        return group(
            self._use("shallows", class_="map-glow", fill=SHALLOWS, fill_opacity=0.5),
            self._use("land", class_="map-wilds", fill=WILDS),
            pointer_events="none",
        )

    def _regions(self, width: float, opacity: float) -> Iterator[Svg]:
        for number, id_ in enumerate(self.chart.geometry.regions):
            colour = blend(self.chart.board.regions[id_].colour, INK, 0.55 * opacity**2)
            line = self._use(f"r{number}", stroke=colour, stroke_opacity=opacity, **self._pen(width))
            yield group(line, fill="none", pointer_events="none")

    def _realms(self, owners: Owners) -> Iterator[Svg]:
        realms: dict[str, list[str]] = {}
        for id_ in self.chart.outlines:
            if id_ not in self.chart.board.seas:
                realms.setdefault(owners.get(id_) or "", []).append(id_)
        for owner, provinces in sorted(realms.items()):
            yield self._realm(owner, provinces)

    def _realm(self, owner: str, provinces: list[str]) -> Svg:
        """Every province is outlined heavily and then filled, which leaves the line only round the whole."""
        colour = paint(self.chart.banner(owner).colour) if owner else NOBODY
        heavy = (self._use(self.chart.anchors[id_]) for id_ in provinces)
        filled = (self._place(id_, owner, None if owner else self._tint(id_)) for id_ in provinces)
        return group(
            group(
                *heavy, fill="none", stroke="#3d342a", pointer_events="none", **self._pen(3.4 if owner else 2)
            ),
            group(*filled, fill=colour, stroke=blend(colour, INK, 0.48), **self._pen(0.8)),
        )

    def _tint(self, id_: str) -> str | None:
        region = self.chart.board.regions.get(self.chart.board.places[id_].region or "")
        return blend(region.colour, NOBODY, 0.68) if region else None

    def _crossings(self) -> dict[frozenset[str], tuple[Point, Point]]:
        outlines = self.chart.outlines
        links = [(a, b) for a, b in self.chart.board.file.links if a in outlines and b in outlines]
        direct = {frozenset((a, b)): (outlines[a].centre, outlines[b].centre) for a, b in links}
        return direct | {frozenset(each.ends): each.line for each in self.chart.geometry.crossings}

    def _crossing(self, ends: frozenset[str], line: tuple[Point, Point]) -> Svg:
        start, end = (numbers(*point) for point in line)
        by_sea = bool(ends & self.chart.board.seas)
        path = "".join(f"M{numbers(*a, *b)}" for a, b in self.chart.ways(*line))
        return group(
            element("path", d=path, stroke=PAPER, stroke_opacity=0.55, **self._pen(4.4)),
            element("path", d=path, **self._pen(2.2, *((3, 4.5) if by_sea else ()))),
            element("path", d=f"M{start}h0M{end}h0", **self._pen(6)),
            class_="map-passage" if by_sea else "map-strait",
            stroke=PASSAGE if by_sea else INK,
            pointer_events="none",
        )
