"""What one viewer may know of a position (D1.5)."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from decimal import Decimal
from operator import attrgetter
from typing import Literal

from rules.core.board import Board
from rules.core.events import Viewer
from rules.core.incidents import Incident, known
from rules.core.records import Record
from rules.diplomacy3.model.establishment import first_secrets
from rules.diplomacy3.model.house_rules import HouseRules
from rules.diplomacy3.model.orders import Branch
from rules.diplomacy3.model.position import (
    Building,
    Loan,
    Nation,
    Offer,
    Position,
    Province,
    Secrets,
    Service,
    Unit,
)

Mood = Literal["broken", "shaken", "steady", "high", "soaring"]  # each is also a code in `causes`
_MOODS: tuple[tuple[int, Mood], ...] = ((70, "broken"), (90, "shaken"), (110, "steady"), (130, "high"))
_OWNER = attrgetter("owner")


class ServiceView(Record, frozen=True):
    experience: Decimal
    training: int
    mood: Mood
    morale: Decimal | None  # for the GM only


class Dossier(Record, frozen=True):
    """What a nation knows of itself and others do not."""

    land: ServiceView
    naval: ServiceView
    building: tuple[Building, ...]

    def service(self, branch: Branch) -> ServiceView:
        return self.land if branch is Branch.LAND else self.naval


class View(Record, frozen=True, kw_only=True):
    board: Board
    house_rules: HouseRules
    turn: int
    viewer: Viewer
    factions: Mapping[str, Nation]
    provinces: Mapping[str, Province]
    armies: tuple[Unit, ...]
    loans: tuple[Loan, ...]
    offers: tuple[Offer, ...]
    winners: tuple[str, ...]
    dossiers: Mapping[str, Dossier]  # the viewer's own; all of them for the GM
    incidents: tuple[Incident, ...] = ()  # those that the viewer knows of

    @property
    def me(self) -> str:
        """The viewer's nation; empty for a guest or the GM."""
        return self.viewer.faction or ""

    def units_of(self, nation: str) -> tuple[Unit, ...]:
        units = self.armies
        return units[bisect_left(units, nation, key=_OWNER) : bisect_right(units, nation, key=_OWNER)]


def mood(morale: Decimal) -> Mood:
    """D7.5"""
    return next((word for limit, word in _MOODS if morale < limit), "soaring")


def view(position: Position, viewer: Viewer) -> View:
    privy = position.secrets.keys() if viewer.gm else position.secrets.keys() & {viewer.faction}
    return View(
        board=position.board,
        house_rules=position.house_rules,
        turn=position.turn,
        viewer=viewer,
        factions=position.factions,
        provinces=position.provinces,
        armies=position.armies,
        loans=position.loans,
        offers=position.offers,
        winners=position.winners,
        dossiers={nation: _dossier(position.secrets[nation], viewer) for nation in privy},
        incidents=known(position, viewer),
    )


def _dossier(secrets: Secrets, viewer: Viewer) -> Dossier:
    return Dossier(_service(secrets.land, viewer), _service(secrets.naval, viewer), secrets.building)


def _service(service: Service, viewer: Viewer) -> ServiceView:
    morale = service.morale if viewer.gm else None
    return ServiceView(service.experience, service.training, mood(service.morale), morale)


_MIDDLE_OF: dict[Mood, int] = {"broken": 60, "shaken": 80, "steady": 100, "high": 120, "soaring": 140}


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
        incidents=view.incidents,
        secrets={id_: known.get(id_) or first_secrets(nation) for id_, nation in view.factions.items()},
    )


def _secrets(dossier: Dossier) -> Secrets:
    return Secrets(_assumed_service(dossier.land), _assumed_service(dossier.naval), dossier.building)


def _assumed_service(seen: ServiceView) -> Service:
    return Service(seen.experience, assumed_morale(seen), seen.training)


def assumed_morale(seen: ServiceView) -> Decimal:
    return seen.morale or Decimal(_MIDDLE_OF[seen.mood])
