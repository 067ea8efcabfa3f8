"""I2.5: pacts."""

from collections.abc import Iterable

from rules.core.turns import Result, require
from rules.imperator.model.events import PactNews, PactTurn
from rules.imperator.model.orders import AcceptPact, BreakPact, OfferPact, PactOrder
from rules.imperator.model.position import BAN_TURNS, MOST_PACTS, Ban, Pact
from rules.imperator.model.turn import Turn

CLAUSE = "I2.5"


def check_crossing(turn: Turn, crossing: Pact) -> None:
    """`crossing` names the attacker first."""
    require(not any(map(crossing.is_like, turn.pacts)), CLAUSE, "pact_binds", other=crossing.parties[1])
    for ban in turn.bans:
        banned = ban.pact.parties == crossing.parties and ban.pact.is_like(crossing)
        require(not banned, CLAUSE, "banned", until=ban.until)


def check(turn: Turn, player: str, order: PactOrder) -> None:
    if isinstance(order, OfferPact):
        _check_offer(turn, Pact((player, order.other), order.continents))
    else:
        _meant(turn, player, order)
    if isinstance(order, OfferPact | AcceptPact):
        for party in (player, order.other):
            signed = sum(party in pact.parties for pact in turn.pacts)
            require(signed < MOST_PACTS, CLAUSE, "pacts_full", player=party)


def _check_offer(turn: Turn, offer: Pact) -> None:
    player, other = offer.parties
    require(other != player and turn.countries(other), CLAUSE, "no_rival", other=other)
    first, second = offer.continents
    require(_touch(turn, first, second), CLAUSE, "no_border", first=first, second=second)
    ours, theirs = turn.footholds(player), turn.footholds(other)
    require(
        (first in ours and second in theirs) or (second in ours and first in theirs), CLAUSE, "no_foothold"
    )
    require(not any(map(offer.is_like, turn.pacts + turn.offers)), CLAUSE, "pact_exists")


def _touch(turn: Turn, first: str, second: str) -> bool:
    beyond = (n for c in turn.continents.get(first, ()) for n in turn.board.land_neighbours[c])
    return first != second and any(turn.continent_of(country) == second for country in beyond)


def _meant(turn: Turn, player: str, order: PactOrder) -> Pact:
    breaking = isinstance(order, BreakPact)
    pool: Iterable[Pact] = turn.pacts if breaking else (o for o in turn.offers if o.parties[1] == player)
    found = [p for p in pool if p.is_like(Pact((player, order.other), order.continents or p.continents))]
    require(found, CLAUSE, "no_pact" if breaking else "no_offer", other=order.other)
    require(len(found) == 1, CLAUSE, "which_border", other=order.other)
    return found[0]


def negotiate(turn: Turn, player: str, order: PactOrder) -> Result:
    if isinstance(order, OfferPact):
        offer = Pact((player, order.other), order.continents)
        turn.offers += (offer,)
        _tell(turn, player, "offered", offer)
    elif isinstance(order, BreakPact):
        _break(turn, player, order.other, _meant(turn, player, order))
    else:
        _reply(turn, player, _meant(turn, player, order), accepted=isinstance(order, AcceptPact))
    return Result(CLAUSE)


def _reply(turn: Turn, player: str, offer: Pact, *, accepted: bool) -> None:
    turn.offers = tuple(other for other in turn.offers if other != offer)
    if accepted:
        turn.pacts += (offer,)
    _tell(turn, player, "accepted" if accepted else "declined", offer)


def _break(turn: Turn, player: str, other: str, pact: Pact) -> None:
    turn.pacts = tuple(kept for kept in turn.pacts if kept != pact)
    turn.bans += (Ban(pact.but(parties=(player, other)), turn.round + BAN_TURNS),)
    _tell(turn, player, "broken", pact)


def lapse(turn: Turn, player: str) -> None:
    """At the end of a turn go the offers made to that player, and the bans that they have served."""
    for offer in turn.offers:
        if offer.parties[1] == player:
            _tell(turn, player, "lapsed", offer)
    turn.offers = tuple(offer for offer in turn.offers if offer.parties[1] != player)
    turn.bans = tuple(ban for ban in turn.bans if ban.until >= turn.round + (ban.pact.parties[0] == player))


def forget(turn: Turn, player: str) -> None:
    turn.pacts = tuple(pact for pact in turn.pacts if player not in pact.parties)
    turn.offers = tuple(offer for offer in turn.offers if player not in offer.parties)
    turn.bans = tuple(ban for ban in turn.bans if player not in ban.pact.parties)


def _tell(turn: Turn, player: str, what: PactTurn, pact: Pact) -> None:
    turn.events.append(PactNews(clause=CLAUSE, player=player, what=what, pact=pact))
