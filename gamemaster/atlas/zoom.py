"""What keeps its size on the screen as the map is zoomed.

Names, counters and lines are measured in pixels. Each has a `fit`: the most map units that one of its pixels
may take before it outgrows its place. They are written for one zoom, and `static/js/map.js` rewrites them
for any other from their `data-` attributes.
"""

import math
from dataclasses import dataclass

from gamemaster.atlas.svg import Svg, Value, group, numbers


@dataclass(frozen=True)
class Zoom:
    pixel: float  # map units to a pixel
    legible: float = 0.66  # how far a name may shrink before it is hidden

    def pinned(self, fit: float, *children: str) -> Svg:
        return group(*children, transform=f"scale({min(self.pixel, fit):.4g})", data_fit=f"{fit:.4g}")

    def pen(self, fit: float, width: float, *dashes: float) -> dict[str, Value]:
        scale = min(self.pixel, fit)
        return {
            "stroke_width": f"{width * scale:.3g}",
            "stroke_dasharray": " ".join(f"{dash * scale:.3g}" for dash in dashes) or None,
            "data_fit": f"{fit:.4g}",
            "data_pen": numbers(width, *dashes),
        }

    def between(self, near: float, far: float, *children: str) -> Svg:
        """Shown while a pixel is more than `near` map units and at most `far`."""
        shown = near < self.pixel <= far
        limits = f"{near:.4g} {far:.4g}" if far < math.inf else f"{near:.4g}"
        return group(*children, display=None if shown else "none", data_between=limits)
