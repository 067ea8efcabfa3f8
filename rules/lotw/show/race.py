"""How far victory is (L1.10)."""

from collections.abc import Iterator

from rules.core.document import Cell, Paragraph
from rules.core.words import N_, Words
from rules.lotw.model import goal, land
from rules.lotw.model.position import Position
from rules.lotw.model.view import View

CLOSE = 3  # provinces from victory


def to_go(world: Position, faction: str) -> int:
    return max(goal.provinces_needed(world) - len(land.provinces_of(world, faction)), 0)


def column(view: View, words: Words) -> dict[str, dict[str, Cell]]:
    """For the standings."""
    world = view.world
    title = words("Still needed, of {needed:n} to win", needed=goal.provinces_needed(world))
    return {title: {faction: to_go(world, faction) for faction in land.played(world)}}


def target(world: Position, words: Words) -> Paragraph:
    text = N_("Provinces needed to win: {needed:n}, of {there:n} in play.")
    return Paragraph(words(text, needed=goal.provinces_needed(world), there=goal.in_play(world)), "L1.10")


def rivals_close(world: Position, faction: str, words: Words) -> Iterator[Paragraph]:
    for rival in land.played(world):
        if rival != faction and 0 < (left := to_go(world, rival)) <= CLOSE:
            text = N_("{who:faction}: provinces still needed to win: {left:n}.")
            yield Paragraph(words(text, who=rival, left=left), "L1.10", "bad")
