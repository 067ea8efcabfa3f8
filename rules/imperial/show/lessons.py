"""A newcomer's first three rounds, with one action each: tax, a bond, and arms."""

from collections.abc import Sequence

from rules.core.lessons import Lesson, Tutorial
from rules.core.words import N_, Words
from rules.imperial.model.orders import AnyOrder
from rules.imperial.model.view import View, turn_of

_TAX = (
    N_("Collect tax"),
    N_(
        "You are an investor, and steer the nations in which you hold the most: {nations:factions}. Press "
        "“Collect tax”, then choose the card that you play for it."
    ),
)
_BOND = (
    N_("Buy a bond"),
    N_(
        "Only your own wealth counts, and it comes from bonds. Press “Buy a bond”. Whoever holds the most in "
        "a nation steers it."
    ),
)
_ARMS = (
    N_("Build armies"),
    N_(
        "Land and factories raise a nation's tax, and so your dividends. Press “Build armies” or “Build a "
        "factory”. Later, click an army to march it."
    ),
)


def lessons(view: View, _sheet: Sequence[AnyOrder], words: Words) -> list[Lesson[AnyOrder]]:
    if not 1 <= view.turn <= 3 or view.stage != "turns" or view.player != view.me:
        return []
    turn = turn_of(view)
    nations = turn.controlled_by(view.me)
    title, text = (_TAX, _BOND, _ARMS)[view.turn - 1] if nations else _BOND
    places = tuple(place for nation in nations for place in turn.provinces(nation))
    return [Lesson("action", words(title), words(text, nations=nations), places)]


TUTORIAL: Tutorial[View, AnyOrder] = Tutorial(lessons=lessons)
