"""One of every order, on the bundled map."""

from rules.missile_war.model.buildings import Kind, Role
from rules.missile_war.model.grid import at
from rules.missile_war.model.orders import Adopt, AnyOrder, Build, Designate, Fire, Govern, Row, SeaRoute

EXAMPLES: tuple[AnyOrder, ...] = (
    Govern(government="republic"),
    Adopt(options=("federal", "counter-urbanisation")),
    Row(y=7, marks="....aaaaaabbbb++++........"),
    Designate(role=Role.CAPITAL, cells=(at(5, 7),)),
    Build(kind=Kind.ROAD, cells=(at(6, 7), at(7, 7), at(8, 7), at(8, 8))),
    SeaRoute(cells=(at(17, 7), at(22, 10))),
    Fire(target=at(40, 12)),
    Fire(target=at(52, 30), over_the_edge=True),
)
