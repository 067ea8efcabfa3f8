"""Where on the map a turn happened: the part for a picture to frame, and the steps that tell it."""

from collections import defaultdict
from typing import NamedTuple

from django.utils.translation import gettext as _

from gamemaster.atlas.chart import chart_of
from gamemaster.games.models import Game
from gamemaster.reports.copies import Story
from rules.core.document import Fold
from rules.core.scene import Arrow
from rules.core.words import Words

WIDTH, HEIGHT = 760, 470  # pixels of the map at which names can be read, as many as a forum's column shows
MOVES_NAMED = 4


class Step(NamedTuple):
    title: str
    text: str
    places: list[str]  # to have in sight
    arrows: list[int]  # their numbers in the scene
    battle: str = ""  # its place


def main_theatre(game: Game, story: Story) -> list[str]:
    """The places of the action round the story's lead: as many as can be shown legibly."""
    chart, attacks = chart_of(game.board), [a.path for a in story.scene.arrows if a.kind == "attack"]
    struck = [*_battles(story), *(path[-1] for path in attacks)] or story.focus
    centres = {place: complex(*spot.centre) for place in struck if (spot := chart.spot(place))}
    if not centres:
        return []
    lead = next(
        (place for place in centres if game.words.place(place) in story.headline), next(iter(centres))
    )
    size = complex(WIDTH, HEIGHT) * chart.fit
    shown = _fullest_window(centres, centres[lead], size)
    # Where each attack came from too, unless that is far across a sea.
    legs = (path[-2:] for path in attacks if len(path) > 1 and path[-1] in shown)
    origins = (
        origin
        for origin, target in legs
        if (spot := chart.spot(origin)) and abs(complex(*spot.centre) - centres[target]) < size.real / 4
    )
    return list(dict.fromkeys([*shown, *origins]))


def _fullest_window(centres: dict[str, complex], lead: complex, size: complex) -> list[str]:
    """The places in the rectangle of that size which holds `lead` and the most others."""
    lefts = sorted({at.real for at in centres.values() if 0 <= (lead - at).real <= size.real})
    tops = sorted({at.imag for at in centres.values() if 0 <= (lead - at).imag <= size.imag})

    def within(corner: complex) -> list[str]:
        offsets = ((place, at - corner) for place, at in centres.items())
        return [place for place, at in offsets if 0 <= at.real <= size.real and 0 <= at.imag <= size.imag]

    return max((within(complex(left, top)) for left in lefts for top in tops), key=len)


def _battles(story: Story) -> dict[str, str]:
    """What is said of each place that was fought over, in the report's order."""
    told: defaultdict[str, list[str]] = defaultdict(list)
    for block in story.blocks:
        if isinstance(block, Fold) and block.place:
            told[block.place].append(block.summary)
    for mark in story.scene.marks:
        if mark.shape in ("battle", "fire") and mark.place in story.focus and mark.place not in told:
            told[mark.place].append(mark.title)
    return {place: " · ".join(texts) for place, texts in told.items()}


def steps(game: Game, story: Story) -> list[Step]:
    """Each faction's moves, and then each battle with the arrows that led to it or out of it."""
    battles, arrows = _battles(story), story.scene.arrows
    fighting: defaultdict[str, list[int]] = defaultdict(list)
    moving: defaultdict[str, list[int]] = defaultdict(list)
    for number, arrow in enumerate(arrows):
        if fought := [place for place in _reached(arrow) if place in battles]:
            for place in fought:
                fighting[place].append(number)
        else:
            moving[arrow.faction].append(number)

    def places(numbers: list[int], *more: str) -> list[str]:
        return list(dict.fromkeys([*more, *(place for number in numbers for place in arrows[number].path)]))

    words = game.words
    return [
        *(
            Step(words.faction(faction), _moves([arrows[n] for n in own], words), places(own), own)
            for faction, own in moving.items()
        ),
        *(
            Step(words.place(place), text, places(fighting[place], place), fighting[place], place)
            for place, text in battles.items()
        ),
    ]


def _reached(arrow: Arrow) -> tuple[str, ...]:
    """The places whose battle it would be part of."""
    return arrow.path[:1] if arrow.kind in ("defend", "retreat") else arrow.path[1:]


def _moves(arrows: list[Arrow], words: Words) -> str:
    def told(arrow: Arrow) -> str:
        ends = " → ".join(map(words.place, dict.fromkeys(arrow.path[:1] + arrow.path[-1:])))
        notes = ", ".join(filter(None, (arrow.text, _("failed") if arrow.failed else "")))
        return f"{ends} ({notes})" if notes else ends

    moves = list(dict.fromkeys(map(told, arrows)))
    return "; ".join(moves[:MOVES_NAMED]) + ("; …" if len(moves) > MOVES_NAMED else "")
