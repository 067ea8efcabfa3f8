"""Who is ahead, the best first."""

from rules.core.document import Cell
from rules.core.scene import Standing
from rules.core.words import Words
from rules.diplomacy3.model import ground
from rules.diplomacy3.model.points import points, strengths
from rules.diplomacy3.model.view import View


def standings(view: View) -> tuple[Standing, ...]:
    score, held, strength = points(view), ground.holdings(view), strengths(view.armies)
    rows = (
        Standing(id_, score[id_], len(held[id_]), nation.treasury, strength[id_], nation.suzerain)
        for id_, nation in view.factions.items()
    )
    return tuple(
        sorted(
            rows, key=lambda row: (row.faction not in view.winners, -row.points, -row.strength, row.faction)
        )
    )


def suzerains(view: View, words: Words) -> dict[str, dict[str, Cell]]:
    vassals = {id_: nation.suzerain for id_, nation in view.factions.items() if nation.suzerain}
    return {words("Suzerain"): {id_: words.mention_faction(over) for id_, over in vassals.items()}}
