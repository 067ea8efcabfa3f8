"""A settlement whose supply has stopped is gone next turn, with its industry (W3.1)."""

from rules.core.events import Event
from rules.missile_war.buildings import INDUSTRY
from rules.missile_war.country import Country
from rules.missile_war.events import Hungry, Loss, Starved
from rules.missile_war.grid import Cells
from rules.missile_war.state import War, merged
from rules.missile_war.supply import Supply


def doomed(country: Country) -> Cells:
    """A factory that is also in the radius of a fed settlement stays."""
    hungry = frozenset().union(*(settlement.cells for settlement in Supply(country).hungry))
    hosts = country.settled(*country.law.factory_hosts)
    lost = frozenset().union(*(host.radius for host in hosts if host.cells & hungry))
    kept = (host.radius for host in hosts if host.cells & country.standing - hungry)
    return hungry | (lost.difference(*kept) & country.built(*INDUSTRY) & country.standing)


def starved(country: Country) -> Country:
    """As it will be when the next missiles are launched."""
    if not (gone := doomed(country)):
        return country
    return Country(country.design, country.damage.but(abandoned=merged(country.damage.abandoned, gone)))


def starve(war: War, log: list[Event]) -> War:
    for side, nation in war.factions.items():
        before = Country.of(nation)
        after = starved(before)
        if losses := tuple(Loss.at(before, cell) for cell in sorted(before.standing - after.standing)):
            log.append(Starved(clause="W3.1", audience=(side,), side=side, losses=losses))
            war = war.with_nation(side, damage=after.damage)
    return war


def check_supply(war: War, log: list[Event]) -> None:
    for side, nation in war.factions.items():
        if cells := merged(*(settlement.cells for settlement in Supply(Country.of(nation)).hungry)):
            log.append(Hungry(clause="W3.1", audience=(side,), side=side, cells=cells))
