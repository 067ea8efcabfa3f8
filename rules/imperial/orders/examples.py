"""One of every order, on the bundled map."""

from rules.imperial.model import orders as o
from rules.imperial.model.position import Card

_CARD = Card("france", 4)
EXAMPLES: tuple[o.AnyOrder, ...] = (
    o.Lay(_CARD),
    o.Buy(_CARD, Card("italy", 3)),
    o.Tax(_CARD, "france"),
    o.BuildFactory(_CARD, "bavaria"),
    o.BuildArmies(_CARD, ("berlin", "bavaria")),
    o.Move(_CARD, (o.March("berlin", "poland", 2), o.March("bavaria", "tyrol"))),
    o.Pass(_CARD),
    o.Buy(None, Card("austria", 2)),
    o.Buy(None, Card("austria", 2), keep=True),
    o.Pass(None),
)
