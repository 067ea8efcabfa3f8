"""One of every order, on the bundled map."""

from rules.lotw.model import orders

EXAMPLES: tuple[orders.AnyOrder, ...] = (
    orders.Capital(place="8"),
    orders.Move(origin="6", target="7", amount=4500),
    orders.Move(origin="5", target="4", amount=3000, attack=True),
    orders.Move(origin="8", target="tyrrhenian-sea", amount=2000),
    orders.Allow(faction="senate"),
    orders.Forbid(faction="brutii"),
    orders.Protest(place="9"),
    orders.Give(place="7", faction="gaul"),
    orders.Swap(place="5", wanted="4", faction="gaul"),
    orders.Counterattack(origin="9", target="10", amount=5000),
    orders.NoCounterattack(),
    orders.Plague(),
)
