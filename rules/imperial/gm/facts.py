"""The facts that a case may expect."""

from collections.abc import Sequence

from rules.core.case import Facts
from rules.core.events import Event, of_kind
from rules.core.phase import Resolution
from rules.core.verdicts import refusals
from rules.imperial.model.events import ArmiesBuilt, Bankrupt, Battle, FactoryBuilt
from rules.imperial.model.position import Position
from rules.imperial.model.turn import Turn
from rules.imperial.turn import accounts


def facts(position: Position, events: Sequence[Event]) -> Facts:
    turn = Turn(position)
    found: Facts = {
        "round": position.turn,
        "player": position.player,
        "stage": position.stage,
        "bank": len(position.bank),
    }
    found |= {"winner": ", ".join(position.winners)} if position.winners else {}
    for id_ in position.seats:
        found |= {f"wealth.{id_}": turn.money(id_), f"hand.{id_}": len(position.factions[id_].hand)}
    for id_ in turn.nations:
        found |= {f"treasury.{id_}": turn.money(id_), f"controller.{id_}": turn.controller(id_) or "nobody"}
        found |= {f"bonds.{investor}.{id_}": value for investor, value in turn.stakes(id_).items()}
    found |= {f"armies.{stack.nation}.{place}": stack.size for place, stack in turn.stacks.items()}
    found |= {f"factory.{place}": 1 for place, land in turn.lands.items() if land.factory}
    found |= {
        f"region.{r}": accounts.holder(armies) or "nobody" for r, armies in accounts.presence(turn).items()
    }
    for battle in of_kind(Battle, events):
        name = f"battle.{battle.place}"
        found |= {f"{name}.attack": sum(battle.attack), f"{name}.defence": sum(battle.defence)}
    return found | refusals(events)


def tally(before: Position, resolution: Resolution[Position]) -> dict[str, int]:
    events = resolution.events
    return {
        "factory built": len(of_kind(FactoryBuilt, events)),
        "army raised": sum(len(built.places) for built in of_kind(ArmiesBuilt, events)),
        "bankruptcy": len(of_kind(Bankrupt, events)),
    }
