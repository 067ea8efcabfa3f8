"""One of every order, on the bundled map."""

from rules.imperator.model import orders as o

EXAMPLES: tuple[o.AnyOrder, ...] = (
    o.Attack("peru", "brazil"),
    o.Attack("peru", "brazil", until=1),
    o.Attack("florida", "mexico", limit=6, until=4),
    o.Move(3, "alaska", "florida"),
    o.Reinforce(),
    o.Trade("APJ"),
    o.Place(6, "florida"),
    o.PlaceRest(),
    o.OfferPact("blue", ("europe", "africa")),
    o.AcceptPact("red", ("europe", "africa")),
    o.DeclinePact("red"),
    o.BreakPact("blue"),
    o.EndTurn(),
)
