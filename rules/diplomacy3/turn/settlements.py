"""Defeat, and what a victor does with a defeated nation (D9.1, D9.2)."""

from collections.abc import Container, Sequence
from decimal import Decimal

from rules.core.events import PUBLIC, Fate
from rules.core.records import cause
from rules.diplomacy3.model import establishment, ground, prices
from rules.diplomacy3.model.amounts import ZERO
from rules.diplomacy3.model.events import Defeated, Settled, Terms
from rules.diplomacy3.model.forces import mobilise
from rules.diplomacy3.model.orders import Annex, Release, Restore, Vassalize
from rules.diplomacy3.model.position import Loan, Secrets
from rules.diplomacy3.model.turn import Turn
from rules.diplomacy3.orders.planning.dealings import spoils
from rules.diplomacy3.turn.diplomacy import accepts


def settle(turn: Turn) -> None:
    for entry, release in turn.ordered(Release):
        turn.amend(release.nation, suzerain=None)
        _announce(turn, entry.nation, release.nation, "released")
    for entry, annex in turn.ordered(Annex):
        turn.amend(annex.nation, annexed=True)
        _score_settlement(turn, entry.nation, "annexations", annex.nation)
    for entry, vassalize in turn.ordered(Vassalize):
        _make_vassal(turn, entry.nation, vassalize)
    for entry, restore in turn.ordered(Restore):
        if gone := [place for place in restore.provinces if ground.owner(turn, place) != entry.nation]:
            entry.end(Fate.FAILED, cause("not_yours", place=gone[0]))  # it has just gone to a new vassal
        elif accepts(turn, restore.nation, entry.nation):
            _restore(turn, entry.nation, restore)
        else:
            entry.end(Fate.FAILED, cause("not_accepted", nation=restore.nation))


def honour(turn: Turn, nation: str, kind: str, over: str) -> None:
    """Each is won once for each pair of nations (D9.3)."""
    honours = turn.factions[nation].honours
    turn.amend(nation, honours=honours.but(**{kind: tuple(sorted({*getattr(honours, kind), over}))}))


def _score_settlement(turn: Turn, victor: str, kind: str, over: str) -> None:
    """D9.3. Annexation is final, so only a vassal's points are ever lost."""
    losers = []
    for id_, nation in turn.factions.items():
        if turn.house_rules.last_settlement_scores and over in nation.honours.vassals:
            others = tuple(vassal for vassal in nation.honours.vassals if vassal != over)
            turn.amend(id_, honours=nation.honours.but(vassals=others))
            losers.append(id_)
    honour(turn, victor, kind, over)
    terms: Terms = "vassal" if kind == "vassals" else "annexed"
    _announce(turn, victor, over, terms, points_lost_by=tuple(losers))


def _make_vassal(turn: Turn, victor: str, order: Vassalize) -> None:
    _revive(turn, order.nation, [place for place in spoils(turn, order.nation) if place not in order.keeping])
    turn.amend(order.nation, suzerain=victor)
    _score_settlement(turn, victor, "vassals", order.nation)


def _restore(turn: Turn, victor: str, order: Restore) -> None:
    _revive(turn, order.nation, order.provinces)
    if order.indemnity:
        debt = Loan(
            lender=victor, borrower=order.nation, principal=ZERO, rate=ZERO, made=turn.turn, due=turn.turn
        )
        turn.loans.append(debt.but(overdue=order.indemnity))
    _announce(turn, victor, order.nation, "restored", order.indemnity)


def _revive(turn: Turn, nation: str, provinces: Sequence[str]) -> None:
    for place in sorted(provinces):
        turn.convey(place, nation, "returned")
    turn.amend(nation, alive=True)
    turn.secrets[nation] = establishment.first_secrets(turn.factions[nation])
    turn.units[nation] = establishment.muster(
        turn, nation, provinces, establishment.minor_establishment(len(provinces))
    )
    turn.ammo[nation] += turn.house_rules.revived_ammo * prices.ammunition(
        turn.units[nation], turn.house_rules
    )
    turn.events += [mobilise(unit).change(unit.strength, "raised") for unit in turn.units[nation]]


def _announce(
    turn: Turn,
    victor: str,
    nation: str,
    terms: Terms,
    indemnity: Decimal = ZERO,
    points_lost_by: tuple[str, ...] = (),
) -> None:
    turn.events.append(
        Settled(
            clause="D9.1",
            audience=PUBLIC,
            victor=victor,
            nation=nation,
            terms=terms,
            indemnity=indemnity,
            points_lost_by=points_lost_by,
        )
    )


def declare_defeats(turn: Turn) -> None:
    landed = {province.owner for province in turn.provinces.values()}
    for nation in [id_ for id_, nation in turn.factions.items() if nation.alive and id_ not in landed]:
        _defeat(turn, nation, landed)


def _defeat(turn: Turn, nation: str, landed: Container[str | None]) -> None:
    victor = ground.owner(turn, turn.factions[nation].capital)
    turn.events.append(
        Defeated(clause="D9.1", audience=PUBLIC, nation=nation, victor=victor, treasury=turn.treasury[nation])
    )
    for force in turn.forces:
        if force.owner == nation:
            turn.destroy(force, "defeat")
    turn.treasury[nation] = turn.ammo[nation] = ZERO
    turn.secrets[nation] = Secrets()
    turn.loans = [loan for loan in turn.loans if nation not in (loan.lender, loan.borrower)]
    turn.amend(nation, alive=False, suzerain=None, allows=(), stances=())
    for vassal in [id_ for id_, other in turn.factions.items() if other.suzerain == nation]:
        turn.amend(vassal, suzerain=None)
        if vassal in landed:  # one that falls with its suzerain is not set free
            _announce(turn, nation, vassal, "released")
