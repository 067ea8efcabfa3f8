"""The five kinds of unit and their figures (D3.3)."""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from rules.diplomacy3.model.orders import Branch, Kind

MOST_AT_ONCE = 20  # fleets, HQs or commands in one order
AMMO_PRICE = Decimal("0.1")  # D3.5


class UnitType(NamedTuple):
    branch: Branch
    price: int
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


UNITS: Mapping[Kind, UnitType] = {
    Kind.INFANTRY: UnitType(
        branch=Branch.LAND,
        price=10,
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
    ),
    Kind.CAVALRY: UnitType(
        branch=Branch.LAND,
        price=12,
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
    ),
    Kind.FLEET: UnitType(
        branch=Branch.NAVAL,
        price=50,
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
        price=50,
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
        price=25,
        build_turns=2,
        upkeep=Decimal(1),
        strength=2,
        moves=3,
        training=Decimal(1),
        point_price=Decimal("12.5"),
    ),
}

MOST_EXPERIENCE = Decimal(100)
LEAST_MORALE, MOST_MORALE = Decimal(50), Decimal(150)
