"""The facts that a case may expect."""

from collections.abc import Sequence

from rules.core.case import Facts
from rules.core.events import Event, of_kind
from rules.core.phase import Resolution
from rules.core.verdicts import refusals
from rules.imperator.model.events import Battle, PactNews
from rules.imperator.model.points import points
from rules.imperator.model.position import Position
from rules.imperator.model.turn import Turn


def facts(position: Position, events: Sequence[Event]) -> Facts:
    turn = Turn(position)
    found: Facts = {"round": position.turn, "player": position.go.player, "stage": position.go.stage}
    found |= {"pacts": len(position.pacts), "offers": len(position.offers)}
    found |= {"winner": ", ".join(position.winners)} if position.winners else {}
    for c, owner in turn.owner.items():
        found |= {f"owner.{c}": owner, f"armies.{c}": turn.armies[c], f"energy.{c}": turn.energy[c]}
    for id_, player in position.factions.items():
        found |= {f"stock.{id_}": player.stock, f"cards.{id_}": len(player.cards)}
        found |= {f"countries.{id_}": len(turn.countries(id_)), f"points.{id_}": points(turn, id_)}
    found["throws"] = sum(len(battle.throws) for battle in of_kind(Battle, events))
    return found | refusals(events)


def tally(before: Position, resolution: Resolution[Position]) -> dict[str, int]:
    news = [each.what for each in of_kind(PactNews, resolution.events)]
    return {"pact signed": news.count("accepted"), "pact broken": news.count("broken")}
