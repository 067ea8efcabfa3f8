"""The ways to lose, and the final count (W5.4)."""

from collections.abc import Mapping

from rules.core.events import PUBLIC, Event
from rules.core.phase import Outcome
from rules.core.records import Cause, cause
from rules.missile_war.model import arms
from rules.missile_war.model.buildings import Kind, Role
from rules.missile_war.model.country import Country
from rules.missile_war.model.events import Defeated, Ended
from rules.missile_war.model.hunger import starved
from rules.missile_war.model.population import population, score
from rules.missile_war.model.position import Position
from rules.missile_war.model.supply import Supply


def seat_of_government(country: Country) -> str | None:
    """What keeps the government in being, as the code of a cause."""
    named = country.named(Role.BREAKAWAY)
    breakaway = frozenset().union(*(cells for cells in country.provinces.values() if cells & named))
    seats = {
        Role.CAPITAL.value: country.capital_cells,
        Kind.BUNKER.value: country.built(Kind.BUNKER),
        Kind.PARLIAMENT.value: country.built(Kind.PARLIAMENT) & country.working,
        Role.BREAKAWAY.value: country.built(Kind.CITY) & breakaway,
    }
    nowhere = None if country.law.needs_capital else "no_seat_needed"
    return next((seat for seat, cells in seats.items() if cells & country.standing), nowhere)


def defeat(country: Country) -> Cause | None:
    if not seat_of_government(country):
        return Cause("capital_destroyed")
    return None if population(country) else Cause("no_population")


def judge(position: Position, log: list[Event]) -> tuple[Position, Outcome | None]:
    countries = {side: Country.of(nation) for side, nation in position.factions.items()}
    for side, country in countries.items():
        if why := defeat(country):
            log.append(Defeated(clause="W5.4", audience=PUBLIC, side=side, cause=why))
            position = position.with_faction(side, alive=False)
    outcome = _outcome(position, countries)
    if outcome:
        log.append(Ended(clause="W5.4", audience=PUBLIC, winners=outcome.winners, cause=outcome.cause))
    return position.but(over=outcome is not None), outcome


def _outcome(position: Position, countries: Mapping[str, Country]) -> Outcome | None:
    alive = tuple(side for side, nation in position.factions.items() if nation.alive)
    if len(alive) == 1:
        return Outcome(alive, cause("last_standing", side=alive[0]))
    if not alive:
        return _count(countries, "both_fell")
    if position.turn >= position.house_rules.max_turns:
        return _count(countries, "last_turn")
    if not any(c.damage.fires or arms.launches(Supply(starved(c))) for c in countries.values()):
        return _count(countries, "guns_silent")
    return None


def _count(countries: Mapping[str, Country], why: str) -> Outcome:
    (less, _), (more, side) = sorted((score(country), side) for side, country in countries.items())
    if more == less:
        return Outcome((), cause("drawn", why=why, people=more))
    return Outcome((side,), cause("counted", why=why, side=side, more=more, less=less))
