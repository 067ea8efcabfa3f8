"""The facts that a case may expect."""

from collections.abc import Sequence

from rules.core.case import Facts
from rules.core.events import Event, of_kind
from rules.core.turns import refusals
from rules.imperial.model.events import Battle
from rules.imperial.model.position import Europe
from rules.imperial.model.turn import Table
from rules.imperial.turn import accounts


def facts(europe: Europe, events: Sequence[Event]) -> Facts:
    table = Table(europe)
    found: Facts = {
        "round": europe.turn,
        "player": europe.player,
        "stage": europe.stage,
        "bank": len(europe.bank),
    }
    found |= {"winner": ", ".join(europe.winners)} if europe.winners else {}
    for id_ in europe.seats:
        found |= {f"wealth.{id_}": table.money(id_), f"hand.{id_}": len(europe.factions[id_].hand)}
    for id_ in table.nations:
        found |= {f"treasury.{id_}": table.money(id_), f"controller.{id_}": table.controller(id_) or "nobody"}
        found |= {f"bonds.{investor}.{id_}": value for investor, value in table.stakes(id_).items()}
    found |= {f"armies.{stack.nation}.{place}": stack.size for place, stack in table.stacks.items()}
    found |= {f"factory.{place}": 1 for place, land in table.lands.items() if land.factory}
    found |= {
        f"region.{r}": accounts.holder(armies) or "nobody" for r, armies in accounts.presence(table).items()
    }
    for battle in of_kind(Battle, events):
        name = f"battle.{battle.place}"
        found |= {f"{name}.attack": sum(battle.attack), f"{name}.defence": sum(battle.defence)}
    return found | refusals(events)
