"""Pacts (I2.5) and treaties, by rules that use only what everybody can see."""

from collections import Counter
from collections.abc import Iterator

from rules.core.bots import Answer, Brief, Treaty
from rules.core.records import cause
from rules.core.words import N_
from rules.imperator.bot.aims import Aims
from rules.imperator.model import orders as o
from rules.imperator.model.position import Pact
from rules.imperator.model.turn import Turn
from rules.imperator.model.view import View, turn_of
from rules.imperator.orders.check import is_legal

MANNERS = (
    N_(
        "A bot accepts a pact about a continent of which it holds more than half, and offers pacts about the "
        "continents that it holds whole."
    ),
    N_("A hard bot makes no pact or treaty with the one player who has the most countries."),
    N_(
        "A bot breaks a pact only when it has nobody else to attack, when two players are left, or when its "
        "partner holds half the world. It makes no new pact then, either."
    ),
    N_(
        "Otherwise it signs any treaty that leaves it a rival, and does not attack its partners while "
        "another rival is left."
    ),
)


def _leader(turn: Turn) -> str | None:
    (first, most), (_, second), *_ = (*Counter(turn.owner.values()).most_common(2), ("", 0))
    return first if most > second else None


def answer(view: View, treaty: Treaty, brief: Brief) -> Answer:
    turn = turn_of(view)
    if brief.level == "hard" and (leader := _leader(turn)) != view.me and leader in treaty.parties:
        return Answer(False, cause("bot_fears_leader", player=leader))
    if {*turn.owner.values()} <= {view.me, *treaty.parties, *brief.partners(view.me)}:
        return Answer(False, cause("bot_needs_rival"))
    return Answer(True, cause("bot_signs"))


def pact_orders(aims: Aims) -> Iterator[o.AnyOrder]:
    turn, me = aims.turn, aims.me
    for pact in turn.pacts:
        if me in pact.parties and _has_outlived(aims, _other(pact, me)):
            yield o.BreakPact(_other(pact, me), pact.continents)
    for offer in turn.offers:
        if offer.parties[1] == me:
            accept = o.AcceptPact(offer.parties[0], offer.continents)
            suits = _is_welcome(aims, accept.other) and any(_holds_most(aims, r) for r in offer.continents)
            yield (
                accept
                if suits and is_legal(turn, me, accept)
                else o.DeclinePact(accept.other, accept.continents)
            )
    if aims.dice.roll(4, turn.round, me, "offer") <= aims.sociable and (wanted := _offer(aims)):
        yield wanted


def _other(pact: Pact, me: str) -> str:
    return pact.parties[pact.parties[0] == me]


def _holds_most(aims: Aims, continent: str) -> bool:
    members = aims.turn.continents.get(continent, ())
    return 2 * sum(aims.turn.owner.get(c) == aims.me for c in members) > len(members)


def _has_outlived(aims: Aims, other: str) -> bool:
    turn = aims.turn
    if other in aims.partners:
        return False
    is_shut_in = not any(aims.foes(country) for country in turn.countries(aims.me))
    return is_shut_in or len({*turn.owner.values()}) <= 2 or 2 * len(turn.countries(other)) >= len(turn.owner)


def _is_welcome(aims: Aims, other: str) -> bool:
    return not (aims.is_hard and other == _leader(aims.turn)) and not _has_outlived(aims, other)


def _offer(aims: Aims) -> o.OfferPact | None:
    """To the strongest army on the borders of its continents, unless its mission lies that way."""
    turn, task = aims.turn, aims.task
    crossings = ((gate, foe) for gate in aims.homeland for foe in aims.foes(gate))
    for gate, foe in sorted(crossings, key=lambda pair: -turn.armies[pair[1]]):
        offer = o.OfferPact(turn.owner[foe], aims.border(gate, foe).continents)
        is_prey = task and (task.destroy == offer.other or turn.continent_of(foe) in task.continents)
        is_able = turn.players[offer.other].played and is_legal(turn, aims.me, offer)
        if is_able and not is_prey and _is_welcome(aims, offer.other):
            return offer
    return None
