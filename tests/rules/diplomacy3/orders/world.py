"""Germany on the bundled map: as it starts, and with something for every order to act on."""

from decimal import Decimal
from functools import cache

from rules.core.dice import Dice
from rules.core.events import Viewer
from rules.core.phase import Options
from rules.diplomacy3.model.house_rules import HouseRules
from rules.diplomacy3.model.orders import Kind
from rules.diplomacy3.model.position import Loan, Offer, Unit
from rules.diplomacy3.orders.parse.sheet import parse_sheet
from rules.diplomacy3.orders.write import english
from rules.diplomacy3.ruleset import RULESET

BOARD = RULESET.board()
WORDS = RULESET.words("en")


def understood(text, board=BOARD):
    """The sheet's orders in canonical English. It must have no problems."""
    lines = parse_sheet(board, text)
    assert [line for line in lines if line.problems] == []
    return [english(order) for line in lines for order in line.orders]


def problem(text, board=BOARD):
    """The one problem of the sheet's last line, which must give no order."""
    line = parse_sheet(board, text)[-1]
    assert line.orders == ()
    (only,) = line.problems
    return only


@cache
def opening():
    return RULESET.setup(Options(BOARD, HouseRules(), ("germany", "france")), Dice("orders"))


def _unit(kind, army, place, strength, corps=1, number=0):
    amounts = {"strength": Decimal(strength), "corps": Decimal(corps)}
    return Unit(owner="germany", kind=Kind(kind), army=army, place=place, number=number, **amounts)


_FORCES = (
    _unit("hq", 1, "berlin", 1),
    _unit("infantry", 1, "berlin", 350, 4),
    _unit("cavalry", 1, "berlin", 240, 3),
    _unit("infantry", 1, "dresden", 350, 4),
    _unit("hq", 2, "hamburg", 2),
    _unit("infantry", 2, "hamburg", "366.67", "3.67"),
    _unit("infantry", 2, "berlin", "366.67", "3.67"),
    _unit("infantry", 0, "berlin", 150, 2),
    _unit("command", 1, "hamburg", 1),
    _unit("fleet", 1, "hamburg", 60, number=1),
    _unit("fleet", 1, "north-sea", 100, number=2),
    _unit("fleet", 0, "rostock", 100, number=1),
)


@cache
def midgame():
    """Germany has beaten Belgium, rules Denmark as a vassal and owes France. Greece seeks a loan."""
    start = opening()
    others = [unit for unit in start.armies if unit.owner not in ("germany", "belgium")]
    taken = {id_: p.but(owner="germany") for id_, p in start.provinces.items() if p.owner == "belgium"}
    changed = {
        "germany": start.factions["germany"].but(treasury=Decimal(200)),
        "belgium": start.factions["belgium"].but(alive=False),
        "denmark": start.factions["denmark"].but(suzerain="germany"),
    }
    return start.but(
        turn=5,
        armies=tuple(sorted((*others, *_FORCES), key=lambda unit: unit.key)),
        provinces={**start.provinces, **taken},
        factions={**start.factions, **changed},
        loans=(
            Loan(lender="france", borrower="germany", principal=Decimal(40), rate=Decimal(5), made=3, due=8),
        ),
        offers=(Offer("greece", Decimal(60), 4, Decimal(8)),),
    )


def germany(position):
    return RULESET.view(position, Viewer("germany"))
