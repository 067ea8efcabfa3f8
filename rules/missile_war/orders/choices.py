"""Aiming by click. A design is made in the editor instead."""

from collections.abc import Sequence

from rules.core.entry import Given, Menu, Option
from rules.core.wizard import Wizard
from rules.core.words import Words
from rules.missile_war.model import grid
from rules.missile_war.model.orders import AnyOrder, Fire
from rules.missile_war.model.view import View
from rules.missile_war.orders.check import Gunner
from rules.missile_war.orders.write import write


def choices(view: View, orders: Sequence[AnyOrder], tokens: Sequence[str], words: Words) -> Menu:
    if view.me is None or view.turn == 0:
        return Menu()
    gunner, wizard = Gunner(view, view.me), Wizard(tokens)
    left = gunner.missiles - len(orders)
    given = [Given(i, grid.place(order.target)) for i, order in enumerate(orders) if isinstance(order, Fire)]
    if left <= 0:
        return Menu() if tokens else Menu(words("No missile is left to aim this turn."), given=tuple(given))
    enemy = view.country(grid.ENEMY[view.me])
    fresh = enemy.land - enemy.scorched

    def aim() -> str:
        places = map(grid.place, sorted(gunner.targets, key=lambda cell: (cell not in fresh, cell)))
        prompt = words.plural(
            "{n} missile to aim: pick an enemy cell.", "{n} missiles to aim: pick an enemy cell.", left
        )
        elsewhere = words("A missile is aimed at the enemy's side of the field.")
        target = wizard.pick(prompt, (Option(place, place, place) for place in places), elsewhere=elsewhere)
        behind = gunner.over_the_edge and _flight(wizard, target, words) == "edge"
        return write(Fire(target=grid.CELL_OF[target], over_the_edge=behind), words)

    return wizard.run(aim, given)


def _flight(wizard: Wizard, target: str, words: Words) -> str:
    ways = (
        Option("direct", words("Direct"), hint=words("from the middle sea")),
        Option("edge", words("Over the edge"), hint=words("from behind")),
    )
    return wizard.pick(words("How does the missile fly to {where}?", where=target), ways, default="direct")
