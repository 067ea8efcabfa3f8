"""Whom a bot is at peace with: one rule answers both treaties and offers of passage (L1.9)."""

from collections.abc import Collection
from typing import NamedTuple

from rules.core.bots import Answer, Brief, Treaty
from rules.core.dice import Dice
from rules.core.records import Cause, cause
from rules.core.words import N_
from rules.lotw.bot.temper import PATIENCE, Temper
from rules.lotw.model import goal, land
from rules.lotw.model.orders import Allow, Forbid
from rules.lotw.model.position import Position
from rules.lotw.model.view import View

BEATEN = 0.4  # of as many provinces as its homeland has
OFFER_TURNS = 3  # long enough to be seen, and for the answer to be seen

MANNERS = (
    N_(
        "A bot signs a treaty unless a party is close to winning, with two thirds of the provinces needed, "
        "or holds part of its homeland, or the treaty would leave it no neighbour to fight."
    ),
    N_(
        "A faction is beaten when it is down to two provinces for every five that it began with. A beaten "
        "bot signs anything. Up to turn 25, even a bot that is close to winning grants the beaten peace."
    ),
    N_("A bot never attacks a party to its treaties. In an alliance it also allows them in."),
    N_(
        "Allow a bot in, and by the same rule it allows you in on the next turn and stops attacking you. It "
        "withdraws when the rule no longer holds, or within two turns if you do, and attacks no sooner than "
        "a turn later."
    ),
    N_(
        "A hard bot offers passage itself now and then. An easy bot attacks one province a turn at most, "
        "and never counterattacks or declares a plague."
    ),
)


class Stance(NamedTuple):
    peace: frozenset[str]  # whom it will not attack in this turn
    orders: list[Allow | Forbid]


def answer(view: View, treaty: Treaty, brief: Brief) -> Answer:
    world, faction = view.world, view.faction or ""
    others = [party for party in treaty.parties if party != faction]
    refusal = _objection(world, faction, others, brief.partners(faction))
    return Answer(not refusal, refusal or cause("bot_signs"))


def _objection(
    world: Position, faction: str, others: Collection[str], friends: Collection[str]
) -> Cause | None:
    if _is_beaten(world, faction):
        return None
    places, leaders = world.board.places, goal.leaders(world)
    merciful = world.turn <= PATIENCE and all(_is_beaten(world, other) for other in others)
    if faction in leaders and not merciful:
        return cause("bot_means_to_win")
    for other in others:
        if other in leaders:
            return cause("bot_fears_leader", faction=other)
        if taken := [place for place in land.provinces_of(world, other) if places[place].owner == faction]:
            return cause("bot_wants_homeland", faction=other, place=taken[0])
    rivals = land.neighbours_of(world, faction).difference(friends)
    return cause("bot_needs_a_rival") if rivals and rivals.issubset(others) else None


def _is_beaten(world: Position, faction: str) -> bool:
    homeland = sum(place.owner == faction for place in world.board.places.values())
    return len(land.provinces_of(world, faction)) <= homeland * BEATEN


def stance(world: Position, faction: str, brief: Brief, temper: Temper, dice: Dice) -> Stance:
    partners, allowed = brief.partners(faction), set(world.factions[faction].allows)
    others = [id_ for id_ in land.played(world) if id_ != faction]
    allies = {id_ for treaty in brief.treaties if treaty.kind != "non-aggression" for id_ in treaty.parties}
    welcome = allies.intersection(others)
    hosts = [id_ for id_ in others if faction in world.factions[id_].allows]
    # Waiting a turn keeps two bots from answering each other's last word for ever.
    lingering = [id_ for id_ in others if id_ in allowed and world.turn % 2]
    for other in (
        *sorted(hosts, key=lambda id_: id_ not in allowed),
        *lingering,
        *_courted(world, faction, temper, dice),
    ):
        if not _objection(world, faction, [other], partners | welcome):
            welcome.add(other)
    orders: list[Allow | Forbid] = [Allow(faction=id_) for id_ in others if id_ in welcome - allowed]
    orders += [Forbid(faction=id_) for id_ in others if id_ in allowed - welcome]
    return Stance(partners | welcome | allowed.intersection(others), orders)


def _courted(world: Position, faction: str, temper: Temper, dice: Dice) -> list[str]:
    """All its neighbours once it is beaten; the rest, if some have outgrown it; else one now and then."""
    neighbours, season = sorted(land.neighbours_of(world, faction)), world.turn // OFFER_TURNS
    if _is_beaten(world, faction):
        return neighbours
    most = temper.tolerance * land.income(world, faction)
    equals = [id_ for id_ in neighbours if land.income(world, id_) < most]
    if temper.ruthless and equals != neighbours:
        return equals or [min(neighbours, key=lambda id_: land.income(world, id_))]
    if dice.roll(100, "offer", season, faction) > temper.sociability:
        return []
    return dice.shuffle(neighbours, "courted", season, faction)[:1]
