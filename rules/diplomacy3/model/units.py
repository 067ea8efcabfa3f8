"""The usual figures of each kind of unit (D3.3). A game's own are `house_rules.units`."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from rules.diplomacy3.model.orders import OWN_KINDS, Branch, Kind

MOST_AT_ONCE = 20  # fleets, HQs or commands in one order
AMMO_PRICE = Decimal("0.1")  # D3.5


class UnitType(NamedTuple):
    branch: Branch
    price: Decimal
    build_turns: int
    upkeep: Decimal
    strength: int
    moves: int
    training: Decimal  # at level 1; each further level doubles it
    point_price: Decimal
    ammo: int = 0
    attack: Decimal = Decimal(0)
    defence: Decimal = Decimal(0)
    attaching: Decimal = Decimal(0)  # D4.3
    fare: int = 0  # a step (D5.6)
    landing: Decimal = Decimal(0)  # D5.7


_ARTILLERY = UnitType(  # what the GM's own kinds start from
    branch=Branch.LAND,
    price=Decimal(20),
    build_turns=2,
    upkeep=Decimal(2),
    strength=60,
    moves=1,
    training=Decimal("0.5"),
    point_price=Decimal("0.3"),
    ammo=40,
    attack=Decimal(6),
    defence=Decimal(3),
    attaching=Decimal("0.5"),
    fare=3,
    landing=Decimal("0.5"),
)

UNITS: Mapping[Kind, UnitType] = {
    Kind.INFANTRY: UnitType(
        branch=Branch.LAND,
        price=Decimal(10),
        build_turns=1,
        upkeep=Decimal(1),
        strength=100,
        moves=1,
        training=Decimal("0.25"),
        point_price=Decimal("0.1"),
        ammo=16,
        attack=Decimal(2),
        defence=Decimal(3),
        attaching=Decimal("0.5"),
        fare=1,
        landing=Decimal("1.5"),
    ),
    Kind.CAVALRY: UnitType(
        branch=Branch.LAND,
        price=Decimal(12),
        build_turns=1,
        upkeep=Decimal("1.2"),
        strength=80,
        moves=2,
        training=Decimal("0.35"),
        point_price=Decimal("0.15"),
        ammo=8,
        attack=Decimal(2),
        defence=Decimal("1.5"),
        attaching=Decimal("0.5"),
        fare=2,
        landing=Decimal(1),
    ),
    Kind.FLEET: UnitType(
        branch=Branch.NAVAL,
        price=Decimal(50),
        build_turns=5,
        upkeep=Decimal(5),
        strength=100,
        moves=3,
        training=Decimal("2.5"),
        point_price=Decimal("0.5"),
        ammo=125,
        attack=Decimal("1.25"),
        attaching=Decimal(1),
    ),
    Kind.HQ: UnitType(
        branch=Branch.LAND,
        price=Decimal(50),
        build_turns=2,
        upkeep=Decimal(3),
        strength=2,
        moves=2,
        training=Decimal(1),
        point_price=Decimal(25),
        fare=5,
    ),
    Kind.COMMAND: UnitType(
        branch=Branch.NAVAL,
        price=Decimal(25),
        build_turns=2,
        upkeep=Decimal(1),
        strength=2,
        moves=3,
        training=Decimal(1),
        point_price=Decimal("12.5"),
    ),
    **dict.fromkeys(OWN_KINDS, _ARTILLERY),
}

MOST_EXPERIENCE = Decimal(100)
LEAST_MORALE, MOST_MORALE = Decimal(50), Decimal(150)
