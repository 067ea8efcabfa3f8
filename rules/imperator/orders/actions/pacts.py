"""I2.5: pacts."""

from collections.abc import Iterable

from rules.core.turns import Result, require
from rules.imperator.model.events import PactNews, PactTurn
from rules.imperator.model.orders import AcceptPact, BreakPact, OfferPact, PactOrder
from rules.imperator.model.position import BAN_TURNS, MOST_PACTS, Ban, Pact
from rules.imperator.model.turn import Table

CLAUSE = "I2.5"


def check_crossing(table: Table, crossing: Pact) -> None:
    """`crossing` names the attacker first."""
    require(not any(map(crossing.is_like, table.pacts)), CLAUSE, "pact_binds", other=crossing.parties[1])
    for ban in table.bans:
        banned = ban.pact.parties == crossing.parties and ban.pact.is_like(crossing)
        require(not banned, CLAUSE, "banned", until=ban.until)


def check(table: Table, player: str, order: PactOrder) -> None:
    if isinstance(order, OfferPact):
        _check_offer(table, Pact((player, order.other), order.continents))
    else:
        _meant(table, player, order)
    if isinstance(order, OfferPact | AcceptPact):
        for party in (player, order.other):
            signed = sum(party in pact.parties for pact in table.pacts)
            require(signed < MOST_PACTS, CLAUSE, "pacts_full", player=party)


def _check_offer(table: Table, offer: Pact) -> None:
    player, other = offer.parties
    require(other != player and table.countries(other), CLAUSE, "no_rival", other=other)
    first, second = offer.continents
    require(_touch(table, first, second), CLAUSE, "no_border", first=first, second=second)
    ours, theirs = table.footholds(player), table.footholds(other)
    require(
        (first in ours and second in theirs) or (second in ours and first in theirs), CLAUSE, "no_foothold"
    )
    require(not any(map(offer.is_like, table.pacts + table.offers)), CLAUSE, "pact_exists")


def _touch(table: Table, first: str, second: str) -> bool:
    beyond = (n for c in table.continents.get(first, ()) for n in table.board.land_neighbours[c])
    return first != second and any(table.continent_of(country) == second for country in beyond)


def _meant(table: Table, player: str, order: PactOrder) -> Pact:
    breaking = isinstance(order, BreakPact)
    pool: Iterable[Pact] = table.pacts if breaking else (o for o in table.offers if o.parties[1] == player)
    found = [p for p in pool if p.is_like(Pact((player, order.other), order.continents or p.continents))]
    require(found, CLAUSE, "no_pact" if breaking else "no_offer", other=order.other)
    require(len(found) == 1, CLAUSE, "which_border", other=order.other)
    return found[0]


def negotiate(table: Table, player: str, order: PactOrder) -> Result:
    if isinstance(order, OfferPact):
        offer = Pact((player, order.other), order.continents)
        table.offers += (offer,)
        _tell(table, player, "offered", offer)
    elif isinstance(order, BreakPact):
        _break(table, player, order.other, _meant(table, player, order))
    else:
        _reply(table, player, _meant(table, player, order), accepted=isinstance(order, AcceptPact))
    return Result(CLAUSE)


def _reply(table: Table, player: str, offer: Pact, *, accepted: bool) -> None:
    table.offers = tuple(other for other in table.offers if other != offer)
    if accepted:
        table.pacts += (offer,)
    _tell(table, player, "accepted" if accepted else "declined", offer)


def _break(table: Table, player: str, other: str, pact: Pact) -> None:
    table.pacts = tuple(kept for kept in table.pacts if kept != pact)
    table.bans += (Ban(pact.but(parties=(player, other)), table.round + BAN_TURNS),)
    _tell(table, player, "broken", pact)


def lapse(table: Table, player: str) -> None:
    """At the end of a turn go the offers made to that player, and the bans that they have served."""
    for offer in table.offers:
        if offer.parties[1] == player:
            _tell(table, player, "lapsed", offer)
    table.offers = tuple(offer for offer in table.offers if offer.parties[1] != player)
    table.bans = tuple(
        ban for ban in table.bans if ban.until >= table.round + (ban.pact.parties[0] == player)
    )


def forget(table: Table, player: str) -> None:
    table.pacts = tuple(pact for pact in table.pacts if player not in pact.parties)
    table.offers = tuple(offer for offer in table.offers if player not in offer.parties)
    table.bans = tuple(ban for ban in table.bans if player not in ban.pact.parties)


def _tell(table: Table, player: str, what: PactTurn, pact: Pact) -> None:
    table.events.append(PactNews(clause=CLAUSE, player=player, what=what, pact=pact))
