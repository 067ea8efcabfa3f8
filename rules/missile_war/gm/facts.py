"""The facts that a case may expect."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rules.core.case import Facts
from rules.core.events import Event, of_kind
from rules.core.phase import Resolution
from rules.core.verdicts import refusals
from rules.missile_war.model import arms
from rules.missile_war.model.country import Country
from rules.missile_war.model.events import Defeated, Ended, Salvo
from rules.missile_war.model.hunger import starved
from rules.missile_war.model.population import population, score
from rules.missile_war.model.position import Position
from rules.missile_war.model.supply import Supply


def facts(position: Position, events: Sequence[Event]) -> Facts:
    found: Facts = {}
    for side, nation in position.factions.items():
        found |= _country_facts(side, Country.of(nation))
    for salvo in of_kind(Salvo, events):
        found[f"launched.{salvo.side}"] = len(salvo.missiles)
        found[f"shot_down.{salvo.side}"] = sum(missile.stopped for missile in salvo.missiles)
    found |= refusals(events)
    for ended in of_kind(Ended, events):
        found["winner"] = ", ".join(ended.winners) or "draw"
    return found


def _country_facts(side: str, country: Country) -> Mapping[str, int | str]:
    next_turn = Supply(starved(country))
    return {
        f"government.{side}": country.design.government or "",
        f"population.{side}": population(country),
        f"score.{side}": score(country),
        f"missiles.{side}": arms.launches(next_turn),
        f"interceptors.{side}": len(arms.armed_defences(next_turn)),
        f"hungry.{side}": len(Supply(country).hungry),
        f"burnt.{side}": len(country.scorched & country.land),
        f"fires.{side}": len(country.damage.fires),
        **Counter(f"standing.{side}.{country.objects[cell]}" for cell in sorted(country.standing)),
    }


def battles(events: Sequence[Event]) -> int:
    return len(of_kind(Salvo, events))


def tally(before: Position, resolution: Resolution[Position]) -> dict[str, int]:
    events = resolution.events
    return {
        "missile shot down": sum(m.stopped for salvo in of_kind(Salvo, events) for m in salvo.missiles),
        "government falls": sum(each.cause.code == "capital_destroyed" for each in of_kind(Defeated, events)),
    }
