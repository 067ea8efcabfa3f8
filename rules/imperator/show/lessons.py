"""A newcomer's first turn: attack, move, and place the reinforcements."""

from collections.abc import Sequence

from rules.core.lessons import Lesson, Tutorial
from rules.core.words import Words
from rules.imperator.model.orders import AnyOrder
from rules.imperator.model.view import View, turn_of


def lessons(view: View, _sheet: Sequence[AnyOrder], words: Words) -> list[Lesson[AnyOrder]]:
    if view.turn != 1 or view.go.player != view.me:
        return []
    turn, stage = turn_of(view), view.go.stage
    borders = [(own, to) for own in turn.countries(view.me) for to in turn.enemies(own)]
    if not borders:
        return []

    def lead(way: tuple[str, str]) -> int:
        return turn.armies[way[0]] - turn.armies[way[1]]

    (source, target), (weakest, _enemy) = max(borders, key=lead), min(borders, key=lead)
    attack = words(
        "Your best odds are here: {source:place} → {target:place}. Click the one, then the other, and throw "
        "the dice. Every order is played at once.",
        source=source,
        target=target,
    )
    reinforce = words(
        "Attack again for as long as the odds are good, or move armies. When you have done, press “Take "
        "reinforcements”, or end the turn."
    )
    place = words(
        "Your weakest border is here: {country:place}. Click it to place armies there, then press “End "
        "the turn”.",
        country=weakest,
    )
    return [
        Lesson("attack", words("Attack"), attack, (source, target), done=view.go.fought or stage != "battle"),
        Lesson("reinforce", words("Take reinforcements"), reinforce, done=stage == "placement"),
        Lesson("place", words("Guard a border"), place, (weakest,)),
    ]


TUTORIAL: Tutorial[View, AnyOrder] = Tutorial(lessons=lessons)
