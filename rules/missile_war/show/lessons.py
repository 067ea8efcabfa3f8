"""A newcomer's first salvo: aim one missile, and then the rest."""

from collections.abc import Sequence

from rules.core.lessons import Lesson, Tutorial
from rules.core.words import N_, Words
from rules.missile_war.model import grid
from rules.missile_war.model.orders import AnyOrder, Fire
from rules.missile_war.model.view import View
from rules.missile_war.orders.check import Gunner


def lessons(view: View, sheet: Sequence[AnyOrder], words: Words) -> list[Lesson[AnyOrder]]:
    if view.me is None or view.turn != 1:
        return []
    gunner = Gunner(view, view.me)
    land = sorted(view.country(grid.ENEMY[view.me]).land.intersection(gunner.targets))
    if not land or not gunner.missiles:
        return []
    middle = land[len(land) // 2]
    aim = words(
        "You see the enemy's coast, but not what is inside it. Click any cell of that land, such as the one "
        "that is marked. Fire spreads from a hit, and shows what it burns."
    )
    salvo = words(
        "Missiles this turn: {n}. Aim the rest far apart, to find the capital sooner.", n=gunner.missiles
    )
    return [
        Lesson(
            "aim", words("Aim a missile"), aim, (grid.place(middle),), (Fire(target=middle),), bool(sheet)
        ),
        Lesson("salvo", words("Fill the salvo"), salvo, done=len(sheet) >= gunner.missiles),
    ]


TUTORIAL: Tutorial[View, AnyOrder] = Tutorial(
    lessons=lessons,
    result=N_(
        "Both salvos flew at once. What your missiles burnt is now on your map: aim the next ones by it."
    ),
)
