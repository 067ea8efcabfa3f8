"""What a country loses when a settlement's supply has stopped (W3.1)."""

from rules.missile_war.model.buildings import INDUSTRY
from rules.missile_war.model.country import Country
from rules.missile_war.model.grid import Cells
from rules.missile_war.model.position import merged
from rules.missile_war.model.supply import Supply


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
