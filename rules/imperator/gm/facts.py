"""The facts that a case may expect."""

from collections.abc import Sequence

from rules.core.case import Facts
from rules.core.events import Event, of_kind
from rules.core.turns import refusals
from rules.imperator.model.events import Battle
from rules.imperator.model.points import points
from rules.imperator.model.position import World
from rules.imperator.model.turn import Table


def facts(world: World, events: Sequence[Event]) -> Facts:
    table = Table(world)
    found: Facts = {"round": world.turn, "player": world.go.player, "stage": world.go.stage}
    found |= {"pacts": len(world.pacts), "offers": len(world.offers)}
    found |= {"winner": ", ".join(world.winners)} if world.winners else {}
    for c, owner in table.owner.items():
        found |= {f"owner.{c}": owner, f"armies.{c}": table.armies[c], f"energy.{c}": table.energy[c]}
    for id_, player in world.factions.items():
        found |= {f"stock.{id_}": player.stock, f"cards.{id_}": len(player.cards)}
        found |= {f"countries.{id_}": len(table.countries(id_)), f"points.{id_}": points(table, id_)}
    found["throws"] = sum(len(battle.throws) for battle in of_kind(Battle, events))
    return found | refusals(events)
