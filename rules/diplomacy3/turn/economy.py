"""Income, tribute, upkeep and deliveries (D3, D9.2)."""

from collections import defaultdict

from rules.core.events import PUBLIC
from rules.diplomacy3.model import ground, prices
from rules.diplomacy3.model.events import Accounts
from rules.diplomacy3.model.forces import Force
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.turn import incidents


def collect_and_pay_upkeep(turn: Turn) -> None:
    _pacify(turn)
    held = ground.holdings(turn)
    forces: dict[str, list[Force]] = defaultdict(list)
    for force in turn.forces:
        forces[force.owner].append(force)
    for id_, nation in turn.factions.items():
        if nation.alive:
            paying = [place for place in held[id_] if not turn.provinces[place].unsettled]
            income = prices.income(nation, paying, turn.house_rules) + incidents.alter_income(
                turn, id_, paying
            )
            upkeep = prices.upkeep(forces[id_], turn.house_rules)
            turn.treasury[id_] += income - upkeep
            turn.ammo[id_] += turn.ammo_bought[id_]
            turn.events.append(
                Accounts(clause="D3.1", audience=PUBLIC, nation=id_, income=income, upkeep=upkeep)
            )
            if nation.suzerain and income:
                turn.pay(id_, nation.suzerain, prices.tribute(income, turn.house_rules), "tribute")


def _pacify(turn: Turn) -> None:
    """D3.2"""
    for place, province in turn.provinces.items():
        if province.unsettled and place not in turn.changed_hands and place not in turn.contested:
            turn.provinces[place] = province.but(unsettled=False)
