"""What a unit is called in menus, in tables and on the map."""

from rules.core.words import Words
from rules.diplomacy3.model.orders import Kind
from rules.diplomacy3.model.position import UNATTACHED, Unit


def unit_name(unit: Unit, words: Words) -> str:
    match unit.kind:
        case Kind.FLEET:
            return words("Fleet {fleet}", fleet=f"{unit.army}-{unit.number}")
        case Kind.COMMAND:
            return words("Command of navy {navy}", navy=unit.army)
        case Kind.HQ:
            return words("HQ of army {army}", army=unit.army)
    if unit.army == UNATTACHED:
        return words("Garrison, {kind:cause}", kind=unit.kind)
    return words("Army {army}, {kind:cause}", army=unit.army, kind=unit.kind)
