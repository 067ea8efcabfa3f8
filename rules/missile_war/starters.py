"""A legal country for each government, to start from or to play as it is."""

from functools import cache
from pathlib import Path

from rules.missile_war import design, parse
from rules.missile_war.orders import AnyOrder
from rules.missile_war.state import Design

DEFAULT_GOVERNMENT = "republic"


@cache
def starter(government: str, side: str) -> Design:
    """The files are drawn for the west."""
    text = (Path(__file__).parent / "data" / "starters" / f"{government}.txt").read_text("utf-8")
    orders: list[AnyOrder] = [order for line in text.splitlines() for order in parse.parse(line, 0)]
    return design.assemble(side, orders if side == "west" else list(map(design.mirrored, orders)))
