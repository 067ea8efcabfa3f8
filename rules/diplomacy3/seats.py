"""Giving a nation a player or taking it away, and a whole position from what one viewer knows."""

from decimal import Decimal

from rules.core.records import Refusal
from rules.diplomacy3.setup import first_secrets
from rules.diplomacy3.state import Position, Secrets, Service
from rules.diplomacy3.view import Dossier, Mood, ServiceView, View

_MIDDLE_OF: dict[Mood, int] = {"broken": 60, "shaken": 80, "steady": 100, "high": 120, "soaring": 140}


def seat(position: Position, nation: str, played: bool) -> Position:
    """A vassal may have a player, and so may a defeated nation until it is annexed."""
    if nation not in position.factions:
        raise Refusal("fault_nation", nation=nation)
    if played and position.factions[nation].annexed:
        raise Refusal("annexed_for_good", nation=nation)
    return position.but(
        factions={**position.factions, nation: position.factions[nation].but(played=played)},
        offers=tuple(offer for offer in position.offers if not (played and offer.borrower == nation)),
    )


def assume(view: View) -> Position:
    """Other nations are as skilled as at the start, steady, and building nothing."""
    known = {id_: _secrets(dossier) for id_, dossier in view.dossiers.items()}
    return Position(
        board=view.board,
        house_rules=view.house_rules,
        turn=view.turn,
        factions=view.factions,
        provinces=view.provinces,
        armies=view.armies,
        loans=view.loans,
        offers=view.offers,
        winners=view.winners,
        secrets={id_: known.get(id_) or first_secrets(nation) for id_, nation in view.factions.items()},
    )


def _secrets(dossier: Dossier) -> Secrets:
    return Secrets(_service(dossier.land), _service(dossier.naval), dossier.building)


def _service(seen: ServiceView) -> Service:
    return Service(seen.experience, seen.morale or Decimal(_MIDDLE_OF[seen.mood]), seen.training)
